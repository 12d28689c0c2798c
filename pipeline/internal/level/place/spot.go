package place

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Spot is a named pose for the game, such as a spawn.
type Spot struct {
	Where source.Where
	At    Position `is:"required,short" doc:"[x, z], [x, y, z], or a placement's anchor such as home.entrance. With along, a distance from the road's start."`
	Along
	Turn float64     `doc:"Degrees anticlockwise. They add to an anchor's or a road's own facing."`
	Kind string      `doc:"What it is for, such as player, parking or camera."`
	Data source.Data `doc:"Free data."`
}

// Marker is a named point or box.
type Marker struct {
	Spot
	Size *[3]float64 `is:"positive" max:"64000" doc:"Makes it a box of this width, height and depth, which stands on the point."`
}

// AddMarkers adds a level's markers. The ground must have settled.
func (s *Site) AddMarkers(markers source.Named[Marker]) error {
	var errs []error
	for _, entry := range markers.Sorted() {
		anchor, err := s.spot(entry.Name, &entry.Value.Spot)
		s.Level.Markers = append(s.Level.Markers, wire.Marker{Anchor: anchor, Size: entry.Value.Size})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// AddSpawns adds a level's spawns, and refuses those that nobody could start from.
func (s *Site) AddSpawns(spawns source.Named[Spot]) error {
	var errs []error
	for _, entry := range spawns.Sorted() {
		anchor, err := s.spot(entry.Name, &entry.Value)
		if err == nil && !s.Broken {
			err = s.checkSpawn(anchor, entry.Value.Where.Field("at"))
		}
		s.Level.Spawns = append(s.Level.Spawns, anchor)
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func (s *Site) spot(name string, def *Spot) (wire.Anchor, error) {
	p, err := s.poseOf(def)
	if err != nil {
		return wire.Anchor{}, err
	}
	if err := within(p.at, def.Where.Field("at")); err != nil {
		return wire.Anchor{}, err
	}
	if p.offRoad {
		p.at.Y = s.Surface(p.at.Plan())
	}
	return wire.Anchor{Name: name, Kind: def.Kind, At: p.at.Rounded(), Turn: exact.Round(p.turn+def.Turn, 3), Data: []byte(def.Data)}, nil
}

func (s *Site) poseOf(def *Spot) (pose, error) {
	if def.Along.Along != "" {
		route, err := def.find(s, &def.At, def.Where)
		if err != nil {
			return pose{}, err
		}
		return def.pose(route, *def.At.Distance), nil
	}
	if err := def.unused(&def.At, def.Where); err != nil {
		return pose{}, err
	}
	if point := def.At.Point; point != nil {
		return pose{at: geom.V3(point.At), offRoad: point.Grounded}, nil
	}
	return s.anchor(def.At.Anchor, def.Where.Field("at"))
}

// anchor finds placement.anchor. Either name may hold a dot of its own.
func (s *Site) anchor(path string, where source.Where) (pose, error) {
	var owner *Thing
	for i := range s.stances {
		rest, found := strings.CutPrefix(path, s.Placements[s.first+i].Name)
		if !found || rest != "" && rest[0] != '.' {
			continue
		}
		t := s.thing(i)
		if k := slices.IndexFunc(t.Built.Anchors, func(a wire.Anchor) bool { return "."+a.Name == rest }); k >= 0 {
			moved := prefab.MoveAnchor(t.Built.Anchors[k], t.Transform())
			return pose{at: geom.V3(moved.At), turn: moved.Turn}, nil
		}
		owner = &t
	}
	var known []string
	if owner != nil {
		for _, a := range owner.Built.Anchors {
			known = append(known, owner.Name+"."+a.Name)
		}
		if len(known) == 0 {
			return pose{}, source.Errorf(where, "unknown anchor %q: %s has none", path, owner.Built.Use).WithHint("add one under its `anchors`, or write [x, z]")
		}
		return pose{}, source.Unknown(where, "anchor", path, known)
	}
	for _, p := range s.Placements[s.first:] {
		if !strings.Contains(p.Name, "/") {
			known = append(known, p.Name)
		}
	}
	name, _, _ := strings.Cut(path, ".")
	return pose{}, s.unknown(where, "placement", name, known)
}

func (s *Site) checkSpawn(spawn wire.Anchor, where source.Where) error {
	at := geom.V3(spawn.At)
	if level, wet := s.Ground.Water(at.Plan()); wet && at.Y < level {
		return source.Errorf(where, "the spawn %q is %.1f m under water", spawn.Name, level-at.Y).WithHint("move it to dry land, or give it a height of at least %.1f", level)
	}
	// A knee's height clears kerbs and doorsteps.
	const knee = 0.5
	inside, err := s.solidAt(at.Add(geom.Vec3{Y: knee}))
	if inside != "" {
		return source.Errorf(where, "the spawn %q is inside a collider of %q", spawn.Name, inside).WithHint("move it into the open; `at: placement.anchor` puts it at a door")
	}
	return err
}

// solidAt names whatever has a collider round a point.
func (s *Site) solidAt(p geom.Vec3) (string, error) {
	// An anchor on a wall lies this near its surface.
	const skin = 0.05
	for i := range s.Placements {
		placed := &s.Placements[i]
		if len(placed.Built.Colliders) == 0 || !s.shapeOf(placed.Built, false).bounds.Transformed(placed.Transform()).Touches(geom.BoundsOf(p)) {
			continue
		}
		for _, collider := range placed.Built.Colliders {
			if collide.Solid(prefab.MoveCollider(collider, placed.Transform())).Depth(p.Array()) > skin {
				return placed.Name, nil
			}
		}
	}
	cell := s.Batch.CellAt(p.Plan())
	for _, piece := range s.Pieces {
		if dx, dz := piece.Cell[0]-cell[0], piece.Cell[1]-cell[1]; max(dx, -dx, dz, -dz) > 2 {
			continue
		}
		stored, err := prefab.LoadShared(s.c.Read, piece.Prefab)
		if err != nil {
			return "", err
		}
		for _, collider := range stored.Colliders {
			if collider.Heightfield == nil && collide.Solid(collider).Depth(p.Array()) > skin {
				return cmp.Or(collider.Placement, piece.Name), nil
			}
		}
	}
	return "", nil
}
