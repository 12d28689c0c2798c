package arena

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// In metres.
const (
	floorThickness = 1.0
	tileSize       = 12.0
	bandHeight     = 0.5
	paintLift      = 0.02
	baseRadius     = 7.0
)

// builder turns a planned arena into faces and colliders.
type builder struct {
	*arena
	batch                                   layout.Batch
	canvas                                  *layout.Canvas
	ground, wall, plateau, ramp, trim, ring prefab.Material
}

func (b *builder) build() {
	b.drawFloor()
	floor, thickness := b.floor(), geom.Vec2{X: b.def.Wall.Thickness, Z: b.def.Wall.Thickness}
	lo, hi := floor.lo.Sub(thickness), floor.hi.Add(thickness)
	for _, corners := range [4][2]geom.Vec2{
		{lo, {X: hi.X, Z: floor.lo.Z}}, {{X: lo.X, Z: floor.hi.Z}, hi},
		{{X: lo.X, Z: floor.lo.Z}, {X: floor.lo.X, Z: floor.hi.Z}}, {{X: floor.hi.X, Z: floor.lo.Z}, {X: hi.X, Z: floor.hi.Z}},
	} {
		b.drawBlock(block{lo: corners[0], hi: corners[1], top: b.def.Wall.Height}, -floorThickness, b.wall)
	}
	for _, block := range b.blocks {
		if block.isRamp() {
			b.drawRamp(block)
		} else {
			b.drawBlock(block, 0, b.plateau)
		}
	}
	for _, entry := range b.def.Zones.Sorted() {
		at, radius := b.onDeck(geom.V2(entry.Value.At)), entry.Value.Radius
		b.drawRing(b.ring, at, radius, min(0.7, radius/4), 48)
		b.drawRing(b.ring, at, radius/6, radius/18, 4)
	}
	for _, t := range b.teams {
		material := prefab.Material{Name: t.color.Hex(), Surface: prefab.Emissive, Color: prefab.FromSRGB(t.color)}
		b.drawRing(material, t.base, baseRadius, 0.8, 6)
		b.drawRing(material, t.base, baseRadius*0.6, baseRadius*0.6, 6)
		for _, s := range t.spawns {
			pose, deck := geom.Placed(s.at, s.turn), b.deckAt(s.at.Plan())
			at := func(x, z float64) geom.Vec2 { return pose.Point(geom.Vec3{X: x, Z: z}).Plan() }
			b.paint(material, deck, at(0, 2.4), at(2, -2), at(0, -0.8))
			b.paint(material, deck, at(0, 2.4), at(0, -0.8), at(-2, -2))
		}
	}
}

func (b *builder) face(material prefab.Material, corners ...geom.Vec3) {
	for i := range corners {
		corners[i] = corners[i].Add(b.origin)
	}
	b.canvas.Pen(sectionName, material).Flat(corners...)
}

// drawTop draws a rectangle of a block's top.
func (b *builder) drawTop(material prefab.Material, of block, lo, hi geom.Vec2) {
	var corners []geom.Vec3
	for _, p := range geom.Rectangle(lo, hi) {
		corners = append(corners, p.Up(of.heightAt(p)))
	}
	b.face(material, corners...)
}

// drawFloor lays tiles of two shades, which give a driver a sense of speed.
func (b *builder) drawFloor() {
	floor, shades := b.floor(), [2]prefab.Material{b.ground, b.ground}
	shades[1].Color = shades[1].Color.Times(prefab.Color{0.86, 0.86, 0.86, 1})
	size := floor.hi.Sub(floor.lo)
	columns, rows := math.Round(size.X/tileSize), math.Round(size.Z/tileSize)
	corner := func(column, row int) geom.Vec2 {
		return geom.Vec2{X: exact.Lerp(floor.lo.X, floor.hi.X, float64(column)/columns), Z: exact.Lerp(floor.lo.Z, floor.hi.Z, float64(row)/rows)}
	}
	for row := range int(rows) {
		for column := range int(columns) {
			b.drawTop(shades[(row+column)%2], floor, corner(column, row), corner(column+1, row+1))
		}
	}
	b.collide(floor, -floorThickness, b.ground)
}

