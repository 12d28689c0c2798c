// Package assembly builds a prefab from a recipe: one variant of a model or a building, with every
// param, draw and name already resolved. It also finds the mistakes that only geometry shows.
package assembly

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// MaxTriangles is the most triangles that the parts of one variant may draw, before hidden ones go.
const MaxTriangles = 500_000

// Recipe is plain data, so its hash names the prefab that it makes.
type Recipe struct {
	Where source.Where
	// Building turns on the checks, and roots the prefab in the ground.
	Building bool `json:",omitempty"`
	WalkIn   bool `json:",omitempty"`
	Items    []Item
	Anchors  []wire.Anchor `json:",omitempty"`
	// Lot is zero when it is left to follow the building's size.
	Lot [2]float64
	// Budget is the most triangles that the near form may have, or zero.
	Budget int             `json:",omitempty"`
	Data   json.RawMessage `json:",omitempty"`
}

// Item is one copy of a written part, which is what a message can point at.
type Item struct {
	Name  string
	Where source.Where
	// Allow lists the checks that the item is excused from.
	Allow []string `json:",omitempty"`
	// Fitting marks something fixed to a wall or a roof, which the shell lacks.
	Fitting bool `json:",omitempty"`
	Group
}

// Reader gives a stored prefab's bytes.
type Reader func(store.Blob) ([]byte, error)

// Result is an assembled variant.
type Result struct {
	Prefab *prefab.Prefab
	// Marks are where the doors meet the ground.
	Marks    []wire.Anchor
	Findings []source.Diagnostic
}

// drawn is an item's geometry.
type drawn struct {
	*Item
	building.Drawing
	// imported is the near form of the item's imports.
	imported []prefab.Part
	bounds   geom.Bounds
}

// assembler builds one recipe.
type assembler struct {
	*Recipe
	read    Reader
	plans   []*building.Plan
	items   []drawn
	imports map[store.Blob]*prefab.Prefab
	Result
}

// Assemble builds the finished prefab.
func Assemble(r *Recipe, read Reader) (Result, error) {
	a := &assembler{Recipe: r, read: read, plans: Merge(r.Items).Plans, imports: map[store.Blob]*prefab.Prefab{}}
	a.Prefab = &prefab.Prefab{Data: r.Data, Lot: r.Lot}
	var whole building.Drawing
	var imported []prefab.Part
	triangles := 0
	for i := range r.Items {
		item, err := a.draw(&r.Items[i])
		if err != nil {
			return Result{}, err
		}
		for _, piece := range item.Pieces {
			triangles += piece.Faces.Triangles()
		}
		if triangles > MaxTriangles {
			return Result{}, source.Errorf(item.Where, "%q takes the parts past the limit of %d triangles", item.Name, MaxTriangles).
				WithHint("use fewer bays, repeats or sides, or split it into several things and place them in a level")
		}
		a.items = append(a.items, item)
		imported = append(imported, item.imported...)
		whole.Add(item.Drawing)
	}
	work := finish.Work{Pieces: whole.Pieces, Recesses: whole.Recesses, Rooted: r.Building, Lifts: r.WalkIn}
	a.Prefab.Fixtures, a.Prefab.Signs = whole.Fixtures, whole.Signs
	a.Prefab.Near = append(work.Parts(), imported...)
	a.Prefab.Anchors = append(a.Prefab.Anchors, r.Anchors...)
	a.addFar(triangles)
	a.addPictures()
	a.markDoors()
	a.seedWindows()
	a.markIndoorLights()
	if r.Building {
		a.check()
		a.fitLot()
	}
	a.checkBudget()
	return a.Result, nil
}

