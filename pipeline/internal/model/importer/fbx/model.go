package fbx

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// maxGenerations is how deeply nodes may nest.
const maxGenerations = 1000

// A model is one of the file's nodes.
type model struct {
	*object
	node   *scene.Node
	parent *model
	depth  int
	rest   motion
	// channels has one entry for each of the node's morphs.
	channels []*object
	// stretch is the node's scale along its own axes at rest, with what it inherits.
	stretch geom.Vec3

	order                            string
	before, after                    geom.Transform
	turnOffset, turnPivot            geom.Vec3
	scaleOffset, scalePivot          geom.Vec3
	keepsOwnAxes, ignoresParentScale bool
}

// motion is the three properties that a take can change, in the order of motionNames. Rotation is in degrees.
type motion [3][3]float64

var motionNames = [3]string{prefab.Translation: "Lcl Translation", prefab.Rotation: "Lcl Rotation", prefab.Scale: "Lcl Scaling"}

// rotationOrders name the axes in the order that they are turned about.
var rotationOrders = map[int]string{1: "xzy", 2: "yzx", 3: "yxz", 4: "zxy", 5: "zyx"}

const usualOrder = "xyz"

// addModels lists the nodes, parents first.
func (r *reader) addModels() {
	isChild := func(c connection) bool { return c.name == "Model" && c.property == "" }
	count := 0
	for _, o := range r.objects {
		if o.name != "Model" {
			continue
		}
		count++
		if count > scene.MaxNodes {
			r.fail(scene.TooMany("nodes", scene.MaxNodes))
			return
		}
		if !slices.ContainsFunc(o.outputs, isChild) {
			r.addModel(o, nil)
		}
	}
	for i := 0; i < len(r.order); i++ {
		for _, c := range r.order[i].inputs {
			if isChild(c) && r.models[c.object] == nil {
				r.addModel(c.object, r.order[i])
			}
		}
	}
	if len(r.order) < count {
		r.fail(errors.New("its nodes form a cycle"))
	}
}

func (r *reader) addModel(o *object, parent *model) {
	const separateScales, noParentScale = 0, 2
	inheritance := o.choice("InheritType", separateScales)
	m := &model{
		object: o, parent: parent, node: &scene.Node{Name: o.title},
		rest:  motion{o.vector(motionNames[0], 0), o.vector(motionNames[1], 0), o.vector(motionNames[2], 1)},
		order: usualOrder, before: geom.Identity(), after: geom.Identity(),
		turnOffset: geom.V3(o.vector("RotationOffset", 0)), turnPivot: geom.V3(o.vector("RotationPivot", 0)),
		scaleOffset: geom.V3(o.vector("ScalingOffset", 0)), scalePivot: geom.V3(o.vector("ScalingPivot", 0)),
		keepsOwnAxes: parent != nil && inheritance == separateScales, ignoresParentScale: parent != nil && inheritance == noParentScale,
	}
	if o.scalar("RotationActive", 0) != 0 {
		m.order = cmp.Or(rotationOrders[o.choice("RotationOrder", 0)], usualOrder)
		m.before = euler(o.vector("PreRotation", 0), usualOrder)
		m.after = euler(o.vector("PostRotation", 0), usualOrder).Inverse()
	}
	var parentScale [3]float64
	m.stretch = geom.Vec3{X: 1, Y: 1, Z: 1}
	if parent != nil {
		m.node.Parent, m.depth = parent.node, parent.depth+1
		parentScale, m.stretch = parent.rest[prefab.Scale], parent.stretch
	}
	if m.depth > maxGenerations {
		r.fail(scene.TooMany("nodes within each other", maxGenerations))
	}
	m.node.Local, m.node.Pose = m.posed(m.rest, parentScale)
	m.stretch = m.stretch.Times(geom.V3(m.node.Pose.Scale))
	r.models[o] = m
	r.order = append(r.order, m)
	r.Nodes = append(r.Nodes, m.node)
}

func euler(degrees [3]float64, order string) geom.Transform {
	turn := geom.Identity()
	for _, letter := range order {
		var axis [3]float64
		axis[letter-'x'] = 1
		if angle := math.Mod(degrees[letter-'x'], 720); angle != 0 {
			turn = turn.Then(geom.Rotated(geom.Around(geom.V3(axis), angle)))
		}
	}
	return turn
}

// posed is the node's place in its parent: a scale about one pivot, a turn about another, and a move.
func (m *model) posed(now motion, parentScale [3]float64) (geom.Transform, prefab.Pose) {
	turn := m.after.Then(euler(now[prefab.Rotation], m.order)).Then(m.before)
	scale := geom.V3(now[prefab.Scale])
	scaledOrigin := m.scalePivot.Sub(m.scalePivot.Times(scale)).Add(m.scaleOffset)
	at := turn.Direction(scaledOrigin.Sub(m.turnPivot)).Add(m.turnPivot).Add(m.turnOffset).Add(geom.V3(now[prefab.Translation]))

	// Unless a node inherits as matrices do, its parent's scale acts along the node's own axes, or not at all.
	if m.ignoresParentScale {
		scale = scale.Times(reciprocal(geom.V3(parentScale)))
	}
	local := geom.Scaled(scale).Then(turn)
	if (m.keepsOwnAxes || m.ignoresParentScale) && m.parent.stretch.X*m.parent.stretch.Y*m.parent.stretch.Z != 0 {
		local = geom.Scaled(m.parent.stretch).Then(local).Then(geom.Scaled(reciprocal(m.parent.stretch)))
	}
	local.At = at
	_, rotation := turn.Split()
	return local, prefab.Pose{Translation: at.Array(), Rotation: rotation, Scale: scale.Array()}
}

// reciprocal leaves an axis of no length as it is.
func reciprocal(v geom.Vec3) geom.Vec3 {
	return geom.Vec3{X: 1 / cmp.Or(v.X, 1), Y: 1 / cmp.Or(v.Y, 1), Z: 1 / cmp.Or(v.Z, 1)}
}

// geometric places a node's mesh, and not its children.
func (m *model) geometric() geom.Transform {
	t := geom.Scaled(geom.V3(m.vector("GeometricScaling", 1))).Then(euler(m.vector("GeometricRotation", 0), usualOrder))
	t.At = geom.V3(m.vector("GeometricTranslation", 0))
	return t
}

// fill gives a node what it draws or shines.
func (r *reader) fill(m *model) {
	for _, c := range m.inputs {
		switch {
		case c.name == "Geometry" && c.class == "Mesh" && m.node.Meshes == nil:
			r.addMeshes(m, c.object)
		case c.name == "Geometry":
			r.Warn("its curves and NURBS surfaces are dropped", "convert them to polygons before exporting")
		case c.name == "NodeAttribute" && c.class == "Camera":
			r.Warn("its cameras are dropped", "leave them out of the export")
		case c.name == "NodeAttribute" && c.class == "Light":
			const directional = 1
			if c.choice("LightType", 0) == directional {
				r.WarnOfSun()
			} else {
				m.node.Light = &scene.Light{Color: c.vector("Color", 1)}
			}
		}
	}
}
