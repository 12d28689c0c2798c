package building

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// flight is the width of a flight, the depth of a landing, and the side of a ladder's hatch.
	flight = 0.9
	// approach is the floor kept free at the foot of the stairs.
	approach = 0.8
	riser    = 0.19
)

// Well is the place of a block's stairs: two flights with a half landing, or a ladder where those do not fit.
type Well struct {
	// Frame has its origin at the foot of the first flight, x up that flight and z across to the second.
	Frame geom.Transform
	// Run is the length of a flight on plan. It is zero for a ladder.
	Run float64
	// FromBelow opens the lowest floor to a block underneath. Through opens the roof to one on top.
	FromBelow, Through bool
}

// hole is the opening that the well needs in each floor, in its own frame.
func (w Well) hole() geom.Bounds {
	if w.Run == 0 {
		return geom.Bounds{Max: geom.Vec3{X: flight, Z: flight}}
	}
	return geom.Bounds{Max: geom.Vec3{X: w.Run + flight, Z: 2 * flight}}
}

// shaft is the space over and under the hole.
func (w Well) shaft() solid.Convex {
	box := w.hole()
	box.Min.Y, box.Max.Y = -1e4, 1e4
	return solid.ConvexOf(solid.Cuboid(box).Transformed(w.Frame))
}

// ground is the floor that the well takes, with its approach, shrunk by a hair so that it may touch a wall.
func (w Well) ground() geom.Polygon {
	box := w.hole().Grown(-0.01)
	ring := geom.Rectangle(geom.Vec2{X: -approach, Z: box.Min.Z}, box.Max.Plan())
	return geom.Polygon{Outline: geom.Hull(posed(ring, w.Frame))}
}

// findWell looks along the walls, back ones first, for the easiest stairs that fit and block no door.
func (p *Plan) findWell(height float64, allowed func(Well) bool) (Well, bool) {
	walls := shifted(p.Footprint, -thickness)
	slices.SortStableFunc(walls, func(a, b Wall) int { return int(math.Round(100 * (a.Out().Z - b.Out().Z))) })
	for _, going := range []float64{1.4, 1.15, 0.95, 0} {
		for _, wall := range walls {
			well := Well{Run: float64(going * height / 2)}
			last := wall.Length() - well.hole().Max.X
			for at := last; at >= approach; at -= max(0.5, float64(last/8)) {
				well.Frame = wall.Frame(at, 0)
				well.Frame.Z = well.Frame.Z.Scale(-1)
				if p.suits(well) && allowed(well) {
					return well, true
				}
			}
		}
	}
	return Well{}, false
}

// suits reports whether a well lies in the room, clear of every doorway and every other well.
func (p *Plan) suits(well Well) bool {
	room, _ := p.room()
	ground := well.ground()
	if geom.Overlap(room, ground) < ground.Area()-1e-6 ||
		slices.ContainsFunc(p.Wells, func(other Well) bool { return geom.Overlap(other.ground(), ground) > 1e-6 }) {
		return false
	}
	shaft := well.shaft()
	for f := range p.Floors {
		for wall, bays := range p.Floors[f].Bays {
			for _, bay := range bays {
				box, o := p.openingIn(&p.Floors[f], bay)
				if o != nil && o.passable() && shaft.Contains(p.Walls[wall].Frame(box.Centre().X, 0).Point(geom.Vec3{Z: -thickness - 0.3}), 0.35) {
					return false
				}
			}
		}
	}
	return true
}

// drawStairs climbs from one floor to the next.
func (d *drawer) drawStairs(f int, well Well) {
	base, height := d.Floors[f].Base+threshold, d.Floors[f].Height
	frame := geom.Moved(geom.Vec3{Y: base}).Then(well.Frame)
	anchor := wire.Anchor{Kind: "stairs", At: [3]float64{-approach / 2, 0, flight / 2}, Turn: 90}
	if well.Run == 0 {
		anchor.Kind, anchor.At[0] = "ladder", flight/2
		d.drawLadder(f, frame, height)
	} else {
		half := float64(height / 2)
		back := geom.Placed(geom.Vec3{X: well.Run, Y: half, Z: 2 * flight}, 180).Then(frame)
		d.drawFlight(f, frame, well.Run, half)
		d.drawFlight(f, back, well.Run, half)
		landing := geom.Bounds{Min: geom.Vec3{X: well.Run, Y: half - slab}, Max: geom.Vec3{X: well.Run + flight, Y: half, Z: 2 * flight}}
		d.collide(d.Interior.Floors, d.addBox(f, landing, frame))
	}
	anchor.Name = fmt.Sprintf("%s-%s-%d", d.Name, anchor.Kind, d.First+f)
	anchor.Data = fmt.Appendf(nil, `{"rise":%v}`, exact.Round(height, 4))
	d.Anchors = append(d.Anchors, prefab.MoveAnchor(anchor, frame.Then(d.Pose)))
}

func (d *drawer) addBox(f int, box geom.Bounds, frame geom.Transform) solid.Faces {
	faces := solid.Cuboid(box).Transformed(frame)
	d.add(f, d.Interior.Floors, insideShade, solid.Filled(faces))
	return faces
}

// drawFlight draws steps over a smooth ramp of a collider, on which a character does not stutter.
func (d *drawer) drawFlight(f int, frame geom.Transform, run, rise float64) {
	steps := math.Ceil(rise / riser)
	for step := 0.0; step < steps; step++ {
		top := rise * (step + 1) / steps
		d.addBox(f, geom.Bounds{
			Min: geom.Vec3{X: run * step / steps, Y: max(0, top-2*riser)}, Max: geom.Vec3{X: run * (step + 1) / steps, Y: top, Z: flight},
		}, frame)
	}
	side := func(z float64) []geom.Vec3 {
		return []geom.Vec3{{Y: -slab, Z: z}, {X: run, Y: rise - slab, Z: z}, {X: run, Y: rise, Z: z}, {Z: z}}
	}
	d.collide(d.Interior.Floors, solid.Loft(side(0), side(flight)).Transformed(frame))
}

func (d *drawer) drawLadder(f int, frame geom.Transform, height float64) {
	const x, left, right, rail = flight - 0.1, 0.2, flight - 0.2, 0.05
	for _, z := range []float64{left - rail, right} {
		d.addBox(f, geom.Bounds{Min: geom.Vec3{X: x, Z: z}, Max: geom.Vec3{X: x + rail, Y: height, Z: z + rail}}, frame)
	}
	for y := 0.3; y < height-rail; y += 0.3 {
		d.addBox(f, geom.Bounds{Min: geom.Vec3{X: x, Y: y, Z: left}, Max: geom.Vec3{X: x + rail, Y: y + rail, Z: right}}, frame)
	}
}
