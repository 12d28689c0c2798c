package source

import (
	"path"
	"reflect"
	"strconv"
	"strings"
)

// Sort is the sort of value that a Description is of.
type Sort int

// The sorts.
const (
	Anything Sort = iota
	Words
	Number
	Integer
	Truth
	// Sequence is a list of Of, and Names is a mapping of the author's own names to Of.
	Sequence
	Names
	// Record is a mapping of Fields.
	Record
	// Either is any one of Forms.
	Either
)

// Description is how a definition type is written, for the schema and the field reference.
type Description struct {
	Sort Sort
	// Name is a Record's Go type, such as road.Class. On any other sort it is what people call it, if that is not the sort.
	Name     string
	Of       *Description
	Length   int
	Enum     []string
	Min, Max *float64
	Positive bool
	Fields   []Field
	Forms    []*Description
}

// Field is one field of a Record.
type Field struct {
	Name, Doc, Default string
	// Short is set when a lone value, written in place of the whole mapping, fills this field.
	Required, Short bool
	*Description
}

// formed is a Decoder that says, by zero values, which forms it reads.
type formed interface{ Forms() []any }

// Describer gives one Description for each struct type, so that types may hold themselves.
type Describer map[reflect.Type]*Description

// Describe says how a value of the same type as definition is written.
func (d Describer) Describe(definition any) *Description {
	return d.describe(reflect.TypeOf(definition), noRules)
}

func (d Describer) describe(t reflect.Type, r *rules) *Description {
	if t.Kind() == reflect.Pointer {
		return d.describe(t.Elem(), r)
	}
	either := func(name string, forms ...any) *Description {
		all := &Description{Sort: Either, Name: name}
		for _, form := range forms {
			all.Forms = append(all.Forms, d.describe(reflect.TypeOf(form), r))
		}
		return all
	}
	switch v := reflect.New(t).Interface().(type) {
	case formed:
		if forms := v.Forms(); len(forms) > 1 {
			return either("", forms...)
		}
		return d.describe(reflect.TypeOf(v.Forms()[0]), r)
	case *Color:
		return &Description{Sort: Words, Name: "colour"}
	case *Path:
		return &Description{Sort: Words, Name: "path"}
	case *About:
		return either("number or ~number", 0.0)
	case *Point:
		return either("[x, z] or [x, y, z]", [2]float64{}, [3]float64{})
	case *Choice:
		return either("name, list or weights", "", []string{}, map[string]any{})
	case *Data:
		return &Description{}
	case wrapper:
		if t.Kind() != reflect.Slice {
			return d.describe(v.wrapped(), r)
		}
		return &Description{Sort: Names, Of: d.describe(v.wrapped(), r)}
	}
	return d.plain(t, r)
}

func (d Describer) plain(t reflect.Type, r *rules) *Description {
	switch t.Kind() {
	case reflect.Interface:
		return &Description{}
	case reflect.String:
		return &Description{Sort: Words, Enum: r.enum}
	case reflect.Bool:
		return &Description{Sort: Truth}
	case reflect.Float32, reflect.Float64:
		return &Description{Sort: Number, Min: r.min, Max: r.max, Positive: r.positive}
	case reflect.Array:
		return &Description{Sort: Sequence, Of: d.describe(t.Elem(), r), Length: t.Len()}
	case reflect.Slice:
		list := &Description{Sort: Sequence, Of: d.describe(t.Elem(), r)}
		if t.Elem().Kind() == reflect.String {
			return &Description{Sort: Either, Forms: []*Description{list.Of, list}}
		}
		return list
	case reflect.Map:
		return &Description{Sort: Names, Of: d.describe(t.Elem(), r)}
	case reflect.Struct:
		return d.record(t)
	}
	return &Description{Sort: Integer, Min: r.min, Max: r.max, Positive: r.positive}
}

func (d Describer) record(t reflect.Type) *Description {
	if known := d[t]; known != nil {
		return known
	}
	record := &Description{Sort: Record, Name: strings.Trim(path.Base(t.PkgPath())+"."+t.Name(), ".")}
	if record.Name == "" {
		record.Name = "params-" + strconv.Itoa(len(d))
	}
	d[t] = record
	for _, f := range formOf(t).fields {
		record.Fields = append(record.Fields, Field{f.name, f.doc, f.fallbackText, f.required, f.short, d.describe(f.typ, &f.rules)})
	}
	return record
}

// Definition is one sort of document.
type Definition struct {
	Name, Doc string
	// Zero is a value of the type that it decodes into.
	Zero any
	// Named is set when the document's first key is Name, and holds the document's own name.
	Named bool
	// Generator is set when it is no document, but the params of the part generator of that name.
	Generator bool
}
