package building

import (
	"cmp"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

const (
	// shaftWall is the thickness of the walls round a lift, and carSide the width and depth inside its car.
	shaftWall, carSide = 0.1, 1.6
	carHeight          = 2.2
	// landingDepth is how far before its door a lift's anchor lies.
	landingDepth = 0.7
	// The usual speeds, in metres a second.
	liftSpeed, escalatorSpeed = 1.5, 0.5
)

// lift draws one floor of a shaft. The car waits at the lowest, with its doors open.
func (t fitter) lift(well Well, name string, climbs bool) {
	height, walls, metal := t.Floors[t.floor].Height, t.Interior.Walls, t.Interior.Metal
	if !climbs {
		height -= threshold + 2*wallCap
	}
	left, right, head := float64((well.Width-interior.DoorWidth)/2), float64((well.Width+interior.DoorWidth)/2), min(interior.DoorHeight, height-0.1)
	t.wall(walls, geom.Vec3{}, geom.Vec3{X: well.Run, Y: height, Z: shaftWall})
	t.wall(walls, geom.Vec3{Z: well.Width - shaftWall}, geom.Vec3{X: well.Run, Y: height, Z: well.Width})
	t.wall(walls, geom.Vec3{X: well.Run - shaftWall}, geom.Vec3{X: well.Run, Y: height, Z: well.Width})
	t.wall(walls, geom.Vec3{}, geom.Vec3{X: shaftWall, Y: height, Z: left})
	t.wall(walls, geom.Vec3{Z: right}, geom.Vec3{X: shaftWall, Y: height, Z: well.Width})
	t.wall(walls, geom.Vec3{Y: head, Z: left}, geom.Vec3{X: shaftWall, Y: height, Z: right})
	t.moved(geom.Placed(geom.Vec3{X: shaftWall / 2, Z: right}, 90)).architrave(metal, interior.DoorWidth, head)
	t.box(t.Interior.Lamp, geom.Vec3{X: -0.02, Y: 1.1, Z: right + 0.2}, geom.Vec3{Y: 1.25, Z: right + 0.28})
	if t.floor > 0 || well.FromBelow {
		metal.Paint = name + "-doors"
		middle := float64(well.Width / 2)
		for _, leaf := range [][2]float64{{left, middle - 0.01}, {middle + 0.01, right}} {
			if !well.Empty {
				t.box(metal, geom.Vec3{X: 0.04, Z: leaf[0]}, geom.Vec3{X: 0.07, Y: head, Z: leaf[1]})
			}
		}
		return
	}
	if !well.Empty {
		t.moved(geom.Moved(well.hole().Centre())).car(name+"-car", min(carHeight, height-0.3))
	}
	data := wire.Lift{
		Depth: landingDepth + liftSide/2, Car: [3]float64{carSide, carHeight, carSide},
		Door: [2]float64{interior.DoorWidth, exact.Round(head, 4)}, Speed: cmp.Or(well.Speed, liftSpeed),
	}
	for _, stop := range t.stops(well) {
		data.Stops = append(data.Stops, exact.Round(stop, 4))
	}
	t.anchor(name, wire.AnchorLift, geom.Vec3{X: -landingDepth, Z: well.Width / 2}, -90, data)
}

// stops lists the height of every floor that a well serves, from the plan's foot upwards.
func (p *Plan) stops(well Well) (stops []float64) {
	for _, floor := range p.Floors {
		stops = append(stops, floor.Base)
	}
	for _, above := range well.Above {
		stops = append(stops, p.Height()+above)
	}
	return stops
}

// car is a paint group of its own, so that it has its own triangle ranges for a game to move. It is open towards -X.
func (t fitter) car(group string, height float64) {
	const half, skin = carSide / 2, 0.04
	metal, lamp := t.Interior.Metal, t.Interior.Lamp
	metal.Paint, lamp.Paint = group, group
	t.box(metal, geom.Vec3{X: -half - 0.1, Y: -0.01, Z: -half}, geom.Vec3{X: half, Y: 0.01, Z: half})
	t.box(metal, geom.Vec3{X: -half, Y: height, Z: -half}, geom.Vec3{X: half, Y: height + skin, Z: half})
	t.box(metal, geom.Vec3{X: half, Z: -half}, geom.Vec3{X: half + skin, Y: height, Z: half})
	t.box(metal, geom.Vec3{X: half - 0.07, Y: 0.9, Z: -half}, geom.Vec3{X: half - 0.03, Y: 0.94, Z: half})
	for _, z := range []float64{-half - skin, half} {
		t.box(metal, geom.Vec3{X: -half, Z: z}, geom.Vec3{X: half, Y: height, Z: z + skin})
	}
	t.box(lamp, geom.Vec3{X: -0.4, Y: height - 0.03, Z: -0.4}, geom.Vec3{X: 0.4, Y: height, Z: 0.4})
}

// escalator draws still steps between glass balustrades.
func (t fitter) escalator(well Well, rise float64) wire.Escalator {
	const skirt = 0.15
	steps := math.Ceil(rise / 0.21)
	for step := 0.0; step < steps; step++ {
		top := rise * (step + 1) / steps
		front := well.Run * step / steps
		t.box(t.Interior.Rubber, geom.Vec3{X: front, Y: max(0, top-0.3), Z: skirt}, geom.Vec3{X: well.Run * (step + 1) / steps, Y: top, Z: well.Width - skirt})
		t.box(t.Interior.Metal, geom.Vec3{X: front - 0.005, Y: top - 0.03, Z: skirt}, geom.Vec3{X: front + 0.05, Y: top + 0.005, Z: well.Width - skirt})
	}
	sheet := func(z, width, low, high float64) solid.Faces {
		return t.panel(geom.Vec3{Z: z}, geom.Vec3{X: well.Run, Y: rise, Z: z}, width, low, high)
	}
	t.add(t.floor, t.Interior.Metal, insideShade, solid.Filled(sheet(well.Width/2, well.Width, -0.45, -0.1)))
	glass := t.Roof.Glazing
	glass.Material.Color[3] = clearGlass
	for _, z := range []float64{skirt / 2, well.Width - skirt/2} {
		t.add(t.floor, t.Interior.Metal, trimShade, solid.Filled(sheet(z, skirt, -0.1, 0.3)))
		t.add(t.floor, glass, trimShade, solid.Filled(sheet(z, 0.02, 0.3, 1)))
		t.add(t.floor, t.Interior.Rubber, trimShade, solid.Filled(sheet(z, 0.09, 1, 1.06)))
		t.collide(t.Interior.Metal, sheet(z, skirt, 0, 1.06))
	}
	well.Treads = t.Interior.Metal
	t.ramp(well, rise)
	data := wire.Escalator{
		Rise: exact.Round(rise, 4), Run: exact.Round(well.Run, 4), Width: escalatorWidth - 2*skirt,
		Speed: cmp.Or(well.Speed, escalatorSpeed), Direction: "up",
	}
	if well.Down {
		data.Direction = "down"
	}
	return data
}
