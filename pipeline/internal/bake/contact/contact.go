// Package contact maps where the things of a level stand, as seen from above. From that it works out how they
// darken the ground and one another, and where the ground is bare enough for tufts and pebbles.
package contact

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Reach is how far a thing darkens what is round it, in metres. A cell looks at nothing further from its own things.
const Reach = 5

// A map has this many samples to a metre, unless that would be more than maxSide along its cell.
const (
	samplesPerMetre = 3
	maxSide         = 384
)

// A column is what stands over one sample.
type column struct {
	// low and high are the heights of the underside and the top, and base that of the foot of the thing.
	low, high, base float32
	// owner counts things from 1. It is the tallest one's, or zero for none.
	owner int32
}

// Map is the things in and round one cell. Its samples fall on the cell's borders, so that neighbours agree there.
type Map struct {
	corner geom.Vec2
	step   float64
	// side counts the steps along the cell, and margin those beyond each border.
	side, margin int
	columns      []column
	things       int32
}

// NewMap starts the map of a square cell whose own things overhang it by some metres.
func NewMap(corner geom.Vec2, metres, overhang float64) *Map {
	m := &Map{corner: corner, side: min(maxSide, int(math.Ceil(metres*samplesPerMetre)))}
	m.step = metres / float64(m.side)
	m.margin = int(math.Ceil((Reach + min(overhang, metres)) / m.step))
	m.columns = make([]column, m.width()*m.width())
	return m
}

func (m *Map) width() int { return m.side + 1 + 2*m.margin }

// grid gives a point in steps from the map's first sample, and keeps its height.
func (m *Map) grid(p geom.Vec3) geom.Vec3 {
	return geom.Vec3{X: (p.X-m.corner.X)/m.step + float64(m.margin), Y: p.Y, Z: (p.Z-m.corner.Z)/m.step + float64(m.margin)}
}

// index is that of the sample nearest to a point of the grid, or -1 off the map.
func (m *Map) index(p geom.Vec3) int {
	x, z, width := p.X+0.5, p.Z+0.5, float64(m.width())
	if !(x >= 0 && z >= 0 && x < width && z < width) {
		return -1
	}
	return int(z)*m.width() + int(x)
}

func (m *Map) at(p geom.Vec3) column {
	if i := m.index(m.grid(p)); i >= 0 {
		return m.columns[i]
	}
	return column{}
}

// Add stands a thing on the map, and gives the number that Open knows it by.
func (m *Map) Add(parts []prefab.Part, pose geom.Transform) int32 {
	m.things++
	base := math.Inf(1)
	var faces [][3]geom.Vec3
	for i := range parts {
		for t := range parts[i].Mesh.Triangles() {
			a, b, c := parts[i].Mesh.Triangle(t)
			if pose.Determinant() < 0 {
				b, c = c, b
			}
			face := [3]geom.Vec3{m.grid(pose.Point(a)), m.grid(pose.Point(b)), m.grid(pose.Point(c))}
			faces = append(faces, face)
			base = min(base, face[0].Y, face[1].Y, face[2].Y)
		}
	}
	// Faces on the ground are left out of a mesh, so a column is solid from the base unless it has an underside.
	undersides := map[int]float32{}
	for _, face := range faces {
		if facing(face) < 0 {
			eachSample(face, m.width(), func(i int, y float64) {
				if known, found := undersides[i]; !found || float32(y) < known {
					undersides[i] = float32(y)
				}
			})
		}
	}
	for _, face := range faces {
		if facing(face) > 0 {
			eachSample(face, m.width(), func(i int, y float64) {
				low, found := undersides[i]
				if !found {
					low = float32(base)
				}
				m.stand(i, column{min(low, float32(y)), float32(y), float32(base), m.things})
			})
		} else if facing(face) == 0 {
			m.addWall(face, base)
		}
	}
	return m.things
}

// addWall stands an upright face along its edges, since it covers no sample.
func (m *Map) addWall(face [3]geom.Vec3, base float64) {
	low, high := min(face[0].Y, face[1].Y, face[2].Y), max(face[0].Y, face[1].Y, face[2].Y)
	for k, from := range face {
		to := face[(k+1)%3]
		// Posts and rails are too thin to darken anything.
		steps := math.Floor(min(from.Plan().Distance(to.Plan()), 4*maxSide))
		for step := 0.0; steps > 0 && step <= steps; step++ {
			if i := m.index(from.Lerp(to, step/steps)); i >= 0 {
				m.stand(i, column{float32(low), float32(high), float32(base), m.things})
			}
		}
	}
}

func (m *Map) stand(i int, c column) {
	old := &m.columns[i]
	if old.owner != 0 {
		c.low = min(c.low, old.low)
		if c.high <= old.high {
			c.high, c.base, c.owner = old.high, old.base, old.owner
		}
	}
	*old = c
}

// facing is 1 for a triangle that looks up, -1 for one that looks down, and 0 for a wall.
func facing(face [3]geom.Vec3) int {
	switch rise := face[1].Sub(face[0]).Cross(face[2].Sub(face[0])).Unit().Y; {
	case rise > 0.05:
		return 1
	case rise < -0.05:
		return -1
	}
	return 0
}

// heightIn gives the height of a triangle over a point, if the point is within it.
func heightIn(face *[3]geom.Vec3, p geom.Vec2) (height float64, within bool) {
	a, b, c := face[0].Plan().Sub(p), face[1].Plan().Sub(p), face[2].Plan().Sub(p)
	first, second, third := b.Cross(c), c.Cross(a), a.Cross(b)
	whole := first + second + third
	if whole == 0 || first*whole < 0 || second*whole < 0 || third*whole < 0 {
		return 0, false
	}
	return exact.Dot3(first, face[0].Y, second, face[1].Y, third, face[2].Y) / whole, true
}

// eachSquare visits the squares of a grid that the box of a triangle touches.
func eachSquare(face [3]geom.Vec3, width int, visit func(x, z int)) {
	box := geom.BoundsOf(face[:]...)
	clamped := func(x float64) int { return int(math.Floor(exact.Clamp(x, -1, float64(width)))) }
	for z := max(0, clamped(box.Min.Z)); z <= min(width-1, clamped(box.Max.Z)); z++ {
		for x := max(0, clamped(box.Min.X)); x <= min(width-1, clamped(box.Max.X)); x++ {
			visit(x, z)
		}
	}
}

// eachSample visits the samples that a triangle covers, with its height there.
func eachSample(face [3]geom.Vec3, width int, visit func(i int, y float64)) {
	eachSquare(face, width, func(x, z int) {
		if y, within := heightIn(&face, geom.Vec2{X: float64(x), Z: float64(z)}); within {
			visit(z*width+x, y)
		}
	})
}
