package solid

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// maxProfile is the most points that a lathe's profile may have.
const maxProfile = 256

// Lathe is a profile turned about the upright axis.
type Lathe struct {
	Profile [][2]float64 `is:"required,short" min:"0" max:"10000" doc:"Points as [radius, height]. Both ends are joined to the axis, unless the last point repeats the first, which makes a ring."`
	Roundness
}

// outline is the closed cross-section. It leaves the axis, rises, and comes back.
func (l Lathe) outline() geom.Ring {
	ring := PolygonOf(l.Profile, nil).Outline
	if first, last := ring[0], ring[len(ring)-1]; first != last {
		ring = append(append(geom.Ring{{Z: first.Z}}, ring...), geom.Vec2{Z: last.Z})
	}
	ring = slices.Compact(ring)
	if len(ring) > 1 && ring[0] == ring[len(ring)-1] {
		ring = ring[:len(ring)-1]
	}
	if ring.Area() > 0 {
		return ring.Reversed()
	}
	return ring
}

func (l Lathe) check() error {
	if len(l.Profile) < 2 || len(l.Profile) > maxProfile {
		return fmt.Errorf("a lathe's profile needs 2 to %d points, and this has %d", maxProfile, len(l.Profile))
	}
	if _, err := Outline(geom.Polygon{Outline: l.outline()}); err != nil {
		return errors.New("the lathe's profile crosses itself or encloses nothing; its points are [radius, height]")
	}
	return nil
}

func (l Lathe) body(coarse bool) Body {
	outline := l.outline()
	sides := l.sides(outline.Bounds().Max.X, coarse)
	return Body{Faces: turn(outline, sides, l.smooth(), Crease), Cores: latheCores(outline, sides)}
}

// latheCores fills a lathe with a stack of drums, or with a ring of blocks when it is hollow.
func latheCores(outline geom.Ring, sides int) (cores []Faces) {
	hollow := false
	for i := range outline {
		from, to := outline.Edge(i)
		hollow = hollow || (to.Z < from.Z && max(from.X, to.X) > 0)
		if to.Z > from.Z {
			cores = append(cores, Loft(circle(from, sides), circle(to, sides)))
		}
	}
	if !hollow {
		return cores
	}
	cores = nil
	for _, piece := range Convexes(geom.Polygon{Outline: outline.Reversed()}) {
		for side := range sides {
			var here, next []geom.Vec3
			for _, p := range piece {
				here, next = append(here, spun(p, side, sides)), append(next, spun(p, side+1, sides))
			}
			cores = append(cores, Loft(here, next))
		}
	}
	return cores
}

// spun is a point of a profile, turned anticlockwise from the front by some of the sides.
func spun(p geom.Vec2, side, sides int) geom.Vec3 {
	sin, cos := exact.SinCosDegrees(float64(360*(side%sides)) / float64(sides))
	return geom.Vec3{X: float64(p.X * sin), Y: p.Z, Z: float64(p.X * cos)}
}

func circle(p geom.Vec2, sides int) []geom.Vec3 {
	corners := make([]geom.Vec3, sides)
	for side := range corners {
		corners[side] = spun(p, side, sides)
	}
	return corners
}

// turn sweeps a closed profile about the axis. A bend whose cosine is under sharp stays an edge.
func turn(profile geom.Ring, sides int, smooth bool, sharp float64) (faces Faces) {
	normal := func(edge int) geom.Vec2 {
		from, to := profile.Edge((edge + len(profile)) % len(profile))
		if from.X == 0 && to.X == 0 {
			return geom.Vec2{}
		}
		return to.Sub(from).Unit().Left()
	}
	blend := func(own, other geom.Vec2) geom.Vec2 {
		if own.Dot(other) < sharp {
			return own
		}
		return own.Add(other).Unit()
	}
	for i := range profile {
		from, to := profile.Edge(i)
		if from.Z == to.Z && min(from.X, to.X) == 0 {
			disc := circle(geom.Vec2{X: max(from.X, to.X), Z: from.Z}, sides)
			if from.X == 0 {
				slices.Reverse(disc)
			}
			faces.Add(disc...)
			continue
		}
		low, high := blend(normal(i), normal(i-1)), blend(normal(i), normal(i+1))
		for side := range sides {
			band := func(a, b geom.Vec2) []geom.Vec3 {
				return []geom.Vec3{spun(a, side, sides), spun(a, side+1, sides), spun(b, side+1, sides), spun(b, side, sides)}
			}
			if smooth {
				faces.addSmooth(band(from, to), band(low, high))
			} else {
				faces.Add(band(from, to)...)
			}
		}
	}
	return faces
}
