// Package arena is the arena section of a level: a walled floor with plateaus, ramps, capture zones and teams.
package arena

import (
	"errors"
	"fmt"
	"math"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	sectionName = "arena"
	// mostOfEach limits plateaus, zones and teams.
	mostOfEach = 500
)

// arena is an arena as it is planned.
type arena struct {
	def Definition
	// origin is the centre of the floor in the level.
	origin geom.Vec3
	blocks []block
	teams  []team
}

// Add builds an arena into a level.
func Add(c *project.Context, l *layout.Layout, def Definition) error {
	a := &arena{def: def, origin: originOf(def, l.Ground)}
	if max(len(def.Plateaus), len(def.Zones), len(def.Teams)) > mostOfEach {
		return source.Errorf(def.Where, "an arena may have at most %d plateaus, zones and teams of each", mostOfEach).WithHint("use `place` or `props` for small obstacles")
	}
	if reach := max(math.Abs(a.origin.X), math.Abs(a.origin.Y), math.Abs(a.origin.Z)); reach+max(def.Size[0], def.Size[1]) > layout.MaxExtent {
		return source.Errorf(def.Where.Field("at"), "the arena is more than %d m from the origin", layout.MaxExtent).WithHint("positions are in metres")
	}
	b := &builder{arena: a, batch: l.Batch, canvas: layout.NewCanvas(l.Batch)}
	plateauErr := a.addPlateaus()
	teamErr := a.addTeams()
	if err := errors.Join(b.lookUp(c), plateauErr, teamErr, a.checkZones()); err != nil {
		return err
	}
	b.build()
	a.occupy(l)
	l.Level.Arena = &wire.Arena{At: a.origin.Rounded(), Size: def.Size, Zones: a.zones(c)}
	for _, t := range a.teams {
		l.Level.Arena.Teams = append(l.Level.Arena.Teams, a.describe(t))
	}
	return l.AddCanvas(c, sectionName, b.canvas)
}

func originOf(def Definition, ground layout.Ground) (origin geom.Vec3) {
	if def.At != nil {
		origin = geom.V3(def.At.At)
	}
	if def.At == nil || def.At.Grounded {
		origin.Y = ground.Natural(origin.Plan())
	}
	return origin
}

func (b *builder) lookUp(c *project.Context) error {
	var problems []error
	m := b.def.Materials
	find := func(field, name string) prefab.Material {
		material, err := kit.Material(c, name, m.Where.Field(field))
		problems = append(problems, err)
		return material
	}
	b.ground, b.wall, b.plateau = find("floor", m.Floor), find("wall", m.Wall), find("plateau", m.Plateau)
	b.ramp, b.trim, b.ring = find("ramp", m.Ramp), find("trim", m.Trim), find("zone", m.Zone)
	return errors.Join(problems...)
}

func (a *arena) extentHint() string {
	floor := a.floor()
	return fmt.Sprintf("the arena is centred, so x runs from %g to %g and z from %g to %g", floor.lo.X, floor.hi.X, floor.lo.Z, floor.hi.Z)
}

func (a *arena) onDeck(p geom.Vec2) geom.Vec3 { return p.Up(a.deckAt(p).heightAt(p)) }

func (a *arena) checkZones() error {
	var problems []error
	for _, zone := range a.def.Zones {
		if a.floor().inside(geom.V2(zone.Value.At)) < 0 {
			problems = append(problems, source.Errorf(zone.Where.Field("at"), "the zone %q is outside the arena", zone.Name).WithHint("%s", a.extentHint()))
		}
	}
	return errors.Join(problems...)
}

// zones lands each zone on its deck, and warns of those that cannot be reached.
func (a *arena) zones(c *project.Context) (zones []wire.Zone) {
	reach := a.drive()
	for _, zone := range a.def.Zones.Sorted() {
		at := a.onDeck(geom.V2(zone.Value.At))
		if !reach.touches(at, zone.Value.Radius) {
			c.Warn(source.Errorf(zone.Where, "nobody can drive to the zone %q, which lies on %s", zone.Name, a.deckAt(at.Plan())).
				WithHint("give the plateau `ramps` no steeper than 45 degrees, or clear a way from a spawn"))
		}
		zones = append(zones, wire.Zone{Name: zone.Name, At: at.Add(a.origin).Rounded(), Radius: zone.Value.Radius})
	}
	return zones
}

// occupy levels the ground under the arena, and claims it as it would a road.
func (a *arena) occupy(l *layout.Layout) {
	const drop, verge, blend = 0.3, 3.0, 24.0
	grown := func(by float64) geom.Ring {
		half := a.floor().hi.Add(geom.Vec2{X: by, Z: by})
		return geom.Rectangle(a.origin.Plan().Sub(half), a.origin.Plan().Add(half))
	}
	l.Ground.Grade(layout.Grade{Outline: grown(a.def.Wall.Thickness + verge).Up(a.origin.Y - drop), Blend: blend})
	l.Claims = append(l.Claims, layout.Claim{Kind: layout.Roads, Name: sectionName, Where: a.def.Where}.Over(grown(a.def.Wall.Thickness).Up(a.origin.Y)...))
	for _, b := range a.blocks {
		plan := geom.Rectangle(b.lo.Add(a.origin.Plan()), b.hi.Add(a.origin.Plan()))
		l.Claims = append(l.Claims, layout.Claim{
			Kind: layout.Scenery, Name: b.name, Where: b.where, Area: geom.Polygon{Outline: plan}, Low: a.origin.Y + b.foot, High: a.origin.Y + b.top,
		})
	}
}
