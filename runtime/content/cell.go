package content

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// CellData is all that a cell holds apart from its triangles, in world metres.
type CellData struct {
	Fixtures
	// Placements are sorted by name.
	Placements []Placement

	// solids gives one solid for each collider. They are made for the first ray cast.
	solids func() []collide.Convex
}

// Placement is one named thing in a level.
type Placement struct {
	Name string
	// Use is the asset's ID, and Variant names a building's variant. A mapped building has neither.
	Use, Variant string
	At           [3]float64
	Turn         float64
	// Tilt and Roll lean it, in degrees. It rolls its top towards -X, tilts it towards +Z, and then turns.
	Tilt, Roll float64
	Scale      [3]float64
	// Loose marks a piece that the game may knock over.
	Loose  bool
	Bounds Bounds
	Data   json.RawMessage
	// Ranges and Slots find its triangles in the cell's mesh, and FarRanges and FarSlots in the far mesh.
	Ranges, FarRanges []Range
	Slots, FarSlots   []Slot
}

// Cell fetches a cell's data, and keeps it until Forget.
func (l *Level) Cell(ctx context.Context, cell Cell) (*CellData, error) {
	if data, ok := l.loaded.Load(cell.At); ok {
		return data.(*CellData), nil
	}
	var w wire.CellData
	if err := l.content.readJSON(ctx, wire.Ref(cell.Data), &w); err != nil {
		return nil, err
	}
	for _, collider := range w.Colliders {
		if collider.Heightfield != nil && !collide.Sound(collider.Heightfield) {
			return nil, fmt.Errorf("%s: a heightfield's heights do not fill its grid", cell.Data.Path)
		}
	}
	data, _ := l.loaded.LoadOrStore(cell.At, &CellData{
		Fixtures: fixturesOf(w.Fixtures), Placements: converted(w.Placements, placementOf),
		solids: sync.OnceValue(func() []collide.Convex { return converted(w.Colliders, collide.Solid) }),
	})
	return data.(*CellData), nil
}

func placementOf(p wire.Placement) Placement {
	slotOf := func(s wire.Slot) Slot { return Slot(s) }
	scale := [3]float64{1, 1, 1}
	if p.Scale != nil {
		scale = *p.Scale
	}
	return Placement{
		Name: p.Name, Use: p.Use, Variant: p.Variant, At: p.At, Turn: p.Turn, Tilt: p.Tilt, Roll: p.Roll, Scale: scale, Loose: p.Loose, Bounds: Bounds(p.Bounds), Data: p.Data,
		Ranges: converted(p.Ranges, rangeOf), FarRanges: converted(p.FarRanges, rangeOf),
		Slots: converted(p.Slots, slotOf), FarSlots: converted(p.FarSlots, slotOf),
	}
}
