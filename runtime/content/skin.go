package content

import (
	"errors"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
)

// Skin is the bones that bend a node. A vertex goes to the weighted sum, over its joints, of its position times
// the joint's inverse bind matrix and then its bone's pose in the model's frame.
type Skin struct {
	// Bones are indices into Mesh.Nodes.
	Bones []int
	// InverseBinds has sixteen numbers for each bone, column by column.
	InverseBinds [][16]float32
}

// Morph is a shape that a primitive blends towards, before any skin bends it.
type Morph struct {
	Name string
	// Weight is how far it is blended in at rest.
	Weight float64
	// Positions and Normals have three numbers to add for each vertex. Normals may be nil.
	Positions, Normals []float32
}

// MeshClip is an animation.
type MeshClip struct {
	Name     string
	Channels []Channel
}

// Channel changes one property of a node over time.
type Channel struct {
	Node int
	// Property is translation, rotation, scale, or the weights of the node's morphs.
	Property string
	// Times are in seconds, and Values has the same count of numbers for each.
	Times, Values []float32
	// Step holds each value until the next, in place of blending.
	Step bool
}

func decodeSkin(file *accessor.File, node *gltf.Node) (*Skin, error) {
	if node.Skin == nil {
		return nil, nil
	}
	source, err := accessor.At("skin", *node.Skin, file.Skins)
	if err != nil {
		return nil, err
	}
	binds, _, err := file.Floats(orZero(source.InverseBindMatrices), gltf.AccessorMat4)
	if err != nil {
		return nil, err
	}
	outside := func(bone int) bool { return bone < 0 || bone >= len(file.Nodes) }
	if len(binds) != 16*len(source.Joints) || slices.ContainsFunc(source.Joints, outside) {
		return nil, errors.New("a skin's bones do not match its matrices or the nodes")
	}
	skin := &Skin{Bones: source.Joints}
	for matrix := range slices.Chunk(binds, 16) {
		skin.InverseBinds = append(skin.InverseBinds, [16]float32(matrix))
	}
	return skin, nil
}

// decodeBend reads a primitive's joints, weights and morphs.
func (p *Primitive) decodeBend(file *accessor.File, mesh *gltf.Mesh, source *gltf.Primitive, skin *Skin) error {
	count := len(p.Positions) / 3
	joints, jointsErr := file.Attribute(source.Attributes, gltf.JOINTS_0, count, gltf.AccessorVec4)
	weights, weightsErr := file.Attribute(source.Attributes, gltf.WEIGHTS_0, count, gltf.AccessorVec4)
	if slices.ContainsFunc(joints, func(joint float32) bool { return skin == nil || joint < 0 || joint >= float32(len(skin.Bones)) }) {
		return errors.New("a vertex follows a bone that its skin lacks")
	}
	p.Joints, p.Weights = converted(joints, func(joint float32) uint16 { return uint16(joint) }), weights
	errs := []error{jointsErr, weightsErr}
	extras, _ := mesh.Extras.(map[string]any)
	names, _ := extras["targetNames"].([]any)
	for i, target := range source.Targets {
		positions, positionsErr := file.Attribute(target, gltf.POSITION, count, gltf.AccessorVec3)
		normals, normalsErr := file.Attribute(target, gltf.NORMAL, count, gltf.AccessorVec3)
		morph := Morph{Positions: positions, Normals: normals}
		if i < len(names) && i < len(mesh.Weights) {
			morph.Name, _ = names[i].(string)
			morph.Weight = mesh.Weights[i]
		}
		p.Morphs = append(p.Morphs, morph)
		errs = append(errs, positionsErr, normalsErr)
	}
	return errors.Join(errs...)
}

func decodeClips(file *accessor.File) (clips []MeshClip, err error) {
	for _, animation := range file.Animations {
		clip := MeshClip{Name: animation.Name}
		for _, source := range animation.Channels {
			sampler := animation.Samplers[source.Sampler]
			times, _, timesErr := file.Floats(sampler.Input, gltf.AccessorScalar)
			values, _, valuesErr := file.Floats(sampler.Output, gltf.AccessorScalar, gltf.AccessorVec3, gltf.AccessorVec4)
			if err := errors.Join(timesErr, valuesErr); err != nil {
				return nil, err
			}
			clip.Channels = append(clip.Channels, Channel{
				Node: orZero(source.Target.Node), Property: source.Target.Path.String(), Times: times, Values: values,
				Step: sampler.Interpolation == gltf.InterpolationStep,
			})
		}
		clips = append(clips, clip)
	}
	return clips, nil
}
