package plot

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// lanes clears an area and gives each channel a strip of it, with a line at zero.
func (c canvas) lanes(area image.Rectangle, channels int) []image.Rectangle {
	c.fill(area, panel)
	lanes := make([]image.Rectangle, channels)
	for i := range lanes {
		lanes[i] = image.Rect(area.Min.X, area.Min.Y+i*area.Dy()/channels, area.Max.X, area.Min.Y+(i+1)*area.Dy()/channels)
		zero := heightOf(lanes[i], 0)
		c.fill(image.Rect(area.Min.X, zero, area.Max.X, zero+1), grid)
	}
	return lanes
}

// waveform draws the range of each column's samples, and their RMS within it.
func (c canvas) waveform(area image.Rectangle, clip dsp.Clip) {
	const fewestForRMS = 16
	for channel, lane := range c.lanes(area, len(clip.Channels)) {
		c.label(lane, heightOf(lane, 0), "ch "+strconv.Itoa(channel+1))
		samples := clip.Channels[channel]
		for x := range lane.Dx() {
			column := samples[x*len(samples)/lane.Dx() : min((x+1)*len(samples)/lane.Dx()+1, len(samples))]
			low, high := float64(slices.Min(column)), float64(slices.Max(column))
			c.fill(stroke(lane, x, low, high), peakInk)
			if len(column) >= fewestForRMS {
				rms := math.Sqrt(dsp.Clip{Channels: [][]float32{column}}.Power())
				low, high = exact.Clamp(-rms, low, high), exact.Clamp(rms, low, high)
			}
			c.fill(stroke(lane, x, low, high), bodyInk)
		}
	}
}

// closeUp magnifies the frames around a loop's seam, where a click would show as a step.
func (c canvas) closeUp(area image.Rectangle, loop dsp.Clip) {
	reach := loop.FramesIn(0.005)
	near := loop.Slice(-reach, reach+1)
	near = dsp.Gain(near, 0.85/max(near.Peak(), 1e-4))
	for channel, lane := range c.lanes(area, len(near.Channels)) {
		samples := near.Channels[channel]
		for x := range lane.Dx() {
			column := samples[x*2*reach/lane.Dx() : (x+1)*2*reach/lane.Dx()+1]
			c.fill(stroke(lane, x, float64(slices.Min(column)), float64(slices.Max(column))), bodyInk)
		}
	}
	c.seam(area.Min.X+area.Dx()/2, area, "close up")
	c.text(area.Min.X+gap, area.Max.Y+18, "-5 ms", faintInk)
	c.text(area.Max.X-5*letterWidth, area.Max.Y+18, "+5 ms", faintInk)
}

func stroke(lane image.Rectangle, x int, low, high float64) image.Rectangle {
	return image.Rect(lane.Min.X+x, heightOf(lane, high), lane.Min.X+x+1, heightOf(lane, low)+1)
}
