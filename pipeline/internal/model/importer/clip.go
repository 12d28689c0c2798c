package importer

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// still is how far a key may lie from the rest pose and not count as motion. Exporters key every node.
const still = 1e-5

// addClips keeps the animations that turn or move a node of the scene.
func (im *importer) addClips() error {
	uses := map[string]int{}
	for i, animation := range im.file.Animations {
		clip := prefab.Clip{Name: unique(cmp.Or(tidyName(animation.Name), "clip-"+strconv.Itoa(i+1)), uses)}
		seen := map[[2]int]bool{}
		for _, channel := range animation.Channels {
			target := channel.Target
			if target.Node == nil || im.nodes[*target.Node].Name == "" || target.Path == gltf.TRSWeights {
				continue
			}
			key := [2]int{*target.Node, int(target.Path)}
			if seen[key] {
				return fmt.Errorf("the animation %q moves the node %q twice", clip.Name, im.nodes[*target.Node].Name)
			}
			seen[key] = true
			if err := im.addTrack(&clip, *target.Node, target.Path, animation.Samplers[channel.Sampler]); err != nil {
				return fmt.Errorf("the animation %q: %w", clip.Name, err)
			}
		}
		if len(clip.Tracks) > 0 {
			im.Clips = append(im.Clips, clip)
		}
	}
	return nil
}

func (im *importer) addTrack(clip *prefab.Clip, index int, path gltf.TRSProperty, sampler *gltf.AnimationSampler) error {
	kind := gltf.AccessorVec3
	if path == gltf.TRSRotation {
		kind = gltf.AccessorVec4
	}
	times, values, err := im.keys(sampler, kind)
	if err != nil {
		return err
	}
	n, rest := im.nodes[index], im.file.Nodes[index]
	track, moves := prefab.Track{Joint: n.Name, Times: times, Step: sampler.Interpolation == gltf.InterpolationStep}, false
	for _, value := range values {
		switch path {
		case gltf.TRSRotation:
			turn := turnFrom(unitQuaternion(rest.Rotation), unitQuaternion(value), n.frame)
			track.Rotations, moves = append(track.Rotations, turn), moves || vector(turn[:]).Length() > still
		case gltf.TRSTranslation:
			offset := n.frame.Direction(vector(value[:]).Sub(geom.V3(rest.Translation)))
			track.Offsets, moves = append(track.Offsets, offset.Array()), moves || offset.Length() > still
		default:
			if vector(value[:]).Distance(geom.V3(rest.Scale)) > 100*still {
				im.drop(fmt.Sprintf("the scaling in its animation %q is dropped", clip.Name), "clips only turn and move parts")
				return nil
			}
		}
	}
	if moves {
		clip.Tracks = append(clip.Tracks, track)
	}
	return nil
}

// turnFrom is the rotation that takes rest to q, about the axes that frame maps the parent's onto.
func turnFrom(rest, q [4]float64, frame geom.Transform) [4]float64 {
	a, b := vector(q[:]), vector(rest[:]).Scale(-1)
	axis := b.Scale(q[3]).Add(a.Scale(rest[3])).Add(a.Cross(b))
	// A mirror reverses the sense of a turn.
	mapped := frame.Direction(axis).Unit().Scale(math.Copysign(axis.Length(), frame.Determinant()))
	return unitQuaternion([4]float64{mapped.X, mapped.Y, mapped.Z, float64(q[3]*rest[3]) - a.Dot(b)})
}

// keys reads a sampler as keys that are blended in straight lines, or held.
func (im *importer) keys(sampler *gltf.AnimationSampler, kind gltf.AccessorType) (times []float64, values [][4]float64, err error) {
	input, _, inputErr := im.file.Floats(sampler.Input, gltf.AccessorScalar)
	output, width, outputErr := im.file.Floats(sampler.Output, kind)
	const keyCost = 64
	if err := cmp.Or(inputErr, outputErr, im.spend(keyCost*len(input))); err != nil {
		return nil, nil, err
	}
	cubic, each := sampler.Interpolation == gltf.InterpolationCubicSpline, width
	if cubic {
		each = 3 * width
	}
	if len(input) == 0 || len(output) != each*len(input) || !slices.IsSorted(input) {
		return nil, nil, errors.New("its times are out of order, or do not match its keys")
	}
	for _, time := range input {
		times = append(times, float64(time))
	}
	for terms := range slices.Chunk(output, width) {
		var value [4]float64
		for i, term := range terms {
			value[i] = float64(term)
		}
		values = append(values, value)
	}
	if cubic {
		times, values = flattened(times, values)
	}
	return times, values, nil
}

// flattened samples a Hermite spline, each of whose keys is a tangent in, a value and a tangent out.
func flattened(knots []float64, keys [][4]float64) (times []float64, values [][4]float64) {
	const samples = 8
	for k := range len(knots) - 1 {
		span, from, out, in, to := knots[k+1]-knots[k], keys[3*k+1], keys[3*k+2], keys[3*k+3], keys[3*k+4]
		for sample := range samples {
			t := float64(sample) / samples
			var value [4]float64
			for i := range value {
				// The spline is a Bézier curve whose inner points lie a third of the way along the tangents.
				b, c := from[i]+float64(out[i]*span)/3, to[i]-float64(in[i]*span)/3
				middle := exact.Lerp(b, c, t)
				value[i] = exact.Lerp(exact.Lerp(exact.Lerp(from[i], b, t), middle, t), exact.Lerp(middle, exact.Lerp(c, to[i], t), t), t)
			}
			times, values = append(times, exact.Lerp(knots[k], knots[k+1], t)), append(values, value)
		}
	}
	return append(times, knots[len(knots)-1]), append(values, keys[len(keys)-2])
}
