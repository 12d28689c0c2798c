package importer

import (
	"fmt"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// still is how far a key may lie from the rest pose and not count as motion. Exporters key every node.
const still = 1e-5

// addClips keeps the animations that turn or move a node of the scene.
func (c *converter) addClips(clips []scene.Clip) {
	uses := map[string]int{}
	for i, written := range clips {
		clip := prefab.Clip{Name: unique(tidyName(written.Name, fmt.Sprint("clip-", i+1)), uses)}
		for _, track := range written.Tracks {
			c.addTrack(&clip, track)
		}
		if len(clip.Tracks) > 0 {
			c.Clips = append(c.Clips, clip)
		}
	}
}

func (c *converter) addTrack(clip *prefab.Clip, written scene.Track) {
	n, rest := c.nodes[written.Node], written.Node.Pose
	track := prefab.Track{Joint: n.Name, Times: written.Times, Step: written.Step}
	moves := false
	for _, value := range written.Values {
		switch written.Property {
		case scene.Rotation:
			turn := turnFrom(scene.UnitQuaternion(rest.Rotation), scene.UnitQuaternion(value), n.frame)
			track.Rotations = append(track.Rotations, turn)
			moves = moves || scene.Vector(turn[:]).Length() > still
		case scene.Translation:
			offset := n.frame.Direction(scene.Vector(value[:]).Sub(geom.V3(rest.Translation)))
			track.Offsets = append(track.Offsets, offset.Array())
			moves = moves || offset.Length() > still
		case scene.Scale:
			if scene.Vector(value[:]).Distance(geom.V3(rest.Scale)) > 100*still {
				c.Warn(fmt.Sprintf("the scaling in its animation %q is dropped", clip.Name), "clips only turn and move parts")
				return
			}
		}
	}
	if moves {
		clip.Tracks = append(clip.Tracks, track)
	}
}

// turnFrom is the rotation that takes rest to q, about the axes that frame maps the parent's onto.
func turnFrom(rest, q [4]float64, frame geom.Transform) [4]float64 {
	a, b := scene.Vector(q[:]), scene.Vector(rest[:]).Scale(-1)
	axis := b.Scale(q[3]).Add(a.Scale(rest[3])).Add(a.Cross(b))
	// A mirror reverses the sense of a turn.
	mapped := frame.Direction(axis).Unit().Scale(math.Copysign(axis.Length(), frame.Determinant()))
	return scene.UnitQuaternion([4]float64{mapped.X, mapped.Y, mapped.Z, float64(q[3]*rest[3]) - a.Dot(b)})
}
