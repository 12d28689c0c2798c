package model

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// TileEntry is an entry in a kit's tiles. It is drawn in the bay's frame: x along the wall from the
// bay's middle, y up from the floor, and z out. $width and $height are the bay's.
type TileEntry struct {
	Params  source.Params          `doc:"Named values with their defaults. The params of a part with a footprint override them."`
	Width   source.Later[float64]  `min:"0.2" max:"1000" doc:"A fixed width, in place of the bay's."`
	Least   [2]float64             `min:"0" max:"60" doc:"The least width and height that the tile is drawn at. It is squeezed into a smaller bay."`
	Opening source.Later[*Opening] `doc:"A hole in the wall, and what closes it."`
	Parts   Parts                  `doc:"Sills, shutters and the like. One with no material takes the wall's."`
}

// Opening is a hole in a tile's wall.
type Opening struct {
	Where  source.Where
	Kind   string      `default:"window" enum:"window,door,recess" doc:"A window is listed for the night. A door is marked, and stands open in a walk-in building. A recess is neither."`
	Size   [2]float64  `is:"required" min:"0.05" doc:"Its width and height."`
	At     *[2]float64 `doc:"The middle of its foot, as [x, y]. By default a door is on the floor, and a window a little above the middle of the wall."`
	Arch   bool        `doc:"Rounds its top."`
	Depth  float64     `default:"0.18" min:"0.05" max:"5" doc:"How far into the wall its fill lies."`
	Fill   Word        `doc:"The material that closes it. The default is glass for a window, wood-dark for a door and the wall's for a recess."`
	Paint  string      `doc:"The paint group of its fill."`
	Frame  Word        `doc:"The material of its reveal, its border and its bars. With none it has no border or bars."`
	Border float64     `default:"0.07" min:"0" max:"5" doc:"The width of the frame's border."`
	Panes  [2]int      `default:"[1, 1]" min:"1" max:"32" doc:"The columns and rows that the frame's bars divide it into."`
	Class  string      `doc:"A window's class, which defaults to home; or a door's mark, which is door, gate or dock."`
}

// The bay that a tile is drawn for when no wall is known.
const standardWidth, standardHeight = 3.0, 3.2

// tiler draws the tiles of one block.
type tiler struct {
	*drafter
	args   source.Params
	caller *source.Scope
	walkIn bool
	// entries holds the definition of each tile that find has given.
	entries map[*building.Tile]TileEntry
	found   map[foundTile]*building.Tile
}

type foundTile struct {
	node   *source.Node
	height float64
}

func newTiler(d *drafter, args source.Params, caller *source.Scope, walkIn bool) *tiler {
	return &tiler{d, args, caller, walkIn, map[*building.Tile]TileEntry{}, map[foundTile]*building.Tile{}}
}

// Tile gives a kit's tile as drawn for a bay of about 3 m, which a block with no drawer stretches to fit.
func Tile(c *project.Context, name string, where source.Where) (*building.Tile, error) {
	node, err := kit.Tile(c, name, where)
	if err != nil {
		return nil, err
	}
	return standardTile(c, node)
}

func standardTile(c *project.Context, node *source.Node) (*building.Tile, error) {
	t := newTiler(newDrafter(c), nil, source.NewScope(0), false)
	tile, err := t.read(node, standardHeight)
	if err != nil {
		return nil, err
	}
	return t.draw(tile, max(cmp.Or(tile.Width, standardWidth), tile.Least[0]), max(standardHeight, tile.Least[1]))
}

// checkTile tries a tile that nothing may be using yet.
func checkTile(c *project.Context, node *source.Node) error {
	_, err := standardTile(c, node)
	return err
}

// find gives a tile that is not drawn yet, since its width must be known before its bay is.
func (t *tiler) find(name Word, height float64) (*building.Tile, error) {
	node, err := kit.Tile(t.c, name.Text, name.Where)
	if err != nil {
		return nil, err
	}
	key := foundTile{node, height}
	if t.found[key] == nil {
		t.found[key], err = t.read(node, height)
	}
	return t.found[key], err
}

