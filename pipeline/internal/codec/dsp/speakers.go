package dsp

import "math/bits"

// Bits of WAV's channel mask.
const (
	subwoofer = 0x8
	surrounds = 0x10 | 0x20 | 0x100 | 0x200 | 0x400
)

// usualSpeakers is the layout that FLAC and Vorbis give each count of channels.
var usualSpeakers = map[int]uint32{1: 0x4, 2: 0x3, 3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3f, 7: 0x70f, 8: 0x63f}

// Layout is Speakers if that places every channel, and otherwise the usual layout.
func (c Clip) Layout() uint32 {
	if len(c.Channels) > 2 && bits.OnesCount32(c.Speakers) == len(c.Channels) {
		return c.Speakers
	}
	return usualSpeakers[len(c.Channels)]
}

// weights is how much the power of each channel counts towards loudness, by ITU-R BS.1770.
func (c Clip) weights() []float64 {
	weights, left := make([]float64, len(c.Channels)), c.Layout()
	for i := range weights {
		speaker := left & -left
		left -= speaker
		switch {
		case speaker&surrounds != 0:
			weights[i] = 1.41
		case speaker != subwoofer:
			weights[i] = 1
		}
	}
	return weights
}

// Mono is the mean of all channels but the subwoofer's.
func Mono(c Clip) Clip {
	if len(c.Channels) == 1 {
		return c
	}
	var heard [][]float32
	for i, weight := range c.weights() {
		if weight > 0 {
			heard = append(heard, c.Channels[i])
		}
	}
	mixed := make([]float32, c.Frames())
	for i := range mixed {
		sum := 0.0
		for _, samples := range heard {
			sum += float64(samples[i])
		}
		mixed[i] = float32(sum / float64(len(heard)))
	}
	return Clip{Rate: c.Rate, Channels: [][]float32{mixed}, Periodic: c.Periodic}
}