// drawBlock draws a wall or a plateau, with a band along the top of its sides.
func (b *builder) drawBlock(of block, bottom float64, top prefab.Material) {
	b.drawTop(top, of, of.lo, of.hi)
	ring, band := geom.Rectangle(of.lo, of.hi), of.top-min(bandHeight, of.top/3)
	for i := range ring {
		p, q := ring.Edge(i)
		b.face(b.wall, p.Up(bottom), q.Up(bottom), q.Up(band), p.Up(band))
		b.face(b.trim, p.Up(band), q.Up(band), q.Up(of.top), p.Up(of.top))
	}
	b.collide(of, bottom, top)
}

// collide fills a flat block with one box for each cell that it lies in, so that a game which loads only
// the cells around a vehicle still has the ground under it.
func (b *builder) collide(of block, bottom float64, material prefab.Material) {
	whole := geom.Bounds{Min: of.lo.Up(bottom).Add(b.origin), Max: of.hi.Up(of.top).Add(b.origin)}
	for cell := range b.batch.Cells(whole) {
		lo, hi := b.batch.Square(cell)
		share := geom.Bounds{Min: whole.Min.Max(lo.Up(whole.Min.Y)), Max: whole.Max.Min(hi.Up(whole.Max.Y))}
		if size := share.Size(); min(size.X, size.Z) > 1e-4 {
			b.canvas.Pen(sectionName, material).SolidBox(share, geom.Identity())
		}
	}
}

func (b *builder) drawRamp(ramp block) {
	side := geom.Vec2{X: math.Abs(ramp.down.Z), Z: math.Abs(ramp.down.X)}
	width, length := ramp.extent(side), ramp.extent(ramp.down)
	stripe := side.Scale(min(bandHeight, width/6))
	run := ramp.hi.Sub(ramp.lo).Sub(side.Scale(width))
	b.drawTop(b.ramp, ramp, ramp.lo.Add(stripe), ramp.hi.Sub(stripe))
	b.drawTop(b.trim, ramp, ramp.lo, ramp.lo.Add(run).Add(stripe))
	b.drawTop(b.trim, ramp, ramp.hi.Sub(run).Sub(stripe), ramp.hi)
	ring := geom.Rectangle(ramp.lo, ramp.hi)
	for i := range ring {
		if p, q := ring.Edge(i); q.Sub(p).Dot(ramp.down) != 0 {
			b.face(b.wall, p.Up(ramp.foot), q.Up(ramp.foot), q.Up(ramp.heightAt(q)), p.Up(ramp.heightAt(p)))
		}
	}
	// The box is deep enough to fill the wedge. What sticks out of it lies inside the plateau or under the deck.
	rise := ramp.top - ramp.foot
	slope := ramp.down.Scale(length).Up(-rise)
	pose := geom.Transform{X: ramp.down.Left().Up(0), Z: slope.Unit(), At: ramp.centre().Up(ramp.foot + float64(rise/2)).Add(b.origin)}
	pose.Y = pose.Z.Cross(pose.X)
	box := geom.Bounds{Min: geom.Vec3{X: -width / 2, Y: -rise * pose.Y.Y, Z: -slope.Length() / 2}, Max: geom.Vec3{X: width / 2, Z: slope.Length() / 2}}
	b.canvas.Pen(sectionName, b.ramp).SolidBox(box, pose)
}

// drawRing paints a ring with some number of sides on the deck under its centre.
func (b *builder) drawRing(material prefab.Material, centre geom.Vec3, radius, width float64, sides int) {
	deck := b.deckAt(centre.Plan())
	at := func(side int, radius float64) geom.Vec2 {
		return centre.Plan().Add(geom.Vec2{X: radius}.Turned(360 * float64(side) / float64(sides)))
	}
	for side := range sides {
		b.paint(material, deck, at(side, radius-width), at(side, radius), at(side+1, radius), at(side+1, radius-width))
	}
}

// paint lays a convex shape on a deck, and leaves out whatever hangs over its edge.
func (b *builder) paint(material prefab.Material, deck block, shape ...geom.Vec2) {
	var face []geom.Vec3
	for _, p := range slices.Compact(shape) {
		face = append(face, p.Up(deck.heightAt(p)+paintLift))
	}
	ring := geom.Rectangle(deck.lo, deck.hi)
	for i := range ring {
		from, to := ring.Edge(i)
		face = geom.KeepWhere(face, func(p geom.Vec3) float64 { return to.Sub(from).Cross(p.Plan().Sub(from)) })
	}
	b.face(material, face...)
}
