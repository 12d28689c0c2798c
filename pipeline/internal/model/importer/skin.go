package importer

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// maxBones is the most nodes in a model's skeleton.
const maxBones = 4096

// addBones makes a bone of each joint of a skin, of whatever those carry, and of what carries them.
func (c *converter) addBones(nodes []*node) {
	for _, n := range nodes {
		if skin := n.written.Skin; skin != nil {
			for _, joint := range skin.Joints {
				c.nodes[joint].bends = true
			}
		}
	}
	for _, n := range nodes {
		n.skeletal = n.bends || n.parent != nil && n.parent.skeletal
		if n.skeletal || c.OnlyClips {
			c.boneOf(n)
		}
	}
}

// boneOf finds or adds a node's bone.
func (c *converter) boneOf(n *node) int {
	const fileBone = 1
	if n == nil {
		return fileBone
	}
	if n.bone == 0 {
		bone := prefab.Bone{Name: n.Name, Parent: c.boneOf(n.parent), Pose: n.written.Pose, Bends: n.bends}
		bone.Rotation = geom.UnitQuaternion(bone.Rotation)
		n.bone = len(c.Bones)
		c.Bones = append(c.Bones, bone)
		c.frames = append(c.frames, bone.Transform().Then(c.frames[bone.Parent]))
	}
	return n.bone
}

// skinOf is a node's skin with the node itself as one more joint, for the vertices that follow no other.
// A rigid thing that a bone carries, such as a hat, has only that joint. Any other node has no skin.
func skinOf(n *node) *scene.Skin {
	own := &scene.Skin{Joints: []*scene.Node{n.written}, Binds: []geom.Transform{geom.Identity()}}
	switch skin := n.written.Skin; {
	case skin != nil:
		bind := instancesOf(n, geom.Identity())[0]
		return &scene.Skin{Joints: slices.Concat(skin.Joints, own.Joints), Binds: append(slices.Clone(skin.Binds), bind)}
	case n.skeletal:
		return own
	}
	return nil
}

// weigh gives each vertex its four strongest joints, as engines do. One with none follows the joint numbered own.
func (c *converter) weigh(e *extras, mesh *scene.Mesh, own int) error {
	count := len(mesh.Positions) / 3
	e.joints, e.weights = make([]prefab.Value, count), make([]prefab.Value, count)
	totals := make([]float32, count)
	for _, in := range mesh.Influences {
		if in.Joint < 0 || in.Joint >= own {
			return fmt.Errorf("a vertex follows joint %d of a skin that has %d", in.Joint, own)
		}
		const heaviest = 1e6
		weight, weights := float32(exact.Clamp(in.Weight, 0, heaviest)), e.weights[in.Vertex][:]
		totals[in.Vertex] += weight
		if weakest := slices.Index(weights, slices.Min(weights)); weight > weights[weakest] {
			e.joints[in.Vertex][weakest], weights[weakest] = float32(in.Joint), weight
		}
	}
	for i, w := range e.weights {
		const noticeable = 0.15
		kept := w[0] + w[1] + w[2] + w[3]
		if totals[i]-kept > noticeable*totals[i] {
			c.Warn("some vertices follow more than four bones, and keep their four strongest", "limit each vertex to four weights before exporting")
		}
		if kept == 0 {
			e.joints[i], e.weights[i] = prefab.Value{float32(own)}, prefab.Value{1}
		} else {
			e.weights[i] = prefab.Value{w[0] / kept, w[1] / kept, w[2] / kept, w[3] / kept}
		}
	}
	return nil
}

