package road

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A canvas gives pens by the names of their materials.
type canvas struct {
	*layout.Canvas
	materials map[string]prefab.Material
}

func (c *canvas) pen(part, material string) layout.Pen { return c.Pen(part, c.materials[material]) }

// A drawing is one cell's share of a network.
type drawing struct {
	Materials map[string]prefab.Material
	Ribbons   []ribbon    `json:",omitempty"`
	Junctions []*junction `json:",omitempty"`
	Gates     []gate      `json:",omitempty"`
	Piers     []pier      `json:",omitempty"`
	Bays      []bay       `json:",omitempty"`
	Medians   []median    `json:",omitempty"`
	Markings  []marking   `json:",omitempty"`
}

var cellStep = layout.SheetStep[drawing]("road.cell")

// Draw implements layout.Drawing.
func (p drawing) Draw(on *layout.Canvas) {
	c := &canvas{on, p.Materials}
	for _, r := range p.Ribbons {
		for _, s := range r.Spans {
			s.draw(c, r.Style)
		}
	}
	for _, j := range p.Junctions {
		j.draw(c)
	}
	for _, g := range p.Gates {
		g.draw(c)
	}
	for _, each := range p.Piers {
		structures[each.Structure].pier(each, c)
	}
	for _, each := range p.Bays {
		structures[each.Structure].bay(each, c)
	}
	for _, m := range p.Medians {
		m.draw(c)
	}
	for _, m := range p.Markings {
		c.pen("lines", m.Material).NearOnly().Face(m.Face...)
	}
}

// takeMaterials copies the materials that the drawing may name.
func (p *drawing) takeMaterials(all map[string]prefab.Material) {
	names := slices.Clone(structureMaterials)
	for _, r := range p.Ribbons {
		names = append(names, r.Style.Surface, r.Style.Pavement)
		for _, l := range r.Style.Lines {
			names = append(names, l.Material)
		}
	}
	for _, j := range p.Junctions {
		names = append(names, j.Style.Surface, j.Style.Pavement)
	}
	for _, m := range p.Medians {
		names = append(names, cmp.Or(m.Material, concrete))
	}
	for _, m := range p.Markings {
		names = append(names, m.Material)
	}
	p.Materials = map[string]prefab.Material{}
	for _, name := range names {
		p.Materials[name] = all[name]
	}
}
