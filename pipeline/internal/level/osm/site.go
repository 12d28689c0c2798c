package osm

import (
	"maps"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
)

// site is a building on its ground.
type site struct {
	townplan.Building
	// Level is the height of its ground floor, and Footing how far the ground falls away below that.
	Level, Footing float64
	// Passages are the spaces that roads take through it. The walls along them are plain.
	Passages []townplan.Prism `json:",omitempty"`
}

// addBuildings meshes each cell's buildings in a step of its own. A building belongs to the cell of its middle.
func (def Definition) addBuildings(c *project.Context, l *layout.Layout, town *townplan.Town) error {
	w, err := newStyleTable(c)
	if err != nil {
		return err
	}
	stored, err := c.PutJSON(w)
	if err != nil {
		return err
	}
	byCell := map[[2]int][]site{}
	spaces := passages(l, town)
	for _, s := range def.sites(l, town.Buildings) {
		s.open(spaces)
		cell := l.Batch.CellAt(s.Bounds().Centre().Plan())
		byCell[cell] = append(byCell[cell], s)
	}
	cells := slices.SortedFunc(maps.Keys(byCell), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	results := make([]cellResult, len(cells))
	err = c.Each(len(cells), func(i int) (err error) {
		results[i], err = cellStep.Run(c, cellParams{byCell[cells[i]], stored, l.Key.With("osm")})
		return err
	})
	for i, result := range results {
		l.Pieces = append(l.Pieces, layout.Piece{Name: "osm", Cell: cells[i], Prefab: result.Prefab, Things: true})
		merge(town.Faults, result.Faults)
	}
	return err
}

// sites levels the ground under each building and claims it. Neighbours on a slope cut into each
// other's ground, so the footings are measured once all of it is graded.
func (def Definition) sites(l *layout.Layout, buildings []townplan.Building) []site {
	sites := make([]site, len(buildings))
	for i, b := range buildings {
		sites[i] = site{Building: b, Level: exact.Round(l.Ground.Natural(b.Masses[0].Entrance), 3)}
		for _, outline := range b.Outlines {
			l.Claims = append(l.Claims, layout.Claim{
				Kind: layout.Buildings, Name: b.Name, Where: def.Where, Area: outline, Low: sites[i].Level, High: sites[i].Level + b.Masses[0].Top,
			})
			pad := layout.Grade{Blend: 3, Yields: true}
			for _, corner := range geom.Hull(outline.Outline) {
				pad.Outline = append(pad.Outline, corner.Up(sites[i].Level))
			}
			l.Ground.Grade(pad)
		}
	}
	for i := range sites {
		s := &sites[i]
		for _, outline := range s.Outlines {
			for _, wall := range outline.Edges() {
				steps := math.Ceil(wall[0].Distance(wall[1]) / 4)
				for step := 0.0; step < steps; step++ {
					s.Footing = max(s.Footing, exact.Round(s.Level-l.Ground.Height(wall[0].Lerp(wall[1], step/steps)), 2))
				}
			}
		}
	}
	return sites
}
