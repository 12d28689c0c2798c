package building

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Footprint is the ground plan of a block: a named shape, which is centred, or an outline.
type Footprint struct {
	Where   source.Where
	Shape   string                `enum:"rectangle,L,U,T,round,lot" doc:"A named shape, centred on the part's position. The default is rectangle. lot is the shape of whatever lot a block gives the building."`
	Size    *[2]float64           `is:"positive,short" max:"2000" doc:"The shape's width and depth."`
	Radius  float64               `is:"positive" max:"1000" doc:"For round, in place of size: the distance from the centre to the walls."`
	Notch   *[2]float64           `is:"positive" doc:"The width and depth of what an L or a U lacks, or of each of the two corners that a T lacks."`
	Corner  string                `enum:"back-left,back-right,front-left,front-right" doc:"The corner that an L lacks. The default is back-right."`
	Side    string                `enum:"front,back,left,right" doc:"Where a U opens, or where the stem of a T points. The default is front."`
	Sides   int                   `min:"3" max:"256" doc:"For round: the number of walls, each of which is one bay. The default follows the width of a bay."`
	Inset   float64               `is:"positive" max:"500" doc:"For lot: how far in from every edge the walls stand, as for a tower on a podium."`
	Outline [][2]float64          `min:"-2000" max:"2000" doc:"The corners as [x, z], in either direction, in place of a shape."`
	Holes   [][][2]float64        `min:"-2000" max:"2000" doc:"An outline for each courtyard."`
	Faces   map[string][2]float64 `doc:"Names for walls, each given as a point [x, z] on the wall or near it."`
}

// shapes draw the named footprints. Each lists the fields that only it, or its like, may have.
var shapes = map[string]struct {
	draw   func(f Footprint, half geom.Vec2, bay float64) (geom.Ring, error)
	fields []string
}{
	"rectangle": {drawRectangle, nil},
	"L":         {drawL, []string{"notch", "corner"}},
	"U":         {drawU, []string{"notch", "side"}},
	"T":         {drawT, []string{"notch", "side"}},
	"round":     {drawRound, []string{"radius", "sides"}},
}

// Polygon draws the footprint. The width of a bay decides how many walls a round one has.
func (f Footprint) Polygon(bay float64) (geom.Polygon, error) {
	written, field := solid.PolygonOf(f.Outline, f.Holes), "outline"
	if f.Outline == nil {
		var err error
		if written.Outline, err = f.named(bay); err != nil {
			return written, err
		}
	} else if err := f.refuseAllBut("an outline"); err != nil {
		return written, err
	}
	polygon, err := solid.Outline(written)
	if err == nil {
		return polygon, nil
	}
	if flaw := polygon.Flaw(); flaw != nil && flaw.Ring > 0 {
		field = "holes"
	}
	return polygon, source.Errorf(f.Where.Field(field), "%v", err).WithHint("list the corners in order round the edge, and keep each hole clear of the outline")
}

// Take gives a footprint whose shape is lot the outline of a lot.
func (f Footprint) Take(whole *Lot) (geom.Polygon, *Lot, error) {
	if err := f.refuseAllBut("the shape lot", "shape", "inset"); err != nil {
		return geom.Polygon{}, nil, err
	}
	if f.Outline != nil {
		return geom.Polygon{}, nil, source.Errorf(f.Where.Field("outline").Name(), "the shape lot has no outline").WithHint("keep one of the two")
	}
	lot := whole.Inset(f.Inset)
	if lot == nil {
		return geom.Polygon{}, nil, source.Errorf(f.Where.Field("inset"), "an inset of %g m leaves nothing of the lot", f.Inset).WithHint("lower it, or make the lots larger")
	}
	f.Shape, f.Inset = "", 0
	for _, corner := range lot.Outline {
		f.Outline = append(f.Outline, corner.Array())
	}
	polygon, err := f.Polygon(0)
	return polygon, lot, err
}

func (f Footprint) named(bay float64) (geom.Ring, error) {
	name := cmp.Or(f.Shape, "rectangle")
	if err := f.refuseAllBut("the shape "+name, append([]string{"shape", "size"}, shapes[name].fields...)...); err != nil {
		return nil, err
	}
	switch {
	case f.Size != nil:
		return shapes[name].draw(f, geom.V2(*f.Size).Scale(0.5), bay)
	case f.Radius > 0:
		return shapes[name].draw(f, geom.Vec2{X: f.Radius, Z: f.Radius}, bay)
	}
	return nil, source.Errorf(f.Where, "the footprint has no size").WithHint("add `size: [width, depth]`, or an `outline`")
}

