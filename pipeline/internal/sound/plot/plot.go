// Package plot draws clips as waveforms over spectrograms, with the seam of a loop marked.
package plot

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// Row is one clip of a picture.
type Row struct {
	Title   string
	Samples dsp.Clip
	Facts   wire.Clip
}

// Sizes in pixels.
const (
	width, left, right  = 1200, 56, 20
	heading, ruler, gap = 34, 26, 6
	closeUpWidth        = 240
	letterWidth         = 8
)

var (
	paper     = color.RGBA{24, 26, 32, 255}
	panel     = color.RGBA{12, 13, 18, 255}
	grid      = color.RGBA{52, 56, 68, 255}
	ink       = color.RGBA{226, 229, 236, 255}
	faintInk  = color.RGBA{142, 149, 165, 255}
	peakInk   = color.RGBA{58, 124, 190, 255}
	bodyInk   = color.RGBA{134, 196, 246, 255}
	seamInk   = color.RGBA{96, 240, 150, 255}
	blendTint = color.NRGBA{96, 240, 150, 36}
)

type canvas struct{ *image.RGBA }

// Draw stacks the rows. A lone row is drawn taller.
func Draw(rows []Row) image.Image {
	height := max(260, 640/len(rows))
	c := canvas{image.NewRGBA(image.Rect(0, 0, width, height*len(rows)))}
	c.fill(c.Rect, paper)
	for i, row := range rows {
		c.row(row, image.Rect(left, i*height, width-right, (i+1)*height))
	}
	return c.RGBA
}

func (c canvas) row(row Row, area image.Rectangle) {
	facts := describe(row.Facts)
	c.text(area.Min.X, area.Min.Y+22, row.Title, ink)
	c.fill(image.Rect(area.Max.X-(len(facts)+2)*letterWidth, area.Min.Y, width, area.Min.Y+heading), paper)
	c.text(area.Max.X-len(facts)*letterWidth, area.Min.Y+22, facts, faintInk)
	area.Min.Y, area.Max.Y = area.Min.Y+heading, area.Max.Y-ruler

	clip, loop := row.Samples, row.Facts.Loop
	shown, first := clip, 0
	if loop != nil {
		// A loop is shown from its middle round to its middle, so that the seam is seen as it is heard.
		clip = clip.Slice(loop.StartFrame, loop.EndFrame)
		clip.Periodic, first = true, clip.Frames()/2
		shown = clip.Slice(first, first+clip.Frames())
		area.Max.X -= closeUpWidth + gap
	}
	waves, spectra := area, area
	waves.Max.Y = area.Min.Y + area.Dy()*2/5
	spectra.Min.Y = waves.Max.Y + gap
	c.waveform(waves, shown)
	c.spectrogram(spectra, shown)
	c.ruler(area, clip, first)
	if loop != nil {
		seam := area.Min.X + (clip.Frames()-first)*area.Dx()/clip.Frames()
		blend := clip.FramesIn(loop.Crossfade) * area.Dx() / clip.Frames()
		c.fill(image.Rect(seam, waves.Min.Y, seam+blend, waves.Max.Y).Intersect(waves), blendTint)
		c.seam(seam, area, "seam")
		c.closeUp(image.Rect(area.Max.X+gap, area.Min.Y, width-right, area.Max.Y), clip)
	}
}

func describe(c wire.Clip) string {
	parts := []string{fmt.Sprintf("%.3f s", c.Duration), fmt.Sprintf("%d Hz", c.Rate), fmt.Sprintf("%d ch", c.Channels)}
	if c.Loudness != nil && c.Peak != nil {
		parts = append(parts, fmt.Sprintf("%.1f LUFS", *c.Loudness), fmt.Sprintf("%.1f dBTP", *c.Peak))
	}
	if c.Loop != nil {
		parts = append(parts, fmt.Sprintf("loop %.3f-%.3f s", c.Loop.Start, c.Loop.End))
	}
	return strings.Join(parts, "   ")
}

// ruler marks round times under an area whose left edge is a frame of the clip, and which wraps round.
func (c canvas) ruler(area image.Rectangle, clip dsp.Clip, first int) {
	step := 0.0001
	for i := 0; clip.Duration()/step > 12; i++ {
		step *= []float64{2, 2.5, 2}[i%3]
	}
	for i := 0.0; (i+0.4)*step < clip.Duration(); i++ {
		x := area.Min.X + (clip.FramesIn(i*step)-first+clip.Frames())%clip.Frames()*area.Dx()/clip.Frames()
		label := fmt.Sprintf("%g s", exact.Round(i*step, 4))
		c.fill(image.Rect(x, area.Max.Y, x+1, area.Max.Y+4), faintInk)
		c.text(min(x-len(label)*letterWidth/2, area.Max.X-len(label)*letterWidth), area.Max.Y+18, label, faintInk)
	}
}

// seam is dashed, so that it hides no click in the spectrogram.
func (c canvas) seam(x int, area image.Rectangle, label string) {
	for y := area.Min.Y; y < area.Max.Y; y += 10 {
		c.fill(image.Rect(x, y, x+1, y+5).Intersect(area), seamInk)
	}
	c.text(x+5, area.Min.Y+14, label, seamInk)
}

func (c canvas) fill(r image.Rectangle, with color.Color) {
	draw.Draw(c.RGBA, r, image.NewUniform(with), image.Point{}, draw.Over)
}

func (c canvas) text(x, baseline int, text string, with color.Color) {
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(with), Face: inconsolata.Regular8x16, Dot: fixed.P(x, baseline)}
	pen.DrawString(text)
}

// label writes in the margin, left of an area.
func (c canvas) label(area image.Rectangle, y int, text string) {
	c.text(area.Min.X-gap-len(text)*letterWidth, y+4, text, faintInk)
}

// heightOf places a sample in a lane that spans ±1.
func heightOf(lane image.Rectangle, sample float64) int {
	return lane.Min.Y + int(math.Round((1-exact.Clamp(sample, -1, 1))/2*float64(lane.Dy()-1)))
}