// bind gives the poses that take a node's pieces into the prefab's frame, and the number of their skin, if they have one.
// A skinned mesh goes where its strongest joint holds it, so that it lies at rest unless the file was saved in another pose.
func (c *converter) bind(n *node, skin *scene.Skin, pieces []piece) (poses []geom.Transform, number int, err error) {
	if skin == nil {
		return instancesOf(n, n.Rest), 0, nil
	}
	loads := make([]float64, len(skin.Joints))
	for i := range pieces {
		mesh := &pieces[i].Mesh
		if mesh.Joints == nil {
			mesh.Joints = make([]prefab.Value, len(mesh.Positions))
			mesh.Weights = slices.Repeat([]prefab.Value{{1}}, len(mesh.Positions))
		}
		for v, joints := range mesh.Joints {
			for k, joint := range joints {
				loads[int(joint)] += float64(mesh.Weights[v][k])
			}
		}
	}
	var own prefab.Skin
	for i, joint := range skin.Joints {
		if i < len(skin.Joints)-1 || loads[i] > 0 {
			own.Bones = append(own.Bones, c.boneOf(c.nodes[joint]))
		}
	}
	if len(c.Bones) > maxBones {
		return nil, 0, scene.TooMany("bones", maxBones)
	}
	strongest := slices.Index(loads, slices.Max(loads))
	frame := skin.Binds[strongest].Then(c.frames[own.Bones[strongest]])
	back := frame.Inverse()
	if !exact.Finite(back.Determinant()) {
		frame, back = geom.Identity(), geom.Identity()
	}
	for _, bind := range skin.Binds[:len(own.Bones)] {
		own.Binds = append(own.Binds, back.Then(bind))
	}
	number, places := c.addSkin(own)
	for _, p := range pieces {
		for v := range p.Mesh.Joints {
			renumber(&p.Mesh.Joints[v], &p.Mesh.Weights[v], places)
		}
	}
	if n.written.Skin != nil {
		return []geom.Transform{frame}, number, nil
	}
	return instancesOf(n, frame), number, nil
}

// renumber moves a vertex's joints to other places. glTF wants no joint twice, and joint 0 wherever there is no weight.
func renumber(joints, weights *prefab.Value, places []int) {
	for k := range joints {
		if weights[k] == 0 {
			joints[k] = 0
			continue
		}
		joints[k] = float32(places[int(joints[k])])
		for earlier := range k {
			if weights[earlier] > 0 && joints[earlier] == joints[k] && weights[k] > 0 {
				weights[earlier] += weights[k]
				joints[k], weights[k] = 0, 0
			}
		}
	}
}

// addSkin joins a skin to the first that binds no bone otherwise, so that a figure of many meshes is few draw calls.
// It gives the number of that one, from 1, and where in it each joint went.
func (c *converter) addSkin(own prefab.Skin) (number int, places []int) {
	const tries = 8
	number = len(c.Skins)
	for i := range min(len(c.Skins), tries) {
		if c.agree(c.Skins[i], own) {
			number = i
			break
		}
	}
	if number == len(c.Skins) {
		c.Skins = append(c.Skins, prefab.Skin{})
	}
	skin := &c.Skins[number]
	for i, bone := range own.Bones {
		if !slices.Contains(skin.Bones, bone) {
			skin.Bones = append(skin.Bones, bone)
			skin.Binds = append(skin.Binds, own.Binds[i])
		}
		places = append(places, slices.Index(skin.Bones, bone))
	}
	return number + 1, places
}

func (c *converter) agree(a, b prefab.Skin) bool {
	const slack = 1e-4
	for i, bone := range b.Bones {
		if k := slices.Index(a.Bones, bone); k >= 0 {
			d := a.Binds[k].Then(c.frames[bone]).Plus(b.Binds[i].Then(c.frames[bone]), -1)
			if max(d.X.Length(), d.Y.Length(), d.Z.Length(), d.At.Length()) > slack {
				return false
			}
		}
	}
	return true
}

// settle takes pieces from where they were bound to where they rest.
func (c *converter) settle(pieces []piece) error {
	if pieces[0].Bend == (prefab.Bend{}) {
		return nil
	}
	if err := c.Spend(16 * (len(c.Bones) + len(c.MorphSets))); err != nil {
		return err
	}
	rest := c.Rest()
	for i := range pieces {
		pieces[i].Part = rest.Apply(pieces[i].Part)
	}
	return nil
}
