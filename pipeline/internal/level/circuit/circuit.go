// Package circuit is the circuit section of a level: a race track through named nodes or along an
// imported centre line, with its colliders, its gates and its grid.
//
// A track is planned as decks, which are rows of cross-sections a metre apart. The mesh and the box
// colliders are both fitted to those rows, each within a tolerance, so they agree with each other.
package circuit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// circuit is a track as it is planned.
type circuit struct {
	def    Definition
	ground layout.Ground
	warn   func(*source.Diagnostic)

	route    *deck
	branches []*deck
	// pit is the last of the branches, if Kiln laid it.
	pit   *deck
	index deckIndex
	// line is the station of the route that the start line crosses.
	line int
}

// Module lists the steps of the package.
func Module() project.Module { return project.Module{Steps: []engine.Runner{cellStep}} }

// Add builds a circuit into a level.
func Add(c *project.Context, l *layout.Layout, def Definition) error {
	track := &circuit{def: def, ground: l.Ground, warn: c.Warn}
	materials, err := lookUp(c, def)
	if err = errors.Join(err, track.plan(c)); err != nil {
		return err
	}
	for _, d := range track.decks() {
		if l.Routes[d.name] != nil {
			return source.Errorf(d.where, "the level already has a road named %q", d.name).WithHint("rename one of them, so that `along` knows which is meant")
		}
		track.occupy(l, d)
		track.grade(d)
	}
	l.Level.Circuit = track.race()
	l.Stats["lap"], l.Stats["gates"] = l.Level.Circuit.Length, float64(len(l.Level.Circuit.Gates))
	if err := track.placeGarages(c, l); err != nil {
		return err
	}
	return track.draft(l.Batch, materials).Mesh(c, l, routeName, cellStep)
}

func lookUp(c *project.Context, def Definition) (map[string]prefab.Material, error) {
	var problems []error
	find := func(name string, where source.Where) prefab.Material {
		material, err := kit.Material(c, name, where)
		problems = append(problems, err)
		return material
	}
	m := def.Materials
	field := m.Where.Field
	materials := map[string]prefab.Material{
		surface:  find(m.Deck, field("deck")),
		paint:    find(m.Line, field("line")),
		oddKerb:  find(m.Kerb[0], field("kerb").Index(0)),
		evenKerb: find(m.Kerb[1], field("kerb").Index(1)),
		wall:     find(m.Wall, field("wall")),
		trim:     find(m.Trim, field("trim")),
		base:     find(m.Base, field("base")),
		dark:     find("black", kit.Standard),
		lamp:     find("lamp-red", kit.Standard),
	}
	if def.RunOff != nil || def.Pit != nil {
		materials[paving] = find(m.RunOff, field("runoff"))
		materials[gravel] = find(m.Gravel, field("gravel"))
		materials[grass] = find(m.Verge, field("verge"))
	}
	return materials, errors.Join(problems...)
}

func (c *circuit) imported() bool { return c.def.File != nil }
func (c *circuit) decks() []*deck { return append([]*deck{c.route}, c.branches...) }

// plan lays the decks and checks them.
func (c *circuit) plan(files *project.Context) error {
	if err := errors.Join(c.checkGates(), c.layRoute(files)); err != nil {
		return err
	}
	lane, err := c.lane(c.route)
	if err != nil {
		return err
	}
	c.route.pave(lane)
	var problems []error
	for _, entry := range c.def.Branches.Sorted() {
		d, err := c.branch(entry.Name, entry.Value)
		problems = append(problems, err)
		if err == nil {
			c.branches = append(c.branches, d)
		}
	}
	err = c.placeStart()
	if err == nil {
		err = c.layPit()
	}
	c.index = newDeckIndex(c.decks()...)
	for _, d := range c.decks() {
		c.index.openEdges(d)
	}
	c.addRunOff()
	return errors.Join(append(problems, c.checkCrossings(), err, c.raiseWalls())...)
}

// layRoute refuses the faults of an authored route, and mends those of an imported one.
func (c *circuit) layRoute(files *project.Context) (err error) {
	if !c.imported() {
		if c.route, err = c.authoredRoute(); err != nil {
			return err
		}
		return c.checkCorners(c.route)
	}
	if len(c.def.Route)+len(c.def.Branches) > 0 {
		return source.Errorf(c.def.File.Where, "a circuit from a file has no nodes, so it takes neither `route` nor `branches`").
			WithHint("remove `file`, or remove the others")
	}
	if c.route, err = c.importedRoute(files); err != nil {
		return err
	}
	if err := c.narrowCorners(); err != nil {
		return err
	}
	c.index = newDeckIndex(c.route)
	c.mendCrossings()
	return nil
}

// raiseWalls marks the spans that have walls.
func (c *circuit) raiseWalls() error {
	walls := c.def.Walls
	if walls == nil {
		if c.pit != nil {
			c.pit.wallHeights[1-c.def.Pit.side()] = pitWallHeight
			c.pit.walled = slices.Repeat([]bool{true}, len(c.pit.walled))
		}
		return nil
	}
	nodes := c.def.Route.Names()
	for _, d := range c.decks() {
		d.wallHeights = [2]float64{walls.Height, walls.Height}
		for span := range d.walled {
			name := d.name
			if d == c.route && !c.imported() {
				name = nodes[span]
			}
			d.walled[span] = !slices.Contains(walls.Except, name)
		}
	}
	var problems []error
	known := slices.Concat(nodes, c.def.Branches.Names())
	if c.def.Pit != nil {
		known = append(known, pitName)
	}
	for i, name := range walls.Except {
		if !slices.Contains(known, name) {
			problems = append(problems, source.Unknown(walls.Where.Field("except").Index(i), "branch or node", name, known))
		}
	}
	return errors.Join(problems...)
}

// place gives the position of a message about a station, and the words that lead its reader there.
func (c *circuit) place(d *deck, s *station) (source.Where, string) {
	if c.def.Pit != nil && d.name == pitName {
		return d.where, fmt.Sprintf("at %.0f m along the pit lane", s.distance)
	}
	if c.imported() {
		return c.def.File.Where, fmt.Sprintf("at %.0f m along the lap", s.distance)
	}
	nearest := s.span + int(math.Round(s.share))
	if d.name != routeName {
		where := d.where
		if vias := len(d.walled) - 1; vias > 0 {
			where = where.Field("via").Index(min(max(nearest-1, 0), vias-1))
		}
		return where, fmt.Sprintf("at %.0f m along %q", s.distance, d.name)
	}
	node := c.def.Route[nearest%len(c.def.Route)]
	if d.apart(s.distance, d.stations[d.node(nearest)].distance) > slotLength {
		return node.Where, fmt.Sprintf("near %q", node.Name)
	}
	return node.Where, fmt.Sprintf("at %q", node.Name)
}
