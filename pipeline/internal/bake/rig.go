package bake

import (
	"math"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// jointNode is the node that a game turns to move a joint's parts.
type jointNode struct {
	index int
	// pivot is in the model's frame, and rest in the parent's.
	pivot, rest geom.Vec3
}

// addMotion gives each joint a node and each clip an animation. It must come before any run is merged.
func (f *file) addMotion(motion *prefab.Motion) {
	f.joints = map[string]jointNode{}
	waiting := map[string]wire.Joint{}
	for _, joint := range motion.Rig.Joints {
		waiting[joint.Name] = joint
	}
	for _, joint := range motion.Rig.Joints {
		f.addJoint(joint.Name, waiting)
	}
	for _, clip := range motion.Clips {
		animation := &gltf.Animation{Name: clip.Name}
		for i := range clip.Tracks {
			f.addTrack(animation, &clip.Tracks[i])
		}
		if len(animation.Channels) > 0 {
			f.doc.Animations = append(f.doc.Animations, animation)
		}
	}
}

// addJoint adds a joint that is still waiting, after its parents.
func (f *file) addJoint(name string, waiting map[string]wire.Joint) {
	joint, waits := waiting[name]
	if !waits {
		return
	}
	delete(waiting, name)
	f.addJoint(joint.Parent, waiting)
	pivot := geom.V3(joint.Pivot)
	node := jointNode{f.addNode(name, joint.Parent), pivot, pivot.Sub(f.joints[joint.Parent].pivot)}
	f.doc.Nodes[node.index].Translation = node.rest.Array()
	f.joints[name] = node
}

func (f *file) addTrack(animation *gltf.Animation, track *prefab.Track) {
	joint, found := f.joints[track.Joint]
	if !found || len(track.Times) == 0 || len(track.Rotations)+len(track.Offsets) == 0 {
		return
	}
	input := f.addTimes(track.Times)
	channel := func(path gltf.TRSProperty, values []float64, as format) {
		if len(values) == 0 {
			return
		}
		sampler := &gltf.AnimationSampler{Input: input, Output: f.addFloats(values, as)}
		if track.Step {
			sampler.Interpolation = gltf.InterpolationStep
		}
		target := gltf.AnimationChannelTarget{Node: &joint.index, Path: path}
		animation.Channels = append(animation.Channels, &gltf.AnimationChannel{Sampler: len(animation.Samplers), Target: target})
		animation.Samplers = append(animation.Samplers, sampler)
	}
	var rotations, translations []float64
	for _, rotation := range track.Rotations {
		rotations = append(rotations, rotation[:]...)
	}
	for _, offset := range track.Offsets {
		at := joint.rest.Add(geom.V3(offset))
		translations = append(translations, at.X, at.Y, at.Z)
	}
	channel(gltf.TRSRotation, rotations, floats4)
	channel(gltf.TRSTranslation, translations, floats3)
}

// addTimes adds keyframe times, nudged apart where 32 bits would make two equal, which glTF forbids.
func (f *file) addTimes(times []float64) int {
	rising, earliest := make([]float64, len(times)), float32(0)
	for i, time := range times {
		narrow := max(float32(time), earliest)
		rising[i], earliest = float64(narrow), math.Nextafter32(narrow, math.MaxFloat32)
	}
	index := f.addFloats(rising, floats1)
	f.doc.Accessors[index].Min, f.doc.Accessors[index].Max = rising[:1], rising[len(rising)-1:]
	return index
}
