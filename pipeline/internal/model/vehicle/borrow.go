package vehicle

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// borrowed is an animation of another file, matched to the model by the names of its nodes.
func (r *rigger) borrowed(name string, def Clip) (prefab.Clip, error) {
	found, err := def.pick(name)
	if err != nil {
		return prefab.Clip{}, err
	}
	clip, where := prefab.Clip{Name: name}, def.Where.Field("file")
	m := newMatch(&def.Found.Motion, &r.Motion, found)
	for _, channel := range found.Channels {
		if moved, matched := m.carry(channel); matched {
			clip.Channels = append(clip.Channels, moved)
		}
	}
	var strays []string
	var problems []error
	for _, track := range found.Tracks {
		_, isBone := m.bones[track.Joint]
		switch {
		case r.joint(track.Joint) != nil:
			clip.Tracks = append(clip.Tracks, track)
		case len(r.Bones) == 0:
			problems = append(problems, r.checkMoves(where, track.Joint))
		case !isBone && !slices.Contains(strays, track.Joint):
			strays = append(strays, track.Joint)
		}
	}
	if len(problems)+len(clip.Tracks)+len(clip.Channels) == 0 {
		return clip, source.Errorf(where, "the animation %q moves none of the model's bones, joints or morphs", found.Name).
			WithHint("they are matched by name, so export both files from the same rig")
	}
	if len(strays) > 0 {
		const listed = 5
		r.warn(source.Errorf(where, "the clip %q moves %d nodes that the model lacks, such as %s", name, len(strays), strings.Join(strays[:min(len(strays), listed)], ", ")).
			WithHint("they are matched by name, so export both files from the same rig"))
	}
	return clip, errors.Join(problems...)
}

// pick chooses among the animations of a clip's file. Blender puts an object's name before each, as in Root|Run.
func (def Clip) pick(name string) (prefab.Clip, error) {
	clips, wanted := def.Found.Clips, cmp.Or(def.Animation, name)
	var names []string
	for _, clip := range clips {
		names = append(names, clip.Name)
	}
	i := slices.Index(names, wanted)
	if i < 0 {
		i = slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n[strings.LastIndexByte(n, '|')+1:], wanted) })
	}
	if i < 0 && len(clips) == 1 && def.Animation == "" {
		i = 0
	}
	if i < 0 {
		return prefab.Clip{}, source.Unknown(def.Where.Field("animation"), "animation", wanted, names)
	}
	return clips[i], nil
}

// A match carries the channels of one skeleton over to another, whose file may have other units and axes.
type match struct {
	from, to *prefab.Motion
	// bones gives, by its name in the clip's file, the place of a bone in each skeleton.
	bones map[string]pair
	// The frames are each bone's at rest, without what the model's settings add.
	fromFrames, toFrames []geom.Transform
	// held marks the model's bones that lie under a joint of a skin, or under a bone that the clip moves.
	held []bool
	// carriesBends marks those that have a joint of a skin under them.
	carriesBends []bool
	// size mends units that one of the files got wrong.
	size float64
}

type pair struct{ from, to int }

// placingBones come first in every skeleton, and are no nodes of its file.
const placingBones = 2

// bareName leaves out what differs between exports of one rig: a namespace such as mixamorig1:, and letter case.
func bareName(name string) string {
	return strings.ToLower(namespace.ReplaceAllString(name, ""))
}

var namespace = regexp.MustCompile(`^(.*[:|]|mixamorig\d*_?)`)

func newMatch(from, to *prefab.Motion, clip prefab.Clip) *match {
	m := &match{from: from, to: to, bones: map[string]pair{}, fromFrames: fileFrames(from), toFrames: fileFrames(to), size: 1}
	named, bare := map[string]int{}, map[string]int{}
	for i := len(to.Bones) - 1; i >= placingBones; i-- {
		named[to.Bones[i].Name], bare[bareName(to.Bones[i].Name)] = i, i
	}
	taken := map[int]bool{}
	for _, pass := range []func(string) int{func(n string) int { return named[n] }, func(n string) int { return bare[bareName(n)] }} {
		for i := placingBones; i < len(from.Bones); i++ {
			name := from.Bones[i].Name
			if _, matched := m.bones[name]; !matched && pass(name) > 0 && !taken[pass(name)] {
				m.bones[name], taken[pass(name)] = pair{i, pass(name)}, true
			}
		}
	}
	moved := map[int]bool{}
	for _, channel := range clip.Channels {
		if p, matched := m.bones[channel.Node]; matched {
			moved[p.to] = true
		}
	}
	m.held = make([]bool, len(to.Bones))
	for i := placingBones; i < len(to.Bones); i++ {
		parent := to.Bones[i].Parent
		m.held[i] = m.held[parent] || moved[parent] || to.Bones[parent].Bends
	}
	m.carriesBends = make([]bool, len(to.Bones))
	for i, bone := range slices.Backward(to.Bones) {
		m.carriesBends[bone.Parent] = m.carriesBends[bone.Parent] || m.carriesBends[i] || bone.Bends
	}
	m.measure()
	return m
}

