// Package building turns a footprint, its storeys and their facade tiles into walls, openings, floors
// and a roof. It reads no sources, so a step may call it.
//
// A Block says what is wanted. Lay divides its walls into bays, which gives a Plan: plain data that can
// be moved, attached to and covered by its neighbours. The Plan then draws each form.
package building

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The limits of one block.
const (
	MaxFloors = 250
	MaxBays   = 40_000
)

// The rows that serve several faces. A face takes its own row, then its side's, then Other, then All.
const (
	Other = "other"
	All   = "all"
)

// Block is one footprint with its storeys and its roof.
type Block struct {
	Name  string
	Where source.Where
	// Footprint is cleaned and has no flaw.
	Footprint geom.Polygon
	// Round makes each wall one bay, and all the walls of a side one face.
	Round bool
	// Lot, if the footprint is one, says which side each wall is on.
	Lot *Lot
	// Faces names the walls nearest to some points.
	Faces map[string]geom.Vec2
	// Base is the height that the block stands at. One that is raised has an underside.
	Base float64
	// Storeys run from the bottom up.
	Storeys []Storey
	Roof    Roof
	// Gable holds the row of the gables, under All.
	Gable *Storey
}

// Storey is one or more floors that look alike.
type Storey struct {
	Name   string
	Height float64
	Count  int
	finish.Look
	Bay source.About
	// Rows are keyed by a face, a side, Other or All. A face with none is plain wall.
	Rows map[string]Row
	// Class replaces the class of the storey's windows.
	Class string
	// Plinth runs round the foot of the first floor, Band round the top of each, and Cornice round the top of the last.
	Plinth, Band, Cornice *Course
}

// Row is the tiles of a face, from left to right as seen from outside.
type Row []Entry

// Entry is one tile of a row. One that repeats fills the bays that the others leave.
type Entry struct {
	Tile   *Tile
	Repeat bool
	Where  source.Where
}

// Course is a moulding that runs round a floor.
type Course struct {
	Height, Out float64
	finish.Look
	// Profile is its cross-section in a unit square, from the wall and from its own foot. With none it is square.
	Profile geom.Ring `json:",omitempty"`
	// Foot puts it at the bottom of the floor, not the top.
	Foot bool `json:",omitempty"`
}
