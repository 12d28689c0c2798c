package terrain

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// cellParams is one cell's finished ground, so a cell is meshed again only when its own heights change.
type cellParams struct {
	// X and Z are the cell's samples, with a margin of one on each side.
	X, Z []float64
	// Heights is in steps of the position grid, row by row. Level ground has a single one.
	Heights []int32
	// Covered is 1 for each sample that lies under a road. It is empty when none does.
	Covered  []byte `json:",omitempty"`
	Biomes   []biome
	Detailed bool          `json:",omitempty"`
	Liquids  []liquid      `json:",omitempty"`
	Hollows  []geom.Region `json:",omitempty"`
	Patches  []patch       `json:",omitempty"`
}

var cellStep = engine.Define("terrain.cell", func(t *engine.Task, p cellParams) (store.Blob, error) {
	return p.prefab().Store(t.Put)
})

// cell samples the ground of one cell.
func (g *ground) cell(column, row int) cellParams {
	p := cellParams{X: g.x.slice(column), Z: g.z.slice(row), Heights: []int32{0}, Biomes: g.biomes, Detailed: g.detailed}
	square := geom.BoundsOf(geom.Vec3{X: p.X[0], Y: -1e6, Z: p.Z[0]}, geom.Vec3{X: p.X[len(p.X)-1], Y: 1e6, Z: p.Z[len(p.Z)-1]})
	p.Patches = g.patchesIn(geom.Vec2{X: p.X[1], Z: p.Z[1]}, geom.Vec2{X: p.X[len(p.X)-2], Z: p.Z[len(p.Z)-2]})
	level := g.flat()
	var tunnels []*grade
	g.grades.Near(square, func(each *grade) {
		level = level && each.level()
		if each.Headroom > 0 && each.bounds.Touches(square) && !slices.Contains(tunnels, each) {
			tunnels = append(tunnels, each)
			p.Hollows = append(p.Hollows, each.hollow())
		}
	})
	if !level {
		p.sample(g)
	}
	for _, each := range g.liquids {
		if each.sample(&g.land, &p) {
			p.Liquids = append(p.Liquids, each)
		}
	}
	return p
}

func (p *cellParams) sample(g *ground) {
	p.Heights, p.Covered = make([]int32, len(p.X)*len(p.Z)), make([]byte, len(p.X)*len(p.Z))
	for i := range p.Heights {
		height, covered := g.graded(p.place(i))
		p.Heights[i] = steps(height)
		if covered {
			p.Covered[i] = 1
		}
	}
	p.Heights = shortened(p.Heights)
	if len(p.Heights) == 1 || !slices.Contains(p.Covered, 1) {
		p.Covered = nil
	}
}

// shortened keeps one of some samples if they are all the same.
func shortened(samples []int32) []int32 {
	if slices.Min(samples) == slices.Max(samples) {
		return samples[:1]
	}
	return samples
}

// index numbers a sample. Column 1 and row 1 are the cell's west and north borders.
func (p *cellParams) index(column, row int) int { return row*len(p.X) + column }

func (p *cellParams) place(i int) geom.Vec2 { return geom.Vec2{X: p.X[i%len(p.X)], Z: p.Z[i/len(p.X)]} }
func (p *cellParams) steps(i int) int32     { return p.Heights[min(i, len(p.Heights)-1)] }
func (p *cellParams) point(i int) geom.Vec3 { return p.place(i).Up(metres(p.steps(i))) }

func (p *cellParams) normal(i int) geom.Vec3 {
	return p.point(i + len(p.X)).Sub(p.point(i - len(p.X))).Cross(p.point(i + 1).Sub(p.point(i - 1))).Unit()
}

// whole is all of the cell's squares.
func (p *cellParams) whole() block { return block{1, 1, len(p.X) - 2, len(p.Z) - 2} }

func (p *cellParams) prefab() *prefab.Prefab {
	s := newSurface(p)
	made := &prefab.Prefab{Cut: true, Near: s.parts(nearTolerance), Far: s.parts(farTolerance)}
	for _, each := range p.Liquids {
		made.Near = append(made.Near, each.part(p, true))
		made.Far = append(made.Far, each.part(p, false))
	}
	made.Colliders, made.Liquids = s.colliders(), liquidsOf(made.Near)
	made.Colliders[0].Materials = s.materialMap()
	return made
}

// rimDepth is the thickness of the colliders that stand in for the ground round a tunnel's mouth.
const rimDepth = 0.3

// colliders gives the heightfield, and a hull for each scrap of ground in a square that it leaves out.
func (s *surface) colliders() []wire.Collider {
	all := s.whole()
	if len(s.Heights) == 1 && len(s.carved) == 0 {
		return []wire.Collider{s.heightfield([]int{all.west, all.east}, []int{all.north, all.south})}
	}
	colliders := []wire.Collider{s.heightfield(between(all.west, all.east), between(all.north, all.south))}
	field := colliders[0].Heightfield
	for _, hole := range s.carved {
		field.Holes = append(field.Holes, (hole.north-1)*(field.Columns-1)+hole.west-1)
		for _, scrap := range hole.remains {
			if math.Abs(planArea(scrap)) > 0.01 {
				colliders = append(colliders, prefab.SlabCollider(scrap, rimDepth, s.material.Name))
			}
		}
	}
	return colliders
}

func (s *surface) heightfield(columns, rows []int) wire.Collider {
	field := &wire.Heightfield{
		Origin:  [2]float64{s.X[columns[0]], s.Z[rows[0]]},
		Step:    [2]float64{s.X[columns[1]] - s.X[columns[0]], s.Z[rows[1]] - s.Z[rows[0]]},
		Columns: len(columns), Rows: len(rows),
	}
	for _, row := range rows {
		for _, column := range columns {
			field.Heights = append(field.Heights, exact.Round(metres(s.steps(s.index(column, row))), 3))
		}
	}
	return wire.Collider{Shape: wire.ShapeHeightfield, Material: s.material.Name, Heightfield: field}
}

func between(first, last int) []int {
	numbers := make([]int, last-first+1)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}

func planArea(face []geom.Vec3) float64 { return geom.PlanOf(face).Area() }
