// Package source turns YAML into typed definitions, and says where a mistake is.
//
// A document becomes a tree of Nodes. Decode fills a struct from a tree, resolving $params and draws
// on the way. A definition remembers its place as a Where, which holds no line and no file name, so
// that moving text changes no cache key.
package source

import (
	"slices"
	"strconv"
)

// Kind is the shape of a Node.
type Kind uint8

// Null is a value left empty, or written as null.
const (
	Null Kind = iota
	Scalar
	List
	Mapping
)

// Node is a YAML value with its aliases and merge keys expanded. It never changes once parsed.
type Node struct {
	// Key is the node's name in its mapping.
	Key  string
	Text string
	// Items are the entries of a list or a mapping, in written order.
	Items []*Node
	// Span is where the value is written, and KeySpan its key. Whatever an alias brings has the alias's span.
	Span, KeySpan Span

	// The parent stays the written one when a node is grafted elsewhere, so that errors point at the text.
	parent    *Node
	index     int32
	at, keyAt Position

	Kind   Kind
	quoted bool
	// settled marks a computed value, in which nothing is left to resolve.
	settled bool
	// faulty marks a node whose mistake the parser has already reported.
	faulty bool
	// namesKind marks a top-level key that could have started a document of its own.
	namesKind bool
}

// Position is a line and a column, both counted from 1.
type Position struct{ Line, Column int32 }

// Get is a mapping's entry, or nil. It is safe on a nil node.
func (n *Node) Get(key string) *Node {
	if n == nil || n.Kind != Mapping {
		return nil
	}
	for _, item := range n.Items {
		if item.Key == key {
			return item
		}
	}
	return nil
}

// Keys lists a mapping's keys in written order. It is safe on a nil node.
func (n *Node) Keys() []string {
	if n == nil || n.Kind != Mapping {
		return nil
	}
	keys := make([]string, len(n.Items))
	for i, item := range n.Items {
		keys[i] = item.Key
	}
	return keys
}

// Faulty reports whether the parser has already refused the node.
func (n *Node) Faulty() bool { return n != nil && n.faulty }

// Quoted reports whether a scalar is a text whatever it holds.
func (n *Node) Quoted() bool { return n.quoted }

// Position is where the value is written. For what an alias brings, that is under the anchor.
func (n *Node) Position() Position { return n.at }

// KeyPosition is the same for its key. It is zero in a list.
func (n *Node) KeyPosition() Position { return n.keyAt }

// Where is the place at which the node was written.
func (n *Node) Where() Where {
	if n == nil {
		return ""
	}
	return Where(n.appendWhere(make([]byte, 0, 64)))
}

func (n *Node) appendWhere(text []byte) []byte {
	if n.parent == nil {
		return append(append(text, n.Key...), '#')
	}
	text = append(n.parent.appendWhere(text), '/')
	if n.parent.Kind == List {
		return strconv.AppendInt(text, int64(n.index), 10)
	}
	return append(text, escapeKey(n.parent.keyOf(n))...)
}

// keyOf is the key that child was written under, which a graft may have changed in its copy.
func (n *Node) keyOf(child *Node) string {
	if int(child.index) < len(n.Items) && child.index >= 0 {
		return n.Items[child.index].Key
	}
	return child.Key
}

// label names the node in a message: its key, or the key of the list that it is in.
func (n *Node) label() string {
	for n.parent != nil && n.parent.Kind == List {
		n = n.parent
	}
	return n.Key
}

// With is a copy of a mapping in which the field at path is value. Missing mappings are made on the way.
func (n *Node) With(path []string, value *Node) *Node {
	if len(path) == 0 {
		return value
	}
	edited := Node{parent: value.parent, index: value.index, Key: value.Key}
	if n != nil {
		edited = *n
	}
	if edited.Kind != Mapping {
		edited.Kind, edited.Items = Mapping, nil
	}
	child := *edited.Get(path[0]).With(path[1:], value)
	child.Key = path[0]
	edited.Items = slices.Clone(edited.Items)
	if i := slices.Index(edited.Keys(), path[0]); i >= 0 {
		edited.Items[i] = &child
	} else {
		edited.Items = append(edited.Items, &child)
	}
	return &edited
}

// Without is a copy of a mapping that lacks the field at path.
func (n *Node) Without(path []string) *Node {
	child := n.Get(path[0])
	if child == nil {
		return n
	}
	if len(path) > 1 {
		return n.With(path[:1], child.Without(path[1:]))
	}
	edited := *n
	edited.Items = slices.DeleteFunc(slices.Clone(n.Items), func(item *Node) bool { return item == child })
	return &edited
}

// computed is a scalar that stands where n was written.
func (n *Node) computed(text string) *Node {
	return &Node{Key: n.Key, Text: text, Kind: Scalar, parent: n.parent, index: n.index, settled: true}
}

func (n *Node) computedNumber(value float64) *Node {
	return n.computed(strconv.FormatFloat(value, 'f', -1, 64))
}

// describe says what a node is, for a message that expected something else.
func (n *Node) describe() string {
	switch n.Kind {
	case Scalar:
		return strconv.Quote(n.Text)
	case List:
		return "a list of " + strconv.Itoa(len(n.Items))
	case Mapping:
		return "a mapping"
	}
	return "nothing"
}

// Literal is a text that stands where n was written, and in which nothing is resolved.
func (n *Node) Literal(text string) *Node { return n.computed(text) }
