package building

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

const (
	halfPartition = interior.Partition / 2
	// clearGlass is the opacity of a pane that is seen through.
	clearGlass = 0.2
)

// along is a fitter with x along an edge from its start, and -z into the room on its left.
func (d *drawer) along(f int, edge interior.Edge) fitter {
	return fitter{d, f, Wall{From: edge.From, To: edge.To}.Frame(0, d.Standing(f))}
}

// drawRooms gives a floor its inner walls, its doors and its skirting.
func (d *drawer) drawRooms(f int) {
	floor := &d.Floors[f]
	var doorways []interior.Edge
	for _, door := range floor.Doors {
		doorways = append(doorways, door.Edge)
		d.drawDoor(f, door)
	}
	ways := slices.Clone(doorways)
	d.eachOpening(f, func(wall Wall, box geom.Bounds, o *Opening) {
		if box.Min.Y < 0.15 {
			ways = append(ways, interior.Edge{From: wall.At(box.Min.X), To: wall.At(box.Max.X)})
		}
	})
	for i, room := range floor.Rooms {
		var borders []interior.Edge
		for j, other := range floor.Rooms {
			if j == i {
				continue
			}
			for _, border := range room.Area.Border(other.Area) {
				borders = append(borders, border)
				d.drawPartition(f, room, border, doorways, i < j)
			}
		}
		for _, edge := range room.Area.Outline() {
			if d.liningAlong(edge) {
				d.drawSkirting(f, edge.Without(slices.Concat(ways, borders), thickness+solid.Flush), 0)
			}
		}
		data := wire.Room{Kind: room.Kind, Storey: d.First + f, Area: exact.Round(room.Area.Size(), 1)}
		fitter{d, f, geom.Identity()}.anchor(room.Name, wire.AnchorRoom, room.Spot.Up(d.Standing(f)), 0, data)
	}
}

// liningAlong reports whether an edge of a room lies on one of the block's own walls.
func (d *drawer) liningAlong(edge interior.Edge) bool {
	return slices.ContainsFunc(d.inner, func(wall Wall) bool {
		_, _, found := edge.Shared(interior.Edge{From: wall.From, To: wall.To}, solid.Flush)
		return found
	})
}

// drawPartition draws a room's own half of an inner wall. One of the two rooms gives the whole wall its colliders.
func (d *drawer) drawPartition(f int, room Room, border interior.Edge, doorways []interior.Edge, collides bool) {
	top := d.Floors[f].Height - threshold - wallCap
	// Running on almost to the far face closes the corner where two inner walls meet.
	const overrun = halfPartition - 2*solid.Flush
	border = interior.Edge{From: border.At(-overrun), To: border.At(border.Length() + overrun)}
	draw := func(edge interior.Edge, low float64) {
		t := d.along(f, edge)
		t.box(room.Walls, geom.Vec3{Y: low, Z: -halfPartition}, geom.Vec3{X: edge.Length(), Y: top})
		if collides {
			d.collide(room.Walls, t.panel(geom.Vec3{}, geom.Vec3{X: edge.Length()}, interior.Partition, low, top))
		}
	}
	solids := border.Without(doorways, solid.Flush)
	for _, edge := range solids {
		draw(edge, 0)
	}
	for _, lintel := range border.Without(solids, solid.Flush) {
		draw(lintel, interior.DoorHeight)
	}
	d.drawSkirting(f, solids, halfPartition)
}

func (d *drawer) drawSkirting(f int, edges []interior.Edge, inset float64) {
	for _, edge := range edges {
		d.along(f, edge).box(d.Interior.Trim, geom.Vec3{Z: -inset - 0.02}, geom.Vec3{X: edge.Length(), Y: 0.12, Z: -inset})
	}
}

// drawDoor draws a doorway's frame, and its leaf standing open. The leaf has no collider.
func (d *drawer) drawDoor(f int, door interior.Door) {
	t := d.along(f, door.Edge)
	t.architrave(d.Interior.Trim, interior.DoorWidth, interior.DoorHeight)
	rooms := d.Floors[f].Rooms
	data := wire.InnerDoor{Rooms: [2]string{rooms[door.Rooms[0]].Name, rooms[door.Rooms[1]].Name}, Size: [2]float64{interior.DoorWidth, interior.DoorHeight}}
	t.anchor(data.Rooms[0]+"-door", wire.AnchorInnerDoor, geom.Vec3{X: interior.DoorWidth / 2}, 180, data)
	hinge := geom.Moved(geom.Vec3{X: -0.01, Z: -halfPartition})
	if door.HingedAtEnd {
		hinge.At.X = interior.DoorWidth + 0.01
	}
	t.moved(hinge).leaf(d.Interior.Doors, interior.DoorWidth-0.06, interior.DoorHeight-0.03)
}

// architrave frames an opening that starts at the origin, in an inner wall that stands astride z = 0.
func (t fitter) architrave(look finish.Look, width, height float64) {
	const face, proud, lining = 0.08, halfPartition + 0.025, 0.015
	t.box(look, geom.Vec3{X: -face, Z: -proud}, geom.Vec3{X: lining, Y: height - lining, Z: proud})
	t.box(look, geom.Vec3{X: width - lining, Z: -proud}, geom.Vec3{X: width + face, Y: height - lining, Z: proud})
	t.box(look, geom.Vec3{X: -face, Y: height - lining, Z: -proud}, geom.Vec3{X: width + face, Y: height + face, Z: proud})
}

// leaf is a panelled door that is hinged on the origin and stands along -Z.
func (t fitter) leaf(look finish.Look, width, height float64) {
	t.box(look, geom.Vec3{X: -0.02, Y: 0.01, Z: -width}, geom.Vec3{X: 0.02, Y: height})
	for _, panel := range [][2]float64{{0.2, 0.85}, {1.1, height - 0.18}} {
		t.box(look, geom.Vec3{X: -0.032, Y: panel[0], Z: 0.16 - width}, geom.Vec3{X: 0.032, Y: panel[1], Z: -0.16})
	}
	t.box(t.Interior.Metal, geom.Vec3{X: -0.07, Y: 0.96, Z: 0.05 - width}, geom.Vec3{X: 0.07, Y: 1, Z: 0.17 - width})
}
