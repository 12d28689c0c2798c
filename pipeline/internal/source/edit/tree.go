package edit

import (
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// Tree is a document's values, for an editor to show.
type Tree struct {
	Key string `json:"key"`
	// Kind is null, scalar, list or mapping. It, Text and Items are what a param or a draw comes to, where that is known.
	Kind  string  `json:"kind"`
	Text  string  `json:"text,omitempty"`
	Items []*Tree `json:"items,omitempty"`
	// Written is a scalar's YAML, where that is not just its Text.
	Written string    `json:"written,omitempty"`
	From    *Indirect `json:"from,omitempty"`
	// Line and Column are where the entry starts, and are zero for one that is written elsewhere.
	Line   int32 `json:"line,omitempty"`
	Column int32 `json:"column,omitempty"`
}

var kindNames = map[source.Kind]string{source.Null: "null", source.Scalar: "scalar", source.List: "list", source.Mapping: "mapping"}

// Tree reads the document. Its scope, if it has one, works out its params and draws.
func (doc Document) Tree(scopeOf func(*source.Doc) *source.Scope) (*Tree, error) {
	d, err := doc.open()
	if err != nil {
		return nil, err
	}
	if scopeOf == nil {
		return d.tree(d.root, nil), nil
	}
	return d.tree(d.root, scopeOf(d.parsed)), nil
}

func (d *draft) tree(v *value, scope *source.Scope) *Tree {
	at := v.KeyPosition()
	if at.Line == 0 {
		at = v.Position()
	}
	t := &Tree{Key: v.key, Kind: kindNames[v.Kind], Text: v.Text}
	if !v.isAlias() || !v.isMerged() && !v.parent.isAlias() && v.parent.Kind == source.Mapping {
		t.Line, t.Column = at.Line, at.Column
	}
	if v.Kind == source.Scalar && !v.isAlias() && v.raw() != v.Text {
		t.Written = v.scalar(nil, true)
	}
	t.From = d.indirect(v)
	if scope != nil && v.isComputed() {
		if settled, err := scope.Settle(v.Node); err == nil {
			plain := plainTree(settled)
			t.Kind, t.Text, t.Items = plain.Kind, plain.Text, plain.Items
			return t
		}
	}
	for _, entry := range v.entries() {
		entry.form, _ = formOf(v.form, entry.key)
		t.Items = append(t.Items, d.tree(entry, scope))
	}
	return t
}

func plainTree(n *source.Node) *Tree {
	t := &Tree{Key: n.Key, Kind: kindNames[n.Kind], Text: n.Text}
	for i, item := range n.Items {
		t.Items = append(t.Items, plainTree(item))
		if n.Kind == source.List {
			t.Items[i].Key = strconv.Itoa(i)
		}
	}
	return t
}
