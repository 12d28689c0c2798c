package content

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// CellData is all that a cell holds apart from its triangles, in world metres.
type CellData struct {
	Fixtures
	// Placements are sorted by name.
	Placements []Placement

	wire wire.Fixtures
	// solids and liquids are filed for the first question that needs them.
	solids, liquids func() *collide.Set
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
	if i, own := l.index[cell.At]; own {
		return l.cell(ctx, i)
	}
	return l.readCell(ctx, cell.Data)
}

func (l *Level) cell(ctx context.Context, i int) (*CellData, error) {
	if data := l.loaded[i].Load(); data != nil {
		return data, nil
	}
	data, err := l.readCell(ctx, l.Cells[i].Data)
	if err != nil {
		return nil, err
	}
	l.loaded[i].CompareAndSwap(nil, data)
	return cmp.Or(l.loaded[i].Load(), data), nil
}

func (l *Level) readCell(ctx context.Context, ref Ref) (*CellData, error) {
	var w wire.CellData
	if err := l.content.readJSON(ctx, wire.Ref(ref), &w); err != nil {
		return nil, err
	}
	for _, collider := range slices.Concat(w.Colliders, w.Liquids) {
		if !collide.Sound(collider) {
			return nil, fmt.Errorf("%s: the numbers of a %s do not agree", ref.Path, collider.Shape)
		}
	}
	solids, liquids := w.Colliders, w.Liquids
	return &CellData{
		Fixtures: fixturesOf(w.Fixtures), Placements: converted(w.Placements, placementOf),
		wire:    wire.Fixtures{Colliders: solids, Liquids: liquids},
		solids:  sync.OnceValue(func() *collide.Set { return collide.NewSet(solids) }),
		liquids: sync.OnceValue(func() *collide.Set { return collide.NewSet(liquids) }),
	}, nil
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
