package model

import (
	"cmp"
	"errors"

	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
)

// Roof is a block's roof.
type Roof struct {
	roof.Definition
	Material Word   `doc:"The material of its covering. The default is slate, or felt when it is flat."`
	Paint    string `doc:"The paint group of its covering."`
	Trim     Word   `doc:"The material of its edges and its coping. The default is trim."`
}

func (m *partBuilder) roof() (building.Roof, error) {
	def := cmp.Or(m.Roof, &Roof{Definition: roof.Definition{Shape: "flat"}})
	covering := "slate"
	if def.Shape == "flat" {
		covering = "felt"
	}
	resolved := building.Roof{Definition: def.Definition}
	var errs [3]error
	resolved.Covering, errs[0] = Painted{def.Material, def.Paint}.lookOr(m.c, covering)
	resolved.Trim, errs[1] = Painted{Material: def.Trim}.lookOr(m.c, "trim")
	resolved.Glazing, errs[2] = Painted{}.lookOr(m.c, "glass")
	return resolved, errors.Join(errs[:]...)
}
