package circuit

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const pitName = "pit"

// A pit lane, in metres.
const (
	// pitGap lies between the route and the pit lane, for their walls and the leg of a gantry.
	pitGap = 2.5
	// pitEntry is the length in which the lane leaves the route, and that in which it rejoins.
	pitEntry = 60.0
	// boxLength is that of each box, and the width of its garage. The lane runs on for spareBoxes beyond them.
	boxLength  = 10.0
	spareBoxes = 3
	boxWidth   = 3.6
	// forecourt lies between the lane and the garages, and paddock is all the paving on that side.
	forecourt     = 1.0
	paddock       = 15.0
	pitWallHeight = 1.1
)

func (p *Pit) side() int {
	if p.Side == "left" {
		return left
	}
	return right
}

func (c *circuit) boxCount() int { return or(c.def.Pit.Boxes, c.def.Start.Slots) }

// layPit adds a branch that runs beside the route, with its middle at the start line.
func (c *circuit) layPit() error {
	def, route := c.def.Pit, c.route
	if def == nil {
		return nil
	}
	if slices.Contains(c.def.Branches.Names(), pitName) {
		return source.Errorf(def.Where, "the circuit already has a branch named %q", pitName).WithHint("rename that branch, or remove `pit`")
	}
	half := float64(float64(c.boxCount()+spareBoxes) * boxLength / 2)
	from, to := c.startLine()-half-pitEntry, c.startLine()+half+pitEntry
	if to-from > route.length()/2 || !route.closed && (from < 0 || to > route.length()-runOff) {
		return source.Errorf(def.Where, "the pit lane does not fit: it needs %.0f m of the route on each side of the start line", half+pitEntry).
			WithHint("give it fewer `boxes`, or move the start")
	}
	var via []geom.Vec3
	for i, pieces := 0.0, math.Ceil(half/boxLength); i <= pieces; i++ {
		s := &route.stations[route.before(c.startLine()+exact.Lerp(-half, half, i/pieces))]
		via = append(via, s.edge(def.side(), pitGap+float64(def.Width/2)))
	}
	asBranch := Branch{Where: def.Where, Width: &def.Width}
	d, err := c.layBranch(pitName, asBranch, route.before(from), route.before(to), via, slices.Repeat([]source.Where{def.Where}, len(via)))
	if err != nil {
		return err
	}
	crossing, beside := c.besideStart(d, c.line)
	if !beside {
		return source.Errorf(def.Where, "the pit lane does not run level beside the start line").WithHint("start on a longer straight, or give it fewer `boxes`")
	}
	for i := range d.stations {
		s := &d.stations[i]
		// The paddock ends where the lane starts to turn back towards the route.
		paved := exact.Round(exact.Clamp(float64(2*(half-math.Abs(s.distance-crossing.distance))), 0, paddock), 3)
		s.aprons[def.side()] = apron{0, paved, paved, paved}
	}
	c.pit = d
	c.branches = append(c.branches, d)
	return nil
}

// besideStart finds where a branch passes a start line at station line, if it does so near enough, and level
// enough, for one gate to span both.
func (c *circuit) besideStart(d *deck, line int) (at *station, beside bool) {
	const furthest, below, above = 60.0, 0.8, 3.0
	start := &c.route.stations[line]
	for i := range d.last() {
		s := &d.stations[i]
		rise := s.at.Y - start.at.Y
		passes := start.ahead(s.at.Plan()) <= 0 && start.ahead(d.stations[i+1].at.Plan()) > 0
		if passes && !s.gap && s.at.Distance(start.at) < furthest && rise > -below && rise < above {
			return s, true
		}
	}
	return nil, false
}

// pitLanes yields each branch that bypasses the start line, with its station there.
func (c *circuit) pitLanes(yield func(*deck, *station) bool) {
	for _, d := range c.branches {
		if at, beside := c.besideStart(d, c.line); beside && c.bypasses(d, c.startLine()) && !yield(d, at) {
			return
		}
	}
}

// box places one box of the pit lane, counted from the exit, on the side of its garage.
func (c *circuit) box(n int) (distance, offset float64) {
	middle, _ := c.besideStart(c.pit, c.line)
	distance = middle.distance + float64(boxLength*(float64(float64(c.boxCount()-1)/2)-float64(n)))
	return distance, float64(outwards[c.def.Pit.side()] * (float64(c.def.Pit.Width/2) - kerbWidth - boxWidth/2))
}

// addBoxes paints the outline of each box.
func (b drafter) addBoxes() {
	const bar, length = 0.15, boxLength - 3
	for n := 0; b.pit != nil && n < b.boxCount(); n++ {
		distance, offset := b.box(n)
		from, to := distance-length/2, distance+length/2
		leftmost, rightmost := offset-boxWidth/2+lineWidth*2, offset+boxWidth/2-lineWidth*2
		b.addMark(b.pit, paint, from, from+bar, leftmost, rightmost)
		b.addMark(b.pit, paint, to-bar, to, leftmost, rightmost)
		b.addMark(b.pit, paint, from+bar, to-bar, leftmost, leftmost+bar)
		b.addMark(b.pit, paint, from+bar, to-bar, rightmost-bar, rightmost)
	}
}

// placeGarages stands a model behind each box, facing the lane.
func (c *circuit) placeGarages(files *project.Context, l *layout.Layout) error {
	if c.pit == nil || c.def.Pit.Garage == "none" {
		return nil
	}
	where, side := c.def.Pit.Where.Field("garage"), c.def.Pit.side()
	family, err := model.Find(files, c.def.Pit.Garage, where)
	if err != nil {
		return err
	}
	for n := range c.boxCount() {
		name := fmt.Sprintf("%s/garage-%d", pitName, n+1)
		key := l.Key.With(name)
		built, err := family.Resolve(files, model.Request{Key: key, Where: where})
		if err != nil {
			return err
		}
		distance, _ := c.box(n)
		s := c.pit.at(distance)
		s.row = nil
		facing := s.heading.Right().Scale(-outwards[side])
		l.Placements = append(l.Placements, layout.Placement{
			Name: name, Where: c.def.Pit.Where, Built: built, Data: built.Data, Dress: prefab.Dress{Key: key}, Scale: geom.Vec3{X: 1, Y: 1, Z: 1},
			At: geom.V3(s.edge(side, forecourt+built.Bounds().Max.Z).Rounded()), Turn: exact.Round(facing.Heading(), 3),
		})
	}
	return nil
}
