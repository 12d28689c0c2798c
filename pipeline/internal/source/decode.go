package source

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Decoder is a type that reads itself. It gets its node with any $param or draw resolved.
type Decoder interface {
	DecodeYAML(n *Node, s *Scope) error
}

// builtin is a type of this package, which sees its node as written and the rules of its field.
type builtin interface {
	decode(n *Node, s *Scope, r *rules) error
}

// Decode fills the value that into points at, strictly, and reports every mistake. A nil node gives
// the defaults. A struct is read by its tags:
//
//	yaml:"name"     the field's name, when it is not the Go name in snake case; "-" hides the field
//	doc:"Text."     for the schema and the field reference
//	default:"2.5"   YAML for the value of an absent field
//	enum:"a,b"      the allowed texts, unless the field's type lists them with a method Choices() []string
//	min:"0" max:"9" the allowed numbers
//	is:"…"          required; positive; percent (12% reads as 0.12); short (a lone value written in
//	                place of the whole mapping fills this field)
//
// A field of type Where gets the struct's own place. An embedded struct's fields are written inline.
func Decode(n *Node, s *Scope, into any) error {
	if n == nil {
		return fillDefaults(reflect.ValueOf(into).Elem(), s, func() Where { return "" })
	}
	return decodeInto(n, s, into, noRules)
}

func decodeInto(n *Node, s *Scope, into any, r *rules) error {
	return decode(n, s, reflect.ValueOf(into).Elem(), r)
}

func decode(written *Node, s *Scope, v reflect.Value, r *rules) error {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		return decode(written, s, v.Elem(), r)
	}
	target := v.Addr().Interface()
	if b, ok := target.(builtin); ok {
		return b.decode(written, s, r)
	}
	if v.Kind() == reflect.Interface {
		n, err := s.Settle(written)
		if err == nil && n.Kind != Null {
			v.Set(reflect.ValueOf(n.value()))
		}
		return err
	}
	n, err := s.resolve(written, written.IsDraw() && !ownsKey(v.Type(), written.Items[0].Key))
	if err != nil {
		return err
	}
	if d, ok := target.(Decoder); ok {
		return d.DecodeYAML(n, s)
	}
	switch v.Kind() {
	case reflect.Struct:
		return decodeStruct(n, s, v)
	case reflect.Slice, reflect.Array:
		return decodeList(n, s, v, r)
	case reflect.Map:
		return decodeMap(n, s, v, r)
	default:
		return decodeScalar(n, v, r)
	}
}

// ownsKey reports whether a type has its own use for a key that would otherwise start a draw.
func ownsKey(t reflect.Type, key string) bool {
	return t.Kind() == reflect.Map || t.Kind() == reflect.Struct && slices.Contains(formOf(t).names, key)
}

// mismatch is the error for a value of the wrong shape.
func (n *Node) mismatch(want string) *Diagnostic {
	d := Errorf(n.Where(), "%s must be %s, not %s", n.label(), want, n.describe())
	switch key, value, glued := strings.Cut(n.Text, ":"); {
	case n.Kind == Null:
		return Errorf(n.Where(), "%s has no value", n.label()).WithHint("give it %s, or check the indentation of the next line", want)
	case glued && !n.quoted:
		return d.WithHint("put a space after the colon: `%s: %s`", key, value)
	case n.Kind == Mapping && len(n.Items) == 1 && Nearest(n.Items[0].Key, drawNames()) != "":
		return d.WithHint("did you mean the draw %q?", Nearest(n.Items[0].Key, drawNames()))
	}
	return d.WithHint("write %s here", want)
}

func decodeList(n *Node, s *Scope, v reflect.Value, r *rules) error {
	items := n.Items
	switch element := v.Type().Elem().Kind(); {
	case v.Kind() == reflect.Array && (n.Kind != List || len(items) != v.Len()):
		return n.mismatch(fmt.Sprintf("a list of %d", v.Len()))
	case v.Kind() == reflect.Array:
	case n.Kind == Scalar && element == reflect.String:
		items = []*Node{n}
		fallthrough
	case n.Kind == List || n.Kind == Null:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	default:
		return n.mismatch("a list")
	}
	var errs []error
	for i, item := range items {
		errs = appendError(errs, decode(item, s, v.Index(i), r))
	}
	return errors.Join(errs...)
}

func decodeMap(n *Node, s *Scope, v reflect.Value, r *rules) error {
	if n.Kind != Mapping && n.Kind != Null {
		return n.mismatch("a mapping of names")
	}
	v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Items)))
	var errs []error
	for _, item := range n.Items {
		value := reflect.New(v.Type().Elem()).Elem()
		errs = appendError(errs, decode(item, s, value, r))
		v.SetMapIndex(reflect.ValueOf(item.Key).Convert(v.Type().Key()), value)
	}
	return errors.Join(errs...)
}

func appendError(errs []error, err error) []error {
	if err == nil {
		return errs
	}
	return append(errs, err)
}
