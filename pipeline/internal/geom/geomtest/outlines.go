// Package geomtest draws random outlines for property tests.
package geomtest

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Outline is a clean, sound polygon some tens of metres across, often with holes. It is one of: squares
// of a grid, whose right angles make many things coincide; the same turned; the same turned and rounded
// to a centimetre, as a map has it; or a star with no two angles alike.
func Outline(key exact.Key) geom.Polygon {
	for try := 0; ; try++ {
		k := key.At(try)
		var p geom.Polygon
		switch degrees := k.With("turn").Range(0, 360); key.With("family").Int(0, 3) {
		case 0:
			p = squares(k)
		case 1:
			p = mapped(squares(k), func(v geom.Vec2) geom.Vec2 { return v.Turned(degrees) })
		case 2:
			p = mapped(squares(k), func(v geom.Vec2) geom.Vec2 {
				v = v.Turned(degrees)
				return geom.Vec2{X: exact.Round(v.X, 2), Z: exact.Round(v.Z, 2)}
			})
		default:
			p = geom.Polygon{Outline: star(k, 8, 20)}
			if k.With("holed").Unit() < 0.5 {
				p.Holes = []geom.Ring{star(k.With("hole"), 1, 6)}
			}
		}
		if p = p.Cleaned(1e-3); p.Flaw() == nil {
			return p
		}
	}
}

func star(key exact.Key, least, most float64) geom.Ring {
	ring := make(geom.Ring, key.Int(3, 24))
	for i := range ring {
		degrees := (float64(i) + key.At(i).Range(0, 0.9)) * 360 / float64(len(ring))
		ring[i] = geom.Vec2{X: key.At(i).With("radius").Range(least, most)}.Turned(degrees)
	}
	return ring
}

// squares is the largest piece of a grid from which some squares are missing.
func squares(key exact.Key) geom.Polygon {
	side, step := key.With("side").Int(2, 7), float64(key.With("step").Int(2, 6))
	filled := func(x, z int) bool { return min(x, z) >= 0 && max(x, z) < side && key.At(x).At(z).Unit() < 0.8 }
	var edges [][2]geom.Vec2
	for i := range side * side {
		x, z := i%side, i/side
		square := geom.Rectangle(geom.Vec2{X: float64(x), Z: float64(z)}, geom.Vec2{X: float64(x + 1), Z: float64(z + 1)})
		for k, beyond := range [4][2]int{{x, z + 1}, {x + 1, z}, {x, z - 1}, {x - 1, z}} {
			if a, b := square.Edge(k); filled(x, z) && !filled(beyond[0], beyond[1]) {
				edges = append(edges, [2]geom.Vec2{a.Scale(step), b.Scale(step)})
			}
		}
	}
	largest, most := geom.Polygon{}, math.Inf(-1)
	for _, p := range geom.Assemble(edges) {
		if p.Area() > most {
			largest, most = p, p.Area()
		}
	}
	return largest
}

func mapped(p geom.Polygon, move func(geom.Vec2) geom.Vec2) geom.Polygon {
	for _, r := range p.Rings() {
		for i := range r {
			r[i] = move(r[i])
		}
	}
	return p
}