func (t *tiler) read(node *source.Node, height float64) (*building.Tile, error) {
	var entry TileEntry
	if err := source.Decode(node, source.NewScope(0), &entry); err != nil {
		return nil, err
	}
	tile := &building.Tile{Name: node.Key, Least: entry.Least, Glazed: glazed(entry.Opening.Node)}
	width, err := entry.Width.Decode(t.scope(tile, entry, source.Params{value("height", height)}))
	tile.Width = width
	t.entries[tile] = entry
	return tile, err
}

// glazed reports whether a written opening is a window.
func glazed(opening *source.Node) bool {
	kind := opening.Get("kind")
	return opening != nil && (kind == nil || kind.Text == building.Window)
}

func (t *tiler) scope(tile *building.Tile, entry TileEntry, values source.Params) *source.Scope {
	scope := source.NewScope(t.caller.Key.With(tile.Name)).WithValue("detailed", t.detailed).WithParams(entry.Params).WithArgs(t.args, t.caller).WithParams(values)
	t.scopes = append(t.scopes, scope)
	return scope
}

// checkArgs refuses a param that no tile in any kit has. One that only the tiles in use lack may be meant for another design.
func (t *tiler) checkArgs() error {
	var known []string
	for _, entry := range t.entries {
		known = append(known, entry.Params.Names()...)
	}
	if checkParams(t.args, known) == nil {
		return nil
	}
	for _, name := range t.c.KitEntries(kit.Tiles) {
		if node, err := kit.Tile(t.c, name, ""); err == nil {
			known = append(known, node.Get("params").Keys()...)
		}
	}
	slices.Sort(known)
	return checkParams(t.args, slices.Compact(known))
}

// draw is a building.Drawer.
func (t *tiler) draw(plain *building.Tile, width, height float64) (*building.Tile, error) {
	entry, tile := t.entries[plain], *plain
	scope := t.scope(plain, entry, source.Params{value("width", width), value("height", height), value("shut", !t.walkIn)})
	opening, err := entry.Opening.Decode(scope)
	if err == nil && opening != nil {
		tile.Opening, err = opening.resolve(t.c, height)
	}
	s, partsErr := t.sheet(entry.Parts.Node, nil, setting{scope: scope, collider: new(false), inTile: true, backed: true})
	group := assembly.Merge(s.items)
	if len(group.Imports) > 0 {
		partsErr = source.Errorf(entry.Parts.Node.Where(), "a tile cannot hold an imported model").WithHint("attach the model to the building's bays, with `each: true`")
	}
	tile.Size = [2]float64{width, height}
	tile.Solids, tile.Signs, tile.Lights = group.Solids, group.Signs, group.Lights
	return &tile, errors.Join(err, partsErr)
}

func (o *Opening) resolve(c *project.Context, height float64) (*building.Opening, error) {
	resolved := &building.Opening{Kind: o.Kind, Size: o.Size, Arch: o.Arch, Depth: o.Depth, FrameWidth: o.Border, Panes: o.Panes}
	fill := Painted{o.Fill, o.Paint}
	var errs [3]error
	switch sill := max(0, min(float64(0.6*(height-o.Size[1])), 1)); o.Kind {
	case building.Door:
		resolved.Class = cmp.Or(o.Class, building.Door)
		resolved.Fill, errs[0] = fill.lookOr(c, "wood-dark")
	case building.Window:
		resolved.Class, resolved.At[1] = cmp.Or(o.Class, "home"), sill
		resolved.Fill, errs[0] = fill.lookOr(c, "glass")
	default:
		resolved.At[1] = sill
		resolved.Fill, errs[0] = fill.look(c, finish.Look{})
	}
	resolved.At = *cmp.Or(o.At, &resolved.At)
	if resolved.At[1] < 0 {
		errs[1] = source.Errorf(o.Where.Field("at"), "the opening starts below its floor").WithHint("at is [x, y], with y from 0 at the floor")
	}
	if o.Frame.Where != "" {
		resolved.Frame = new(finish.Look)
		*resolved.Frame, errs[2] = Painted{Material: o.Frame}.look(c, finish.Look{})
	}
	return resolved, errors.Join(errs[:]...)
}
