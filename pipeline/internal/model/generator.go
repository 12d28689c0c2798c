package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// generatorPrefix starts the name of a custom generator's step.
const generatorPrefix = "generator."

// generator is a step that also knows how to read its params.
type generator interface {
	engine.Runner
	project.PartGenerator
	draw(c *project.Context, params *source.Node, scope *source.Scope) (sketch.Sketch, error)
}

type typedGenerator[P any] struct{ *engine.Step[P, sketch.Sketch] }

// Generator makes a step of a studio's function. A part can name it once it is among a Module's steps.
func Generator[P any](name string, draw func(sketch.Pen, P)) engine.Runner {
	return typedGenerator[P]{engine.Define(generatorPrefix+name, func(_ *engine.Task, params P) (sketch.Sketch, error) {
		pen := sketch.NewPen()
		draw(pen, params)
		return *pen.Sketch(), nil
	})}
}

func (g typedGenerator[P]) Params() source.Definition {
	name := strings.TrimPrefix(g.Name(), generatorPrefix)
	return source.Definition{Name: name, Doc: "The params of a part with `generator: " + name + "`.", Zero: *new(P), Generator: true}
}

func (g typedGenerator[P]) draw(c *project.Context, params *source.Node, scope *source.Scope) (sketch.Sketch, error) {
	var decoded P
	if err := source.Decode(params, scope, &decoded); err != nil {
		return sketch.Sketch{}, err
	}
	return g.Run(c, decoded)
}

func findGenerator(c *project.Context, name Word) (generator, error) {
	var known []string
	for _, module := range c.Project().Modules {
		for _, step := range module.Steps {
			if g, ok := step.(generator); ok {
				if g.Name() == generatorPrefix+name.Text {
					return g, nil
				}
				known = append(known, strings.TrimPrefix(g.Name(), generatorPrefix))
			}
		}
	}
	unknown := source.Unknown(name.Where, "generator", name.Text, known)
	if len(known) == 0 {
		return nil, unknown.WithHint("this program has no custom generators; build with the studio's own binary")
	}
	return nil, unknown
}

func (m *partBuilder) generate() (group assembly.Group, err error) {
	g, err := findGenerator(m.c, m.Generator)
	if err != nil {
		return group, err
	}
	params := m.node.Get("params")
	if params == nil {
		// An empty mapping in the part's place lets a required param be missed there.
		params = only(m.node)
	}
	drawn, err := g.draw(m.c, params, m.scope)
	if err != nil {
		return group, source.Placed(err, m.Generator.Where)
	}
	if fault := drawn.Fault; fault != nil {
		return group, source.Errorf(cmp.Or(params.Get(fault.Param).Where(), m.Generator.Where), "%s: %s", m.Generator.Text, fault.Message).
			WithHint("the generator refused these params")
	}
	for _, stroke := range drawn.Strokes {
		s, err := m.stroke(stroke)
		if err != nil {
			return group, err
		}
		group.Solids = append(group.Solids, s)
	}
	for _, anchor := range drawn.Anchors {
		anchor.Name = m.name + "." + anchor.Name
		group.Anchors = append(group.Anchors, anchor)
	}
	group.Colliders = triangleColliders(drawn.Strokes, group.Solids)
	items, err := m.generatedParts(drawn.Parts)
	return assembly.Merge(append([]assembly.Item{{Group: group}}, items...)), err
}

func (m *partBuilder) lookOf(pen sketch.Style) (finish.Look, error) {
	painted := Painted{Paint: pen.Paint}
	if pen.Material != "" {
		painted.Material = Word{pen.Material, m.Generator.Where}
	}
	return painted.look(m.c, m.look)
}

func (m *partBuilder) stroke(stroke sketch.Stroke) (finish.Solid, error) {
	look, err := m.lookOf(stroke.Style)
	s := m.solid(stroke.Shape, look)
	s.Pose = stroke.Pose
	if stroke.Near {
		s.Detail, s.Collides = finish.Near, m.collider != nil && *m.collider
	}
	return s, err
}

// triangleColliders gives the triangles of solid pens one mesh for each material.
func triangleColliders(strokes []sketch.Stroke, solids []finish.Solid) (colliders []wire.Collider) {
	corners := map[string][]geom.Vec3{}
	for i, s := range solids {
		if strokes[i].Solid && s.Collides && s.Shape.Sheet != nil {
			for _, corner := range s.Shape.Sheet[0] {
				corners[s.Material.Name] = append(corners[s.Material.Name], s.Pose.Point(corner))
			}
		}
	}
	for _, material := range slices.Sorted(maps.Keys(corners)) {
		triangles := make([][3]int, len(corners[material])/3)
		for i := range triangles {
			triangles[i] = [3]int{3 * i, 3*i + 1, 3*i + 2}
		}
		colliders = append(colliders, prefab.MeshCollider(corners[material], triangles, material))
	}
	return colliders
}
