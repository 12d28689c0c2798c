package custom

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Module lists the steps of the package.
func Module() project.Module { return project.Module{Steps: []engine.Runner{cellStep}} }

// Surface is a convex face. With a depth it faces up, and is the top of a solid.
type Surface struct {
	Material string
	Depth    float64
	Corners  []geom.Vec3
}

// A drawing is one cell's share of a section's surfaces.
type drawing struct {
	Materials map[string]prefab.Material
	Surfaces  []Surface
}

var cellStep = layout.SheetStep[drawing]("custom.cell")

// Draw implements layout.Drawing.
func (d drawing) Draw(on *layout.Canvas) {
	for _, s := range d.Surfaces {
		pen := on.Pen("surface", d.Materials[s.Material])
		if s.Depth == 0 {
			pen.Face(s.Corners...)
			continue
		}
		bottom := geom.Raised(s.Corners, -s.Depth)
		pen.Prism(bottom, s.Corners)
		pen.Underside(bottom...)
		pen.Solid(s.Corners, s.Depth)
	}
}

// AddSurfaces cuts a section's surfaces into cells. The solid ones take their ground.
func AddSurfaces(c *project.Context, l *layout.Layout, field *source.Node, surfaces []Surface) (err error) {
	sheets, materials := layout.NewSheets[drawing](l.Batch), map[string]prefab.Material{}
	for _, s := range surfaces {
		if _, known := materials[s.Material]; !known {
			if materials[s.Material], err = kit.Material(c, s.Material, field.Where()); err != nil {
				return err
			}
		}
		for _, cell := range sheets.Touching(geom.BoundsOf(s.Corners...)) {
			if cell.Materials == nil {
				cell.Materials = map[string]prefab.Material{}
			}
			cell.Materials[s.Material], cell.Surfaces = materials[s.Material], append(cell.Surfaces, s)
		}
		if s.Depth > 0 {
			claim := layout.Claim{Kind: layout.Barriers, Name: field.Key, Where: field.Where()}.Over(s.Corners...)
			claim.Low -= s.Depth
			l.Claims = append(l.Claims, claim)
		}
	}
	first := len(l.Pieces)
	err = sheets.Mesh(c, l, field.Key, cellStep)
	for i := first; i < len(l.Pieces); i++ {
		l.Pieces[i].Where = field.Where()
	}
	return err
}
