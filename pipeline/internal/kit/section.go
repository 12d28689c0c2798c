package kit

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Section is a section of a kit: named entries of one type.
type Section struct {
	// Name is the section's key, which is one lower-case word such as roads.
	Name, Doc string
	// Entry is a zero value of the type that its entries decode into.
	Entry any
	// Single marks a section that is one entry, with no name.
	Single bool
	// Check finds the mistakes in an entry that nothing may be using yet. With none, the entry is only decoded.
	Check func(c *project.Context, entry *source.Node) error
}

type sections []Section

// Kind is the kind of document that holds materials, and the other sections given.
func Kind(others ...Section) project.Kind {
	all := append(sections{{Name: Materials, Doc: "Named colours and textures, each with the way it is drawn.", Entry: MaterialEntry{}, Check: checkMaterial}}, others...)
	return project.Kind{Name: "kit", Doc: "Materials, facade tiles, models and road classes, for other documents to name.", Definition: all.definition(), Check: all.check}
}

// typeWith makes a struct with a mapping for each section.
func (k sections) typeWith(entry func(Section) reflect.Type) reflect.Type {
	var fields []reflect.StructField
	for _, section := range k {
		kind := entry(section)
		if !section.Single {
			kind = reflect.MapOf(reflect.TypeFor[string](), kind)
		}
		fields = append(fields, reflect.StructField{
			Name: strings.ToUpper(section.Name), Type: kind,
			Tag: reflect.StructTag(fmt.Sprintf("yaml:%q doc:%q", section.Name, section.Doc)),
		})
	}
	return reflect.StructOf(fields)
}

// definition is a zero kit, for the schema.
func (k sections) definition() any {
	return reflect.Zero(k.typeWith(func(s Section) reflect.Type { return reflect.TypeOf(s.Entry) })).Interface()
}

// check tries every entry of a kit, used or not.
func (k sections) check(c *project.Context, doc *source.Doc) error {
	unread := k.typeWith(func(Section) reflect.Type { return reflect.TypeFor[source.Later[any]]() })
	if err := doc.Decode(reflect.New(unread).Interface()); err != nil {
		return err
	}
	var errs []error
	for _, section := range k {
		entries := doc.Root.Get(section.Name)
		if section.Single && entries != nil {
			errs = append(errs, section.Check(c, entries))
			continue
		}
		errs = append(errs, c.Each(len(entries.Keys()), func(i int) error {
			if section.Check != nil {
				return section.Check(c, entries.Items[i])
			}
			return source.Decode(entries.Items[i], source.NewScope(0), reflect.New(reflect.TypeOf(section.Entry)).Interface())
		}))
	}
	return errors.Join(errs...)
}
