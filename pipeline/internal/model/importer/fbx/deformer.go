package fbx

import (
	"errors"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// clustersOf lists what ties a geometry to each of its bones.
func clustersOf(geometry *object) (clusters []*object) {
	skin := first(geometry.inputs, "Deformer", "Skin")
	if skin == nil {
		return nil
	}
	for _, c := range among(skin.inputs, "Deformer", "Cluster") {
		if first(c.inputs, "Model", "") != nil {
			clusters = append(clusters, c.object)
		}
	}
	return clusters
}

func (r *reader) skin(m *model, geometry *object) *scene.Skin {
	clusters := clustersOf(geometry)
	if len(clusters) == 0 || r.fail(r.Spend(len(geometry.inputs))) {
		return nil
	}
	skin := &scene.Skin{}
	for _, cluster := range clusters {
		// Despite the SDK's use of the name, Transform in a file maps the mesh's node into the bone.
		bind := array[float64](r, cluster.record, "Transform")
		if len(bind) != 16 {
			r.fail(errors.New("a bone of its skin has no bind pose"))
			return nil
		}
		skin.Joints = append(skin.Joints, r.models[first(cluster.inputs, "Model", "")].node)
		skin.Binds = append(skin.Binds, m.geometric().Then(scene.Matrix(bind)))
	}
	return skin
}

func (r *reader) addInfluences(g *geometry, o *object) {
	clusters := clustersOf(o)
	if len(clusters) == 0 {
		return
	}
	byPoint := make([][]scene.Influence, len(g.Points)/3)
	for joint, cluster := range clusters {
		points := array[int32](r, cluster.record, "Indexes")
		weights := array[float64](r, cluster.record, "Weights")
		if len(points) != len(weights) {
			r.fail(errors.New("a bone's weights do not match its vertices"))
			return
		}
		for i, point := range points {
			if point >= 0 && int(point) < len(byPoint) {
				byPoint[point] = append(byPoint[point], scene.Influence{Joint: joint, Weight: weights[i]})
			}
		}
	}
	for i, mesh := range g.Meshes {
		for vertex, point := range g.Sources[i] {
			if r.fail(r.Spend(len(byPoint[point]))) {
				return
			}
			for _, influence := range byPoint[point] {
				influence.Vertex = vertex
				mesh.Influences = append(mesh.Influences, influence)
			}
		}
	}
}

// percent is the weight of a morph that is fully blended in.
const percent = 100

func (r *reader) addMorphs(g *geometry, o *object) {
	for _, deformer := range among(o.inputs, "Deformer", "BlendShape") {
		for _, channel := range among(deformer.inputs, "Deformer", "BlendShapeChannel") {
			shapes := among(channel.inputs, "Geometry", "Shape")
			if len(shapes) == 0 || r.err != nil {
				continue
			}
			if len(shapes) > 1 {
				r.Warn("the in-between shapes of its morph targets are dropped", "each blends straight to its last shape; make a target of each one that matters")
			}
			// Maya puts the deformer's name before the target's.
			name := strings.TrimPrefix(channel.title, deformer.title+".")
			weight := channel.scalar("DeformPercent", channel.child("DeformPercent").number(0))
			g.morphs = append(g.morphs, scene.Morph{Name: name, Weight: weight / percent})
			g.channels = append(g.channels, channel.object)
			r.addTarget(g, shapes[len(shapes)-1].object)
		}
	}
}

// addTarget gives each mesh the offsets of a shape, which lists only the points that it moves.
func (r *reader) addTarget(g *geometry, shape *object) {
	points := array[int32](r, shape.record, "Indexes")
	offsets := array[float32](r, shape.record, "Vertices")
	if len(offsets) != 3*len(points) {
		r.fail(errors.New("a morph target's offsets do not match its vertices"))
		return
	}
	moved := make(map[int32]int, len(points))
	for i, point := range points {
		moved[point] = i
	}
	for i, mesh := range g.Meshes {
		if r.fail(r.Spend(len(mesh.Positions))) {
			return
		}
		target := scene.Target{Positions: make([]float32, len(mesh.Positions))}
		for vertex, point := range g.Sources[i] {
			if at, moves := moved[point]; moves {
				copy(target.Positions[3*vertex:], offsets[3*at:][:3])
			}
		}
		mesh.Targets = append(mesh.Targets, target)
	}
}
