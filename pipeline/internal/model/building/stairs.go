package building

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	riser      = 0.19
	railHeight = 0.95
	// railInset is how far inside the edge of a flight its rail stands.
	railInset = 0.03
)

// fitter draws things on one floor, in some frame of the plan.
type fitter struct {
	*drawer
	floor int
	frame geom.Transform
}

func (t fitter) moved(by geom.Transform) fitter {
	t.frame = by.Then(t.frame)
	return t
}

// box draws the box between two corners.
func (t fitter) box(look finish.Look, a, b geom.Vec3) solid.Faces {
	faces := solid.Cuboid(geom.BoundsOf(a, b)).Transformed(t.frame)
	t.add(t.floor, look, insideShade, solid.Filled(faces))
	return faces
}

// wall draws a box that is also a collider.
func (t fitter) wall(look finish.Look, a, b geom.Vec3) { t.collide(look, t.box(look, a, b)) }

// panel is an upright sheet over the line between two points, with a width and two heights above that line.
func (t fitter) panel(from, to geom.Vec3, width, low, high float64) solid.Faces {
	side := to.Sub(from).Plan().Unit().Right().Scale(width / 2).Up(0)
	end := func(at geom.Vec3) []geom.Vec3 {
		foot, top := at.Add(geom.Vec3{Y: low}), at.Add(geom.Vec3{Y: high})
		return []geom.Vec3{foot.Add(side), foot.Sub(side), top.Sub(side), top.Add(side)}
	}
	return solid.Loft(end(from), end(to)).Transformed(t.frame)
}

func (t fitter) anchor(name, kind string, at geom.Vec3, turn float64, data any) {
	// Every type of data is plain numbers and text, which always encode.
	text, _ := json.Marshal(data) //nolint:errchkjson // See above.
	anchor := wire.Anchor{Name: name, Kind: kind, At: at.Array(), Turn: turn, Data: text}
	t.Anchors = append(t.Anchors, prefab.MoveAnchor(anchor, t.frame.Then(t.Pose)))
}

// drawWell draws one floor of a well: what climbs from it, and what guards the hole in it.
func (d *drawer) drawWell(f, index int) {
	well, height := d.Wells[index], d.Floors[f].Height
	well.Treads, well.Rail = well.Treads.Or(d.Interior.Treads), well.Rail.Or(d.Interior.Rail)
	t := fitter{d, f, geom.Moved(geom.Vec3{Y: d.Floors[f].Base + threshold}).Then(well.Frame)}
	climbs := f < len(d.Floors)-1 || well.Through
	if well.Kind == Lift {
		t.lift(well, d.wellName(index, wire.AnchorLift), climbs)
		return
	}
	if d.Furnished && (f > 0 || well.FromBelow) {
		t.guard(well, climbs)
	}
	if !climbs {
		return
	}
	kind, at := wire.AnchorStairs, geom.Vec3{X: -0.4, Z: well.Width / 2}
	var data any = wire.Climb{Rise: exact.Round(height, 4)}
	switch well.Kind {
	case Ladder:
		kind, at.X = wire.AnchorLadder, well.Run/2
		t.ladder(well, height)
	case Escalator:
		kind, at.X = wire.AnchorEscalator, 0
		data = t.escalator(well, height)
	case Straight:
		t.flight(well, height)
	default:
		t.dogLeg(well, height)
	}
	t.anchor(fmt.Sprintf("%s-%d", d.wellName(index, kind), d.First+f), kind, at, 90, data)
}

// wellName tells a second well of a kind from the first by a letter, since a number follows for the storey.
func (p *Plan) wellName(index int, kind string) string {
	earlier := 0
	for _, other := range p.Wells[:index] {
		if well := p.Wells[index]; other.Kind == well.Kind || (other.stairs() && well.stairs()) {
			earlier++
		}
	}
	if earlier == 0 {
		return p.Name + "-" + kind
	}
	return fmt.Sprintf("%s-%s-%c", p.Name, kind, 'a'+earlier)
}

func (t fitter) dogLeg(well Well, height float64) {
	half, hole := float64(height/2), well.hole().Max
	t.flight(well, half)
	t.moved(geom.Placed(geom.Vec3{X: well.Run, Y: half, Z: hole.Z}, 180)).flight(well, half)
	t.wall(well.Treads, geom.Vec3{X: well.Run, Y: half - slab}, geom.Vec3{X: hole.X, Y: half, Z: hole.Z})
	if t.Furnished {
		x, z := hole.X-railInset, hole.Z-railInset
		t.rail(well, geom.Ring{{X: well.Run, Z: railInset}, {X: x, Z: railInset}, {X: x, Z: z}, {X: well.Run, Z: z}}.Up(half)...)
	}
}

