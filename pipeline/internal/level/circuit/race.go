package circuit

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	respawnEvery = 50.0
	// runUp is the deck that a respawn leaves before a jump.
	runUp = 40.0
	// gateMargin is how far a gate reaches beyond each edge.
	gateMargin = 1.0
)

// startLine is the distance of the start line along the route.
func (c *circuit) startLine() float64 { return c.route.stations[c.line].distance }

// fromStart turns a distance along the route into one from the start line.
func (c *circuit) fromStart(distance float64) float64 {
	return exact.Round(c.route.wrap(distance-c.startLine()), 3)
}

// lap is the length of a lap, or from the start line to a sprint's finish.
func (c *circuit) lap() float64 {
	if c.route.closed {
		return c.route.length()
	}
	return c.route.length() - runOff - c.startLine()
}

// race is everything that a game needs to run a race.
func (c *circuit) race() *wire.Circuit {
	d := c.route
	race := &wire.Circuit{Loop: d.closed, Laps: 1, Length: exact.Round(c.lap(), 3), Path: c.path(d), Gates: c.gates(), Nodes: map[string]float64{}}
	if d.closed {
		race.Laps = or(c.def.Laps, 3)
	}
	for i, name := range c.def.Route.Names() {
		race.Nodes[name] = c.fromStart(d.stations[d.node(i)].distance)
	}
	for _, b := range c.branches {
		from, to := d.stations[b.leaves].distance, d.stations[b.rejoins].distance
		race.Branches = append(race.Branches, wire.Branch{
			Name: b.name, From: c.fromStart(from), To: exact.Round(c.fromStart(from)+d.wrap(to-from), 3), Path: c.path(b),
		})
	}
	for d, at := range c.pitLanes {
		race.Branches[slices.Index(c.branches, d)].Pit = true
		// A lap counts in the pit lane too. The gate stays centred on the route.
		reach := geom.V3(race.Gates[0].At).Distance(at.at) + float64(at.width()/2) + gateMargin
		race.Gates[0].Width = max(race.Gates[0].Width, exact.Round(2*reach, 3))
	}
	for n := 0; c.pit != nil && n < c.boxCount(); n++ {
		distance, offset := c.box(n)
		pit := &race.Branches[len(race.Branches)-1]
		pit.Boxes = append(pit.Boxes, poseAt(c.pit.frame(distance, offset), exact.Round(distance, 3)))
	}
	for slot := range c.def.Start.Slots {
		race.Grid = append(race.Grid, c.pose(c.slot(slot)))
	}
	for along := 0.0; along < c.lap(); along += respawnEvery {
		if distance := c.startLine() + along; along == 0 || !d.nearJump(distance, runUp, slotLength) {
			race.Respawns = append(race.Respawns, c.pose(distance, d.middle(distance)))
		}
	}
	return race
}

// middle is the offset that lies half way between the edges.
func (d *deck) middle(distance float64) float64 {
	s := d.at(distance)
	return float64((s.half[right] - s.half[left]) / 2)
}

// nearJump reports whether a distance is in a jump, or within some metres before or after one.
func (d *deck) nearJump(distance, before, after float64) bool {
	for i := d.before(distance - after); ; i++ {
		if d.near(i).gap {
			return true
		}
		if d.index(i) == d.before(distance+before) {
			return false
		}
	}
}

// slot places one slot of the grid. Each column stands a little behind the one to its left.
func (c *circuit) slot(n int) (distance, offset float64) {
	columns := c.def.Start.columns()
	row, column := float64(n/columns), float64(n%columns)/float64(columns)
	distance = c.startLine() - float64(slotLength*(row+0.5+float64(column/2)))
	s := c.route.at(distance)
	room := min(s.width(), max(float64(columns)*slotWidth, s.width()-2*(kerbWidth+lineWidth)))
	return distance, c.route.middle(distance) + float64(room*(float64(column)+float64(0.5/float64(columns))-0.5))
}

func (c *circuit) pose(distance, offset float64) wire.Pose {
	return poseAt(c.route.frame(distance, offset), c.fromStart(distance))
}

func poseAt(frame geom.Transform, distance float64) wire.Pose {
	_, rotation := frame.Split()
	for i := range rotation {
		rotation[i] = exact.Round(rotation[i], 6)
	}
	return wire.Pose{Distance: distance, At: frame.At.Rounded(), Turn: exact.Round(frame.Z.Plan().Heading(), 3), Rotation: rotation}
}

func (c *circuit) checkGates() error {
	const closest = 5.0
	if every := c.def.Gates.Every.Value; every < closest {
		return source.Errorf(c.def.Gates.Where.Field("every"), "gates %g m apart are too close", every).WithHint("leave at least %g m between them", closest)
	}
	return nil
}

// gates stand where every driver must pass: never where a branch bypasses the route, or over a jump.
func (c *circuit) gates() []wire.Gate {
	every := c.def.Gates.Every.Value
	if c.def.Gates.Every.About {
		_, every = c.def.Gates.Every.Fit(c.lap())
	}
	gates := []wire.Gate{c.gate(c.startLine())}
	for n := 1.0; n*every < c.lap()-stationStep; n++ {
		if distance := c.startLine() + float64(n*every); !c.bypassed(distance) && !c.route.nearJump(distance, 0, 0) {
			gates = append(gates, c.gate(distance))
		}
	}
	if !c.route.closed {
		gates = append(gates, c.gate(c.startLine()+c.lap()))
	}
	return gates
}

// gate stops short of any deck above, so that driving over a bridge crosses no gate under it.
func (c *circuit) gate(distance float64) wire.Gate {
	d, height := c.route, c.def.Gates.Height
	s, frame := d.at(distance), d.frame(distance, d.middle(distance))
	s.row = nil
	for _, p := range s.probes() {
		for on := range c.index.others(d, &s, p.Plan(), indexMargin) {
			if over := on.height - p.Y - deckThickness; over > 1 {
				height = min(height, over)
			}
		}
	}
	return wire.Gate{
		Pose: c.pose(distance, d.middle(distance)), Forward: frame.Z.Rounded(), Up: frame.Y.Rounded(),
		Width: exact.Round(s.width()+2*gateMargin, 3), Height: exact.Round(height, 3),
	}
}

// path lists the rows that are drawn, so the line between two of its points lies on the deck.
// A loop begins and ends at its start line.
func (c *circuit) path(d *deck) (path wire.Path) {
	rows, measure := c.nearRows(d), func(distance float64) float64 { return exact.Round(distance, 3) }
	if d == c.route {
		measure = c.fromStart
	}
	if d.closed {
		line := slices.Index(rows, c.line)
		rows = slices.Concat(rows[line:len(rows)-1], rows[:line+1])
	}
	for _, i := range rows {
		s := &d.stations[i]
		path.Centreline = append(path.Centreline, s.at.Rounded())
		path.Distance = append(path.Distance, measure(s.distance))
		path.Width = append(path.Width, exact.Round(s.width(), 3))
		path.Left = append(path.Left, exact.Round(s.half[left], 3))
		path.Bank = append(path.Bank, exact.Round(s.bank, 3))
	}
	if d.closed {
		path.Distance[len(rows)-1] = exact.Round(d.length(), 3)
	}
	for _, jump := range d.jumps() {
		path.Jumps = append(path.Jumps, wire.Jump{From: measure(jump[0]), To: measure(jump[1])})
	}
	slices.SortFunc(path.Jumps, func(a, b wire.Jump) int { return cmp.Compare(a.From, b.From) })
	return path
}
