package road

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// paintLift is how far paint lies above the carriageway, so that the two never flicker.
const paintLift = 0.02

// A ribbon is a cell's share of one way.
type ribbon struct {
	Style *style
	Spans []span
}

// A span is the road between two stations.
type span struct {
	From, To section
	setting
	// Dashes counts the dashes that lie before each end.
	Dashes [2]float64
	// Metres is how far along the road each end lies, for its textures.
	Metres [2]float64
	// Drop is how far below the carriageway its sides must reach to meet the ground.
	Drop float64
}

func (s span) bounds(of *style) geom.Bounds {
	return geom.BoundsOf(geom.Strip(s.From, s.To, -of.Edge-lining, of.Edge+lining, 0)...)
}

func (s span) draw(c *canvas, of *style) {
	carriageway := geom.Strip(s.From, s.To, -of.Kerb, of.Kerb, 0)
	surface := c.pen("road", of.Surface).Along(layout.Segment{From: s.From, To: s.To, Metres: s.Metres})
	surface.Floor(carriageway...)
	if twist := carriageway[0].Distance(carriageway[3]) / carriageway[1].Distance(carriageway[2]); math.Abs(s.To.At.Y-s.From.At.Y) < 0.1 || twist > 0.5 && twist < 2 {
		surface.Solid(carriageway, deckDepth)
	} else {
		// On a tight, climbing bend one hull would stand proud of the inside lane.
		surface.Solid(geom.Strip(s.From, s.To, -of.Kerb, 0, 0), deckDepth)
		surface.Solid(geom.Strip(s.From, s.To, 0, of.Kerb, 0), deckDepth)
	}

	left, right := [2]rib{of.rib(s.To.Reversed()), of.rib(s.From.Reversed())}, [2]rib{of.rib(s.From), of.rib(s.To)}
	metres := [2][2]float64{{-s.Metres[1], -s.Metres[0]}, s.Metres}
	for side, ribs := range [2][2]rib{left, right} {
		ribs[0].Bare = s.Bare[side]
		verge{ribs[0], ribs[1], s.setting, s.Drop, metres[side]}.draw(c, of)
	}
	cover(c, geom.Strip(s.From, s.To, -of.Edge, of.Edge, 0), s.setting)
	if s.Buried {
		s.drawLamps(c)
	}
	for _, l := range of.Lines {
		hidden := l.Edge && (l.Offset < 0 && s.Unlined[0] || l.Offset > 0 && s.Unlined[1])
		if !hidden {
			s.drawLine(c, l, of.LineWidth)
		}
	}
	for _, track := range of.Tracks {
		s.drawSleepers(c, track)
		drawRails(c, s.From, s.To, track, railHeight)
	}
}

// cover draws the underside of a deck, or the roof of a tunnel, over a face of road.
func cover(c *canvas, face []geom.Vec3, in setting) {
	switch {
	case in.Aloft:
		c.pen("bridge", concrete).Underside(geom.Raised(face, -deckDepth)...)
	case in.Buried:
		roof := c.pen("tunnel-roof", concrete).Overhead()
		roof.Underside(geom.Raised(face, headroom)...)
		roof.Face(geom.Raised(face, headroom+lining)...)
		roof.Solid(geom.Raised(face, headroom+lining), lining)
	}
}

// dashes visits the part of the span that each dash covers. A dash takes some share of its period, in the middle.
func (s span) dashes(perPeriod, share float64, visit func(from, to section)) {
	start, end := float64(s.Dashes[0]*perPeriod), float64(s.Dashes[1]*perPeriod)
	at := func(count float64) section { return s.From.Lerp(s.To, (count-start)/(end-start)) }
	for n := math.Floor(start); n < end; n++ {
		if from, to := max(start, n+0.5-float64(share/2)), min(end, n+0.5+float64(share/2)); to-from > 1e-3 {
			visit(at(from), at(to))
		}
	}
}

func (s span) drawLine(c *canvas, l line, width float64) {
	draw := func(from, to section) {
		c.pen("lines", l.Material).NearOnly().Floor(geom.Strip(from, to, l.Offset-float64(width/2), l.Offset+float64(width/2), paintLift)...)
	}
	if l.Dashed {
		s.dashes(1, 0.5, draw)
	} else {
		draw(s.From, s.To)
	}
}

func (s span) drawLamps(c *canvas) {
	s.dashes(1, 0.25, func(from, to section) {
		c.pen("tunnel-roof", tunnelLit).Overhead().NearOnly().Underside(geom.Strip(from, to, -0.25, 0.25, headroom-0.04)...)
	})
}

// Railways are of standard gauge.
const (
	halfGauge  = 0.75
	railHeight = 0.16
)

func (s span) drawSleepers(c *canvas, track float64) {
	s.dashes(7, 0.35, func(from, to section) {
		c.pen("track", sleepers).NearOnly().Floor(geom.Strip(from, to, track-1.25, track+1.25, 2*paintLift)...)
	})
}

func drawRails(c *canvas, from, to section, track, height float64) {
	for _, offset := range [2]float64{track - halfGauge, track + halfGauge} {
		profile := func(s section) []geom.Vec3 {
			return []geom.Vec3{s.Point(offset-0.06, 0), s.Point(offset-0.05, height), s.Point(offset+0.05, height), s.Point(offset+0.06, 0)}
		}
		c.pen("track", steel).NearOnly().Sweep(profile(from), profile(to))
	}
}
