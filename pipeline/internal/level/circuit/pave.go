package circuit

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A row of the surface has a kerb and a line at each edge, and lanes between them. In metres:
const (
	kerbWidth  = 0.9
	lineWidth  = 0.25
	kerbStripe = 2.5
	// kerbRadius is the widest corner that has kerbs.
	kerbRadius = 130.0
)

// The drawn deck and its colliders each keep close to the paved rows. Together with the position grid
// and the overlap of boxes, they stay well inside the 5 cm that a hover ray can forgive.
const (
	drawnTolerance    = 0.008
	colliderTolerance = 0.018
	farTolerance      = 0.08
	longestQuad       = 16
)

// twist is how fast the surface winds about the centre line after station i, in radians a metre.
// A climbing corner winds even when its bank is steady.
func (d *deck) twist(i int) float64 {
	a, b := &d.stations[i], &d.stations[i+1]
	step := b.distance - a.distance
	return (math.Abs(exact.Radians(b.bank-a.bank)) + math.Abs((b.at.Y-a.at.Y)*a.bend)) / step
}

// lane is the widest strip of which one station's length is still flat. It is an error when none is.
func (c *circuit) lane(d *deck) (float64, error) {
	const narrowestLane = 0.5
	lane := math.Inf(1)
	for i := range d.last() {
		lane = min(lane, 3*drawnTolerance*exact.Cos(exact.Radians(d.stations[i].bank))/d.twist(i))
		if lane < narrowestLane {
			where, place := c.place(d, &d.stations[i])
			return 0, source.Errorf(where, "the deck %s twists too fast to drive on", place).
				WithHint("change the bank or the height over a longer stretch")
		}
	}
	return lane, nil
}

// pave gives each station its row of points, with lanes no wider than lane.
func (d *deck) pave(lane float64) {
	lanes := 1
	for i := range d.stations {
		lanes = max(lanes, int(math.Ceil(d.stations[i].width()/lane)))
	}
	for i := range d.stations {
		s := &d.stations[i]
		scale := min(1, s.width()/10)
		from, to, across := -s.half[left], s.half[right], s.across()
		offsets := []float64{from, from + float64(kerbWidth*scale)}
		for k := range lanes + 1 {
			offsets = append(offsets, exact.Lerp(from+float64((kerbWidth+lineWidth)*scale), to-float64((kerbWidth+lineWidth)*scale), float64(k)/float64(lanes)))
		}
		for _, offset := range append(offsets, to-float64(kerbWidth*scale), to) {
			s.row = append(s.row, s.at.Add(across.Scale(offset)))
		}
	}
}

// look is whatever must be the same along one quad of a deck.
type look struct {
	span       int
	gap, mouth bool
	open       [2]bool
	// stripe is 0 where there is no kerb, and otherwise 1 or 2.
	stripe int
}

func (s *station) look() look { return look{span: s.span, gap: s.gap, mouth: s.mouth, open: s.open} }

// nearLook adds the kerbs. Their stripes count from the last node, so an edit elsewhere leaves them be.
func (c *circuit) nearLook(d *deck, i int) look {
	s := &d.stations[i]
	look := s.look()
	if bend := (d.near(i-4).bend + s.bend + d.near(i+4).bend) / 3; c.def.Kerbs && math.Abs(bend) > 1/kerbRadius {
		look.stripe = 1 + int(float64(i-d.node(s.span))*stationStep/kerbStripe)%2
	}
	return look
}

// nearRows are the stations that the near mesh is drawn through.
func (c *circuit) nearRows(d *deck) []int {
	return d.thin(func(a, b int) bool {
		if c.nearLook(d, a) != c.nearLook(d, b-1) || d == c.route && b-1 == c.line {
			return false
		}
		return d.follows(a, b, 1, drawnTolerance) && d.apronsFollow(a, b, 0.05)
	})
}

// farRows are the stations that the far mesh is drawn through, with one quad from edge to edge.
func (d *deck) farRows() []int {
	return d.thin(func(a, b int) bool {
		return d.stations[a].look() == d.stations[b-1].look() && d.follows(a, b, len(d.stations[a].row)-1, farTolerance) && d.apronsFollow(a, b, 0.3)
	})
}

// thin lists as few stations as it can, given a test of whether one step may go from a to b.
func (d *deck) thin(reaches func(a, b int) bool) []int {
	rows := []int{0}
	for a := 0; a < d.last(); {
		b := a + 1
		for b < d.last() && b-a < longestQuad && reaches(a, b+1) {
			b++
		}
		rows = append(rows, b)
		a = b
	}
	return rows
}

// follows reports whether quads from row a to row b, each stride columns wide, keep to the rows between.
func (d *deck) follows(a, b, stride int, tolerance float64) bool {
	from, to := &d.stations[a], &d.stations[b]
	up := from.across().Cross(to.at.Sub(from.at))
	height := func(v geom.Vec3) float64 { return math.Abs(v.Dot(up) / up.Y) }
	for k := 0; k < len(from.row); k += stride {
		if k > 0 && height(to.row[k].Sub(to.row[k-stride]).Sub(from.row[k].Sub(from.row[k-stride]))) > 4*tolerance {
			return false
		}
		for i := a + 1; i < b; i++ {
			t := (d.stations[i].distance - from.distance) / (to.distance - from.distance)
			if off := d.stations[i].row[k].Sub(from.row[k].Lerp(to.row[k], t)); height(off) > tolerance || off.Length() > 4*tolerance {
				return false
			}
		}
	}
	return true
}
