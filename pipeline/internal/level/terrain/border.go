package terrain

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// borders divides the near ground cleanly between its biomes. Blended colours would blur, and could not carry textures.
type borders struct {
	biomes []biome
	// depths has, for each biome, how far within its conditions each sample lies.
	depths [][]float64
	// tops has the biome that shows at each sample.
	tops []int
}

func newBorders(p *cellParams) *borders {
	count := len(p.X) * len(p.Z)
	b := &borders{biomes: p.Biomes, tops: make([]int, count)}
	for range p.Biomes {
		b.depths = append(b.depths, make([]float64, count))
	}
	for i := range p.samples(p.whole()) {
		height, slope := p.point(i).Y, exact.Degrees(exact.Acos(p.normal(i).Y))
		for k, each := range p.Biomes {
			// A metre counts for ten degrees, which matters only where both limits cross one triangle.
			b.depths[k][i] = min(each.Heights.depth(height), each.Slopes.depth(slope)/10, 100)
			if b.depths[k][i] >= 0 {
				b.tops[i] = k
			}
		}
	}
	return b
}

// depth is how far within the band a value lies. It is negative outside.
func (b band) depth(x float64) float64 { return min(x-b[0], b[1]-x) }

// cross reports whether more than one biome shows in a block.
func (b *borders) cross(p *cellParams, in block) bool {
	first := b.tops[p.index(in.west, in.north)]
	for i := range p.samples(in) {
		if b.tops[i] != first {
			return true
		}
	}
	return false
}

// divide gives a part for each biome that shows. Samples has the sample that each vertex of the mesh is like.
// A border crosses an edge at a point that follows from the edge's ends alone, so triangles and cells still meet.
func (b *borders) divide(mesh *prefab.Mesh, samples []int) []prefab.Part {
	parts := make([]prefab.Part, len(b.biomes))
	for k, each := range b.biomes {
		parts[k] = prefab.Part{Name: "ground", Material: each.Material}
	}
	for t := range mesh.Triangles() {
		p, q, r := mesh.Triangle(t)
		left, corners := []geom.Vec3{p, q, r}, mesh.Indices[3*t:]
		if geom.PlanOf(left).Area() <= 0 {
			continue
		}
		for k := len(parts) - 1; k > 0 && len(left) >= 3; k-- {
			depths := geom.Vec3{X: b.depths[k][samples[corners[0]]], Y: b.depths[k][samples[corners[1]]], Z: b.depths[k][samples[corners[2]]]}
			depth := func(at geom.Vec3) float64 { return geom.V3(sharesOf(at, mesh, t)).Dot(depths) }
			if min(depths.X, depths.Y, depths.Z) >= 0 {
				addPiece(&parts[k].Mesh, left, mesh, t, false)
				left = nil
			} else if max(depths.X, depths.Y, depths.Z) > 0 {
				addPiece(&parts[k].Mesh, geom.KeepWhere(left, depth), mesh, t, false)
				left = geom.KeepWhere(left, func(at geom.Vec3) float64 { return -depth(at) })
			}
		}
		addPiece(&parts[0].Mesh, left, mesh, t, false)
	}
	return slices.DeleteFunc(parts, func(part prefab.Part) bool { return part.Mesh.Triangles() == 0 })
}
