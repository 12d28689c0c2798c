package model

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Roof is a block's roof.
type Roof struct {
	roof.Definition
	Material Word   `doc:"The material of its covering. The default is slate, or felt when it is flat."`
	Paint    string `doc:"The paint group of its covering."`
	Trim     Word   `doc:"The material of its edges and its coping. The default is trim."`
	Gable    *Gable `doc:"Tiles for the gables, or a material of their own."`
}

// Gable is what the gables of a roof wear.
type Gable struct {
	Where  source.Where
	Tiles  Words         `is:"short" doc:"A row for each gable. A window that the roof leaves no room for is left out, and other parts stop at the roof."`
	Height Height        `doc:"The height of the row. The default is the top storey's."`
	Count  int           `default:"1" min:"0" max:"20" doc:"How many rows, one over another."`
	Bay    *source.About `min:"0.2" max:"1000" doc:"The width of a bay. The default is the top storey's."`
	Painted
}

// CappingWidth is that of the ridge tiles which a detailed look adds.
const CappingWidth = 0.3

// gable is the rows that stand on a block's top storey.
func (m *partBuilder) gable(block *building.Block, tiles *tiler) (*building.Storey, error) {
	if m.Roof == nil || m.Roof.Gable == nil {
		return nil, nil
	}
	def, top := m.Roof.Gable, building.Storey{}
	for _, storey := range block.Storeys {
		if storey.Count > 0 {
			top = storey
		}
	}
	look, lookErr := def.look(m.c, top.Look)
	gable := &building.Storey{Name: "gable", Height: cmp.Or(float64(def.Height), top.Height), Count: def.Count, Look: look, Bay: *cmp.Or(def.Bay, &top.Bay), Class: top.Class}
	row, rowErr := tiles.row(def.Tiles, gable.Height)
	gable.Rows = map[string]building.Row{building.All: row}
	return gable, errors.Join(lookErr, rowErr)
}

// check refuses the fields that the roof's shape has no use for.
func (r *Roof) check(where source.Where) error {
	switch {
	case r.Shape == "flat" && (r.Flare > 0 || r.Upturn > 0):
		return source.Errorf(where, "a flat roof cannot flare or turn up").WithHint("give it a `shape` such as hip")
	case r.Upturn > 0 && r.Overhang == 0:
		return source.Errorf(where.Field("upturn"), "the roof has no eaves to turn up").WithHint("add an `overhang`")
	}
	return nil
}

func (m *partBuilder) roof() (building.Roof, error) {
	def := cmp.Or(m.Roof, &Roof{Definition: roof.Definition{Shape: "flat"}})
	covering := "slate"
	if def.Shape == "flat" {
		covering = "felt"
	}
	resolved := building.Roof{Definition: def.Definition}
	if m.detailed && def.Capping == nil {
		resolved.Capping = new(CappingWidth)
	}
	if def.Capping != nil && *def.Capping > 0 && slices.Contains([]roof.Shape{"flat", "dome", "barrel"}, def.Shape) {
		m.warn(source.Errorf(m.Where.Field("roof").Field("capping"), "a %s roof has no ridge to cap", def.Shape).WithHint("remove `capping`"))
	}
	var errs [4]error
	errs[3] = def.check(m.Where.Field("roof"))
	resolved.Covering, errs[0] = Painted{def.Material, def.Paint}.lookOr(m.c, covering)
	resolved.Trim, errs[1] = Painted{Material: def.Trim}.lookOr(m.c, "trim")
	resolved.Glazing, errs[2] = Painted{}.lookOr(m.c, "glass")
	return resolved, errors.Join(errs[:]...)
}
