package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// addNodes reads the nodes of the default scene, and then what each draws, since a skin names other nodes.
func (r *reader) addNodes() error {
	order := slices.Clone(r.file.Roots())
	parents := map[int]*scene.Node{}
	for i := 0; i < len(order); i++ {
		index := order[i]
		written := r.file.Nodes[index]
		n := &scene.Node{
			Name: cmp.Or(strings.TrimSpace(written.Name), fmt.Sprint("node-", index)), Parent: parents[index],
			Pose: scene.Pose{Translation: written.Translation, Rotation: written.Rotation, Scale: written.Scale},
		}
		n.Local = n.Pose.Transform()
		if written.Matrix != gltf.DefaultMatrix {
			n.Local = scene.Matrix(written.Matrix[:])
		}
		for _, child := range written.Children {
			parents[child] = n
		}
		r.nodes[index] = n
		r.Nodes = append(r.Nodes, n)
		order = append(order, written.Children...)
	}
	for i, n := range r.Nodes {
		if err := r.fill(n, r.file.Nodes[order[i]]); err != nil {
			return fmt.Errorf("the node %q: %w", n.Name, err)
		}
	}
	return nil
}

// fill gives a node its meshes, and its skin or its instances.
func (r *reader) fill(n *scene.Node, written *gltf.Node) (err error) {
	if written.Mesh == nil {
		return nil
	}
	if n.Meshes, err = r.mesh(*written.Mesh); err != nil {
		return err
	}
	if written.Skin != nil {
		n.Skin, err = r.skin(*written.Skin)
		return err
	}
	instances, err := r.file.Instances(written)
	for _, instance := range instances {
		n.Instances = append(n.Instances, scene.Pose(instance).Transform())
	}
	return cmp.Or(err, r.Spend(len(instances)))
}

func (r *reader) mesh(index int) ([]*scene.Mesh, error) {
	if meshes, read := r.meshes[index]; read {
		return meshes, nil
	}
	for _, p := range r.file.Meshes[index].Primitives {
		if !accessor.IsSurface(p) {
			r.Warn("its points and lines are dropped", "only triangles are imported; leave loose edges and points out of the export")
			continue
		}
		mesh, err := r.primitive(p)
		if err != nil {
			return nil, err
		}
		r.meshes[index] = append(r.meshes[index], mesh)
	}
	return r.meshes[index], nil
}

func (r *reader) primitive(p *gltf.Primitive) (*scene.Mesh, error) {
	m, err := r.material(p.Material)
	if err != nil {
		return nil, err
	}
	t, err := r.file.Triangles(p, m.uvSet)
	if err != nil {
		return nil, err
	}
	if len(p.Targets) > 0 {
		r.Warn("its morph targets are dropped", "the base shape is kept; apply the shape keys that you want before exporting")
	}
	mesh := &scene.Mesh{Material: &m.Material, Positions: t.Positions, Normals: t.Normals, Colors: t.Colors, UVs: t.UVs, Indices: t.Indices}
	return mesh, cmp.Or(r.Spend(len(t.Positions)/3+len(t.Indices)), r.addInfluences(mesh, p))
}

func (r *reader) addInfluences(mesh *scene.Mesh, p *gltf.Primitive) error {
	for set := 0; ; set++ {
		jointsAt, hasJoints := p.Attributes[fmt.Sprint("JOINTS_", set)]
		weightsAt, hasWeights := p.Attributes[fmt.Sprint("WEIGHTS_", set)]
		if !hasJoints || !hasWeights {
			return nil
		}
		joints, _, jointsErr := r.file.Floats(jointsAt, gltf.AccessorVec4)
		weights, _, weightsErr := r.file.Floats(weightsAt, gltf.AccessorVec4)
		if err := errors.Join(jointsErr, weightsErr, r.Spend(len(joints))); err != nil {
			return err
		}
		if len(joints)/4 != len(mesh.Positions)/3 || len(weights) != len(joints) {
			return errors.New("its joints and weights do not match its vertices")
		}
		for i, weight := range weights {
			if weight != 0 {
				joint := int(min(max(joints[i], -1), accessor.MaxCount))
				mesh.Influences = append(mesh.Influences, scene.Influence{Vertex: i / 4, Joint: joint, Weight: float64(weight)})
			}
		}
	}
}

func (r *reader) skin(index int) (*scene.Skin, error) {
	written, err := accessor.At("skin", index, r.file.Skins)
	if err != nil {
		return nil, err
	}
	skin := &scene.Skin{Binds: slices.Repeat([]geom.Transform{geom.Identity()}, len(written.Joints))}
	for _, joint := range written.Joints {
		if _, err := accessor.At("node", joint, r.file.Nodes); err != nil {
			return nil, err
		}
		skin.Joints = append(skin.Joints, r.nodes[joint])
	}
	if written.InverseBindMatrices == nil {
		return skin, r.Spend(len(skin.Joints))
	}
	binds, _, err := r.file.Floats(*written.InverseBindMatrices, gltf.AccessorMat4)
	if err != nil {
		return nil, err
	}
	if len(binds) < 16*len(skin.Joints) {
		return nil, fmt.Errorf("skin %d has fewer matrices than joints", index)
	}
	for i := range skin.Binds {
		skin.Binds[i] = scene.Matrix(binds[16*i:])
	}
	return skin, r.Spend(len(binds))
}
