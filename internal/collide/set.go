package collide

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// Set is some colliders, filed for questions, which allocate nothing. Colliders are named by their index.
type Set struct {
	colliders []wire.Collider
	bodies    []Body
	parts     []part
	tree      Tree
}

// A part is a whole body, one triangle of a mesh, or one block of a heightfield.
type part struct {
	collider, triangle int32
	block              block
}

// Sound reports whether a collider's numbers agree, as a Set requires.
func Sound(c wire.Collider) bool {
	for _, t := range c.Triangles {
		if slices.Min(t[:]) < 0 || slices.Max(t[:]) >= len(c.Points) {
			return false
		}
	}
	if m := c.Materials; m != nil {
		unnamed := func(run [2]int) bool { return run[1] < 0 || run[1] >= len(m.Names) }
		if len(m.Runs) == 0 || slices.ContainsFunc(m.Runs, unnamed) {
			return false
		}
	}
	f := c.Heightfield
	return f == nil || min(f.Columns, f.Rows) >= 2 && max(f.Columns, f.Rows) <= len(f.Heights) &&
		f.Columns*f.Rows == len(f.Heights) && f.Step[0] > 0 && f.Step[1] > 0
}

// MeshTriangle is one triangle of a mesh collider.
func MeshTriangle(c *wire.Collider, i int) Triangle {
	corners := c.Triangles[i]
	return Triangle{c.Points[corners[0]], c.Points[corners[1]], c.Points[corners[2]]}
}

// NewSet files some sound colliders.
func NewSet(colliders []wire.Collider) *Set {
	s := &Set{colliders: colliders, bodies: make([]Body, len(colliders))}
	var bounds []Bounds
	add := func(p part, b Bounds) {
		s.parts = append(s.parts, p)
		bounds = append(bounds, b)
	}
	for i, c := range colliders {
		if s.bodies[i] = BodyOf(c); len(s.bodies[i].Faces) > 0 {
			add(part{collider: int32(i)}, s.bodies[i].Bounds())
		} else if c.Heightfield != nil {
			Field{c.Heightfield}.blocks(func(b block, box Bounds) { add(part{collider: int32(i), block: b}, box) })
		} else {
			for k := range c.Triangles {
				t := MeshTriangle(&c, k)
				add(part{collider: int32(i), triangle: int32(k)}, NoBounds.With(t[:]...))
			}
		}
	}
	s.tree = NewTree(bounds)
	return s
}

// Contact is where something first meets a collider. The normal faces what was cast, but a heightfield's
// faces up for any ray.
type Contact struct {
	Distance   float64
	At, Normal Vector
	Collider   int
}

// Capsule is all that lies within a radius of a segment.
type Capsule struct {
	A, B   Vector
	Radius float64
}

// Probe moves the capsule's bounds along a unit direction.
func (c Capsule) Probe(direction Vector, reach float64) Probe {
	var half Vector
	for axis := range half {
		half[axis] = float64(math.Abs(c.B[axis]-c.A[axis])/2) + c.Radius
	}
	return NewProbe(Ray{Lerp(c.A, c.B, 0.5), direction, reach}, half)
}

// first keeps the nearest of some contacts. Of two at one distance, that with the later collider wins.
type first struct {
	Contact
	found bool
}

func (f *first) offer(p *Probe, c Contact) {
	if !f.found || c.Distance < f.Distance || c.Collider > f.Collider {
		f.Contact, f.found = c, true
		p.Reach = c.Distance
	}
}

// Cast finds the first of the wanted colliders along a ray. It passes out of any solid that it starts in.
func (s *Set) Cast(p *Probe, wanted func(collider int) bool) (Contact, bool) {
	var best first
	s.tree.Walk(p, func(item int, enter, leave float64) {
		part := &s.parts[item]
		i := int(part.collider)
		if solid := s.bodies[i].Convex; len(solid) > 0 {
			if distance, _, normal, hit := solid.Clip(p.Ray); hit && normal != (Vector{}) && wanted(i) {
				best.offer(p, Contact{Distance: distance, Normal: normal, Collider: i})
			}
			return
		}
		s.triangles(part, p, enter, leave, func(t Triangle) {
			if distance, hit := t.cast(&p.Ray); hit && wanted(i) {
				normal := t.Normal()
				if s.colliders[i].Heightfield == nil && Dot(normal, p.Direction) > 0 {
					normal = Sub(Vector{}, normal)
				}
				best.offer(p, Contact{Distance: distance, Normal: normal, Collider: i})
			}
		})
	})
	best.At = Along(p.From, p.Direction, best.Distance)
	return best.Contact, best.found
}

// Sweep finds the first of the wanted colliders that a capsule presses on, as it moves with its probe.
// It passes out of any solid that holds either end of its segment.
func (s *Set) Sweep(p *Probe, c Capsule, wanted func(collider int) bool) (Contact, bool) {
	var best first
	s.tree.Walk(p, func(item int, enter, leave float64) {
		part := &s.parts[item]
		i := int(part.collider)
		if !wanted(i) || s.holds(i, c) {
			return
		}
		s.triangles(part, p, enter, leave, func(t Triangle) {
			if contact, hit := t.sweep(&c, p.Direction, p.Reach); hit {
				contact.Collider = i
				best.offer(p, contact)
			}
		})
	})
	return best.Contact, best.found
}

// Overlap visits the colliders that reach into a capsule. A mesh or a heightfield may come more than once.
func (s *Set) Overlap(c Capsule, visit func(collider int)) {
	// What merely touches does not overlap.
	const skin = 1e-6
	p := c.Probe(Vector{}, 0)
	s.tree.Walk(&p, func(item int, _, _ float64) {
		part := &s.parts[item]
		overlaps := s.holds(int(part.collider), c)
		s.triangles(part, &p, 0, 0, func(t Triangle) {
			if !overlaps {
				_, gap := t.nearest(c.A, c.B)
				overlaps = Length(gap) < max(c.Radius-skin, skin)
			}
		})
		if overlaps {
			visit(int(part.collider))
		}
	})
}

func (s *Set) holds(collider int, c Capsule) bool {
	return s.bodies[collider].Depth(c.A) > 0 || s.bodies[collider].Depth(c.B) > 0
}

// triangles visits those of a part that a probe may meet between two distances.
func (s *Set) triangles(part *part, p *Probe, enter, leave float64, visit func(Triangle)) {
	switch c, faces := &s.colliders[part.collider], s.bodies[part.collider].Faces; {
	case len(faces) > 0:
		for _, t := range faces {
			visit(t)
		}
	case c.Heightfield != nil:
		Field{c.Heightfield}.under(part.block, p, enter, leave, visit)
	default:
		visit(MeshTriangle(c, int(part.triangle)))
	}
}
