package building

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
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
type Interior struct {
	Walls, Floors, Treads finish.Look
	// The rest are for a furnished one.
	Trim, Doors, Rail, Metal, Rubber, Lamp finish.Look `json:",omitzero"`
}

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
	rooms := floor.Rooms
	if rooms == nil {
		rooms = []Room{{Area: d.Space(f), Floor: d.Interior.Floors}}
	}
	for _, room := range rooms {
		for _, ring := range d.deck(room.Area, func(w Well) bool { return f > 0 || w.FromBelow }) {
			d.drawSlab(f, room.Floor, solid.Post(ring, from, d.Standing(f)))
			d.collide(room.Floor, solid.Post(ring, d.Standing(f)-slab, d.Standing(f)))
		}
	}
	for i := 0; d.build == hollow && i < len(d.Wells); i++ {
		d.drawWell(f, i)
	}
	d.drawRooms(f)
}

// drawSlab gives only the top of a furnished floor its finish. The rest is the ceiling below.
func (d *drawer) drawSlab(f int, look finish.Look, slab solid.Faces) {
	if !d.Furnished {
		d.add(f, look, trimShade, solid.Filled(slab))
		return
	}
	top := slices.IndexFunc(slab, func(face solid.Face) bool { return face.Normal.Y > 0.5 })
	if top >= 0 {
		d.add(f, look, trimShade, solid.Body{Faces: slab[top : top+1], Cores: []solid.Faces{slab}})
		d.add(f, d.Interior.Trim, 1, solid.Body{Faces: slices.Concat(slab[:top], slab[top+1:])})
	}
}

// deck is an area as convex rings, leaving out the wells that pierce it.
func (p *Plan) deck(area interior.Area, pierces func(Well) bool) (rings []geom.Ring) {
	var faces solid.Faces
	for _, ring := range area {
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
	add := func(look finish.Look, faces solid.Faces) {
		d.add(f, look, insideShade, solid.Body{Faces: faces.Reversed().Transformed(outer.Frame(0, floor.Base))})
	}
	if floor.Rooms == nil {
		add(look, faces)
	}
	for _, room := range floor.Rooms {
		for _, edge := range room.Area.Outline() {
			if from, to, found := (interior.Edge{From: inner.From, To: inner.To}).Shared(edge, solid.Flush); found {
				add(room.Walls, faces.Within(span{start + from, start + to}.space()))
			}
		}
	}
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
