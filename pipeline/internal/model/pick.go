package model

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Anatomy is a variant as its parts, for an editor to point at.
type Anatomy struct {
	items []assembly.Item
	// parts is the written parts, with the changes of the tier and the design.
	parts *source.Node
}

// Dissect reads one variant of a model or a building.
func Dissect(c *project.Context, doc *source.Doc, choice prefab.Choice) (*Anatomy, error) {
	family, err := docFamily(c, doc)
	if err != nil {
		return nil, err
	}
	v, err := family.choose(c, Request{Choice: choice})
	if err != nil {
		return nil, err
	}
	drafted, err := v.draft(c, arguments{})
	if err != nil {
		return nil, err
	}
	recipe, err := readRecipe(c, drafted.Params.Recipe)
	if err != nil {
		return nil, err
	}
	parts, _, err := v.parts()
	return &Anatomy{recipe.Items, parts}, err
}

// Plans lists the blocks of storeys.
func (a *Anatomy) Plans() []*building.Plan { return assembly.Merge(a.items).Plans }

// Region is the space that one field of the source fills.
type Region struct {
	Where  source.Where
	Bounds geom.Bounds
}

// touch is how far a point of the mesh may lie from the recipe's surface, which is not yet on the grid.
const touch = 0.03

// RegionsAt lists the fields that made the surface at a point: the part, and then its roof, or its storey and its bay.
func (a *Anatomy) RegionsAt(p geom.Vec3) []Region {
	var nearest []Region
	least := math.Inf(1)
	for _, item := range a.items {
		if bounds, touched := touches(item.Group, p); touched {
			return []Region{{a.partOf(item).where, bounds}}
		}
		for _, plan := range item.Plans {
			if regions, distance := a.partOf(item).regionsOf(plan, p); distance < least {
				nearest, least = regions, distance
			}
		}
	}
	return nearest
}

// touches reports whether a point is on a solid, an import or a sign of a group, and gives the bounds of them all.
func touches(g assembly.Group, p geom.Vec3) (all geom.Bounds, touched bool) {
	all = geom.NoBounds()
	add := func(bounds geom.Bounds, onSurface bool) {
		all = all.Union(bounds)
		touched = touched || onSurface && bounds.Grown(touch).Touches(geom.BoundsOf(p))
	}
	for _, s := range g.Solids {
		for _, face := range s.Piece(false).Faces {
			add(face.Bounds(), math.Abs(p.Sub(face.Corners[0]).Dot(face.Normal)) < touch)
		}
	}
	for _, imported := range g.Imports {
		add(imported.Bounds.Transformed(imported.Pose), true)
	}
	for _, sign := range g.Signs {
		half := sign.Normal.Plan().Right().Scale(sign.Size[0] / 2).Up(sign.Size[1] / 2)
		add(geom.BoundsOf(sign.Centre.Add(half), sign.Centre.Sub(half)), true)
	}
	return all, touched
}

// writtenPart is a part of the document. Its node is nil for one that the document does not list.
type writtenPart struct {
	node  *source.Node
	where source.Where
}

// partOf finds the part that an item is a copy of, or that uses the model which it is from.
func (a *Anatomy) partOf(item assembly.Item) writtenPart {
	name, _, _ := strings.Cut(item.Name, ".")
	if a.parts != nil {
		for _, part := range a.parts.Items {
			if part.Where() == item.Where || part.Key == name {
				return writtenPart{part, part.Where()}
			}
		}
	}
	return writtenPart{nil, item.Where}
}

// regionsOf also gives how far the point is from the block.
func (part writtenPart) regionsOf(plan *building.Plan, world geom.Vec3) (regions []Region, distance float64) {
	p, whole := plan.Pose.Inverse().Point(world), plan.Bounds()
	regions = []Region{{part.where, whole.Transformed(plan.Pose)}}
	add := func(n *source.Node, bounds geom.Bounds, low, high float64) {
		if n != nil {
			bounds.Min.Y, bounds.Max.Y = low, high
			regions = append(regions, Region{n.Where(), bounds.Transformed(plan.Pose)})
		}
	}
	wall, along, distance := nearestWall(plan, p.Plan())
	if p.Y > plan.Height()-touch {
		add(part.node.Get("roof"), whole, plan.Height(), whole.Max.Y)
		if plan.Footprint.Contains(p.Plan()) {
			distance = 0
		}
		// The wall of a block that stands on this one is nearer than this roof.
		return regions, distance + touch + max(0, p.Y-whole.Max.Y) + float64(0.1*(p.Y-plan.Height()))
	}
	floor := plan.Floors[max(0, slices.IndexFunc(plan.Floors, func(f building.Floor) bool { return p.Y < f.Base+f.Height }))]
	storey := part.node.Get("storeys").Get(floor.Storey)
	add(storey, whole, floor.Base, floor.Base+floor.Height)
	var tiles []string
	for _, bay := range floor.Bays[wall] {
		if bay.Tile == 0 {
			continue
		}
		tiles = append(tiles, plan.Tiles[bay.Tile-1].Name)
		if w := plan.Walls[wall]; bay.From <= along && along < bay.To {
			bounds := geom.BoundsOf(w.At(bay.From).Up(0), w.At(bay.To).Up(0))
			add(tileNode(storey, w, tiles), bounds, floor.Base, floor.Base+floor.Height)
		}
	}
	return regions, distance + max(0, -p.Y)
}

func nearestWall(plan *building.Plan, p geom.Vec2) (wall int, along, distance float64) {
	distance = math.Inf(1)
	for i, w := range plan.Walls {
		on := min(max(p.Sub(w.From).Dot(w.To.Sub(w.From).Unit()), 0), w.Length())
		if gap := w.At(on).Distance(p); gap < distance {
			wall, along, distance = i, on, gap
		}
	}
	return wall, along, distance
}

// tileNode is the entry in a wall's row that made the last of some tiles, or else the row.
// The tiles count from the wall's left end, because a row may name one of them twice.
func tileNode(storey *source.Node, w building.Wall, tiles []string) *source.Node {
	faces := storey.Get("faces")
	row := cmp.Or(faces.Get(w.Alias), faces.Get(w.Face), storey.Get(w.Side), storey.Get(building.Other), storey.Get(building.All))
	if row == nil {
		return nil
	}
	found, rest := row, row.Items
	for _, tile := range tiles {
		i := slices.IndexFunc(rest, func(entry *source.Node) bool {
			return path.Base(strings.TrimRight(entry.Text, "* ")) == path.Base(tile)
		})
		switch {
		case i < 0:
			found = row
		case strings.HasSuffix(rest[i].Text, "*"):
			found, rest = rest[i], rest[i:]
		default:
			found, rest = rest[i], rest[i+1:]
		}
	}
	return found
}
