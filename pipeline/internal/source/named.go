package source

import (
	"errors"
	"reflect"
	"slices"
	"strings"
)

// wrapper is a generic type of this package, seen through reflection.
type wrapper interface{ wrapped() reflect.Type }

// Entry is one named thing.
type Entry[T any] struct {
	Name  string
	Where Where
	Value T
}

// Named is a mapping in written order.
type Named[T any] []Entry[T]

func (Named[T]) wrapped() reflect.Type { return reflect.TypeFor[T]() }

func (m *Named[T]) decode(written *Node, s *Scope, r *rules) error {
	n, err := s.resolve(written, false)
	if err != nil {
		return err
	}
	if n.Kind != Mapping && n.Kind != Null {
		return n.mismatch("a mapping of names").WithHint("give each entry a name, as in `first: …`, with no dash before it")
	}
	*m = make(Named[T], len(n.Items))
	var errs []error
	for i, item := range n.Items {
		entry := &(*m)[i]
		entry.Name, entry.Where = item.Key, item.Where()
		errs = appendError(errs, decodeInto(item, s, &entry.Value, r))
	}
	return errors.Join(errs...)
}

// Sorted is a copy in order of name, so that reordering the source changes nothing.
func (m Named[T]) Sorted() Named[T] {
	sorted := slices.Clone(m)
	slices.SortFunc(sorted, func(a, b Entry[T]) int { return strings.Compare(a.Name, b.Name) })
	return sorted
}

// Get finds an entry's value by a linear search.
func (m Named[T]) Get(name string) (value T, found bool) {
	for i := range m {
		if m[i].Name == name {
			return m[i].Value, true
		}
	}
	return value, false
}

// Names lists the names in order.
func (m Named[T]) Names() []string {
	names := make([]string, len(m))
	for i := range m {
		names[i] = m[i].Name
	}
	return names
}

// Later is a value that is read when its params are known, and again for each variant or placement.
type Later[T any] struct {
	// Node is nil when the field is absent and has no default.
	Node  *Node
	rules *rules
}

func (Later[T]) wrapped() reflect.Type { return reflect.TypeFor[T]() }

func (l *Later[T]) decode(n *Node, _ *Scope, r *rules) error {
	*l = Later[T]{n, r}
	return nil
}

// Decode reads the value in a scope. An absent one gives T's defaults.
func (l Later[T]) Decode(s *Scope) (value T, err error) {
	if l.Node == nil || l.rules == nil {
		err = Decode(l.Node, s, &value)
	} else {
		err = decodeInto(l.Node, s, &value, l.rules)
	}
	return value, err
}
