package assembly

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// What an item may be allowed to do, which is otherwise a mistake.
const (
	Floating    = "floating"
	Covering    = "covering"
	Overhanging = "overhanging"
	Unreachable = "unreachable"
)

const (
	// groundFloor is the height under which a door can be walked up to, by steps or from a lorry.
	groundFloor = 1.5
	// eaves is how far a block's roof and trim may reach over the edge of the lot.
	eaves = 1.0
)

func (a *assembler) fail(d *source.Diagnostic) { a.Findings = append(a.Findings, *d) }

func (a *assembler) warn(d *source.Diagnostic) {
	d.Severity = source.Warning
	a.fail(d)
}

func (a *assembler) check() {
	scene := newScene(a.items)
	a.checkSupport(scene)
	a.checkOpenings(scene)
	a.checkDoor()
	a.checkReach()
	for _, item := range a.items {
		a.checkLot(item)
		for _, plan := range item.Plans {
			if warning := plan.RoofWarning(); warning != "" {
				a.warn(source.Errorf(item.Where.Field("roof"), "%s", warning).WithHint("simplify the outline, or lower the overhang"))
			}
		}
	}
}

func (a *assembler) checkBudget() {
	count := prefab.Triangles(a.Prefab.Near)
	if a.Budget == 0 || count <= a.Budget {
		return
	}
	shares, heaviest := map[string]int{}, ""
	for _, part := range a.Prefab.Near {
		shares[part.Name] += part.Mesh.Triangles()
		if shares[part.Name] > shares[heaviest] {
			heaviest = part.Name
		}
	}
	a.fail(source.Errorf(a.Where.Field("budget"), "%d triangles exceed the budget of %d", count, a.Budget).
		WithHint("%q has the most, %d; simplify it, or raise the budget", heaviest, shares[heaviest]))
}

func (a *assembler) checkDoor() {
	first := slices.IndexFunc(a.items, func(item drawn) bool { return len(item.Plans) > 0 })
	for _, item := range a.items {
		if slices.ContainsFunc(item.Gaps, func(gap building.Gap) bool { return gap.Kind == building.Door }) {
			return
		}
	}
	if first >= 0 {
		a.warn(source.Errorf(a.items[first].Where.Field("storeys"), "the building has storeys but no door").
			WithHint("add one to a row, as in `front: [door, sash*]`, on a wall that no other part covers"))
	}
}

func (a *assembler) checkLot(item drawn) {
	if a.Lot == [2]float64{} || item.bounds.Empty() || slices.Contains(item.Allow, Overhanging) {
		return
	}
	bounds := item.bounds
	if len(item.Plans) > 0 {
		bounds = bounds.Grown(-eaves)
		for _, plan := range item.Plans {
			for _, corner := range plan.Footprint.Outline {
				bounds = bounds.With(plan.Pose.Point(corner.Up(0)))
			}
		}
	}
	half := geom.V2(a.Lot).Scale(0.5)
	sides := []string{building.Left, building.Right, building.Back, building.Front}
	beyond := []float64{-bounds.Min.X - half.X, bounds.Max.X - half.X, -bounds.Min.Z - half.Z, bounds.Max.Z - half.Z}
	if most := slices.Max(beyond); most > 0.01 {
		a.fail(source.Errorf(item.Where, "%q leaves the lot by %.2f m at the %s", item.Name, most, sides[slices.Index(beyond, most)]).
			WithHint("the lot is %v by %v m, centred on the origin; move the part, enlarge `lot`, or add `allow: %s`", a.Lot[0], a.Lot[1], Overhanging))
	}
}
