// Package custom runs a studio's own sections of a level. It lies between the public package that they
// are written with and the level, so that neither exposes the other.
package custom

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Section is a step that also knows its field of a level.
type Section interface {
	engine.Runner
	Field() (name string, definition reflect.Type)
	// Make reads the field, and runs the section over the level as it is laid so far.
	Make(c *project.Context, field *source.Node, scope *source.Scope, so *layout.Layout) (Made, error)
}

// Made is plain data, so a step can cache it.
type Made struct {
	// Entries are by section, and then by name.
	Entries  map[string]map[string]json.RawMessage
	Surfaces []Surface
	// Fault is the first thing that went wrong.
	Fault *sketch.Fault
}

// Desk is all that a section works with. Its field is hidden, so that a public type may be defined as it.
type Desk struct{ work *Work }

// Work is what lies on a desk.
type Work struct {
	*Survey
	Key   exact.Key
	Files map[string][]byte
	Made
}

// Work gives it.
func (d Desk) Work() *Work { return d.work }

type params[P any] struct {
	Own    P
	Key    uint64 `json:",string"`
	Survey store.Blob
	Files  map[string]store.Blob
}

type typedSection[P any] struct {
	*engine.Step[params[P], Made]
	name string
	// file is the type of the params that name files.
	file reflect.Type
}

// New makes a section of a studio's function. Its params of the type F name files.
func New[P any, F ~string](name string, lay func(Desk, P)) Section {
	step := engine.Define("section."+name, func(t *engine.Task, p params[P]) (made Made, err error) {
		work := &Work{Key: exact.Key(p.Key), Files: map[string][]byte{}, Made: Made{Entries: map[string]map[string]json.RawMessage{}}}
		if work.Survey, err = loadSurvey(t, p.Survey); err != nil {
			return made, err
		}
		for file, blob := range p.Files {
			if work.Files[file], err = t.Read(blob); err != nil {
				return made, err
			}
		}
		lay(Desk{work}, p.Own)
		return work.Made, nil
	})
	return typedSection[P]{step, name, reflect.TypeFor[F]()}
}

func (s typedSection[P]) Field() (string, reflect.Type) { return s.name, reflect.TypeFor[P]() }

func (s typedSection[P]) Make(c *project.Context, field *source.Node, scope *source.Scope, so *layout.Layout) (made Made, err error) {
	p := params[P]{Key: uint64(scope.Key.With(s.name)), Files: map[string]store.Blob{}}
	if err := source.Decode(field, scope, &p.Own); err != nil {
		return made, err
	}
	var errs []error
	for _, file := range textsOf(reflect.ValueOf(p.Own), s.file) {
		p.Files[file], err = c.File(source.Path{Text: file, Where: cmp.Or(holding(field, file), field).Where()})
		errs = append(errs, err)
	}
	p.Survey, err = storeSurvey(c, so)
	if err := errors.Join(append(errs, err)...); err != nil {
		return made, err
	}
	if made, err = s.Run(c, p); err != nil {
		return made, source.Placed(err, field.Where())
	}
	if fault := made.Fault; fault != nil {
		return made, source.Errorf(cmp.Or(field.Get(fault.Param), field).Where(), "%s: %s", s.name, fault.Message)
	}
	return made, nil
}

// textsOf lists the texts of some type that a value holds, at any depth. It leaves out empty ones.
func textsOf(value reflect.Value, wanted reflect.Type) (texts []string) {
	switch value.Kind() {
	case reflect.String:
		if value.Type() == wanted && value.Len() > 0 {
			return []string{value.String()}
		}
	case reflect.Pointer:
		return textsOf(value.Elem(), wanted)
	case reflect.Struct:
		for i := range value.NumField() {
			texts = append(texts, textsOf(value.Field(i), wanted)...)
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for _, item := range value.Seq2() {
			texts = append(texts, textsOf(item, wanted)...)
		}
	}
	return texts
}

// holding finds the node at which a text is written, if it is.
func holding(n *source.Node, text string) *source.Node {
	if n.Kind == source.Scalar && n.Text == text {
		return n
	}
	for _, item := range n.Items {
		if found := holding(item, text); found != nil {
			return found
		}
	}
	return nil
}
