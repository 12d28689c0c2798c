package circuit

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// An apron is the level ground between the edge of a deck and its wall. It has how far out each of its
// strips ends: a kerb, paving, a gravel trap and a verge.
type apron [4]float64

var apronMaterials = [len(apron{})]string{paving, paving, gravel, grass}

func (a apron) reach() float64 { return a[len(a)-1] }

// rim is the point on the outside of an apron, or some metres beyond it.
func (s *station) rim(side int, beyond float64) geom.Vec3 {
	return s.edge(side, s.aprons[side].reach()+beyond)
}

// In metres.
const (
	// A corner of gentleRadius needs no run-off, and one of sharpRadius all of it.
	gentleRadius = 280.0
	sharpRadius  = 45.0
	// pavedRunOff is how much of a run-off lies before its gravel.
	pavedRunOff = 5.0
	// widestKerb is what the sharpest corner adds to its kerbs on the inside.
	widestKerb = 1.4
	// overrun is how far past a corner a car that has lost control leaves the track.
	overrun = 30
	// flare is how fast an apron may widen, in metres for each metre along.
	flare = 0.3
)

// sharpness rises from 0 for a corner of some radius, to 1 for a sharp one.
func (d *deck) sharpness(i int, gentle float64) float64 {
	bend := math.Abs(d.near(i-4).bend+d.near(i).bend+d.near(i+4).bend) / 3
	return exact.Clamp((bend-1/gentle)/(1/sharpRadius-1/gentle), 0, 1)
}

// addRunOff gives the route its aprons: wide outside the sharp corners, and narrow wherever there is no room.
func (c *circuit) addRunOff() {
	def, d := c.def.RunOff, c.route
	if def == nil {
		return
	}
	for side := range 2 {
		wanted, room := make([]float64, len(d.stations)), make([]float64, len(d.stations))
		for i := range d.stations {
			for k := -overrun; k <= 0; k++ {
				if d.near(i+k).inner() != side {
					wanted[i] = max(wanted[i], float64(def.Width*math.Sqrt(d.sharpness(i+k, gentleRadius))))
				}
			}
			room[i] = -c.roomBeside(i, side, def.Width+def.Verge+widestKerb)
		}
		wanted, room = d.smoothed(d.flared(wanted)), d.flared(room)
		for i := range d.stations {
			d.stations[i].aprons[side] = c.apron(i, side, wanted[i], -room[i])
		}
	}
}

func (c *circuit) apron(i, side int, runOff, room float64) (a apron) {
	kerb := 0.0
	if c.def.Kerbs {
		kerb = float64(widestKerb * math.Sqrt(c.route.sharpness(i, kerbRadius)))
	}
	if c.route.near(i).inner() != side {
		kerb /= 2
	}
	paved := runOff
	if c.def.RunOff.Gravel {
		paved = min(runOff, pavedRunOff)
	}
	a = apron{kerb, max(kerb, paved), max(kerb, runOff), max(kerb, runOff) + c.def.RunOff.Verge}
	for k, out := range a {
		a[k] = exact.Round(min(out, room), 3)
	}
	return a
}

// roomBeside is how far an apron may reach from station i of the route: half way to any other deck, and
// never off a bridge, into water, past the terrain or so far inside a corner that it folds.
func (c *circuit) roomBeside(i, side int, most float64) float64 {
	const step, spare = 1.0, 1.5
	d := c.route
	s := d.near(i)
	if s.gap || d.near(i-1).gap || s.open[side] || c.aloft(d, i) {
		return 0
	}
	if s.inner() == side {
		most = min(most, float64(0.7*(s.room()-s.half[side])))
	}
	for out := step; out < float64(2*(most+spare)); out += step {
		p := s.edge(side, out).Plan()
		for range c.index.others(d, s, p, 0) {
			most = min(most, float64(out/2)-spare)
		}
		if _, wet := c.ground.Water(p); wet || !c.ground.Covers(p) {
			most = min(most, out-spare)
		}
	}
	return max(0, most)
}

// flared raises some values, one for each station, until none falls faster than an apron may.
func (d *deck) flared(values []float64) []float64 {
	values = slices.Clone(values)
	// Two laps carry a value past the seam of a loop.
	for _, step := range [2]int{1, -1} {
		for n := range 2 * len(values) {
			i := d.index(n*step + d.last()*(1-step)/2)
			values[i] = max(values[i], values[d.index(i-step)]-flare*stationStep)
		}
	}
	values[d.last()] = values[d.index(d.last())]
	return values
}

func (d *deck) smoothed(values []float64) []float64 {
	const reach = 12
	means := make([]float64, len(values))
	for i := range means {
		for k := -reach; k <= reach; k++ {
			means[i] += values[d.index(i+k)] / (2*reach + 1)
		}
	}
	return means
}

// apronsFollow reports whether straight strips from station a to station b keep to the aprons between.
func (d *deck) apronsFollow(a, b int, tolerance float64) bool {
	for i := a + 1; i < b; i++ {
		for side, between := range d.stations[i].aprons {
			for k, out := range between {
				if math.Abs(out-exact.Lerp(d.stations[a].aprons[side][k], d.stations[b].aprons[side][k], float64(i-a)/float64(b-a))) > tolerance {
					return false
				}
			}
		}
	}
	return true
}

// apronFaces gives the ground of each apron between two stations, with a margin, anticlockwise.
func apronFaces(from, to *station, margin float64) (faces [][]geom.Vec3) {
	for side := range 2 {
		face := []geom.Vec3{from.edge(side, 0), from.rim(side, margin), to.rim(side, margin), to.edge(side, 0)}
		if side == left {
			slices.Reverse(face)
		}
		if from.aprons[side].reach()+to.aprons[side].reach() > 0 {
			faces = append(faces, face)
		}
	}
	return faces
}

// drawApron draws the strips on one side of a slab. The near form brings their colliders.
func (s slab) drawApron(pen func(material string) layout.Pen, side int) {
	// The left side mirrors the right, so it is drawn the other way.
	first, second := s.Ends[1-side], s.Ends[side]
	var before [2]float64
	for k, material := range apronMaterials {
		outs := [2]float64{first.Aprons[side][k], second.Aprons[side][k]}
		if outs == before {
			continue
		}
		face := []geom.Vec3{first.beyond(side, before[0], 0), first.beyond(side, outs[0], 0), second.beyond(side, outs[1], 0), second.beyond(side, before[1], 0)}
		before = outs
		seen := material
		if k == 0 && s.Stripe > 0 {
			seen = [2]string{oddKerb, evenKerb}[s.Stripe-1]
		}
		pen(seen).Face(face...)
		if s.Far {
			continue
		}
		// On a climbing corner the strip twists, and one hull would stand proud of it.
		if geom.PlanOf(face).Convex() && math.Abs(face[0].Y-face[3].Y) < colliderTolerance {
			pen(material).Solid(face, deckThickness)
		} else {
			pen(material).Solid(face[:3], deckThickness)
			pen(material).Solid([]geom.Vec3{face[0], face[2], face[3]}, deckThickness)
		}
	}
}

// beyond is a point some metres out from one edge of the row, and some up.
func (end slabEnd) beyond(side int, out, up float64) geom.Vec3 {
	edge := geom.CrossSection{At: end.Row[side*(len(end.Row)-1)], Right: end.Right}
	return edge.Point(float64(outwards[side]*out), up)
}
