package source

import (
	"errors"
	"reflect"
	"slices"
)

func decodeStruct(n *Node, s *Scope, v reflect.Value) error {
	f := formOf(v.Type())
	var errs []error
	given := make([]bool, len(f.fields))
	misspelt := false
	switch {
	case n.Kind == Mapping:
		for _, item := range n.Items {
			i := slices.Index(f.names, item.Key)
			switch {
			case i < 0:
				errs = append(errs, f.unknown(item))
				misspelt = true
			case !isAbsent(item, f.fields[i].typ):
				given[i] = true
				errs = appendError(errs, f.fields[i].decode(item, s, v))
			}
		}
	case n.Kind != Null && f.short != nil:
		given[slices.Index(f.fields, f.short)] = true
		errs = appendError(errs, f.short.decode(n, s, v))
	case n.Kind != Null:
		return n.mismatch("a mapping of fields")
	}
	for i, field := range f.fields {
		switch {
		case given[i]:
		// A misspelt field is most likely the missing one, and one message is enough.
		case field.required && !misspelt:
			errs = append(errs, Errorf(n.Where(), "%s needs the field %q", n.label(), field.name).WithHint("add `%s: …` and check its indentation. %s", field.name, field.doc))
		default:
			errs = appendError(errs, field.fillDefault(v, s, n.Where))
		}
	}
	f.setWheres(v, n.Where)
	return errors.Join(errs...)
}

// isAbsent reports whether a field was written as null, or as a block with nothing in it.
// A single value that is left empty is a slip, and decoding refuses it.
func isAbsent(n *Node, t reflect.Type) bool {
	if n.Kind != Null || n.faulty {
		return false
	}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return n.Text != "" || t.Kind() == reflect.Slice || t.Kind() == reflect.Map || isPlainStruct(t)
}

func isPlainStruct(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return t.Kind() == reflect.Struct && !pointer.Implements(reflect.TypeFor[builtin]()) && !pointer.Implements(reflect.TypeFor[Decoder]())
}

func (f *field) decode(n *Node, s *Scope, owner reflect.Value) error {
	return decode(n, s, owner.FieldByIndex(f.index), &f.rules)
}

func (f *field) fillDefault(owner reflect.Value, s *Scope, where func() Where) error {
	// A default of {} is filled in field by field, so that each of them has its true place.
	empty := f.fallback != nil && f.fallback.Kind == Mapping && len(f.fallback.Items) == 0 && f.typ.Kind() == reflect.Struct
	switch {
	case f.fallback != nil && !empty:
		return f.decode(f.fallback, s, owner)
	case f.typ.Kind() == reflect.Struct:
		return fillDefaults(owner.FieldByIndex(f.index), s, func() Where { return where().Field(f.name) })
	}
	return nil
}

// fillDefaults fills a struct that was not written at all.
func fillDefaults(v reflect.Value, s *Scope, where func() Where) error {
	if v.Kind() != reflect.Struct {
		return nil
	}
	f := formOf(v.Type())
	if !f.plain {
		return nil
	}
	f.setWheres(v, where)
	var errs []error
	for _, field := range f.fields {
		errs = appendError(errs, field.fillDefault(v, s, where))
	}
	return errors.Join(errs...)
}

func (f *form) setWheres(v reflect.Value, where func() Where) {
	for _, index := range f.wheres {
		v.FieldByIndex(index).SetString(string(where()))
	}
}

// unknown explains a key that is no field. Most often it is misspelt, or indented too little or too much.
func (f *form) unknown(item *Node) error {
	d := Unknown(item.Where().Name(), "field", item.Key, f.names)
	if item.namesKind {
		return d.WithHint("put a line of --- before each further document")
	}
	siblings := item.parent.Items
	earlier := siblings[:min(max(int(item.index), 0), len(siblings))]
	for _, before := range slices.Backward(earlier) {
		if i := slices.Index(f.names, before.Key); i >= 0 {
			if before.Kind != Scalar && holdsField(f.fields[i].typ, item.Key, 3) {
				return d.WithHint("%q belongs under %q: check its indentation", item.Key, before.Key)
			}
			break
		}
	}
	if Nearest(item.Key, f.names) == "" {
		d.Hint = "check its indentation, or " + d.Hint
	}
	return d
}

// holdsField reports whether a struct within t, at most some levels down, has a field.
func holdsField(t reflect.Type, name string, levels int) bool {
	switch inner, isWrapper := reflect.Zero(t).Interface().(wrapper); {
	case t.Kind() == reflect.Pointer || t.Kind() == reflect.Map || t.Kind() == reflect.Slice && !isWrapper:
		return holdsField(t.Elem(), name, levels)
	case isWrapper:
		return holdsField(inner.wrapped(), name, levels)
	case levels == 0 || !isPlainStruct(t):
		return false
	}
	return slices.ContainsFunc(formOf(t).fields, func(f *field) bool { return f.name == name || holdsField(f.typ, name, levels-1) })
}
