// Package roadset is the roadset kind: classes of road, baked into pieces that a game lays on a grid at run time.
package roadset

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// maxAlike bounds the classes of one traffic. Their pieces grow as the fourth power of it.
	maxAlike = 3
	// pierDepth is how far down a bridge's piers reach, in metres.
	pierDepth = 30
)

// Module gives the kind.
func Module() project.Module {
	return project.Module{Kinds: []project.Kind{{
		Name: "roadset", Doc: "Pieces of road that a game lays on a grid of tiles.", Definition: Definition{}, Build: build,
	}}}
}

// Definition is a roadset document.
type Definition struct {
	Where   source.Where
	Classes []string `default:"[street]" doc:"Road classes from a kit. Those of one traffic join each other, and those of two cross."`
	Tile    float64  `default:"24" min:"4" max:"128" doc:"The side of a tile."`
	Rise    float64  `default:"2" min:"0.25" max:"16" doc:"The height from one level to the next, which a slope climbs in one tile."`
	Drive   string   `default:"right" enum:"left,right" doc:"The side of the road that traffic keeps to."`
	Bridge  string   `default:"girder" enum:"girder,arch" doc:"What carries a bridge."`
}

// A set is a definition whose classes have been found.
type set struct {
	Definition
	classes []wire.RoadClass
	pieces  *road.Pieces
}

// open reads a document. Roads that are drawn flat need no skirts to meet the ground. Piers reach so many metres down.
func open(c *project.Context, doc *source.Doc, flat bool, piers float64) (*set, error) {
	s := new(set)
	if err := doc.Decode(&s.Definition); err != nil {
		return nil, err
	}
	if len(s.Classes) == 0 {
		return nil, source.Errorf(s.Where.Field("classes"), "a roadset needs a class of road").WithHint("write [street]")
	}
	if s.Rise > s.Tile/2 {
		return nil, source.Errorf(s.Where.Field("rise"), "a slope cannot climb %g m in a tile of %g m", s.Rise, s.Tile).WithHint("write %g or less", s.Tile/2)
	}
	grid := road.Grid{Tile: s.Tile, Rise: s.Rise, Drive: s.Drive, Bridge: s.Bridge, Piers: piers}
	if !flat {
		grid.Skirt = 2 * s.Rise
	}
	var err error
	if s.pieces, err = road.NewPieces(c, grid); err != nil {
		return nil, err
	}
	var errs []error
	for i := range s.Classes {
		errs = append(errs, s.admit(i))
	}
	return s, errors.Join(errs...)
}

func (s *set) admit(i int) error {
	name, where := s.Classes[i], s.Where.Field("classes").Index(i)
	if slices.Index(s.Classes, name) < i {
		return source.Errorf(where, "%q is listed twice", name)
	}
	class, err := s.pieces.Admit(name, where)
	if err != nil {
		return err
	}
	if least := leastTile(class); s.Tile < least {
		return source.Errorf(where, "the class %q is too wide for tiles of %g m", name, s.Tile).WithHint("raise `tile` to %g or more", least)
	}
	s.classes = append(s.classes, class)
	if len(namesOf(s.classes, class.Traffic)) > maxAlike {
		return source.Errorf(where, "with %q there are more than %d classes for %s, which is the limit", name, maxAlike, class.Traffic).
			WithHint("every mix of them is a junction of its own; leave one out")
	}
	return nil
}

// leastTile leaves a junction's kerbs room to turn in, and cars room to go round a roundabout.
func leastTile(class wire.RoadClass) float64 {
	if class.Traffic == "cars" {
		return max(16, math.Ceil(class.Width+3))
	}
	return math.Ceil(class.Width + 3)
}

// A drawn piece has a mesh that is not baked yet.
type drawn struct {
	built *prefab.Built
	road.Piece
}

func (s *set) draw(c *project.Context, shapes []wire.PieceShape) ([]drawn, error) {
	all := make([]drawn, len(shapes))
	err := c.Each(len(shapes), func(i int) (err error) {
		piece := &all[i]
		if piece.Piece, err = s.pieces.Make(shapes[i]); err != nil {
			return err
		}
		piece.built = &prefab.Built{Blob: piece.Prefab}
		piece.built.Prefab, err = prefab.Load(c.Read, piece.Prefab)
		return err
	})
	return all, err
}

func build(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	s, err := open(c, doc, false, pierDepth)
	if err != nil {
		return wire.Asset{}, err
	}
	shapes := shapesOf(s.classes)
	all, err := s.draw(c, shapes)
	if err != nil {
		return wire.Asset{}, err
	}
	index := wire.Roadset{Name: doc.Name, Tile: s.Tile, Rise: s.Rise, Drive: s.Drive, Classes: s.classes, Pieces: make([]wire.RoadPiece, len(all))}
	err = c.Each(len(all), func(i int) (err error) {
		built := all[i].built
		model := wire.Model{Name: nameOf(shapes[i]), Bounds: prefab.WireBounds(built.Bounds()), Fixtures: built.Fixtures}
		model.Meshes, _, err = bake.Model(c, doc.ID+"/"+model.Name, built)
		index.Pieces[i] = wire.RoadPiece{Model: model, PieceShape: shapes[i], Graph: all[i].Graph}
		return err
	})
	if err != nil {
		return wire.Asset{}, err
	}
	ref, err := c.ShipJSON(doc.ID+".json", index)
	return wire.Asset{Files: map[string]wire.Ref{"roadset": ref}, Stats: wire.Stats{"pieces": float64(len(all))}}, err
}

// Flat gives the side of a roadset's tile and its pieces by name, without the slopes, for a town in 2D.
func Flat(c *project.Context, name string, where source.Where) (tile float64, pieces map[string]*prefab.Prefab, err error) {
	doc, found := c.Doc("roadset", name)
	if !found {
		return 0, nil, source.Unknown(where, "roadset", name, c.Names("roadset"))
	}
	if doc.Root.Faulty() {
		return 0, nil, source.ErrReported
	}
	s, err := open(c, doc, true, pierDepth)
	if err != nil {
		return 0, nil, err
	}
	shapes := slices.DeleteFunc(shapesOf(s.classes), func(shape wire.PieceShape) bool { return shape.Form == wire.FormSlope })
	all, err := s.draw(c, shapes)
	if err != nil {
		return 0, nil, err
	}
	pieces = map[string]*prefab.Prefab{}
	for i, piece := range all {
		pieces[nameOf(shapes[i])] = piece.built.Prefab
	}
	return s.Tile, pieces, nil
}
