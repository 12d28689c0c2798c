package model

import (
	"cmp"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
)

// look is what was written, or else what is inherited. A material of its own also leaves the inherited paint group.
func (p Painted) look(c *project.Context, inherited finish.Look) (finish.Look, error) {
	if p.Material.Where == "" {
		return finish.Look{Material: inherited.Material, Paint: cmp.Or(p.Paint, inherited.Paint)}, nil
	}
	material, err := kit.Material(c, p.Material.Text, p.Material.Where)
	return finish.Look{Material: material, Paint: p.Paint}, err
}

// lookOr is what was written, or else a material of the standard kit.
func (p Painted) lookOr(c *project.Context, standard string) (finish.Look, error) {
	if p.Material.Where == "" {
		p.Material = Word{standard, kit.Standard}
	}
	return p.look(c, finish.Look{})
}
