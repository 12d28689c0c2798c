package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A canvas gathers the faces and colliders of one cell, and cuts off whatever lies outside it.
type canvas struct {
	made      prefab.Prefab
	square    geom.Region
	hi        geom.Vec2
	materials map[string]prefab.Material
}

func newCanvas(lo, hi geom.Vec2, materials map[string]prefab.Material) *canvas {
	return &canvas{square: geom.Column(geom.Rectangle(lo, hi)), hi: hi, materials: materials}
}

// A pen draws one part in one material.
type pen struct {
	*canvas
	part, material string
	// forms says whether it draws the near form and the far form.
	forms    [2]bool
	overhead bool
}

func (c *canvas) pen(part, material string) pen {
	return pen{canvas: c, part: part, material: material, forms: [2]bool{true, true}}
}

func (p pen) nearOnly() pen { p.forms[1] = false; return p }
func (p pen) farOnly() pen  { p.forms[0] = false; return p }
func (p pen) roof() pen     { p.overhead = true; return p }

// clip gives the part of a face that is this cell's. A face that lies in a border belongs to the cell after it.
func (c *canvas) clip(face []geom.Vec3) []geom.Vec3 {
	face = c.square.Clip(face)
	if box := geom.BoundsOf(face...); box.Min.X >= c.hi.X || box.Min.Z >= c.hi.Z {
		return nil
	}
	return face
}

// face draws a convex face, anticlockwise seen from outside. One that a border cuts is cut triangle by
// triangle, because it may be a little twisted.
func (p pen) face(corners ...geom.Vec3) {
	if inside := p.clip(corners); len(inside) > 0 && &inside[0] == &corners[0] {
		p.add(corners)
		return
	}
	for i := 2; i < len(corners); i++ {
		if inside := p.clip([]geom.Vec3{corners[0], corners[i-1], corners[i]}); inside != nil {
			p.add(inside)
		}
	}
}

// floor draws a face that is walked on. Where a tight bend folds it over, only what faces up is kept.
func (p pen) floor(corners ...geom.Vec3) {
	if planOf(corners).Convex() {
		p.face(corners...)
		return
	}
	for i := range corners {
		// Of the two ways to split a dented quad, take the one that stays inside it.
		turned := slices.Concat(corners[i:], corners[:i])
		if planOf(turned[:3]).Area() >= 0 && planOf(append(turned[2:], turned[0])).Area() >= 0 {
			p.face(turned...)
			return
		}
	}
	for i := range 2 {
		if triangle := []geom.Vec3{corners[i], corners[i+1], corners[i+2]}; planOf(triangle).Area() > 0 {
			p.face(triangle...)
		}
	}
}

func (p pen) add(face []geom.Vec3) {
	for i, form := range [2]*[]prefab.Part{&p.made.Near, &p.made.Far} {
		if !p.forms[i] {
			continue
		}
		material := p.materials[p.material]
		at := slices.IndexFunc(*form, func(part prefab.Part) bool {
			return part.Name == p.part && part.Material == material && part.Overhead == p.overhead
		})
		if at < 0 {
			at, *form = len(*form), append(*form, prefab.Part{Name: p.part, Material: material, Overhead: p.overhead})
		}
		(*form)[at].Mesh.Face(face...)
	}
}

// sweep joins two copies of a profile. A profile runs clockwise, seen from the first copy towards the second.
func (p pen) sweep(from, to []geom.Vec3) {
	for i := range len(from) - 1 {
		p.face(from[i], from[i+1], to[i+1], to[i])
	}
}

// prism draws the sides and the top of a solid between two anticlockwise rings.
func (p pen) prism(bottom, top []geom.Vec3) {
	for i := range bottom {
		next := (i + 1) % len(bottom)
		p.face(bottom[i], bottom[next], top[next], top[i])
	}
	p.face(top...)
}

// block draws an upright box that is centred on a section, and reaches between two heights above it.
func (p pen) block(s section, width, length, bottom, top float64) []geom.Vec3 {
	ring := func(up float64) []geom.Vec3 {
		return strip(s.ahead(-length/2), s.ahead(length/2), -width/2, width/2, up)
	}
	p.prism(ring(bottom), ring(top))
	p.face(reversed(ring(bottom))...)
	return ring(top)
}

// pillar is a block that things collide with.
func (p pen) pillar(s section, width, length, bottom, top float64) {
	p.solid(p.block(s, width, length, bottom, top), top-bottom)
}

// rod draws a thin bar of square section between two points. Across must not lie along it.
func (p pen) rod(from, to geom.Vec3, across geom.Vec2, thickness float64) {
	right := across.Unit().Scale(thickness / 2).Up(0)
	up := right.Cross(to.Sub(from).Unit())
	profile := func(at geom.Vec3) []geom.Vec3 {
		return []geom.Vec3{at.Sub(right), at.Add(up), at.Add(right), at.Sub(up), at.Sub(right)}
	}
	p.sweep(profile(from), profile(to))
}

// solid adds a collider that reaches some depth below a convex face.
func (p pen) solid(top []geom.Vec3, depth float64) {
	if top = p.clip(top); math.Abs(planOf(top).Area()) > 0.005 {
		p.made.Colliders = append(p.made.Colliders, prefab.SlabCollider(top, depth, p.materials[p.material].Name))
	}
}

func reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}
