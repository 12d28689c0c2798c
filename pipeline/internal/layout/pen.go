package layout

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Pen draws one part in one material on a canvas. Every face is convex, and anticlockwise seen from outside.
type Pen struct {
	canvas    *Canvas
	part      string
	material  prefab.Material
	near, far bool
	overhead  bool
	along     *Segment
}

// Pen draws in both the near and the far form.
func (c *Canvas) Pen(part string, material prefab.Material) Pen {
	return Pen{canvas: c, part: part, material: material, near: true, far: true}
}

// NearOnly leaves the far form alone.
func (p Pen) NearOnly() Pen { p.far = false; return p }

// FarOnly leaves the near form alone.
func (p Pen) FarOnly() Pen { p.near = false; return p }

// Overhead draws a roof that a game may fade.
func (p Pen) Overhead() Pen { p.overhead = true; return p }

// Flat draws a face that lies in one plane.
func (p Pen) Flat(corners ...geom.Vec3) { p.draw(corners, byAxis) }

func (p Pen) draw(face []geom.Vec3, order cutOrder) {
	for cell, share := range p.canvas.shares(face, order) {
		if p.near {
			cell.Near = p.add(cell.Near, share)
		}
		if p.far {
			cell.Far = p.add(cell.Far, share)
		}
	}
}

func (p Pen) add(parts []prefab.Part, face []geom.Vec3) []prefab.Part {
	at := slices.IndexFunc(parts, func(part prefab.Part) bool {
		return part.Name == p.part && part.Material == p.material && part.Overhead == p.overhead && (len(part.Mesh.UVs) > 0) == (p.along != nil)
	})
	if at < 0 {
		at = len(parts)
		parts = append(parts, prefab.Part{Name: p.part, Material: p.material, Overhead: p.overhead})
	}
	parts[at].Mesh.Face(face...)
	if p.along != nil {
		p.along.addUVs(&parts[at].Mesh, p.material.Coat.Size)
	}
	return parts
}

// Face draws a face that may be a little twisted, so one that a border cuts is cut triangle by triangle.
func (p Pen) Face(corners ...geom.Vec3) {
	bounds := geom.BoundsOf(corners...)
	_, hi := p.canvas.batch.Square(p.canvas.batch.CellAt(bounds.Min.Plan()))
	if bounds.Max.X <= hi.X && bounds.Max.Z <= hi.Z {
		p.Flat(corners...)
		return
	}
	for i := 2; i < len(corners); i++ {
		p.draw([]geom.Vec3{corners[0], corners[i-1], corners[i]}, inTurn)
	}
}

// Underside draws a face from its other side.
func (p Pen) Underside(corners ...geom.Vec3) {
	corners = slices.Clone(corners)
	slices.Reverse(corners)
	p.Face(corners...)
}

// Floor draws a quad that is walked on. Where a tight bend folds it over, only what faces up is kept.
func (p Pen) Floor(corners ...geom.Vec3) {
	if geom.PlanOf(corners).Convex() {
		p.Face(corners...)
		return
	}
	for i := range corners {
		// Of the two ways to split a dented quad, take the one that stays inside it.
		turned := slices.Concat(corners[i:], corners[:i])
		if geom.PlanOf(turned[:3]).Area() >= 0 && geom.PlanOf(append(turned[2:], turned[0])).Area() >= 0 {
			p.Face(turned...)
			return
		}
	}
	for i := range 2 {
		if triangle := corners[i : i+3]; geom.PlanOf(triangle).Area() > 0 {
			p.Face(triangle...)
		}
	}
}

// Sweep joins two copies of a profile. A profile runs clockwise, seen from the first copy towards the second.
func (p Pen) Sweep(from, to []geom.Vec3) {
	for i := range len(from) - 1 {
		p.Face(from[i], from[i+1], to[i+1], to[i])
	}
}

// Prism draws the sides and the top of a solid between two anticlockwise rings.
func (p Pen) Prism(bottom, top []geom.Vec3) {
	for i := range bottom {
		next := (i + 1) % len(bottom)
		p.Face(bottom[i], bottom[next], top[next], top[i])
	}
	p.Face(top...)
}

// Block draws an upright box that is centred on a section, and reaches between two heights above it.
func (p Pen) Block(s geom.CrossSection, width, length, bottom, top float64) {
	p.Prism(s.Rectangle(width, length, bottom), s.Rectangle(width, length, top))
	p.Underside(s.Rectangle(width, length, bottom)...)
}

// Pillar is a Block that things collide with.
func (p Pen) Pillar(s geom.CrossSection, width, length, bottom, top float64) {
	p.Block(s, width, length, bottom, top)
	p.Solid(s.Rectangle(width, length, top), top-bottom)
}

// Rod draws a thin bar of square section between two points. Across must not lie along it.
func (p Pen) Rod(from, to geom.Vec3, across geom.Vec2, thickness float64) {
	right := across.Unit().Scale(thickness / 2).Up(0)
	up := right.Cross(to.Sub(from).Unit())
	profile := func(at geom.Vec3) []geom.Vec3 {
		return []geom.Vec3{at.Sub(right), at.Add(up), at.Add(right), at.Sub(up), at.Sub(right)}
	}
	p.Sweep(profile(from), profile(to))
}

// Box draws the sides of a box in any pose.
func (p Pen) Box(box geom.Bounds, pose geom.Transform) {
	c := box.Corners()
	for i := range c {
		c[i] = pose.Point(c[i])
	}
	for _, f := range [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		p.Flat(c[f[0]], c[f[1]], c[f[2]], c[f[3]])
	}
}

// SolidBox adds a box collider to the cell of its centre, and draws nothing.
func (p Pen) SolidBox(box geom.Bounds, pose geom.Transform) {
	collider := prefab.BoxCollider(box, pose, p.material.Name)
	cell := p.canvas.cell(p.canvas.batch.CellAt(geom.V3(*collider.Centre).Plan()))
	cell.Colliders = append(cell.Colliders, collider)
}

// Solid adds a collider that reaches some depth below a face, and draws nothing.
func (p Pen) Solid(top []geom.Vec3, depth float64) {
	for cell, share := range p.canvas.shares(top, inTurn) {
		if math.Abs(geom.PlanOf(share).Area()) > 0.005 {
			cell.Colliders = append(cell.Colliders, prefab.SlabCollider(share, depth, p.material.Name))
		}
	}
}
