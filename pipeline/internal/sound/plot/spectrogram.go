package plot

import (
	"image"
	"image/color"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

const lowestFrequency, shownDecibels = 30, 90

// heat runs from silence to full scale, growing lighter all the way.
var heat = [][3]float64{{12, 13, 18}, {44, 18, 92}, {128, 34, 112}, {214, 72, 68}, {250, 160, 40}, {254, 250, 190}}

var frequencyMarks = map[float64]string{100: "100", 300: "300", 1000: "1k", 3000: "3k", 10000: "10k"}

// spectrogram spaces octaves evenly, as the ear does.
func (c canvas) spectrogram(area image.Rectangle, clip dsp.Clip) {
	analyser := dsp.NewAnalyser(max(64, min(clip.FramesIn(0.04), clip.Frames()/8)))
	span := float64(clip.Rate) / 2 / lowestFrequency
	// The edges of the rows, from the bottom, in bins.
	edges := make([]float64, area.Dy()+1)
	for y := range edges {
		edges[y] = exact.Pow(span, float64(y)/float64(area.Dy())-1) * float64(analyser.Size()/2-1)
	}
	for x := range area.Dx() {
		powers := analyser.Spectrum(clip, x*clip.Frames()/area.Dx())
		for y := range area.Dy() {
			low, high := int(edges[y]), int(edges[y+1])
			power := exact.Lerp(powers[low], powers[low+1], edges[y]-float64(low))
			if high > low {
				power = slices.Max(powers[low+1 : high+1])
			}
			c.SetRGBA(area.Min.X+x, area.Max.Y-1-y, heatOf(1+10*exact.Log10(power)/shownDecibels))
		}
	}
	c.label(area, area.Max.Y-gap, "Hz")
	for frequency, name := range frequencyMarks {
		if part := exact.Log(frequency/lowestFrequency) / exact.Log(span); part <= 1 {
			c.label(area, area.Max.Y-int(part*float64(area.Dy())), name)
		}
	}
}

func heatOf(level float64) color.RGBA {
	place := exact.Clamp(level, 0, 0.999) * float64(len(heat)-1)
	stop := int(place)
	mix := func(i int) uint8 {
		return uint8(exact.Lerp(heat[stop][i], heat[stop+1][i], float64(place)-float64(stop)))
	}
	return color.RGBA{mix(0), mix(1), mix(2), 255}
}
