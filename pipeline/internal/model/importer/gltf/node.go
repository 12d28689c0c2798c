package gltf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// addNodes reads the nodes of the default scene, and then what each draws, since a skin names other nodes.
func (r *reader) addNodes() error {
	for i, n := range r.file.Nodes {
		for _, child := range n.Children {
			r.parents[child] = i
		}
	}
	order := r.roots()
	for _, root := range order {
		r.addNode(root, nil)
	}
	for i := 0; i < len(order); i++ {
		for _, child := range r.file.Nodes[order[i]].Children {
			if r.nodes[child] != nil {
				r.Warn(fmt.Sprintf("the node %q has two parents, and is drawn under the first", r.nodes[child].Name), "give each parent a copy of its own")
				continue
			}
			r.addNode(child, r.nodes[order[i]])
			order = append(order, child)
		}
	}
	for _, index := range order {
		if err := r.fill(r.nodes[index], r.file.Nodes[index]); err != nil {
			return fmt.Errorf("the node %q: %w", r.nodes[index].Name, err)
		}
	}
	return nil
}

// roots lists the scene's nodes, less those that it holds already. As in engines, one whose parent is outside the scene stands alone.
func (r *reader) roots() (roots []int) {
	listed := r.file.Roots()
	held := map[int]bool{}
	for queue := slices.Clone(listed); len(queue) > 0; queue = queue[1:] {
		for _, child := range r.file.Nodes[queue[0]].Children {
			if !held[child] {
				held[child] = true
				queue = append(queue, child)
			}
		}
	}
	for _, index := range listed {
		name := nameOf(r.file.Nodes[index], index)
		if held[index] {
			r.Warn(fmt.Sprintf("the node %q is in the scene twice, and is drawn once", name), "list only the top nodes in the scene")
			continue
		}
		if parent, has := r.parents[index]; has && localOf(r.file.Nodes[parent]) != geom.Identity() {
			r.Warn(fmt.Sprintf("the node %q is not moved by its parent, which is outside the scene", name), "list the parent in the scene")
		}
		held[index] = true
		roots = append(roots, index)
	}
	return roots
}

func nameOf(n *gltf.Node, index int) string {
	return cmp.Or(strings.TrimSpace(n.Name), fmt.Sprint("node-", index))
}

func poseOf(n *gltf.Node) prefab.Pose {
	if n.Matrix != gltf.DefaultMatrix {
		return prefab.PoseOf(localOf(n))
	}
	return prefab.Pose{Translation: n.Translation, Rotation: n.Rotation, Scale: n.Scale}
}

func localOf(n *gltf.Node) geom.Transform {
	if n.Matrix != gltf.DefaultMatrix {
		return scene.Matrix(n.Matrix[:])
	}
	return poseOf(n).Transform()
}

func (r *reader) addNode(index int, parent *scene.Node) {
	written := r.file.Nodes[index]
	r.nodes[index] = &scene.Node{Name: nameOf(written, index), Parent: parent, Local: localOf(written), Pose: poseOf(written)}
	r.Nodes = append(r.Nodes, r.nodes[index])
}

// joint is a node of a skin. One outside the scene is added, with its parents, and draws nothing.
func (r *reader) joint(index int) *scene.Node {
	if r.nodes[index] == nil {
		var parent *scene.Node
		if above, has := r.parents[index]; has {
			parent = r.joint(above)
		}
		r.addNode(index, parent)
	}
	return r.nodes[index]
}

// fill gives a node its light, its meshes, and its skin or its instances.
func (r *reader) fill(n *scene.Node, written *gltf.Node) (err error) {
	if err := r.addLight(n, written); err != nil || written.Mesh == nil {
		return err
	}
	if n.Meshes, err = r.mesh(*written.Mesh); err != nil {
		return err
	}
	n.Morphs = morphsOf(r.file.Meshes[*written.Mesh], written.Weights)
	if written.Skin != nil {
		n.Skin, err = r.skin(*written.Skin)
		return err
	}
	instances, err := r.file.Instances(written)
	if err := cmp.Or(err, r.Spend(8*len(instances))); err != nil {
		return err
	}
	for _, instance := range instances {
		n.Instances = append(n.Instances, prefab.Pose(instance).Transform())
	}
	return nil
}

func (r *reader) addLight(n *scene.Node, written *gltf.Node) error {
	var own struct{ Light int }
	if found, err := accessor.Extension(written.Extensions, lights, &own); !found || err != nil {
		return err
	}
	var all struct {
		Lights []struct {
			Type  string
			Color *[3]float64
			Range float64
		}
	}
	if _, err := accessor.Extension(r.file.Extensions, lights, &all); err != nil {
		return err
	}
	if own.Light < 0 || own.Light >= len(all.Lights) {
		return fmt.Errorf("there is no light %d; the file has %d", own.Light, len(all.Lights))
	}
	if light := all.Lights[own.Light]; light.Type == "directional" {
		r.WarnOfSun()
	} else {
		n.Light = &scene.Light{Color: *cmp.Or(light.Color, &[3]float64{1, 1, 1}), Range: max(light.Range, 0)}
	}
	return r.Spend(64 * len(all.Lights))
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
		skin.Joints = append(skin.Joints, r.joint(joint))
	}
	if written.InverseBindMatrices == nil {
		return skin, r.Spend(16 * len(skin.Joints))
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
