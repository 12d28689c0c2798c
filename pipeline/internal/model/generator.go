package model

import (
	"cmp"
	"errors"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// generatorPrefix starts the name of a custom generator's step.
const generatorPrefix = "generator."

// generator is a step that also knows how to read its params.
type generator interface {
	engine.Runner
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
		return group, m.placed(err)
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
	return group, nil
}

// placed gives the generator's position to a diagnostic that has none, such as that of a panic.
func (m *partBuilder) placed(err error) error {
	if !errors.As(err, new(*source.Diagnostic)) {
		return err
	}
	diagnostics := source.Diagnostics(err, m.Generator.Where)
	for i := range diagnostics {
		diagnostics[i].Where = cmp.Or(diagnostics[i].Where, m.Generator.Where)
	}
	return source.Join(diagnostics)
}

func (m *partBuilder) stroke(stroke sketch.Stroke) (finish.Solid, error) {
	painted := Painted{Paint: stroke.Paint}
	if stroke.Material != "" {
		painted.Material = Word{stroke.Material, m.Generator.Where}
	}
	look, err := painted.look(m.c, m.look)
	s := m.solid(stroke.Shape, look)
	s.Pose = stroke.Pose
	if stroke.Near {
		s.Detail, s.Collides = finish.Near, m.collider != nil && *m.collider
	}
	return s, err
}