func fileFrames(motion *prefab.Motion) []geom.Transform {
	bare := prefab.Motion{Bones: slices.Clone(motion.Bones)}
	if len(bare.Bones) > 0 {
		bare.Bones[0].Pose = prefab.PoseOf(geom.Identity())
	}
	return bare.Rest().Frames
}

// measure compares the lengths of the bones. Figures differ a little, and units by far more.
func (m *match) measure() {
	const wrongUnits = 2.4
	var ratios []float64
	for _, p := range m.bones {
		length := m.fromFrames[p.from].At.Distance(m.fromFrames[m.from.Bones[p.from].Parent].At)
		if m.held[p.to] && length > 0 {
			ratios = append(ratios, m.toFrames[p.to].At.Distance(m.toFrames[m.to.Bones[p.to].Parent].At)/length)
		}
	}
	slices.Sort(ratios)
	if len(ratios) > 0 {
		if ratio := ratios[len(ratios)/2]; ratio > 0 && max(ratio, 1/ratio) > wrongUnits {
			m.size = ratio
		}
	}
}

// carry gives a channel for the model, if the model has what it changes.
func (m *match) carry(c prefab.Channel) (prefab.Channel, bool) {
	if c.Property == prefab.Weights {
		return c, slices.ContainsFunc(m.to.MorphSets, func(set prefab.MorphSet) bool {
			return set.Node == c.Node && slices.ContainsFunc(set.Morphs, func(morph prefab.Morph) bool { return morph.Name == c.Morph })
		})
	}
	p, matched := m.bones[c.Node]
	if !matched {
		return c, false
	}
	from, to := m.from.Bones[p.from], m.to.Bones[p.to]
	// Exporters key what a bone only carries too, and the axes of such a thing differ from format to format.
	if m.held[p.to] && !to.Bends && !m.carriesBends[p.to] && !leaves(c, from.Get(c.Property)) {
		return c, false
	}
	between := m.fromFrames[from.Parent].Then(geom.Scaled(geom.Vec3{X: m.size, Y: m.size, Z: m.size})).Then(m.toFrames[to.Parent].Inverse())
	unit := (between.X.Length() + between.Y.Length() + between.Z.Length()) / 3
	if !exact.Finite(unit) {
		return c, false
	}
	turn := geom.Rotated(prefab.PoseOf(between).Rotation)
	carried := prefab.Channel{Node: to.Name, Property: c.Property, Step: c.Step}
	for i, time := range c.Times {
		value := c.Key(i)
		v := geom.V3([3]float64(value[:3]))
		// A bone at the top has the file's axes to allow for. Those below it need only their units.
		switch top := !m.held[p.to]; {
		case c.Property == prefab.Translation && top:
			v = between.Point(v)
		case c.Property == prefab.Translation:
			v = v.Scale(unit)
		case c.Property == prefab.Scale && top:
			v = v.Times(geom.Vec3{X: to.Scale[0] / cmp.Or(from.Scale[0], 1), Y: to.Scale[1] / cmp.Or(from.Scale[1], 1), Z: to.Scale[2] / cmp.Or(from.Scale[2], 1)})
		case c.Property == prefab.Rotation && top:
			value = prefab.PoseOf(geom.Rotated(value).Then(turn)).Rotation
			v = geom.V3([3]float64(value[:3]))
		}
		carried.Add(float64(time), [4]float64{v.X, v.Y, v.Z, value[3]})
	}
	return carried, true
}

// dropStillChannels drops what no clip moves from rest. A channel that any clip moves stays in all of them, since
// some engines leave a bone where the last clip put it. Each clip keeps one, for its length.
func (r *rigger) dropStillChannels() {
	type target struct {
		node     string
		property prefab.Property
	}
	rests := map[string]prefab.Pose{}
	for _, bone := range r.Bones {
		rests[bone.Name] = bone.Pose
	}
	moved := map[target]bool{}
	for _, clip := range r.Clips {
		for _, c := range clip.Channels {
			if c.Property == prefab.Weights || leaves(c, rests[c.Node].Get(c.Property)) {
				moved[target{c.Node, c.Property}] = true
			}
		}
	}
	for i := range r.Clips {
		clip := &r.Clips[i]
		kept := slices.DeleteFunc(slices.Clone(clip.Channels), func(c prefab.Channel) bool { return !moved[target{c.Node, c.Property}] })
		if len(kept) == 0 {
			kept = clip.Channels[:min(len(clip.Channels), 1)]
		}
		clip.Channels = kept
	}
}

// leaves reports whether any of a channel's keys is away from a value.
func leaves(c prefab.Channel, rest [4]float64) bool {
	const still = 1e-5
	for i := range c.Times {
		key, sign := c.Key(i), 1.0
		if c.Property == prefab.Rotation {
			sign = math.Copysign(1, geom.QuaternionDot(key, rest))
		}
		for k := range key {
			if math.Abs(float64(sign*key[k])-rest[k]) > still*max(1, math.Abs(rest[k])) {
				return true
			}
		}
	}
	return false
}
