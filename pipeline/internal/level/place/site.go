// Package place stands things in a level: named placements, props, markers and spawns. It gives
// buildings level ground, and keeps track of the ground that is taken.
package place

import (
	"maps"
	"slices"
	"sync"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// MaxPlacements is the most that one level may hold.
const MaxPlacements = 1_000_000

// Site is a layout whose terrain and roads are in place.
type Site struct {
	*layout.Layout

	// Middles are those of the blocks that say what theirs are for.
	Middles []Middle

	c     *project.Context
	scope *source.Scope
	// families holds a *family for each use, and shapes a *shape for each *prefab.Built.
	families, shapes sync.Map

	// stances runs beside the layout's placements, from the first that the site added.
	stances []stance
	first   int
	// offers are the things that will stand unless a placement takes their lot.
	offers []Thing

	claims *geom.Buckets[claim]
	// filed counts the layout's claims that are in claims, and claimed the stances that have made theirs.
	filed, claimed int

	// feet holds the small things among the first footed stances.
	feet   *geom.Buckets[foot]
	footed int
	slabs  *geom.Buckets[slab]
	// excused has the fields whose things may obstruct a lane.
	excused map[source.Where]bool

	decks func() *geom.Buckets[layout.Deck]
}

// NewSite starts on a layout. Every draw of a placement is made in scope.
func NewSite(c *project.Context, l *layout.Layout, scope *source.Scope) *Site {
	return &Site{
		Layout: l, c: c, scope: scope, first: len(l.Placements), claims: geom.NewBuckets[claim](24), decks: sync.OnceValue(l.Decks),
		feet: geom.NewBuckets[foot](8), slabs: geom.NewBuckets[slab](32), excused: map[source.Where]bool{},
	}
}

// Context is the build that the site is part of.
func (s *Site) Context() *project.Context { return s.c }

// Warn reports a mistake that does not stop the build.
func (s *Site) Warn(d *source.Diagnostic) { s.c.Warn(d) }

// Route finds a road or a track.
func (s *Site) Route(name string, where source.Where) (*layout.Route, error) {
	if route := s.Routes[name]; route != nil {
		return route, nil
	}
	return nil, s.unknown(where, "road", name, slices.Sorted(maps.Keys(s.Routes)))
}

func (s *Site) unknown(where source.Where, what, name string, known []string) error {
	if s.Broken {
		return source.ErrReported
	}
	return source.Unknown(where, what, name, known)
}

// Add stands a thing in the level.
func (s *Site) Add(t Thing) error {
	if len(s.Placements) >= MaxPlacements {
		return source.Errorf(t.Where, "the level has more than the limit of %d placements", MaxPlacements).WithHint("thin the props out, or split the level")
	}
	if err := within(t.At, t.Where); err != nil {
		return err
	}
	s.Placements = append(s.Placements, t.Placement)
	s.stances = append(s.stances, t.stance)
	s.level(&t)
	return nil
}

// Offer holds a thing back until BuildOffers.
func (s *Site) Offer(t Thing) { s.offers = append(s.offers, t) }

// BuildOffers adds the offered things whose lots are still free.
func (s *Site) BuildOffers() error {
	free := slices.DeleteFunc(s.offers, func(t Thing) bool { return s.Taken(t.Lot(), layout.Buildings, layout.Slabs) != nil })
	s.offers = nil
	for _, t := range free {
		if err := s.Add(t); err != nil {
			return err
		}
	}
	return nil
}

func within(p geom.Vec3, where source.Where) error {
	if max(p.X, p.Y, p.Z, -p.X, -p.Y, -p.Z) > layout.MaxExtent {
		return source.Errorf(where, "this lies past the limit of %d m from the origin", layout.MaxExtent).WithHint("positions are in metres")
	}
	return nil
}

// thing is one of those that the site added.
func (s *Site) thing(i int) Thing { return Thing{s.Placements[s.first+i], s.stances[i]} }
