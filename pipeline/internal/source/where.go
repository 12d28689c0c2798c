package source

import (
	"strconv"
	"strings"
)

// Where is a document and a path of fields in it, as in building/hut#/parts/walls. The path is a
// JSON Pointer (RFC 6901). It may name a field that was never written: the nearest written one serves.
type Where string

// atKey ends a Where that means a field's name and not its value. No escaped key can spell it.
const atKey = "~k"

var (
	keyEscaper   = strings.NewReplacer("~", "~0", "/", "~1")
	keyUnescaper = strings.NewReplacer("~1", "/", "~0", "~")
)

func escapeKey(key string) string {
	if !strings.ContainsAny(key, "~/") {
		return key
	}
	return keyEscaper.Replace(key)
}

// Field is the place of a mapping's entry.
func (w Where) Field(name string) Where { return w + "/" + Where(escapeKey(name)) }

// Index is the place of a list's entry, counted from 0.
func (w Where) Index(i int) Where { return w + "/" + Where(strconv.Itoa(i)) }

// Name is the place of the field's name, for a message about the name and not the value.
func (w Where) Name() Where { return w + "/" + atKey }

// Document names the document.
func (w Where) Document() string {
	document, _, _ := strings.Cut(string(w), "#")
	return document
}

// DrawName is the name that keys a draw at the place, within a scope's key.
func (w Where) DrawName() string { return w.path() }

func (w Where) path() string {
	_, path, _ := strings.Cut(string(w), "#")
	return path
}

// Steps lists the keys and indexes that lead from the document to the place, or to the generator that made it.
func (w Where) Steps() []string {
	w, _ = w.Made()
	steps := strings.Split(strings.TrimSuffix(w.path(), "/"+atKey), "/")[1:]
	for i, step := range steps {
		steps[i] = keyUnescaper.Replace(step)
	}
	return steps
}

// Locate finds a place in the document.
func (d *Doc) Locate(w Where) Position {
	n := d.Root
	for _, step := range strings.Split(w.path(), "/")[1:] {
		next := n.Get(keyUnescaper.Replace(step))
		if i, err := strconv.Atoi(step); err == nil && n.Kind == List && i >= 0 && i < len(n.Items) {
			next = n.Items[i]
		}
		if step == atKey && n.keyAt.Line > 0 {
			return n.keyAt
		}
		if next == nil {
			break
		}
		n = next
	}
	// A block starts on the line after its name, and the name is what a reader looks for.
	if n.keyAt.Line > 0 && (n.Kind == Null || n.Kind != Scalar && n.at.Line != n.keyAt.Line) {
		return n.keyAt
	}
	return n.at
}
