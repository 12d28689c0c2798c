// Package level is the level kind. It has each section add to one layout in turn, and bakes the result.
package level

import (
	"cmp"
	"errors"
	"reflect"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/custom"
	"github.com/kiln/kiln/pipeline/internal/level/minimap"
	"github.com/kiln/kiln/pipeline/internal/level/navigation"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Module gives the kind, with any sections of a studio's own.
func Module(own ...custom.Section) project.Module {
	return project.Module{Given: studioSections(own), Kinds: []project.Kind{{
		Name: "level", Doc: "A town, a circuit, an arena or any mix of them, baked into cells.",
		Definition: reflect.Zero(documentType(own)).Interface(), Build: build,
	}}}
}

// Settings is the fields of a level that belong to no one section.
type Settings struct {
	Where      source.Where
	Seed       int                    `doc:"Keys every draw. Another seed gives another town on the same plan."`
	Params     source.Params          `doc:"Named values, written elsewhere as $name."`
	Batch      layout.Batch           `default:"{}" doc:"How it is cut into cells and merged."`
	Drive      string                 `default:"right" enum:"left,right" doc:"The side of the road that traffic keeps to."`
	Minimap    int                    `default:"512" min:"0" max:"4096" doc:"The most pixels along the minimap's longer side. 0 makes none."`
	Navigation *navigation.Definition `doc:"Bakes a navigation mesh. Write true for a person, or the measurements of another walker."`
	Budget     Budget                 `doc:"The most that the level, or any cell of it, may cost."`
	Data       source.Data            `doc:"Free data, which reaches the game as it is."`
}

// scopeOf reads a level's seed and its params, in whose scope the rest is read.
func scopeOf(doc *source.Doc) (*source.Scope, error) {
	var seed int
	var params source.Params
	seedErr := source.Decode(doc.Root.Get("seed"), source.NewScope(0), &seed)
	paramsErr := source.Decode(doc.Root.Get("params"), source.NewScope(0), &params)
	return source.NewScope(exact.Key(0).With("level").At(seed)).WithParams(params), errors.Join(seedErr, paramsErr)
}

func lay(c *project.Context, doc *source.Doc) (*layout.Layout, *Settings, error) {
	scope, err := scopeOf(doc)
	if err != nil {
		return nil, nil, err
	}
	root, made, generateErr := generate(c, doc, scope)
	l, settings, err := layRows(c, doc.Name, root, scope, made, len(sections))
	if generateErr != nil && l != nil {
		// Whatever names the things that were not made would only add to the mistakes.
		return l, settings, generateErr
	}
	return l, settings, err
}

// layRows decodes a level, and runs the first rows of the table.
func layRows(c *project.Context, name string, root *source.Node, scope *source.Scope, made []madeSection, rows int) (*layout.Layout, *Settings, error) {
	document := reflect.New(documentType(project.Given[studioSections](c)))
	if err := source.Decode(root, scope, document.Interface()); err != nil {
		return nil, nil, errors.Join(err, place.Mistakes(root.Get("place"), scope))
	}
	settings := document.Elem().Field(0).Interface().(Settings)
	l := layout.New(name, scope.Key, settings.Batch)
	l.Where = settings.Where
	l.Drive = settings.Drive
	l.Level.Data = []byte(settings.Data)
	b := builder{c: c, layout: l, scope: scope, made: made}
	return l, &settings, b.lay(document.Elem(), rows)
}

func build(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	l, settings, err := lay(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	err = c.Each(2, func(i int) (err error) {
		if i == 0 {
			return bakeCells(c, l, settings)
		}
		l.Level.Minimap, err = minimap.Draw(c, l, settings.Minimap)
		return err
	})
	if err != nil {
		return wire.Asset{}, err
	}
	ref, err := c.ShipJSON("level/"+doc.Name+".json", l.Level)
	return wire.Asset{Files: map[string]wire.Ref{"level": ref}, Stats: l.Stats}, err
}

func bakeCells(c *project.Context, l *layout.Layout, settings *Settings) error {
	loads, err := bake.Level(c, l)
	if err != nil {
		return err
	}
	if err := settings.Budget.check(l, loads); err != nil {
		return err
	}
	return navigation.Bake(c, l, settings.Navigation)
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
		instances[i] = prefab.Instance{Name: l.Pieces[i].Name, Prefab: piece, Transform: geom.Identity(), Backdrop: l.Pieces[i].Name == layout.Horizon}
		return err
	})
	for _, p := range l.Placements {
		whole, loadErr := p.Built.Whole(c.Read)
		err = cmp.Or(err, loadErr)
		instances = append(instances, prefab.Instance{Name: p.Name, Prefab: whole, Transform: p.Transform(), Dress: p.Dress})
	}
	return &prefab.Scene{Instances: instances, Level: &l.Level}, err
}
