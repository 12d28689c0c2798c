package gltf

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

var properties = map[gltf.TRSProperty]prefab.Property{
	gltf.TRSTranslation: prefab.Translation, gltf.TRSRotation: prefab.Rotation, gltf.TRSScale: prefab.Scale, gltf.TRSWeights: prefab.Weights,
}

// addClips reads the channels that change a node of the scene.
func (r *reader) addClips() error {
	for _, animation := range r.file.Animations {
		clip := scene.Clip{Name: animation.Name}
		seen := map[[2]int]bool{}
		for _, channel := range animation.Channels {
			target := channel.Target
			if target.Node == nil || r.nodes[*target.Node] == nil {
				continue
			}
			track := scene.Track{Node: r.nodes[*target.Node], Property: properties[target.Path]}
			key := [2]int{*target.Node, int(target.Path)}
			if seen[key] {
				r.Warn(fmt.Sprintf("the animation %q moves the node %q twice, and only the first is kept", clip.Name, track.Node.Name), "bake the animation when you export it")
				continue
			}
			seen[key] = true
			tracks, err := r.tracks(track, animation.Samplers[channel.Sampler])
			if err != nil {
				return fmt.Errorf("the animation %q: %w", clip.Name, err)
			}
			clip.Tracks = append(clip.Tracks, tracks...)
		}
		r.Clips = append(r.Clips, clip)
	}
	return nil
}

// tracks reads a sampler as keys that are blended in straight lines, or held. One of weights gives a track for each morph.
func (r *reader) tracks(like scene.Track, sampler *gltf.AnimationSampler) ([]scene.Track, error) {
	kind, count := gltf.AccessorVec3, 1
	switch like.Property {
	case prefab.Rotation:
		kind = gltf.AccessorVec4
	case prefab.Weights:
		kind, count = gltf.AccessorScalar, len(like.Node.Morphs)
	}
	input, _, inputErr := r.file.Floats(sampler.Input, gltf.AccessorScalar)
	output, width, outputErr := r.file.Floats(sampler.Output, kind)
	if err := cmp.Or(inputErr, outputErr, r.Spend(scene.KeyCost*len(output))); err != nil || count == 0 {
		return nil, err
	}
	cubic := sampler.Interpolation == gltf.InterpolationCubicSpline
	values := len(input)
	if cubic {
		values *= 3
	}
	if len(input) == 0 || len(output) != values*count*width || !slices.IsSorted(input) {
		return nil, errors.New("its times are out of order, or do not match its keys")
	}
	like.Step = sampler.Interpolation == gltf.InterpolationStep
	for _, time := range input {
		like.Times = append(like.Times, float64(time))
	}
	tracks := slices.Repeat([]scene.Track{like}, count)
	for k := range tracks {
		track := &tracks[k]
		track.Morph = k
		track.Values = make([][4]float64, values)
		for i := range values * width {
			track.Values[i/width][i%width] = float64(output[i*count+k])
		}
		if cubic {
			track.Times, track.Values = flattened(track.Times, track.Values)
		}
	}
	return tracks, nil
}

// flattened samples a Hermite spline, each of whose keys is a tangent in, a value and a tangent out.
func flattened(knots []float64, keys [][4]float64) (times []float64, values [][4]float64) {
	const samples = 8
	for k := range len(knots) - 1 {
		span := knots[k+1] - knots[k]
		from, out, in, to := keys[3*k+1], keys[3*k+2], keys[3*k+3], keys[3*k+4]
		for sample := range samples {
			share := float64(sample) / samples
			var value [4]float64
			for i := range value {
				value[i] = scene.Hermite(from[i], out[i]*span, in[i]*span, to[i], share)
			}
			times = append(times, exact.Lerp(knots[k], knots[k+1], share))
			values = append(values, value)
		}
	}
	return append(times, knots[len(knots)-1]), append(values, keys[len(keys)-2])
}
