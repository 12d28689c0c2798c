package level

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A section is one row of the table.
type section struct {
	// name is the level's field. A pass, which reads no field, has none.
	name, doc string
	// needs is the section whose failure would make this one report mistakes that are not there, or everything.
	needs string
	// named is set when later sections refer by name to what this one adds.
	named bool
	// inline writes the fields of its definition as the level's own.
	inline bool
	work
}

const everything = "*"

// work is what a section does with its definition, whose type is nil for a pass.
type work struct {
	definition reflect.Type
	run        func(b *builder, definition any) error
}

// builder is a level being laid.
type builder struct {
	c      *project.Context
	layout *layout.Layout
	scope  *source.Scope
	// site is nil until the first section that stands things on the ground.
	site *place.Site
	// made has what each custom section has made so far.
	made []madeSection
}

func (b *builder) openSite() *place.Site {
	if b.site == nil {
		b.site = place.NewSite(b.c, b.layout, b.scope)
	}
	return b.site
}

func reading[T any](run func(*builder, T) error) work {
	return work{reflect.TypeFor[T](), func(b *builder, def any) error { return run(b, def.(T)) }}
}

// onLayout is the work of a section that adds straight to the layout.
func onLayout[T any](add func(*project.Context, *layout.Layout, T) error) work {
	return reading(func(b *builder, def T) error { return add(b.c, b.layout, def) })
}

// onSite is the work of a section that stands things on the ground and the roads.
func onSite[T any](add func(*place.Site, T) error) work {
	return reading(func(b *builder, def T) error { return add(b.openSite(), def) })
}

func layoutPass(run func(*project.Context, *layout.Layout) error) work {
	return work{run: func(b *builder, _ any) error { return run(b.c, b.layout) }}
}

func sitePass(run func(*place.Site) error) work {
	return work{run: func(b *builder, _ any) error { return run(b.openSite()) }}
}

// documentType is what a level decodes into: its Settings, and a field for each section that has a definition.
func documentType(own studioSections) reflect.Type {
	fields := []reflect.StructField{{Name: "Settings", Type: reflect.TypeFor[Settings](), Anonymous: true}}
	for i, s := range sections {
		switch {
		case s.inline:
			fields = append(fields, reflect.StructField{Name: fieldOf(i), Type: s.definition, Anonymous: true})
		case s.definition != nil:
			tag := reflect.StructTag(fmt.Sprintf("yaml:%q doc:%q", s.name, s.doc))
			fields = append(fields, reflect.StructField{Name: fieldOf(i), Type: reflect.PointerTo(s.definition), Tag: tag})
		}
	}
	for i, s := range own {
		name, definition := s.Field()
		tag := reflect.StructTag(fmt.Sprintf("yaml:%q doc:%q", name, "A section of the studio's own."))
		fields = append(fields, reflect.StructField{Name: fieldOf(len(sections) + i), Type: reflect.PointerTo(definition), Tag: tag})
	}
	return reflect.StructOf(fields)
}

func fieldOf(row int) string { return fmt.Sprint("Section", row) }

// lay runs the first rows of the table over a decoded level. It carries on past a mistake, so that one run reports them all.
// A level that is laid in part is to be read, so all that stands in it claims its ground.
func (b *builder) lay(document reflect.Value, rows int) error {
	var errs []error
	failed := map[string]bool{}
	for i, s := range sections[:rows] {
		var definition any
		if written := reflect.Indirect(document.FieldByName(fieldOf(i))); written.IsValid() {
			definition = written.Interface()
		}
		if failed[s.needs] || s.definition != nil && definition == nil {
			continue
		}
		if err := b.run(s, definition); err != nil {
			errs = append(errs, err)
			failed[everything] = true
			failed[s.name] = s.name != ""
			b.layout.Broken = b.layout.Broken || s.named
		}
	}
	if rows < len(sections) {
		b.openSite().ClaimStanding()
	}
	return errors.Join(errs...)
}

// run signs whatever a section adds with the section's own field, where it names no closer one.
func (b *builder) run(s section, definition any) error {
	l := b.layout
	claims, pieces, placements := len(l.Claims), len(l.Pieces), len(l.Placements)
	err := s.run(b, definition)
	where := l.Where.Field(s.name)
	for i := claims; i < len(l.Claims); i++ {
		l.Claims[i].Section = s.name
	}
	for i := pieces; i < len(l.Pieces); i++ {
		l.Pieces[i].Where = cmp.Or(l.Pieces[i].Where, where)
	}
	for i := placements; i < len(l.Placements); i++ {
		l.Placements[i].Where = cmp.Or(l.Placements[i].Where, where)
	}
	return err
}
