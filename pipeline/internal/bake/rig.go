package bake

import (
	"cmp"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// jointNode is the node that a game turns to move a joint's parts.
type jointNode struct {
	index int
	// scaled is the node that a clip scales, and holder the one that carries the parts. Each is the joint's own
	// node, unless the scale is along other axes than the model's.
	scaled, holder int
	// pivot is in the model's frame, and rest in the parent's.
	pivot, rest geom.Vec3
}

// addMotion gives each joint and each bone a node. It must come before any run is merged.
func (f *file) addMotion(motion *prefab.Motion) {
	f.joints = map[string]jointNode{}
	waiting := map[string]wire.Joint{}
	for _, joint := range motion.Rig.Joints {
		waiting[joint.Name] = joint
	}
	axes := map[string][4]float64{}
	for _, clip := range motion.Clips {
		for _, track := range clip.Tracks {
			axes[track.Joint] = cmp.Or(axes[track.Joint], track.ScaleAxes)
		}
	}
	for _, joint := range motion.Rig.Joints {
		f.addJoint(joint.Name, waiting, axes)
	}
	f.addSkeleton(motion)
}

// addClips gives each clip an animation, once every mesh has its node.
func (f *file) addClips() {
	if f.motion == nil {
		return
	}
	for _, clip := range f.motion.Clips {
		a := &animation{Animation: gltf.Animation{Name: clip.Name}}
		for i := range clip.Tracks {
			f.addTrack(a, &clip.Tracks[i])
		}
		f.addChannels(a, clip.Channels)
		if len(a.Channels) > 0 {
			f.doc.Animations = append(f.doc.Animations, &a.Animation)
		}
	}
}

type animation struct {
	gltf.Animation
	// lastTimes are in the accessor lastInput. The channels of a sampled clip mostly share theirs.
	lastTimes []float64
	lastInput int
}

func (a *animation) times(f *file, times []float64) int {
	if !slices.Equal(times, a.lastTimes) {
		a.lastTimes, a.lastInput = times, f.addTimes(times)
	}
	return a.lastInput
}

// add plays one sampler on some nodes.
func (a *animation) add(input, output int, step bool, path gltf.TRSProperty, nodes ...int) {
	sampler := &gltf.AnimationSampler{Input: input, Output: output}
	if step {
		sampler.Interpolation = gltf.InterpolationStep
	}
	for _, node := range nodes {
		target := gltf.AnimationChannelTarget{Node: &node, Path: path}
		a.Channels = append(a.Channels, &gltf.AnimationChannel{Sampler: len(a.Samplers), Target: target})
	}
	a.Samplers = append(a.Samplers, sampler)
}

// addJoint adds a joint that is still waiting, after its parents.
func (f *file) addJoint(name string, waiting map[string]wire.Joint, axes map[string][4]float64) {
	joint, waits := waiting[name]
	if !waits {
		return
	}
	delete(waiting, name)
	f.addJoint(joint.Parent, waiting, axes)
	pivot := geom.V3(joint.Pivot)
	index := f.addNode(name, joint.Parent)
	node := jointNode{index: index, scaled: index, holder: index, pivot: pivot, rest: pivot.Sub(f.joints[joint.Parent].pivot)}
	f.doc.Nodes[index].Translation = node.rest.Array()
	f.joints[name] = node
	if q := axes[name]; q != [4]float64{} {
		node.scaled = f.addNode(name+".scale", name)
		node.holder = node.scaled
		f.joints[name] = node
		node.holder = f.addNode(name+".parts", name)
		f.doc.Nodes[node.scaled].Rotation = q
		f.doc.Nodes[node.holder].Rotation = [4]float64{-q[0], -q[1], -q[2], q[3]}
		f.joints[name] = node
	}
}

func (f *file) addTrack(a *animation, track *prefab.Track) {
	joint, found := f.joints[track.Joint]
	if !found || len(track.Times) == 0 {
		return
	}
	channel := func(node int, path gltf.TRSProperty, values []float64, as format) {
		if len(values) > 0 {
			a.add(a.times(f, track.Times), f.addFloats(values, as), track.Step, path, node)
		}
	}
	var rotations, translations, scales []float64
	for _, rotation := range track.Rotations {
		rotations = append(rotations, rotation[:]...)
	}
	for _, offset := range track.Offsets {
		at := joint.rest.Add(geom.V3(offset))
		translations = append(translations, at.X, at.Y, at.Z)
	}
	for _, scale := range track.Scales {
		scales = append(scales, scale[:]...)
	}
	channel(joint.index, gltf.TRSRotation, rotations, floats4)
	channel(joint.index, gltf.TRSTranslation, translations, floats3)
	channel(joint.scaled, gltf.TRSScale, scales, floats3)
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
