package edit

import (
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// Reference says where some names are used. Each pattern is a glob over a path, with / between its
// steps, and with no step for an index or a pick.
type Reference struct {
	// Names matches the mappings whose keys are the names.
	Names string
	// Values matches the scalars that hold one, and Keys the entries whose key does.
	Values, Keys string
	// Dotted is set when more may follow the name, as in home.entrance.
	Dotted bool
}

func (d *draft) rename(v *value, name string) error {
	switch {
	case v.parent.Kind != source.Mapping || v.parent == d.root:
		return source.Fault("%s has no name of its own", v.label())
	case name == v.key:
		return nil
	case v.parent.key == "params" && v.parent.parent == d.root:
		return source.Fault("a param may be used in any sum, so it cannot be renamed here").WithHint("replace $%s in a text editor", v.key)
	case strings.TrimSpace(name) == "":
		return source.Fault("the new name is empty")
	case v.parent.child(name) != nil:
		return errTaken(v.parent, name)
	}
	r := renaming{draft: d, from: v.key, to: name, done: map[*value]bool{}}
	for _, r.Reference = range d.References {
		if doublestar.MatchUnvalidated(r.Names, strings.Join(v.parent.path(), "/")) {
			r.visit(d.root, "")
		}
	}
	d.rekey(v, name)
	return nil
}

func (d *draft) rekey(v *value, key string) {
	text := keyText(key)
	if quote := d.text[v.KeySpan.Start]; quote == '"' || quote == '\'' {
		text = textValue(key).scalar(&value{Node: &source.Node{Kind: source.Scalar, Span: v.KeySpan}, text: d.text}, true)
	}
	d.put(v.KeySpan.Start, v.KeySpan.End, text)
	v.key = key
}

type renaming struct {
	*draft
	Reference
	from, to string
	// done holds the params that have been looked into, and the values that have been changed.
	done map[*value]bool
}

// renamed is a text with the new name in it, or "" if it does not hold the old one.
func (r renaming) renamed(text string) string {
	rest, found := strings.CutPrefix(text, r.from)
	if found && (rest == "" || r.Dotted && rest[0] == '.') {
		return r.to + rest
	}
	return ""
}

// visit changes the references in v. They may be written elsewhere, behind an alias or a param.
func (r renaming) visit(v *value, path string) {
	matches := func(pattern, path string) bool {
		return doublestar.MatchUnvalidated(pattern, strings.TrimPrefix(path, "/"))
	}
	if v.isAlias() {
		v = r.written(v)
	}
	if v.Kind == source.Scalar && !r.done[v] && matches(r.Values, path) {
		r.done[v] = true
		if from := r.indirect(v); from != nil && from.Follows {
			r.visit(from.origin, path)
		} else if text := r.renamed(v.Text); text != "" {
			r.replace(v, textValue(text))
		}
	}
	for _, entry := range v.entries() {
		// Free data means nothing to Kiln, whatever its fields are called.
		if entry.key == "data" && strings.Count(path, "/") != 1 {
			continue
		}
		inner := path
		if v.Kind == source.Mapping && !v.IsDraw() {
			inner += "/" + strings.ReplaceAll(entry.key, "/", "_")
		}
		isWeight := v.Kind == source.Mapping && v.parent != nil && v.parent.IsDraw() && matches(r.Values, path)
		if text := r.renamed(entry.key); text != "" && !entry.isMerged() && !r.done[entry] && (isWeight || r.Keys != "" && matches(r.Keys, inner)) {
			r.done[entry] = true
			r.rekey(entry, text)
		}
		r.visit(entry, inner)
	}
}