// flight draws steps over a smooth ramp of a collider, on which a character does not stutter.
func (t fitter) flight(well Well, rise float64) {
	steps := math.Ceil(rise / riser)
	for step := 0.0; step < steps; step++ {
		top := rise * (step + 1) / steps
		low := geom.Vec3{X: well.Run * step / steps, Y: max(0, top-2*riser)}
		high := geom.Vec3{X: well.Run * (step + 1) / steps, Y: top, Z: well.Width}
		if !t.Furnished {
			t.box(well.Treads, low, high)
			continue
		}
		const tread, nosing = 0.04, 0.03
		t.box(t.Interior.Trim, low, high.Sub(geom.Vec3{Y: tread}))
		t.box(well.Treads, geom.Vec3{X: low.X - nosing, Y: top - tread}, high)
	}
	t.ramp(well, rise)
	for _, z := range []float64{railInset, well.Width - railInset} {
		if t.Furnished {
			t.rail(well, geom.Vec3{Z: z}, geom.Vec3{X: well.Run, Y: rise, Z: z})
		}
	}
}

func (t fitter) ramp(well Well, rise float64) {
	side := func(z float64) []geom.Vec3 {
		return []geom.Vec3{{Y: -slab, Z: z}, {X: well.Run, Y: rise - slab, Z: z}, {X: well.Run, Y: rise, Z: z}, {Z: z}}
	}
	t.collide(well.Treads, solid.Loft(side(0), side(well.Width)).Transformed(t.frame))
}

// rail draws a handrail on balusters along some points, wherever no outer wall stands beside it.
func (t fitter) rail(well Well, points ...geom.Vec3) {
	room, _ := t.room()
	for i, to := range points[1:] {
		from := points[i]
		middle, side := from.Lerp(to, 0.5), to.Sub(from).Plan().Unit().Right().Scale(0.2).Up(0)
		if !room.Contains(t.frame.Point(middle.Add(side)).Plan()) || !room.Contains(t.frame.Point(middle.Sub(side)).Plan()) {
			continue
		}
		t.add(t.floor, well.Rail, trimShade, solid.Filled(t.panel(from, to, 0.07, railHeight-0.06, railHeight)))
		t.collide(well.Rail, t.panel(from, to, 0.05, 0, railHeight))
		gaps := math.Ceil(from.Plan().Distance(to.Plan()) / 0.27)
		for gap := 0.0; gap <= gaps; gap++ {
			look, half, top := t.Interior.Trim, 0.017, railHeight-0.03
			if gap == 0 || gap == gaps {
				look, half, top = well.Rail, 0.042, railHeight+0.08
			}
			foot := from.Lerp(to, gap/gaps)
			t.box(look, foot.Sub(geom.Vec3{X: half, Z: half}), foot.Add(geom.Vec3{X: half, Y: top, Z: half}))
		}
	}
}

// guard rails off the hole in a floor, but for where it is stepped into.
func (t fitter) guard(well Well, climbs bool) {
	hole := well.hole().Grown(railInset)
	nearLeft, farLeft := geom.Vec3{X: hole.Min.X, Z: hole.Min.Z}, geom.Vec3{X: hole.Max.X, Z: hole.Min.Z}
	nearRight, farRight := geom.Vec3{X: hole.Min.X, Z: hole.Max.Z}, geom.Vec3{X: hole.Max.X, Z: hole.Max.Z}
	t.rail(well, nearLeft, farLeft)
	t.rail(well, nearRight, farRight)
	if !well.passesOver() {
		t.rail(well, farLeft, farRight)
	}
	if !climbs && well.Kind != Ladder {
		t.rail(well, nearLeft, geom.Vec3{X: hole.Min.X, Z: well.Width})
	}
}

func (t fitter) ladder(well Well, height float64) {
	const x, left, right, rail = narrowFlight - 0.1, 0.2, narrowFlight - 0.2, 0.05
	for _, z := range []float64{left - rail, right} {
		t.box(well.Treads, geom.Vec3{X: x, Z: z}, geom.Vec3{X: x + rail, Y: height, Z: z + rail})
	}
	for y := 0.3; y < height-rail; y += 0.3 {
		t.box(well.Treads, geom.Vec3{X: x, Y: y, Z: left}, geom.Vec3{X: x + rail, Y: y + rail, Z: right})
	}
}
