// Package level is the level kind. It has each section add to one layout in turn, and bakes the result.
package level

import (
	"errors"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/arena"
	"github.com/kiln/kiln/pipeline/internal/level/block"
	"github.com/kiln/kiln/pipeline/internal/level/circuit"
	"github.com/kiln/kiln/pipeline/internal/level/environment"
	"github.com/kiln/kiln/pipeline/internal/level/minimap"
	"github.com/kiln/kiln/pipeline/internal/level/osm"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Module gives the kind.
func Module() project.Module {
	return project.Module{Kinds: []project.Kind{{
		Name: "level", Doc: "A town, a circuit, an arena or any mix of them, baked into cells.",
		Definition: Definition{}, Build: build,
	}}}
}

// Definition is a level document. Any sections can be combined.
type Definition struct {
	Where   source.Where
	Seed    int                 `doc:"Keys every draw. Another seed gives another town on the same plan."`
	Params  source.Params       `doc:"Named values, written elsewhere as $name."`
	Batch   layout.Batch        `default:"{}" doc:"How it is cut into cells and merged."`
	Terrain *terrain.Definition `doc:"The ground. With none, things stand at y = 0 and no ground is drawn."`
	road.Definition
	OSM     *osm.Definition     `yaml:"osm" doc:"A real town, from OpenStreetMap."`
	Circuit *circuit.Definition `doc:"A race circuit."`
	Arena   *arena.Definition   `doc:"A battle arena."`

	Areas   source.Named[place.Area]       `doc:"Named regions, for props to be scattered in."`
	Blocks  source.Named[block.Definition] `doc:"Lots along roads, filled with buildings."`
	Place   place.Placements               `doc:"Things by name. They displace the lots that they stand on."`
	Props   source.Named[place.Props]      `doc:"Many copies, along roads or scattered."`
	Markers source.Named[place.Marker]     `doc:"Named points and boxes for the game."`
	Spawns  source.Named[place.Spot]       `doc:"Where players and vehicles enter."`

	Environment *environment.Definition `doc:"Sky, fog and bloom."`
	Minimap     int                     `default:"512" min:"0" max:"4096" doc:"The most pixels along the minimap's longer side. 0 makes none."`
	Budget      Budget                  `doc:"The most that the level, or any cell of it, may cost."`
	Data        source.Data             `doc:"Free data, which reaches the game as it is."`
}

// read decodes a level. Its seed and its params come first, since the rest is read in their scope.
func read(doc *source.Doc) (def Definition, scope *source.Scope, err error) {
	scope = source.NewScope(0)
	if err := errors.Join(source.Decode(doc.Root.Get("seed"), scope, &def.Seed), source.Decode(doc.Root.Get("params"), scope, &def.Params)); err != nil {
		return def, nil, err
	}
	scope = source.NewScope(exact.Key(0).With("level").At(def.Seed)).WithParams(def.Params)
	err = source.Decode(doc.Root, scope, &def)
	return def, scope, err
}

func lay(c *project.Context, doc *source.Doc) (*layout.Layout, *Definition, error) {
	def, scope, err := read(doc)
	if err != nil {
		return nil, nil, errors.Join(err, def.placeMistakes(scope))
	}
	l := layout.New(doc.Name, scope.Key, def.Batch)
	l.Level.Data = []byte(def.Data)
	groundErr := def.layGround(c, l)
	site := place.NewSite(c, l, scope)
	site.Broken = groundErr != nil
	areaErr := site.Zone(def.Areas)
	lots, blockErr := block.Cut(site, def.Blocks)
	if err := errors.Join(groundErr, areaErr, blockErr, site.Place(def.Place), lots.Build(), site.Sow(def.Props), site.Settle(), site.Mark(def.Markers, def.Spawns)); err != nil {
		return nil, nil, err
	}
	for _, finish := range l.Finish {
		if err := finish(); err != nil {
			return nil, nil, err
		}
	}
	if def.Environment != nil {
		err = environment.Add(l, *def.Environment)
	}
	return l, &def, err
}

// placeMistakes reads the placements of a level that will not be laid, so that one run reports them too.
func (def *Definition) placeMistakes(scope *source.Scope) error {
	var errs []error
	for _, entry := range def.Place {
		if scope != nil {
			_, err := entry.Value.Decode(scope)
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// layGround runs the sections that other things stand on.
func (def *Definition) layGround(c *project.Context, l *layout.Layout) error {
	if t := def.Terrain; t != nil {
		// Roads over missing ground would only report mistakes that are not there.
		if err := terrain.Add(c, l, *t); err != nil {
			return err
		}
		l.Areas[place.Everywhere] = geom.Polygon{Outline: geom.Rectangle(geom.V2(t.Origin), geom.V2(t.Origin).Add(geom.V2(t.Size)))}
	}
	errs := []error{road.Add(c, l, def.Definition)}
	if def.OSM != nil {
		errs = append(errs, osm.Add(c, l, *def.OSM))
	}
	if def.Circuit != nil {
		errs = append(errs, circuit.Add(c, l, *def.Circuit))
	}
	if def.Arena != nil {
		errs = append(errs, arena.Add(c, l, *def.Arena))
	}
	return errors.Join(errs...)
}

func build(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	l, def, err := lay(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	var loads []bake.Load
	err = c.Each(2, func(i int) (err error) {
		if i == 0 {
			loads, err = bake.Level(c, l)
		} else {
			l.Level.Minimap, err = minimap.Draw(c, l, def.Minimap)
		}
		return err
	})
	if err != nil {
		return wire.Asset{}, err
	}
	if err := def.Budget.check(l, loads); err != nil {
		return wire.Asset{}, err
	}
	ref, err := c.ShipJSON("level/"+doc.Name+".json", l.Level)
	return wire.Asset{Files: map[string]wire.Ref{"level": ref}, Stats: l.Stats}, err
}

// Scene is a level as it is pictured and exported.
func Scene(c *project.Context, doc *source.Doc, _ prefab.Choice) (*prefab.Scene, error) {
	l, _, err := lay(c, doc)
	if err != nil {
		return nil, err
	}
	instances := make([]prefab.Instance, len(l.Pieces), len(l.Pieces)+len(l.Placements))
	err = c.Each(len(l.Pieces), func(i int) error {
		piece, err := prefab.Load(c.Read, l.Pieces[i].Prefab)
		instances[i] = prefab.Instance{Name: l.Pieces[i].Name, Prefab: piece, Transform: geom.Identity()}
		return err
	})
	for _, p := range l.Placements {
		instances = append(instances, prefab.Instance{Name: p.Name, Prefab: p.Built.Prefab, Transform: p.Transform(), Dress: p.Dress})
	}
	return &prefab.Scene{Instances: instances, Level: &l.Level}, err
}