func (f Footprint) refuseAllBut(what string, allowed ...string) error {
	for _, field := range []struct {
		name    string
		written bool
	}{{"shape", f.Shape != ""}, {"size", f.Size != nil}, {"radius", f.Radius > 0}, {"notch", f.Notch != nil},
		{"corner", f.Corner != ""}, {"side", f.Side != ""}, {"sides", f.Sides > 0}, {"inset", f.Inset > 0}} {
		if field.written && !slices.Contains(allowed, field.name) {
			return source.Errorf(f.Where.Field(field.name).Name(), "%s has no %s", what, field.name).WithHint("remove it, or choose another shape")
		}
	}
	return nil
}

func drawRectangle(_ Footprint, half geom.Vec2, _ float64) (geom.Ring, error) {
	return geom.Rectangle(half.Scale(-1), half), nil
}

// notch is the written notch, or some shares of the footprint. It must be smaller than room.
func (f Footprint) notch(shares, room geom.Vec2) (geom.Vec2, error) {
	if f.Notch == nil {
		return geom.Vec2{X: float64(shares.X * room.X), Z: float64(shares.Z * room.Z)}, nil
	}
	if f.Notch[0] >= room.X || f.Notch[1] >= room.Z {
		return room, source.Errorf(f.Where.Field("notch"), "the notch cuts right through the footprint").
			WithHint("make it smaller than [%v, %v]", room.X, room.Z)
	}
	return geom.V2(*f.Notch), nil
}

func drawL(f Footprint, half geom.Vec2, _ float64) (geom.Ring, error) {
	notch, err := f.notch(geom.Vec2{X: 0.5, Z: 0.5}, half.Scale(2))
	x, z := half.X-notch.X, half.Z-notch.Z
	ring := geom.Ring{{X: -half.X, Z: half.Z}, {X: x, Z: half.Z}, {X: x, Z: z}, {X: half.X, Z: z}, {X: half.X, Z: -half.Z}, half.Scale(-1)}
	corner := cmp.Or(f.Corner, "back-right")
	for i := range ring {
		if corner == "back-left" || corner == "front-left" {
			ring[i].X *= -1
		}
		if corner == "back-left" || corner == "back-right" {
			ring[i].Z *= -1
		}
	}
	return ring, err
}

// towardsSide draws a shape that is symmetric about its front, and turns its front to the footprint's side.
// The right half is given from the front round to the back.
func (f Footprint) towardsSide(half geom.Vec2, notches float64, rightHalf func(half, notch geom.Vec2) geom.Ring) (geom.Ring, error) {
	turn := map[string]float64{"right": 90, "back": 180, "left": 270}[f.Side]
	swapped := func(v geom.Vec2) geom.Vec2 {
		if turn == 90 || turn == 270 {
			return geom.Vec2{X: v.Z, Z: v.X}
		}
		return v
	}
	half = swapped(half)
	notch, err := f.notch(swapped(geom.Vec2{X: 0.2 + float64(0.2*notches), Z: 0.5}), swapped(geom.Vec2{X: 2 * half.X / notches, Z: 2 * half.Z}))
	ring := rightHalf(half, swapped(notch))
	for _, p := range slices.Backward(ring) {
		ring = append(ring, geom.Vec2{X: -p.X, Z: p.Z})
	}
	for i := range ring {
		ring[i] = ring[i].Turned(turn)
	}
	return ring, err
}

func drawU(f Footprint, half geom.Vec2, _ float64) (geom.Ring, error) {
	return f.towardsSide(half, 1, func(half, notch geom.Vec2) geom.Ring {
		x := float64(notch.X / 2)
		return geom.Ring{{X: x, Z: half.Z - notch.Z}, {X: x, Z: half.Z}, half, {X: half.X, Z: -half.Z}}
	})
}

func drawT(f Footprint, half geom.Vec2, _ float64) (geom.Ring, error) {
	return f.towardsSide(half, 2, func(half, notch geom.Vec2) geom.Ring {
		x, z := half.X-notch.X, half.Z-notch.Z
		return geom.Ring{{X: x, Z: half.Z}, {X: x, Z: z}, {X: half.X, Z: z}, {X: half.X, Z: -half.Z}}
	})
}

// drawRound puts the middle of a wall, not a corner, at the front, where the door goes.
func drawRound(f Footprint, half geom.Vec2, bay float64) (ring geom.Ring, _ error) {
	sides := f.Sides
	if sides == 0 {
		sides = 4 * int(exact.Clamp(math.Round(math.Pi*(half.X+half.Z)/bay/4), 3, 64))
	}
	step := 360 / float64(sides)
	_, inradius := exact.SinCosDegrees(float64(step / 2))
	for i := range sides {
		sin, cos := exact.SinCosDegrees(float64(step * (float64(i-sides/8) - 0.5)))
		ring = append(ring, geom.Vec2{X: half.X * sin / inradius, Z: half.Z * cos / inradius})
	}
	return ring, nil
}
