package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

var properties = map[gltf.TRSProperty]scene.Property{gltf.TRSTranslation: scene.Translation, gltf.TRSRotation: scene.Rotation, gltf.TRSScale: scene.Scale}

// addClips reads the channels that move a node of the scene.
func (r *reader) addClips() error {
	for _, animation := range r.file.Animations {
		clip := scene.Clip{Name: animation.Name}
		seen := map[[2]int]bool{}
		for _, channel := range animation.Channels {
			target := channel.Target
			if target.Node == nil || r.nodes[*target.Node] == nil || target.Path == gltf.TRSWeights {
				continue
			}
			track := scene.Track{Node: r.nodes[*target.Node], Property: properties[target.Path]}
			key := [2]int{*target.Node, int(target.Path)}
			if seen[key] {
				return fmt.Errorf("the animation %q moves the node %q twice", clip.Name, track.Node.Name)
			}
			seen[key] = true
			if err := r.addKeys(&track, animation.Samplers[channel.Sampler]); err != nil {
				return fmt.Errorf("the animation %q: %w", clip.Name, err)
			}
			clip.Tracks = append(clip.Tracks, track)
		}
		r.Clips = append(r.Clips, clip)
	}
	return nil
}

// addKeys reads a sampler as keys that are blended in straight lines, or held.
func (r *reader) addKeys(track *scene.Track, sampler *gltf.AnimationSampler) error {
	const keyCost = 64
	kind := gltf.AccessorVec3
	if track.Property == scene.Rotation {
		kind = gltf.AccessorVec4
	}
	input, _, inputErr := r.file.Floats(sampler.Input, gltf.AccessorScalar)
	output, width, outputErr := r.file.Floats(sampler.Output, kind)
	if err := cmp.Or(inputErr, outputErr, r.Spend(keyCost*len(input))); err != nil {
		return err
	}
	cubic := sampler.Interpolation == gltf.InterpolationCubicSpline
	perKey := width
	if cubic {
		perKey = 3 * width
	}
	if len(input) == 0 || len(output) != perKey*len(input) || !slices.IsSorted(input) {
		return errors.New("its times are out of order, or do not match its keys")
	}
	for _, time := range input {
		track.Times = append(track.Times, float64(time))
	}
	track.Values = make([][4]float64, len(output)/width)
	for i, term := range output {
		track.Values[i/width][i%width] = float64(term)
	}
	if cubic {
		track.Times, track.Values = flattened(track.Times, track.Values)
	}
	track.Step = sampler.Interpolation == gltf.InterpolationStep
	return nil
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
