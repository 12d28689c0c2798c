package importer

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// still is how far a key may lie from the rest pose and not count as motion. Exporters key every node.
const still = 1e-5

// showCollapsed gives a size to each node that has none until a clip scales it, since nothing can be scaled back from nothing.
func (c *converter) showCollapsed(clips []scene.Clip) {
	volume := func(scale []float64) float64 { return math.Abs(scale[0] * scale[1] * scale[2]) }
	for _, clip := range clips {
		for _, track := range clip.Tracks {
			n := track.Node
			if track.Property != prefab.Scale || volume(n.Pose.Scale[:]) > 0 {
				continue
			}
			largest := slices.MaxFunc(track.Values, func(a, b [4]float64) int { return cmp.Compare(volume(a[:]), volume(b[:])) })
			if volume(largest[:]) > 0 && !c.OnlyClips {
				n.Pose.Scale = [3]float64(largest[:3])
				n.Local = n.Pose.Transform()
				c.Warn(fmt.Sprintf("the node %q has no size at rest, so it rests at its largest", n.Name), "export it from a frame in which it shows")
			}
		}
	}
}

func (c *converter) addClips(clips []scene.Clip) error {
	uses := map[string]int{}
	for i, written := range clips {
		clip := prefab.Clip{Name: unique(tidyName(written.Name, fmt.Sprint("clip-", i+1)), uses)}
		duration := 0.0
		for _, track := range written.Tracks {
			duration = max(duration, track.Times[len(track.Times)-1])
		}
		for _, track := range written.Tracks {
			if err := c.Spend(len(track.Times) + len(track.Node.Morphs)); err != nil {
				return err
			}
			if err := c.addTrack(&clip, lasting(track, duration)); err != nil {
				return fmt.Errorf("the animation %q: %w", clip.Name, err)
			}
		}
		if len(clip.Tracks)+len(clip.Channels) > 0 {
			c.Clips = append(c.Clips, clip)
		}
	}
	return nil
}

// lasting holds a track's last key to the end of its clip, so that the clip keeps its length whichever tracks are dropped.
func lasting(t scene.Track, duration float64) scene.Track {
	if last := len(t.Times) - 1; t.Times[last] < duration {
		t.Times = append(slices.Clip(t.Times), duration)
		t.Values = append(slices.Clip(t.Values), t.Values[last])
	}
	return t
}

func (c *converter) addTrack(clip *prefab.Clip, written scene.Track) error {
	const furthest = 1e12
	for _, value := range written.Values {
		if !(math.Sqrt(geom.QuaternionDot(value, value)) <= furthest) {
			return errors.New("one of its keys is out of range")
		}
	}
	n := c.nodes[written.Node]
	switch {
	case written.Property == prefab.Weights:
		if n.morphs > 0 || c.OnlyClips {
			clip.Channels = append(clip.Channels, channelOf(n, written, morphNames(n.written)[written.Morph]))
		}
		return nil
	case n.bone > 0:
		clip.Channels = append(clip.Channels, channelOf(n, written, ""))
	}
	if track, moves := trackOf(n, written); moves && (!n.skeletal || c.OnlyClips) {
		clip.Tracks = append(clip.Tracks, track)
	}
	return nil
}

// channelOf leaves out each key that is the same as those on both sides of it.
func channelOf(n *node, t scene.Track, morph string) prefab.Channel {
	channel := prefab.Channel{Node: n.Name, Property: t.Property, Morph: morph, Step: t.Step}
	var kept [4]float64
	for i, value := range t.Values {
		if i > 0 && i < len(t.Values)-1 && alike(value, kept) && alike(t.Values[i+1], kept) {
			continue
		}
		kept = value
		if t.Property == prefab.Rotation {
			value = geom.UnitQuaternion(value)
		}
		channel.Add(t.Times[i], value)
	}
	return channel
}

func alike(a, b [4]float64) bool {
	for i := range a {
		if math.Abs(a[i]-b[i]) > still/10*max(1, math.Abs(a[i])) {
			return false
		}
	}
	return true
}

// trackOf is a track as it moves a rigid part away from rest, and whether it does.
func trackOf(n *node, written scene.Track) (track prefab.Track, moves bool) {
	rest := n.written.Pose
	track = prefab.Track{Joint: n.Name, Times: written.Times, Step: written.Step}
	for _, value := range written.Values {
		switch v := scene.Vector(value[:]); written.Property {
		case prefab.Rotation:
			turn := turnFrom(geom.UnitQuaternion(rest.Rotation), geom.UnitQuaternion(value), n.frame)
			track.Rotations = append(track.Rotations, turn)
			moves = moves || scene.Vector(turn[:]).Length() > still
		case prefab.Translation:
			offset := n.frame.Direction(v.Sub(geom.V3(rest.Translation)))
			track.Offsets = append(track.Offsets, offset.Array())
			moves = moves || offset.Length() > still
		default:
			factor := geom.Vec3{X: v.X / cmp.Or(rest.Scale[0], 1), Y: v.Y / cmp.Or(rest.Scale[1], 1), Z: v.Z / cmp.Or(rest.Scale[2], 1)}
			track.Scales = append(track.Scales, factor.Array())
			moves = moves || factor.Distance(geom.Vec3{X: 1, Y: 1, Z: 1}) > 100*still
		}
	}
	uneven := slices.ContainsFunc(track.Scales, func(s [3]float64) bool { return slices.Max(s[:])-slices.Min(s[:]) > still })
	if axes := prefab.PoseOf(n.Rest).Rotation; uneven && scene.Vector(axes[:]).Length() > still {
		track.ScaleAxes = axes
	}
	return track, moves
}

// turnFrom is the rotation that takes rest to q, about the axes that frame maps the parent's onto.
func turnFrom(rest, q [4]float64, frame geom.Transform) [4]float64 {
	a, b := scene.Vector(q[:]), scene.Vector(rest[:]).Scale(-1)
	axis := b.Scale(q[3]).Add(a.Scale(rest[3])).Add(a.Cross(b))
	// A mirror reverses the sense of a turn.
	mapped := frame.Direction(axis).Unit().Scale(math.Copysign(axis.Length(), frame.Determinant()))
	return geom.UnitQuaternion([4]float64{mapped.X, mapped.Y, mapped.Z, float64(q[3]*rest[3]) - a.Dot(b)})
}
