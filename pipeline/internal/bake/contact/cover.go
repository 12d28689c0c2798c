package contact

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Each square of this many metres may have one tuft or pebble, unless that would be more than maxSide along a cell.
const coverSpacing = 0.8

// abundance is the share of squares that have one, in the thick of a clump.
var abundance = map[string]float64{wire.Tufts: 0.75, wire.Pebbles: 0.25}

// A plot is a square's one place, and the topmost ground there.
type plot struct {
	at     geom.Vec3
	key    exact.Key
	ground *prefab.Part
	steep  bool
}

// Cover strews the open ground of the cell, wherever its topmost part has a material with cover.
func (m *Map) Cover(ground []prefab.Part) (covers []wire.Cover) {
	if !slices.ContainsFunc(ground, func(part prefab.Part) bool { return part.Material.Cover != "" }) {
		return nil
	}
	for _, p := range m.plots(ground) {
		if p.ground == nil || p.steep || p.key.At(2).Unit() >= abundance[p.ground.Material.Cover]*clump(p.at) {
			continue
		}
		if c := m.at(p.at); c.owner != 0 && float64(c.low) < p.at.Y+1 {
			continue
		}
		cover, color := wire.Cover{Kind: p.ground.Material.Cover}, p.ground.Material.Distant()
		for i := range cover.Color {
			cover.Color[i] = exact.Round(float64(color[i]), 3)
		}
		i := slices.IndexFunc(covers, func(c wire.Cover) bool { return c.Kind == cover.Kind && c.Color == cover.Color })
		if i < 0 {
			i, covers = len(covers), append(covers, cover)
		}
		covers[i].Points = append(covers[i].Points, [3]float64{exact.Round(p.at.X, 2), exact.Round(p.at.Y, 2), exact.Round(p.at.Z, 2)})
	}
	return covers
}

// clump is from 0 to 1, and the same over a few metres.
func clump(at geom.Vec3) float64 {
	patch := func(x, z, size float64) float64 {
		return exact.Key(0).At(int(math.Floor(x / size))).At(int(math.Floor(z / size))).Unit()
	}
	return math.Sqrt(patch(at.X, at.Z, 2.5)) * patch(at.X+at.Z, at.X-at.Z, 7)
}

func (m *Map) plots(ground []prefab.Part) []plot {
	metres := float64(m.side) * m.step
	side := min(maxSide, int(math.Ceil(metres/coverSpacing)))
	spacing, plots := metres/float64(side), make([]plot, side*side)
	cell := exact.Key(0).At(int(m.corner.X)).At(int(m.corner.Z))
	for i := range plots {
		key := cell.At(i)
		place := geom.Vec2{X: float64(i%side) + key.At(0).Unit(), Z: float64(i/side) + key.At(1).Unit()}
		plots[i] = plot{at: place.Up(math.Inf(-1)), key: key}
	}
	onGrid := func(p geom.Vec3) geom.Vec3 { return p.Plan().Sub(m.corner).Scale(1 / spacing).Up(p.Y) }
	for k := range ground {
		for t := range ground[k].Mesh.Triangles() {
			a, b, c := ground[k].Mesh.Triangle(t)
			face, steep := [3]geom.Vec3{onGrid(a), onGrid(b), onGrid(c)}, b.Sub(a).Cross(c.Sub(a)).Unit().Y < 0.8
			eachSquare(face, side, func(x, z int) {
				p := &plots[z*side+x]
				if y, within := heightIn(&face, p.at.Plan()); within && y > p.at.Y {
					p.at.Y, p.ground, p.steep = y, &ground[k], steep
				}
			})
		}
	}
	for i := range plots {
		plots[i].at = plots[i].at.Plan().Scale(spacing).Add(m.corner).Up(plots[i].at.Y)
	}
	return plots
}
