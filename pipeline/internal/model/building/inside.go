package building

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// thickness is that of a hollow block's walls, and slab that of its floors.
	thickness = 0.2
	slab      = 0.2
	// wallCap is how far under the next floor a wall's top face lies, so that it never shares a plane with a roof.
	wallCap = 0.01
)

// Interior is the looks of a hollow block's inside.
type Interior struct{ Walls, Floors finish.Look }

// room is the floor within the walls. It is not ok when the walls meet.
func (p *Plan) room() (room geom.Polygon, ok bool) {
	room = mitred(p.Footprint, -thickness)
	size := p.Footprint.Outline.Bounds().Size()
	return room, min(size.X, size.Z) > 3*thickness && room.Outline.Area() > 0 && room.Flaw() == nil
}

// Roomy reports whether the block has space inside its walls.
func (p *Plan) Roomy() bool {
	_, ok := p.room()
	return ok
}

func (d *drawer) drawInside(f int) {
	for wall := range d.Walls {
		d.drawLining(f, wall)
		d.drawMasonry(f, wall)
	}
	floor := &d.Floors[f]
	from := floor.Base + threshold - slab
	if f == 0 {
		from = 0
	}
	for _, ring := range d.deck(func(w Well) bool { return f > 0 || w.FromBelow }) {
		d.add(f, d.Interior.Floors, trimShade, solid.Filled(solid.Post(ring, from, floor.Base+threshold)))
		d.collide(d.Interior.Floors, solid.Post(ring, floor.Base+threshold-slab, floor.Base+threshold))
	}
	for _, well := range d.Wells {
		if d.build == hollow && (f < len(d.Floors)-1 || well.Through) {
			d.drawStairs(f, well)
		}
	}
}

// deck cuts the room into convex rings, leaving out the wells that pierce it.
func (p *Plan) deck(pierces func(Well) bool) (rings []geom.Ring) {
	room, ok := p.room()
	if !ok {
		return nil
	}
	var faces solid.Faces
	for _, ring := range solid.Convexes(room) {
		faces.Add(ring.Up(0)...)
	}
	for _, well := range p.Wells {
		if pierces(well) {
			faces = faces.Without(well.shaft())
		}
	}
	for _, face := range faces {
		rings = append(rings, geom.PlanOf(face.Corners))
	}
	return rings
}

// collide adds the collider of a convex surface in the plan's frame.
func (d *drawer) collide(look finish.Look, convex solid.Faces) {
	d.Colliders = append(d.Colliders, finish.Collider(convex.Transformed(d.Pose), look.Material.Name))
}

// drawLining is the inner face of a wall.
func (d *drawer) drawLining(f, wall int) {
	floor, outer, inner := &d.Floors[f], d.Walls[wall], d.inner[wall]
	look, along := d.Interior.Walls, outer.Out().Left()
	if d.build == shell {
		look = floor.Look
	}
	start, end := inner.From.Sub(outer.From).Dot(along), inner.To.Sub(outer.From).Dot(along)
	var faces solid.Faces
	for i, bay := range floor.Bays[wall] {
		low := geom.Vec3{X: max(bay.From, start), Z: -thickness}
		high := geom.Vec3{X: min(bay.To, end), Y: floor.Height, Z: -thickness}
		if i == 0 {
			low.X = start
		}
		if i == len(floor.Bays[wall])-1 {
			high.X = end
		}
		if high.X > low.X {
			faces = append(faces, pierced(low, high, d.innerOutline(floor, bay, low.X, high.X))...)
		}
	}
	d.add(f, look, insideShade, solid.Body{Faces: faces.Reversed().Transformed(outer.Frame(0, floor.Base))})
}

// innerOutline is a bay's opening on the inner face, measured from the wall's left end and held within some span.
func (p *Plan) innerOutline(floor *Floor, bay Bay, from, to float64) []geom.Vec3 {
	box, o := p.openingIn(floor, bay)
	if o == nil {
		return nil
	}
	drawn, outline := o.box(), o.outline(0, -thickness)
	for i, corner := range outline {
		outline[i].X = exact.Clamp(exact.Lerp(box.Min.X, box.Max.X, (corner.X-drawn.Min.X)/drawn.Size().X), from, to)
		outline[i].Y = exact.Lerp(box.Min.Y, box.Max.Y, (corner.Y-drawn.Min.Y)/drawn.Size().Y)
	}
	return outline
}

// drawMasonry fills a wall with cores round its openings, and gives it a top, and colliders round its doorways.
func (d *drawer) drawMasonry(f, wall int) {
	floor, outer := &d.Floors[f], d.Walls[wall]
	var cores []solid.Faces
	core := func(s span, from, to float64) {
		if to-from > solid.Flush {
			cores = append(cores, solid.Post(strip(outer, d.inner[wall], s), floor.Base+from, floor.Base+to))
		}
	}
	collider := func(s span, from, to float64) {
		box := geom.Bounds{Min: geom.Vec3{X: s.from, Y: from, Z: -thickness}, Max: geom.Vec3{X: s.to, Y: to}}
		if to-from > solid.Flush {
			d.Colliders = append(d.Colliders, prefab.BoxCollider(box, outer.Frame(0, floor.Base).Then(d.Pose), floor.Material.Name))
		}
	}
	for _, s := range d.spans(floor, wall, func(geom.Bounds, *Opening) bool { return true }) {
		core(s, 0, floor.Height)
	}
	for _, s := range d.spans(floor, wall, func(_ geom.Bounds, o *Opening) bool { return o.passable() }) {
		collider(s, 0, floor.Height)
	}
	for _, bay := range floor.Bays[wall] {
		box, o := d.openingIn(floor, bay)
		if o == nil {
			continue
		}
		s := span{box.Min.X, box.Max.X}
		core(s, 0, box.Min.Y)
		core(s, box.Max.Y, floor.Height)
		if o.passable() {
			collider(s, threshold-slab, box.Min.Y)
			collider(s, box.Max.Y, floor.Height)
		}
	}
	// The top lies just inside the cores, which would hide it if it were another piece.
	var top solid.Faces
	top.Add(strip(outer, d.inner[wall], span{0, outer.Length()}).Up(floor.Base + floor.Height - wallCap)...)
	d.add(f, floor.Look, trimShade, solid.Body{Faces: top, Cores: cores})
}
