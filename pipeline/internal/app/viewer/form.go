package viewer

import (
	"net/http"
	"path"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/app/editor"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// form is a source.Description for the page. Forms hold each other by their index in one list, since a record may hold itself.
type form struct {
	Sort     string   `json:"sort"`
	Name     string   `json:"name,omitempty"`
	Length   int      `json:"length,omitempty"`
	Enum     []string `json:"enum,omitempty"`
	Min      *float64 `json:"min,omitempty"`
	Max      *float64 `json:"max,omitempty"`
	Positive bool     `json:"positive,omitempty"`
	// Of is the form of a list's or a mapping's entries, or the forms that a value may take.
	Of     []int       `json:"of,omitempty"`
	Fields []formField `json:"fields,omitempty"`
	// Generators holds, for a part, the form that each custom generator gives its params.
	Generators map[string]int `json:"generators,omitempty"`
}

type formField struct {
	Name     string `json:"name"`
	Doc      string `json:"doc"`
	Default  string `json:"default,omitempty"`
	Required bool   `json:"required,omitempty"`
	Short    bool   `json:"short,omitempty"`
	Form     int    `json:"form"`
}

var sortNames = map[source.Sort]string{
	source.Anything: "anything", source.Words: "text", source.Number: "number", source.Integer: "integer", source.Truth: "truth",
	source.Sequence: "list", source.Names: "names", source.Record: "record", source.Either: "either",
}

type formList struct {
	forms   []*form
	indexes map[*source.Description]int
}

func (l *formList) add(d *source.Description) int {
	if index, listed := l.indexes[d]; listed {
		return index
	}
	f := &form{Sort: sortNames[d.Sort], Name: d.Name, Length: d.Length, Enum: d.Enum, Min: d.Min, Max: d.Max, Positive: d.Positive}
	l.indexes[d] = len(l.forms)
	l.forms = append(l.forms, f)
	for _, inner := range append(slices.Clone(d.Forms), d.Of) {
		if inner != nil {
			f.Of = append(f.Of, l.add(inner))
		}
	}
	for _, field := range d.Fields {
		f.Fields = append(f.Fields, formField{field.Name, field.Doc, field.Default, field.Required, field.Short, l.add(field.Description)})
	}
	return l.indexes[d]
}

func (l *formList) addGenerators(definitions []source.Definition) {
	part := slices.IndexFunc(l.forms, func(f *form) bool {
		return slices.ContainsFunc(f.Fields, func(field formField) bool { return field.Name == "generator" })
	})
	if part < 0 {
		return
	}
	l.forms[part].Generators = map[string]int{}
	for _, d := range definitions {
		if d.Generator {
			l.forms[part].Generators[d.Name] = l.add(source.Describer{}.Describe(d.Zero))
		}
	}
}

// serveForms describes how a kind is written. The document's own form is the first.
func (s *Site) serveForms(w http.ResponseWriter, r *http.Request) {
	list := formList{indexes: map[*source.Description]int{}}
	if root := editor.Form(s.project, r.FormValue("kind")); root != nil {
		list.add(root)
		list.addGenerators(project.Definitions(s.project.Modules))
	}
	reply(w, http.StatusOK, list.forms)
}

// serveLevels lists the IDs of the levels, among them those that have never been built.
func (s *Site) serveLevels(w http.ResponseWriter, r *http.Request) {
	ids := []string{}
	s.inspect(r, func(c *project.Context) error {
		ids = slices.DeleteFunc(append(ids[:0], c.IDs()...), func(id string) bool { return path.Dir(id) != "level" })
		return nil
	})
	reply(w, http.StatusOK, ids)
}

// serveNames lists what a source can name, the library's included: buildings, models, and the entries of each section of the kits.
func (s *Site) serveNames(w http.ResponseWriter, r *http.Request) {
	names := map[string][]string{}
	s.inspect(r, func(c *project.Context) error {
		for _, field := range editor.Form(s.project, "kit").Fields {
			var bare []string
			for _, entry := range c.KitEntries(field.Name) {
				bare = append(bare, path.Base(entry))
			}
			slices.Sort(bare)
			names[field.Name] = append([]string{}, slices.Compact(bare)...)
		}
		names["buildings"] = c.Names("building")
		names["models"] = slices.Concat(c.Names("model"), model.PackModels(c), c.KitEntries("models"))
		return nil
	})
	reply(w, http.StatusOK, names)
}