// draw makes an item's near form and its fixtures.
func (a *assembler) draw(item *Item) (drawn, error) {
	d := drawn{Item: item, bounds: geom.NoBounds()}
	d.Add(building.Drawing{Fixtures: item.Fixtures, Signs: item.Signs})
	for _, plan := range item.Plans {
		d.Add(plan.Near())
	}
	for _, s := range item.Solids {
		if s.Detail != finish.Far {
			s.Storey = a.storeyOf(s.Storey, s.Pose)
			d.Add(building.Drawing{Pieces: []finish.Piece{s.Piece(false)}, Fixtures: s.Fixtures()})
		}
	}
	for _, imported := range item.Imports {
		stored, err := a.load(imported.Prefab)
		if err != nil {
			return d, err
		}
		if imported.Name == "" {
			a.Prefab.Motion = stored.Motion
		}
		if imported.Detail != finish.Far {
			fixtures := stored.Fixtures
			fixtures.Anchors = nil
			if !imported.Collides {
				fixtures.Colliders = nil
			}
			prefab.AddFixtures(&d.Fixtures, fixtures, imported.Pose, "", 0)
			d.imported = append(d.imported, a.importedParts(imported, false)...)
			d.bounds = d.bounds.Union(imported.Bounds.Transformed(imported.Pose))
		}
	}
	for _, piece := range d.Pieces {
		d.bounds = d.bounds.Union(piece.Faces.Bounds())
	}
	return d, nil
}

// storeyOf keeps a storey that is known, and otherwise finds the one that something stands in.
func (a *assembler) storeyOf(known int, pose geom.Transform) int {
	if known > 0 {
		return known
	}
	for _, plan := range a.plans {
		known = max(known, plan.StoreyAt(pose.At))
	}
	return known
}

func (a *assembler) load(blob store.Blob) (*prefab.Prefab, error) {
	var err error
	if a.imports[blob] == nil {
		a.imports[blob], err = prefab.Load(a.read, blob)
	}
	return a.imports[blob], err
}

// importedParts is a form of an import that has been loaded.
func (a *assembler) importedParts(imported Import, far bool) (parts []prefab.Part) {
	for _, part := range a.imports[imported.Prefab].Form(far) {
		part.Name, part.Joint = cmp.Or(imported.Name, part.Name), imported.Joint
		part.Storey = a.storeyOf(imported.Storey, imported.Pose)
		if imported.Name != "" {
			part = part.Stiff()
		}
		if surface := part.Material.Surface; surface == prefab.Paved || surface == prefab.Loose {
			part.Paint = cmp.Or(part.Paint, imported.Paint)
		}
		if imported.Pose != geom.Identity() {
			part.Mesh = part.Mesh.Transformed(imported.Pose)
		}
		parts = append(parts, part)
	}
	return parts
}

// markDoors notes each door on the ground. A walk-in building also gets an anchor for every door.
func (a *assembler) markDoors() {
	for _, item := range a.items {
		count := 0
		for _, gap := range item.Gaps {
			if gap.Kind != building.Door {
				continue
			}
			count++
			mark := gap.Mark()
			mark.Name = fmt.Sprintf("%s-door-%d", item.Name, count)
			if mark.At[1] < groundFloor {
				a.Marks = append(a.Marks, mark)
			}
			if a.WalkIn {
				mark.Kind = building.Door
				a.Prefab.Anchors = append(a.Prefab.Anchors, mark)
			} else if mark.At[1] < groundFloor {
				a.Prefab.Doors = append(a.Prefab.Doors, mark)
			}
		}
	}
}

// seedWindows seeds each window by its place, so that adding one leaves the others their hours.
func (a *assembler) seedWindows() {
	for i := range a.Prefab.Windows {
		window, key := &a.Prefab.Windows[i], exact.Key(0)
		for _, coordinate := range window.Centre {
			key = key.At(int(math.Round(coordinate * 100)))
		}
		window.Seed = uint32(key)
	}
}

// markIndoorLights finds the lamps in furnished rooms.
func (a *assembler) markIndoorLights() {
	for i, light := range a.Prefab.Lights {
		a.Prefab.Lights[i].Indoor = light.Indoor || slices.ContainsFunc(a.plans, func(p *building.Plan) bool {
			storey := p.StoreyAt(geom.V3(light.At))
			return p.Furnished && storey > 0 && storey < p.RoofStorey()
		})
	}
}

// fitLot gives a building with no lot the least one, in whole metres, that holds it.
func (a *assembler) fitLot() {
	if bounds := a.Prefab.Bounds(); a.Lot == [2]float64{} && !bounds.Empty() {
		reach := bounds.Max.Max(bounds.Min.Scale(-1)).Scale(2)
		a.Prefab.Lot = [2]float64{math.Ceil(reach.X - 1e-6), math.Ceil(reach.Z - 1e-6)}
	}
}
