package place

import (
	"errors"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Plinths names the pieces that carry buildings down to the ground.
const Plinths = "plinths"

// underpin gives some things a plinth where the ground falls away, steps up to the door, and paving
// from there to the street.
func (s *Site) underpin(things []int) error {
	if len(things) == 0 {
		return nil
	}
	stone, err := kit.Material(s.c, "stone", kit.Standard)
	if err != nil {
		return err
	}
	canvas := layout.NewCanvas(s.Batch)
	pen := canvas.Pen(Plinths, stone)
	var paving []terrain.Patch
	for _, i := range things {
		t := s.thing(i)
		base := t.base.Transformed(geom.Scaled(t.Scale))
		if lowest, _ := s.heightsUnder(t.foot(0)); lowest < t.At.Y-0.04 {
			// Its top stays under the floor, so that the two do not flicker.
			base.Min.Y, base.Max.Y = lowest-t.At.Y-0.25, -0.004
			t.addPlinth(pen, base)
			s.Claims = append(s.Claims, layout.Claim{Kind: layout.Scenery, Name: t.Name, Where: t.Where}.Over(append(t.foot(0.01).Up(lowest), t.At)...))
			s.addSteps(pen.NearOnly(), &t, base)
		}
		for _, path := range s.pathsOf(&t) {
			paving = append(paving, terrain.Patch{Area: geom.Polygon{Outline: path}, Material: "pavement", Rank: terrain.OverAll})
		}
	}
	return errors.Join(s.AddCanvas(s.c, Plinths, canvas), terrain.Inlay(s.c, s.Layout, paving, kit.Standard))
}

// addPlinth fills a box under the thing, or as much of the box as its outline covers.
func (t *Thing) addPlinth(pen layout.Pen, box geom.Bounds) {
	if t.outline == nil {
		t.addBlock(pen, box)
		return
	}
	top := t.foot(0).Up(t.At.Y + box.Max.Y)
	pen.Prism(t.foot(0).Up(t.At.Y+box.Min.Y), top)
	pen.Solid(top, box.Size().Y)
}

// addBlock adds a box that is given in the thing's frame, after its scale.
func (t *Thing) addBlock(pen layout.Pen, box geom.Bounds) {
	frame := geom.Placed(t.At, t.Turn)
	pen.Box(box, frame)
	pen.SolidBox(box, frame)
}

// addSteps climbs to a front door that is more than one step above the ground.
func (s *Site) addSteps(pen layout.Pen, t *Thing, plinth geom.Bounds) {
	const riser, tread, halfWidth, most = 0.19, 0.27, 0.8, 8
	if t.door == nil || t.door.Turn != 0 {
		return
	}
	x := float64(t.door.At[0] * t.Scale.X)
	foot := geom.Vec2{X: x, Z: plinth.Max.Z + 2*tread}.Turned(t.Turn).Add(t.At.Plan())
	drop := t.At.Y - s.Surface(foot)
	count := math.Round(drop / riser)
	if count > most {
		return
	}
	for k := 1.0; k < count; k++ {
		t.addBlock(pen, geom.Bounds{
			Min: geom.Vec3{X: x - halfWidth, Y: -drop - 0.5, Z: plinth.Max.Z + float64((k-1)*tread)},
			Max: geom.Vec3{X: x + halfWidth, Y: -drop * k / count, Z: plinth.Max.Z + float64(k*tread)},
		})
	}
}

// A path is this wide to each side, and runs on under the pavement, so that no grass shows on a bend.
const halfPath, underPavement = 0.8, 1.5

// pathsOf lists the paving from a thing to its street: its forecourt, and a path over any setback from each door that faces a street.
func (s *Site) pathsOf(t *Thing) (paving []geom.Ring) {
	if !t.street {
		return nil
	}
	if t.outline == nil {
		paving = append(paving, t.forecourt())
	}
	if t.setback <= 0 {
		return paving
	}
	lot := t.Lot()
	for _, mark := range t.Built.Marks {
		door := prefab.MoveAnchor(mark, t.Transform())
		at, out := geom.V3(door.At).Plan(), geom.Vec2{Z: 1}.Turned(door.Turn)
		length := 0.1
		for lot.Contains(at.Add(out.Scale(length))) {
			length += 0.5
		}
		length += t.setback + underPavement
		if s.Taken(geom.RectangleAround(at.Add(out.Scale(length)), geom.Vec2{X: 1, Z: 1}), layout.Roads) != nil {
			start := geom.CrossSection{At: at.Up(0), Right: out.Right()}
			paving = append(paving, geom.PlanOf(geom.Strip(start, start.Ahead(length), -halfPath, halfPath, 0)))
		}
	}
	return paving
}

// forecourt is the paving between a thing and its street: all of it before a building that fills its
// lot, and a path to the door of one that has a garden.
func (t *Thing) forecourt() geom.Ring {
	box := t.lot
	box.Min.Z, box.Max.Z = min(t.base.Centre().Z, box.Max.Z), box.Max.Z+underPavement/math.Abs(t.Scale.Z)
	if t.door != nil && t.base.Size().X < 0.85*t.lot.Size().X {
		box.Min.X, box.Max.X = t.door.At[0]-halfPath, t.door.At[0]+halfPath
	}
	return t.plan(box)
}
