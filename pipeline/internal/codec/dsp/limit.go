package dsp

import "slices"

// Times in seconds. The gain starts to fall ahead of a peak, and recovers within a syllable.
const limitLookAhead, limitRelease = 0.002, 0.02

// Limit turns a clip down around its peaks, smoothly and in all channels alike, so that its true peak
// is at most a ceiling. A clip that is already under the ceiling is returned as it is.
func Limit(c Clip, ceiling float64) Clip {
	needs := crests(c, ceiling)
	if float64(slices.Max(needs)) <= ceiling {
		return c
	}
	for i, top := range needs {
		needs[i] = float32(max(0, 1-ceiling/float64(top)))
	}
	// The reductions are padded as a signal is, so that those of a loop meet across its seam.
	reach, margin := c.FramesIn(limitLookAhead), c.FramesIn(15*limitRelease)
	curve := Clip{Channels: [][]float32{needs}, Periodic: c.Periodic}.Slice(-margin, c.Frames()+margin).Channels[0]
	curve = slidingMax(curve, reach+1)
	recovery := float32(1 - 1/(limitRelease*float64(c.Rate)))
	for i := 1; i < len(curve); i++ {
		if lingering := curve[i-1] * recovery; lingering > 1e-7 {
			curve[i] = max(curve[i], lingering)
		}
	}
	curve = slidingMean(slidingMean(curve, reach/2), reach/2)
	limited := c.shaped(func(i int) float64 { return 1 - float64(curve[margin+i]) })
	// A changing gain moves the crests between samples a little.
	if peak := TruePeak(limited); peak > ceiling {
		return Gain(limited, ceiling/peak)
	}
	return limited
}

// slidingMax gives the greatest value within reach of each, by a monotonic queue.
func slidingMax(values []float32, reach int) []float32 {
	out := make([]float32, len(values))
	var queue []int
	for i, value := range values {
		for len(queue) > 0 && values[queue[len(queue)-1]] <= value {
			queue = queue[:len(queue)-1]
		}
		queue = append(queue, i)
		if queue[0] < i-2*reach {
			queue = queue[1:]
		}
		if i >= reach {
			out[i-reach] = values[queue[0]]
		}
	}
	return out
}

// slidingMean gives the mean of the values within reach of each.
func slidingMean(values []float32, reach int) []float32 {
	out, width, sum := make([]float32, len(values)), 2*reach+1, 0.0
	for i, value := range values {
		sum += float64(value)
		if i >= width {
			sum -= float64(values[i-width])
		}
		if i >= reach {
			out[i-reach] = float32(sum / float64(width))
		}
	}
	return out
}
