package model

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The range of a storey's height. Anything outside it was most likely written in other units.
const lowestStorey, highestStorey = 0.25, 60

// Block is the fields of a part that has a footprint and storeys.
type Block struct {
	Footprint *building.Footprint  `doc:"The ground plan that the storeys rise from."`
	Bay       *source.About        `min:"0.2" max:"1000" doc:"The width of a bay. ~2.5 is stretched so that a whole number fit each wall. The default is ~3."`
	Storeys   source.Named[Storey] `doc:"The storeys, from the bottom up."`
	Roof      *Roof                `doc:"The roof. The default is flat."`
	Inside
}

// Storey is one or more floors that look alike. Each row lists tiles from left to right, seen from outside.
type Storey struct {
	Where   source.Where
	Height  Height              `is:"required" doc:"The height of each floor, in metres."`
	Count   int                 `default:"1" min:"0" max:"250" doc:"How many floors."`
	Front   Words               `doc:"The tiles of the front, which looks along +Z. A tile with * after it repeats to fill the wall."`
	Back    Words               `doc:"The tiles of the back."`
	Left    Words               `doc:"The tiles of the left, which looks along -X."`
	Right   Words               `doc:"The tiles of the right."`
	Court   Words               `doc:"The tiles of the walls round holes."`
	Faces   source.Named[Words] `doc:"The tiles of single walls, by a name such as front-2 or one that the footprint gives."`
	Other   Words               `doc:"The tiles of every face that has no row of its own."`
	All     Words               `doc:"The same as other."`
	Bay     *source.About       `min:"0.2" max:"1000" doc:"The width of a bay, in place of the part's."`
	Windows string              `doc:"The class of the storey's windows, such as home or office, in place of their tiles'."`
	Rooms   Rooms               `doc:"The rooms of each floor, in a walk-in building, or auto. The first gets the entrance."`
	Plinth  *Course             `doc:"A moulding round the foot of the first floor."`
	Band    *Course             `doc:"A moulding round the top of each floor."`
	Cornice *Course             `doc:"A moulding round the top of the last floor."`
	Painted
}

// Height is a storey's height.
type Height float64

// DecodeYAML refuses a height that cannot be in metres.
func (h *Height) DecodeYAML(n *source.Node, s *source.Scope) error {
	if err := source.Decode(n, s, (*float64)(h)); err != nil || (*h >= lowestStorey && *h <= highestStorey) {
		return err
	}
	return source.Errorf(n.Where(), "a storey cannot be %v m high: sizes are in metres", *h).
		WithHint("most storeys are about 3; the range is %v to %v, and `count` makes more floors", lowestStorey, highestStorey)
}

// Forms is for the schema.
func (Height) Forms() []any { return []any{0.0} }

func (m *partBuilder) block() (assembly.Group, error) {
	if m.inTile {
		return assembly.Group{}, source.Errorf(m.Footprint.Where, "a tile cannot hold a part with a footprint").WithHint("attach that part to the building")
	}
	bay := *cmp.Or(m.Bay, &source.About{Value: 3, About: true})
	footprint, lot, err := m.footprint(bay.Value)
	if err != nil {
		return assembly.Group{}, err
	}
	block := building.Block{Name: m.name, Where: m.Where, Footprint: footprint, Lot: lot, Round: m.Footprint.Shape == "round", Faces: map[string]geom.Vec2{}}
	for name, point := range m.Footprint.Faces {
		block.Faces[name] = geom.V2(point)
	}
	tiles := newTiler(m.drafter, m.Params, m.scope, m.walkIn)
	block.Roof, err = m.roof()
	errs := []error{err}
	for _, entry := range m.Storeys {
		storey, err := m.storey(entry.Value, &block, tiles)
		storey.Name, storey.Bay = entry.Name, *cmp.Or(entry.Value.Bay, &bay)
		block.Storeys = append(block.Storeys, storey)
		errs = append(errs, err)
	}
	block.Gable, err = m.gable(&block, tiles)
	if err := errors.Join(append(errs, err, tiles.checkArgs())...); err != nil {
		return assembly.Group{}, m.blame(err)
	}
	plan, err := block.Lay(tiles.draw)
	if err != nil {
		return assembly.Group{}, m.blame(err)
	}
	for _, warning := range plan.Warnings {
		m.warn(warning)
	}
	if m.detailed {
		plan.Detailed, plan.Key = true, m.scope.Key.With(m.name)
	}
	return assembly.Group{Plans: []*building.Plan{plan}}, m.hollow(plan)
}

func (m *partBuilder) storey(def Storey, block *building.Block, tiles *tiler) (building.Storey, error) {
	look, err := def.look(m.c, m.look)
	storey := building.Storey{Height: float64(def.Height), Count: def.Count, Look: look, Class: def.Windows, Rows: map[string]building.Row{}}
	errs := []error{err}
	rows := source.Named[Words]{
		{Name: building.Front, Value: def.Front}, {Name: building.Back, Value: def.Back}, {Name: building.Left, Value: def.Left},
		{Name: building.Right, Value: def.Right}, {Name: building.Court, Value: def.Court}, {Name: building.Other, Value: def.Other}, {Name: building.All, Value: def.All},
	}
	for _, face := range def.Faces {
		if names := block.FaceNames(); !slices.Contains(names, face.Name) {
			errs = append(errs, source.Unknown(face.Where.Name(), "face", face.Name, names))
		}
	}
	for _, row := range append(rows, def.Faces...) {
		if row.Value != nil {
			storey.Rows[row.Name], err = tiles.row(row.Value, storey.Height)
			errs = append(errs, err)
		}
	}
	var plinthErr, bandErr, corniceErr error
	storey.Plinth, plinthErr = m.course(def.Plinth, plinth, &storey)
	storey.Band, bandErr = m.course(def.Band, band, &storey)
	storey.Cornice, corniceErr = m.course(def.Cornice, cornice, &storey)
	errs = append(errs, plinthErr, bandErr, corniceErr)
	return storey, errors.Join(errs...)
}

func (t *tiler) row(words Words, height float64) (row building.Row, err error) {
	var errs []error
	for _, word := range words {
		name, repeat := strings.CutSuffix(word.Text, "*")
		tile, err := t.find(Word{strings.TrimSpace(name), word.Where}, height)
		row = append(row, building.Entry{Tile: tile, Repeat: repeat, Where: word.Where})
		errs = append(errs, err)
	}
	return row, errors.Join(errs...)
}
