package circuit

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// drafter describes a planned circuit as drawings, cell by cell.
type drafter struct {
	*circuit
	layout.Sheets[drawing]
}

func (c *circuit) draft(batch layout.Batch, materials map[string]prefab.Material) layout.Sheets[drawing] {
	b := drafter{c, layout.NewSheets[drawing](batch)}
	for _, d := range c.decks() {
		b.addSlabs(d, c.nearRows(d), false)
		b.addSlabs(d, d.farRows(), true)
		b.addPatches(d)
		b.addWallColliders(d)
		b.addPiers(d)
	}
	b.addStart()
	for _, sheet := range b.Cells {
		sheet.Drawing.Materials = materials
	}
	return b.Sheets
}

// addSlabs describes a deck with its walls, from each of some rows to the next.
func (b drafter) addSlabs(d *deck, rows []int, far bool) {
	for n, from := range rows[:len(rows)-1] {
		if d.stations[from].gap {
			continue
		}
		s := b.slab(d, from, rows[n+1], far)
		for _, cell := range b.Touching(s.bounds()) {
			cell.Slabs = append(cell.Slabs, s)
		}
	}
}

func (c *circuit) slab(d *deck, from, to int, far bool) slab {
	start, end := &d.stations[from], &d.stations[to]
	s := slab{Far: far, Ends: [2]slabEnd{c.slabEnd(start, start), c.slabEnd(start, end)}, Open: start.open}
	if !far {
		s.Stripe = c.nearLook(d, from).stripe
		node := d.node(start.span)
		metres := func(i int) float64 { return exact.Round(d.stations[i].distance-d.stations[node].distance, 3) }
		s.Metres = [2]float64{metres(from), metres(to)}
		s.Span = metres(d.node(start.span + 1))
	}
	loose := !d.closed && !start.mouth
	s.Ends[0].Capped = from == 0 && loose || d.near(from-1).gap
	s.Ends[1].Capped = to == d.last() && loose || end.gap
	for side := range 2 {
		if d.hasWall(from, side) {
			s.Walls[side] = d.wallHeights[side]
			s.Ends[0].WallStops[side] = !d.hasWall(from-1, side)
			s.Ends[1].WallStops[side] = !d.hasWall(to, side)
		}
	}
	return s
}

// slabEnd describes one end of the slab that begins at start.
func (c *circuit) slabEnd(start, s *station) slabEnd {
	end := slabEnd{Row: s.row, Right: s.heading.Right(), Aprons: s.aprons}
	if start.mouth {
		for _, p := range s.row {
			end.Outside = append(end.Outside, c.route.walk(p.Plan(), start.alongside).outside)
		}
	}
	return end
}

// hasWall reports whether a wall stands on one side from station i to the next.
func (d *deck) hasWall(i, side int) bool {
	s := d.near(i)
	return (d.closed || i >= 0 && i < d.last()) && d.walled[s.span] && d.wallHeights[side] > 0 && !s.gap && !s.open[side]
}

func (b drafter) addBlock(added block) {
	for _, cell := range b.Touching(added.Box.Transformed(added.Pose).Grown(0.01)) {
		cell.Blocks = append(cell.Blocks, added)
	}
}
