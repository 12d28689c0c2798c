package source

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// rules are the limits that a field's tags set. On a list or a mapping they hold for each value.
type rules struct {
	min, max          *float64
	enum              []string
	positive, percent bool
}

var noRules = new(rules)

// field is one field of a definition, as its tags describe it.
type field struct {
	rules
	name, doc       string
	index           []int
	typ             reflect.Type
	fallback        *Node
	fallbackText    string
	required, short bool
}

// form is how a struct is written.
type form struct {
	fields []*field
	names  []string
	// wheres are the fields that are filled with the struct's own place.
	wheres [][]int
	// short is the field that a lone value fills, or nil.
	short *field
	// plain is unset for a struct that reads itself.
	plain bool
}

var forms sync.Map

func formOf(t reflect.Type) *form {
	if known, ok := forms.Load(t); ok {
		return known.(*form)
	}
	f := &form{plain: isPlainStruct(t)}
	f.add(t, nil)
	forms.Store(t, f)
	return f
}

func (f *form) add(t reflect.Type, outer []int) {
	for i := range t.NumField() {
		member, index := t.Field(i), append(slices.Clone(outer), i)
		name := member.Tag.Get("yaml")
		switch {
		case name == "-":
		case member.Type == reflect.TypeFor[Where]() && member.IsExported():
			f.wheres = append(f.wheres, index)
		case member.Anonymous && name == "" && member.Type.Kind() == reflect.Struct:
			f.add(member.Type, index)
		case member.IsExported():
			added := newField(member, cmp.Or(name, snakeCase(member.Name)), index)
			f.fields = append(f.fields, added)
			f.names = append(f.names, added.name)
			if added.short {
				f.short = added
			}
		}
	}
}

// newField panics on a malformed tag, which is a mistake in kiln and not in a source.
func newField(member reflect.StructField, name string, index []int) *field {
	is := strings.Split(member.Tag.Get("is"), ",")
	limit := func(tag string) *float64 {
		text, ok := member.Tag.Lookup(tag)
		value, err := strconv.ParseFloat(text, 64)
		if !ok {
			return nil
		} else if err != nil {
			panic(fmt.Sprintf("the %s tag of %s: %v", tag, member.Name, err))
		}
		return &value
	}
	f := &field{
		name: name, doc: member.Tag.Get("doc"), index: index, typ: member.Type,
		required: slices.Contains(is, "required"), short: slices.Contains(is, "short"),
		rules: rules{min: limit("min"), max: limit("max"), positive: slices.Contains(is, "positive"), percent: slices.Contains(is, "percent")},
	}
	if enum := member.Tag.Get("enum"); enum != "" {
		f.enum = strings.Split(enum, ",")
	} else if table, ok := reflect.Zero(member.Type).Interface().(interface{ Choices() []string }); ok {
		f.enum = table.Choices()
	}
	if text := member.Tag.Get("default"); text != "" {
		f.fallbackText = text
		if text[0] == '#' {
			text = strconv.Quote(text)
		}
		doc, problems := ParseSettings("", []byte(name+": "+text))
		if len(problems) > 0 {
			panic(fmt.Sprintf("the default of %s: %s", member.Name, problems[0].Message))
		}
		f.fallback = doc.Root.Items[0]
	}
	return f
}

// snakeCase turns MaxSlope into max_slope, and RPM into rpm.
func snakeCase(name string) string {
	var out strings.Builder
	for i, r := range name {
		startsWord := i > 0 && unicode.IsUpper(r) &&
			(unicode.IsLower(rune(name[i-1])) || i+1 < len(name) && unicode.IsLower(rune(name[i+1])))
		if startsWord {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(r))
	}
	return out.String()
}
