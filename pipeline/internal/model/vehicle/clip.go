package vehicle

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// addClips keeps the file's own clips for the nodes that became joints, and lays the written ones over them.
func (r *rigger) addClips() error {
	var clips []prefab.Clip
	for _, clip := range r.Clips {
		clip.Tracks = slices.DeleteFunc(clip.Tracks, func(t prefab.Track) bool { return r.joint(t.Joint) == nil })
		if _, replaced := r.def.Clips.Get(clip.Name); len(clip.Tracks)+len(clip.Channels) > 0 && !replaced {
			clips = append(clips, clip)
		}
	}
	var problems []error
	for _, entry := range r.def.Clips.Sorted() {
		clip, err := r.clip(entry.Name, entry.Value)
		clips = append(clips, clip)
		problems = append(problems, err)
	}
	r.Clips = clips
	r.dropStillChannels()
	for _, clip := range clips {
		r.Rig.Animations = append(r.Rig.Animations, wire.Animation{Name: clip.Name, Duration: clip.Duration()})
	}
	return errors.Join(problems...)
}

func (r *rigger) clip(name string, def Clip) (clip prefab.Clip, err error) {
	fromFile := def.Found != nil && len(def.Found.Clips) > 0
	if (len(def.Parts) > 0) == fromFile {
		return clip, source.Errorf(def.Where, "the clip %q needs either `parts` or a `file` with node animations", name).
			WithHint("write keyframes such as `parts: {arm: {turn: [0, 30, 0]}}`")
	}
	if fromFile {
		return r.borrowed(name, def)
	}
	clip.Name = name
	var problems []error
	for _, entry := range def.Parts.Sorted() {
		if err := errors.Join(r.checkMoves(entry.Where.Name(), entry.Name), entry.Value.check(def.Duration)); err != nil {
			problems = append(problems, err)
			continue
		}
		clip.Tracks = append(clip.Tracks, entry.Value.keyed(r.joint(entry.Name), def.Duration))
	}
	return clip, errors.Join(problems...)
}

// checkMoves refuses a name in a clip that is not a joint's.
func (r *rigger) checkMoves(where source.Where, name string) error {
	switch {
	case r.joint(name) != nil:
		return nil
	case slices.ContainsFunc(r.Near, func(part prefab.Part) bool { return part.Name == name }):
		return source.Errorf(where, "the clip moves the part %q, which has no joint of its own", name).WithHint("give the part `joint: limb`")
	}
	return source.Unknown(where, "part", name, r.jointNames(""))
}

func (t Track) keys() int { return max(len(t.Turn), len(t.Move)) }

func (t Track) check(duration float64) error {
	const mostDegrees = 3600
	for _, count := range []int{len(t.Turn), len(t.Move), len(t.Times)} {
		if t.keys() == 0 || count != 0 && count != t.keys() {
			return source.Errorf(t.Where, "the keys do not match: %d turns, %d moves and %d times", len(t.Turn), len(t.Move), len(t.Times)).
				WithHint("give a `turn` or a `move` for each key, and as many `times` if you give any")
		}
	}
	for i, time := range t.Times {
		if time > duration || i > 0 && time <= t.Times[i-1] {
			return source.Errorf(t.Where.Field("times").Index(i), "the time %g is out of order or after the end", time).
				WithHint("times rise from 0 to the clip's `duration`, which is %g", duration)
		}
	}
	for i, turn := range t.Turn {
		if turn.from(Turn{}) > mostDegrees {
			return source.Errorf(t.Where.Field("turn").Index(i), "the turn is more than the limit of %d degrees", mostDegrees).WithHint("play a clip of one turn in a loop")
		}
	}
	return nil
}

// keyed converts a track. It lasts the whole clip, and has no step of more than a quarter turn, since
// glTF blends two rotations the short way round.
func (t Track) keyed(joint *wire.Joint, duration float64) prefab.Track {
	track := prefab.Track{Joint: joint.Name, Step: t.Step}
	add := func(time float64, from, to int, share float64) {
		track.Times = append(track.Times, time)
		if len(t.Turn) > 0 {
			track.Rotations = append(track.Rotations, t.Turn[from].towards(t.Turn[to], share).rotation(geom.V3(joint.Axis).Unit()))
		}
		if len(t.Move) > 0 {
			track.Offsets = append(track.Offsets, geom.V3(t.Move[from]).Lerp(geom.V3(t.Move[to]), share).Array())
		}
	}
	time := func(key int) float64 {
		if len(t.Times) > 0 {
			return t.Times[key]
		}
		return duration * (float64(key) / float64(max(1, t.keys()-1)))
	}
	last := t.keys() - 1
	for key := range last {
		steps := 1.0
		if len(t.Turn) > 0 && !t.Step {
			steps = max(1, math.Ceil(t.Turn[key+1].from(t.Turn[key])/90))
		}
		for step := range int(steps) {
			add(exact.Lerp(time(key), time(key+1), float64(step)/steps), key, key+1, float64(step)/steps)
		}
	}
	add(time(last), last, last, 0)
	if time(last) < duration {
		add(duration, last, last, 0)
	}
	return track
}

// from is at least the angle between two turns.
func (t Turn) from(other Turn) float64 {
	by := geom.V3(t.About).Sub(geom.V3(other.About))
	return math.Abs(t.Own-other.Own) + math.Abs(by.X) + math.Abs(by.Y) + math.Abs(by.Z)
}

func (t Turn) towards(other Turn, share float64) Turn {
	return Turn{exact.Lerp(t.Own, other.Own, share), geom.V3(t.About).Lerp(geom.V3(other.About), share).Array()}
}

func (t Turn) rotation(axis geom.Vec3) [4]float64 {
	pose := geom.Rotated(geom.Around(axis, t.Own))
	for i, about := range [3]geom.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		pose = pose.Then(geom.Rotated(geom.Around(about, t.About[i])))
	}
	_, rotation := pose.Split()
	return rotation
}
