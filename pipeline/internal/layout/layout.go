// Package layout is what a level becomes before it is baked: placements, one-off surfaces and gameplay
// data. The sections of a level add to one Layout in turn, and speak to each other only through it.
package layout

import (
	"encoding/json"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// MaxExtent is how far from the origin a level may reach, in metres. Beyond it, 32-bit floats no
// longer hold the position grid.
const MaxExtent = 32000

// Horizon names the pieces that lie beyond the terrain, which are only scenery.
const Horizon = "horizon"

// Everywhere names the area that the terrain covers.
const Everywhere = "terrain"

// Layout is a level in the making.
type Layout struct {
	// Where is the level's document.
	Where source.Where
	// Drive is the side of the road that traffic keeps to: left or right.
	Drive string
	// Broken is set when an earlier section failed, so that what it would have named is not missed aloud.
	Broken bool
	// Key is the level's seed. Derive each draw from it by name.
	Key   exact.Key
	Batch Batch
	// Ground is level at y = 0 until a terrain replaces it.
	Ground Ground

	Placements []Placement
	Pieces     []Piece
	// Routes are the roads and tracks that things stand along, by name.
	Routes map[string]*Route
	// Areas are the named regions that things are scattered in.
	Areas map[string][]geom.Polygon
	// Claims is the ground that is taken.
	Claims []Claim
	// Traffic is the road graph of every section so far, or nil.
	Traffic *wire.RoadGraph

	// Level gathers the gameplay data. Baking adds the cells.
	Level wire.Level
	Stats wire.Stats
}

// New is an empty layout.
func New(name string, key exact.Key, batch Batch) *Layout {
	return &Layout{
		Drive: "right", Key: key, Batch: batch, Ground: Flat{}, Routes: map[string]*Route{}, Areas: map[string][]geom.Polygon{},
		Level: wire.Level{Name: name, CellSize: batch.Cell}, Stats: wire.Stats{},
	}
}

// HasTerrain reports whether there is ground to draw.
func (l *Layout) HasTerrain() bool { return l.Ground != Flat{} }

// Corners lists the corners of the cell of each piece and each placement, in no order. It leaves out the horizon.
func (l *Layout) Corners() (corners geom.Ring) {
	cells := map[[2]int]bool{}
	for _, piece := range l.Pieces {
		if piece.Name != Horizon {
			cells[piece.Cell] = true
		}
	}
	for i := range l.Placements {
		cells[l.Batch.CellAt(l.Placements[i].At.Plan())] = true
	}
	for cell := range cells {
		corners = append(corners, geom.Rectangle(l.Batch.Square(cell))...)
	}
	return corners
}

// Batch says how a level is cut and merged.
type Batch struct {
	Cell      float64 `default:"64" min:"4" max:"4096" doc:"The side of a cell, in metres."`
	Instance  string  `default:"auto" enum:"auto,never" doc:"auto instances loose pieces, and props repeated often enough to pay for a draw call."`
	Far       bool    `default:"true" doc:"Whether each cell gets a far mesh."`
	Occlusion bool    `default:"true" doc:"Whether baked occlusion darkens the vertex colours."`
}

// CellAt is the grid index of the cell that holds a point.
func (b Batch) CellAt(p geom.Vec2) [2]int {
	return [2]int{int(math.Floor(p.X / b.Cell)), int(math.Floor(p.Z / b.Cell))}
}

// Square gives the least and the greatest corner of a cell.
func (b Batch) Square(cell [2]int) (lo, hi geom.Vec2) {
	corner := func(by int) geom.Vec2 {
		return geom.Vec2{X: float64(cell[0] + by), Z: float64(cell[1] + by)}.Scale(b.Cell)
	}
	return corner(0), corner(1)
}

// Placement is a shared prefab standing in a level. It belongs whole to the cell of its origin.
type Placement struct {
	// Name is unique in the level.
	Name string
	// Where is the field that made it.
	Where source.Where
	Built *prefab.Built
	At    geom.Vec3
	Turn  float64
	// Tilt and Roll lean it, in degrees, as they do a part.
	Tilt, Roll float64
	Scale      geom.Vec3
	// Loose marks a piece that a game may knock over.
	Loose bool
	prefab.Dress
	// Data is the prefab's data with the placement's own laid over it.
	Data json.RawMessage
}

// Transform maps the prefab's frame into the world.
func (p *Placement) Transform() geom.Transform {
	return geom.Scaled(p.Scale).Leant(p.Tilt, p.Roll).Then(geom.Placed(p.At, p.Turn))
}

// Piece is one cell's share of a one-off surface: a stored prefab in world metres.
type Piece struct {
	// Name is the section that made it, such as "terrain".
	Name   string
	Cell   [2]int
	Prefab store.Blob
	// Things is set when it holds things that stand on the ground, which may darken the next cell.
	Things bool `json:",omitempty"`
	// Where is the field that made whatever no claim covers. It is no part of a step's key.
	Where source.Where `json:"-"`
}
