package osm

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// entrance names the wall that has the door.
const entrance = "entrance"

// blocks describes a mass as an artist would. The building's key draws its materials, so its parts match.
func (w *styleTable) blocks(m townplan.Mass, key exact.Key) []building.Block {
	s := styles[m.Style]
	walls := w.finished(m.Walls, s.walls, key.With("walls"))
	if m.Roof.Shape == "flat" && m.Style != townplan.Canopy {
		s.roofs = deck
	}
	block := building.Block{
		Name: m.Name, Footprint: m.Footprint, Base: m.Base, Faces: map[string]geom.Vec2{entrance: m.Entrance}, Storeys: w.storeys(m, walls),
		Roof: building.Roof{Definition: m.Roof, Covering: w.finished(m.Covering, s.roofs, key.With("roof")), Trim: w.look(trim), Glazing: w.look(glazing)},
	}
	if w.Detailed {
		block.Roof.Capping = new(model.CappingWidth)
	}
	if m.Style == townplan.Canopy {
		return canopy(block, m.Prism, walls)
	}
	return []building.Block{block}
}

func (w *styleTable) storeys(m townplan.Mass, walls finish.Look) []building.Storey {
	s := styles[m.Style]
	row := func(tile string) building.Row { return building.Row{{Tile: w.Tiles[tile], Repeat: true}} }
	upper := building.Storey{
		Name: "upper", Height: (m.Top - m.Base) / float64(m.Storeys), Count: m.Storeys, Look: walls,
		Bay: source.About{Value: s.bay, About: true}, Rows: map[string]building.Row{building.All: row(s.upper)},
	}
	if s.dressed && m.Storeys > 2 {
		upper.Cornice = w.course("cove", building.Course{Height: 0.3, Out: 0.2, Look: w.look(trim)})
	}
	if m.Base > 0.5 {
		return []building.Storey{upper}
	}
	ground := upper
	ground.Name, ground.Count, ground.Cornice = "ground", 1, nil
	ground.Rows = map[string]building.Row{
		building.All: row(s.ground), building.Court: row(s.upper),
		entrance: {row(s.street)[0], {Tile: w.Tiles[s.door]}, row(s.street)[0]},
	}
	if w.Detailed && m.Style != townplan.Unadorned {
		ground.Plinth = &building.Course{Height: 0.4, Out: 0.06, Look: w.look(foundation)}
		ground.Plinth.Profile = solid.Moulding("chamfer").Profile().InUnitSquare(true)
	}
	if w.Detailed && upper.Cornice != nil {
		ground.Cornice = w.course("drip", building.Course{Height: 0.2, Out: 0.08, Look: w.look(trim)})
	}
	upper.Count--
	return []building.Storey{ground, upper}
}

// course is square unless the look is detailed.
func (w *styleTable) course(moulding solid.Moulding, course building.Course) *building.Course {
	if w.Detailed {
		course.Profile = moulding.Profile().InUnitSquare(false)
	}
	return &course
}

// plain is a block with one bare storey and a flat top.
func plain(name string, p townplan.Prism, look finish.Look) building.Block {
	return building.Block{
		Name: name, Footprint: p.Footprint, Base: p.Base, Roof: building.Roof{Definition: roof.Definition{Shape: "flat"}},
		Storeys: []building.Storey{{Name: "plain", Height: p.Top - p.Base, Count: 1, Look: look, Bay: source.About{Value: 50, About: true}}},
	}
}

// canopy is a roof with no walls. It stands on posts, unless the map hangs it in the air.
func canopy(block building.Block, space townplan.Prism, look finish.Look) []building.Block {
	const slab, inset, halfPost, spacing = 0.3, 0.4, 0.1, 2.5
	underside := max(space.Top-slab, space.Base)
	top := plain(block.Name, townplan.Prism{Footprint: space.Footprint, Base: underside, Top: space.Top}, look)
	top.Roof = block.Roof
	blocks := []building.Block{top}
	pieces, _ := space.Footprint.Offset(-inset)
	if space.Base > 3 || underside < 1 || len(pieces) == 0 {
		return blocks
	}
	half, corners := geom.Vec2{X: halfPost, Z: halfPost}, pieces[0].Outline
	last := corners[len(corners)-1].Add(geom.Vec2{X: 2 * spacing})
	for _, at := range corners {
		if at.Distance(last) > spacing {
			post := geom.Polygon{Outline: geom.Rectangle(at.Sub(half), at.Add(half))}
			blocks = append(blocks, plain(block.Name, townplan.Prism{Footprint: post, Top: underside}, look))
			last = at
		}
	}
	return blocks
}
