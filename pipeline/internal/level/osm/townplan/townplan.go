// Package townplan works out a town from OpenStreetMap's elements: buildings, roads, ground cover and
// trees, in metres. No element can fail it. What is dirty is skipped or simplified, and counted.
package townplan

import (
	"errors"
	"iter"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
)

// MaxReach is how far a map may reach from its origin along each axis, in metres.
const MaxReach = 8000

// margin is how much ground lies round the outermost buildings and roads, in metres.
const margin = 16

// Options say which part of a map is wanted, and where.
type Options struct {
	// Origin is a latitude and a longitude. With none, it is the middle of the town.
	Origin *[2]float64
	// At is where the origin lands.
	At geom.Vec2
	// Size crops the map to a rectangle round the origin.
	Size *[2]float64
	// Roof replaces the shape of every roof.
	Roof roof.Shape
	Key  exact.Key
}

// Town is everything that a map holds, in world metres.
type Town struct {
	Projection wire.Projection
	// Least and Most are the corners of the ground.
	Least, Most  geom.Vec2
	Buildings    []Building
	Roads        []road.Way
	Restrictions []road.Restriction
	// Areas run from the topmost down.
	Areas  []Area
	Trees  []Tree
	Faults Faults
}

// Tree is a mapped tree.
type Tree struct {
	Name string
	At   geom.Vec2
}

// Faults lists, for each cause, the elements that it befell. A cause says what they are and what was done.
type Faults map[string][]string

// Add notes a fault.
func (f Faults) Add(cause, element string) { f[cause] = append(f[cause], element) }

// ErrEmpty is the error for a map that has nothing to take its extent from.
var ErrEmpty = errors.New("it has no complete building and no road")

type planner struct {
	*extract.Extract
	Options
	Town
	// window is the ground that is wanted.
	window geom.Bounds
}

// FromMap reads a town from a map.
func FromMap(e *extract.Extract, o Options) (*Town, error) {
	s := &planner{Extract: e, Options: o, Town: Town{Faults: Faults{}}}
	for _, name := range e.Unreadable {
		s.Faults.Add("elements whose id or position is not a valid number, which were skipped", name)
	}
	s.project()
	features := s.features()
	s.findBuildings(features)
	s.findRoads()
	if !s.findExtent() {
		return nil, ErrEmpty
	}
	s.findRailways()
	s.findRestrictions()
	s.findAreas(features)
	s.findTrees()
	s.settleBuildings()
	return &s.Town, nil
}

// byID goes through elements in the order of their ids, so that their order in the file changes nothing.
func byID[T any](elements map[int64]T) iter.Seq2[int64, T] {
	return func(yield func(int64, T) bool) {
		for _, id := range slices.Sorted(maps.Keys(elements)) {
			if !yield(id, elements[id]) {
				return
			}
		}
	}
}

// findExtent takes the ground from the buildings and the roads. Other ways can run for tens of kilometres.
func (s *planner) findExtent() bool {
	extent := geom.NoBounds()
	for _, b := range s.Buildings {
		extent = extent.Union(b.Bounds())
	}
	for _, way := range s.Roads {
		for _, p := range way.Points {
			extent = extent.With(p.At.Up(0))
		}
	}
	s.window = extent
	s.Least, s.Most = extent.Grown(margin).Min.Plan(), extent.Grown(margin).Max.Plan()
	return !extent.Empty()
}

func (s *planner) wants(p geom.Vec2) bool { return s.window.Touches(geom.BoundsOf(p.Up(0))) }

func (s *planner) findTrees() {
	for id, node := range byID(s.Nodes) {
		if at := s.place(node); node.Tags["natural"] == "tree" && s.wants(at) {
			s.Trees = append(s.Trees, Tree{extract.Name(extract.NodeKind, id), at})
		}
	}
}
