// Package edit changes values in a YAML source, and no other byte of it.
//
// A change becomes splices of the file's text, and the same change is made to a tree of its values. The new
// bytes are then parsed and held to that tree, so YAML that the splices misjudge is refused and never damaged.
package edit

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// Document is one document of a file.
type Document struct {
	source.File
	ID string
	// Form is how the document is written. With none, any field is allowed.
	Form *source.Description
	// References say where its names are used.
	References []Reference
}

// Change is one edit. A path holds keys, and indexes from 0.
type Change struct {
	// Do is one of:
	//
	//	set     gives the path a Value, and makes any mappings on the way
	//	insert  adds a Value to a list at the path's index, or to a mapping before the key Name
	//	remove  deletes an entry
	//	rename  calls an entry Name, here and wherever it is referred to
	//	copy    repeats an entry, as Name if it is in a mapping
	Do   string   `json:"do"`
	Path []string `json:"path"`
	// Value is YAML.
	Value string `json:"value"`
	Name  string `json:"name"`
}

// Mode says what a change does to a value that comes from a param, a draw or an alias.
type Mode string

// The modes.
const (
	// Refuse fails with an *Indirect.
	Refuse Mode = ""
	// AtOrigin changes the param or the anchored value, and so all that use it.
	AtOrigin Mode = "origin"
	// Flatten writes a plain value in its place.
	Flatten Mode = "flatten"
)

// maxChanges bounds one edit, each of whose changes parses the file again.
const maxChanges = 500

// Apply gives the file's bytes after some changes, which are made in order. It makes all or none.
func (doc Document) Apply(changes []Change, mode Mode) ([]byte, error) {
	if len(changes) > maxChanges {
		return nil, source.Fault("an edit may make %d changes at most", maxChanges).WithHint("split it in two")
	}
	d, err := doc.open()
	for i := 0; i < len(changes) && err == nil; i++ {
		d, err = d.apply(changes[i], mode)
	}
	if err != nil {
		return nil, err
	}
	return d.Bytes, nil
}

// draft is a document with one change in hand.
type draft struct {
	Document
	text    string
	root    *value
	parsed  *source.Doc
	faults  []source.Diagnostic
	mode    Mode
	splices []splice
	// again is set when the splices only prepare for the change, which must then be planned afresh.
	again bool
	// followed counts the params and aliases that the change has passed through.
	followed int
	// places holds each value that is written out, once an alias has asked for one.
	places map[place]*value
}

func (d *draft) apply(c Change, mode Mode) (*draft, error) {
	d.mode = mode
	if err := d.plan(c); err != nil {
		return nil, err
	}
	next, err := d.finish()
	if err != nil || !d.again {
		return next, err
	}
	next.followed = d.followed
	return next.apply(c, mode)
}

func (doc Document) open() (*draft, error) {
	docs, faults := source.Parse(doc.File)
	i := slices.IndexFunc(docs, func(other *source.Doc) bool { return other.ID == doc.ID })
	if i < 0 || docs[i].Root.Faulty() {
		if len(faults) > 0 {
			return nil, source.Join(faults)
		}
		return nil, source.Fault("%s does not define %s", doc.Name, doc.ID)
	}
	text, err := source.Text(doc.Bytes)
	root := newValue(docs[i].Written, text, nil)
	root.form = doc.Form
	return &draft{Document: doc, text: text, root: root, parsed: docs[i], faults: faults}, err
}

// finish makes the splices, and gives the draft for the next change.
func (d *draft) finish() (*draft, error) {
	if len(d.splices) == 0 {
		return d, nil
	}
	next := d.Document
	var err error
	if next.Bytes, err = spliced(d.Bytes, d.splices); err != nil {
		return nil, err
	}
	if name := d.root.child(d.parsed.Kind); name != nil && name.now != nil {
		next.ID = d.parsed.Kind + "/" + name.now.Text
	}
	made, err := next.open()
	if err == nil && len(made.faults) > len(d.faults) {
		err = source.Join(made.faults)
	}
	const hint = "nothing was written; make this change in a text editor"
	if err != nil {
		return nil, source.Fault("this change would break the file: %s", source.Diagnostics(err, "")[0].Message).WithHint(hint)
	}
	if made.root.content() != d.root.content() {
		return nil, source.Fault("this value is written in a way that cannot be changed alone").WithHint(hint)
	}
	return made, nil
}
