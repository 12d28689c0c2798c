package editor

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/source/edit"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestRandomEditsOfTheSample(t *testing.T) {
	for _, folder := range []string{"kits", "buildings", "levels", "art"} {
		editEach(t, filepath.Join(kilntest.Repository(t), folder))
	}
}

func TestRandomEditsOfTheExamples(t *testing.T) {
	editEach(t, filepath.Join(kilntest.Corpus(t), "..", "examples"))
}

// editEach edits every YAML file as it is written, all in block style, and all in flow style.
func editEach(t *testing.T, folder string) {
	p := kilntest.New(t, nil).Open()
	var names []string
	for _, definition := range project.Definitions(kinds.Options("").Modules) {
		names = append(names, definition.Name)
	}
	made := 0
	kilntest.Must(t, filepath.WalkDir(folder, func(path string, _ os.DirEntry, err error) error {
		if err != nil || !project.IsYAML(path) || filepath.Base(path) == project.SettingsName {
			return err
		}
		text, err := os.ReadFile(path)
		random := rand.New(rand.NewPCG(seed, uint64(len(text))))
		for style, file := range [][]byte{text, restyled(t, text, 0), restyled(t, text, yaml.FlowStyle)} {
			doc := edit.Document{File: source.File{Name: fmt.Sprint(path, " in style ", style), Bytes: file, Kinds: names}}
			docs, _ := source.Parse(doc.File)
			for range editsPerFile {
				index := random.IntN(len(docs))
				doc.ID = docs[index].ID
				if editAtRandom(t, doc, index, random) {
					made++
				}
			}
			if style == 0 {
				checkFormsAllow(t, p, doc, docs)
			}
		}
		return err
	}))
	if made == 0 {
		t.Errorf("nothing in %s was edited", folder)
	}
}

// KILN_EDITS makes a longer run.
var editsPerFile = max(2, func() int { n, _ := strconv.Atoi(os.Getenv("KILN_EDITS")); return n }())

const seed = 19

// checkFormsAllow holds that the checks of an edit pass whatever the sources say already.
func checkFormsAllow(t *testing.T, p *project.Project, doc edit.Document, docs []*source.Doc) {
	for index, whole := range decoded(t, doc.Bytes) {
		var changes []edit.Change
		for key, value := range whole.(map[string]any) {
			changes = append(changes, edit.Change{Do: "set", Path: []string{key}, Value: asJSON(value)})
		}
		doc.ID, doc.Form = docs[index].ID, Form(p, docs[index].Kind)
		blank := doc
		blank.Bytes = fmt.Appendf(nil, "%s: %s\n", docs[index].Kind, docs[index].Name)
		if _, err := blank.Apply(changes, edit.Refuse); err != nil {
			t.Errorf("%s: %v", doc.Name, err)
		}
	}
}

func documentsOf(t *testing.T, file []byte) (docs []*yaml.Node) {
	for decoder := yaml.NewDecoder(bytes.NewReader(file)); ; {
		doc := new(yaml.Node)
		if err := decoder.Decode(doc); errors.Is(err, io.EOF) {
			return docs
		} else if err != nil {
			t.Fatalf("%v in\n%s", err, file)
		}
		docs = append(docs, doc.Content[0])
	}
}

func restyled(t *testing.T, file []byte, style yaml.Style) []byte {
	var restyle func(n *yaml.Node)
	restyle = func(n *yaml.Node) {
		if n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode {
			n.Style = style
		}
		// yaml.v3 writes comments in the wrong places once the style has changed, and a tag on a merge key.
		n.HeadComment, n.LineComment, n.FootComment, n.Tag = "", "", "", ""
		if style == 0 && n.Kind == yaml.ScalarNode && n.Style == 0 && n.Value != "" && n.Value[0] <= '9' && n.Column > 30 {
			n.LineComment = "# note"
		}
		for _, inner := range n.Content {
			restyle(inner)
		}
		for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
			n.Content[i].LineComment = ""
		}
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	for _, doc := range documentsOf(t, file) {
		restyle(doc)
		kilntest.Must(t, encoder.Encode(doc))
	}
	return out.Bytes()
}

// decoded is each document as yaml.v3 reads it, with no help from Kiln.
func decoded(t *testing.T, file []byte) (values []any) {
	for _, doc := range documentsOf(t, file) {
		var value any
		kilntest.Must(t, doc.Decode(&value))
		values = append(values, withTextKeys(value))
	}
	return values
}

func withTextKeys(value any) any {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Map:
		mapping := map[string]any{}
		for _, key := range v.MapKeys() {
			mapping[fmt.Sprint(key)] = withTextKeys(v.MapIndex(key).Interface())
		}
		return mapping
	case reflect.Slice:
		list := []any{}
		for _, item := range value.([]any) {
			list = append(list, withTextKeys(item))
		}
		return list
	}
	return value
}

func asJSON(value any) string {
	text, _ := json.MarshalIndent(value, "", " ")
	return string(text)
}

// entry is a value that may be edited, with the lines that it is written on.
type entry struct {
	path        []string
	first, last int
	inList      bool
}

// entriesOf leaves out anchored values, since a change to one rightly shows elsewhere too.
func entriesOf(n *yaml.Node, path []string) (entries []entry, last int, anchored bool) {
	last, anchored = n.Line+strings.Count(n.Value, "\n"), n.Anchor != ""
	for i, inner := range n.Content {
		e := entry{append(slices.Clone(path), strconv.Itoa(i)), inner.Line, 0, true}
		if n.Kind == yaml.MappingNode {
			if i%2 == 0 || n.Content[i-1].Value == "<<" {
				last = inner.Line
				continue
			}
			e.path[len(path)], e.first, e.inList = n.Content[i-1].Value, n.Content[i-1].Line, false
		}
		within, end, holdsAnchor := entriesOf(inner, e.path)
		e.last, last, anchored = end, end, anchored || holdsAnchor
		entries = append(entries, within...)
		if !holdsAnchor && (len(path) > 0 || i > 1) {
			entries = append(entries, e)
		}
	}
	if n.Anchor != "" {
		return nil, last, true
	}
	return entries, last, anchored
}

var newValues = []string{"7", "-2.5", "true", "oak", "'a, b: #c'", `"é 🏠"`, "[1, 2]", "[[1, 2], x, 3]", "{a: 1, b: [2]}", "a: 1\nb:\n  - 2", "[]"}

func editAtRandom(t *testing.T, doc edit.Document, index int, random *rand.Rand) bool {
	entries, _, _ := entriesOf(documentsOf(t, doc.Bytes)[index], nil)
	if len(entries) == 0 {
		return false
	}
	e := entries[random.IntN(len(entries))]
	c := edit.Change{Do: []string{"set", "set", "insert", "remove", "copy", "rename"}[random.IntN(6)], Path: e.path, Name: "new key"}
	c.Value = newValues[random.IntN(len(newValues))]
	if c.Do == "rename" && (e.inList || len(e.path) == 1) {
		c.Do = "set"
	}
	if c.Do == "insert" && !e.inList {
		c.Path, c.Name = append(slices.Clone(e.path[:len(e.path)-1]), "new key"), e.path[len(e.path)-1]
	}
	edited, err := doc.Apply([]edit.Change{c}, edit.Refuse)
	if from, indirect := errors.AsType[*edit.Indirect](err); indirect {
		if edited, err = doc.Apply([]edit.Change{c}, edit.Flatten); from.Kind == "draw" && len(from.Path) < len(c.Path) {
			return false
		}
	}
	if err != nil {
		t.Errorf("%s: %+v: %v", doc.Name, c, err)
		return false
	}
	want := decoded(t, doc.Bytes)
	want[index] = changed(want[index], c.Path, c, decoded(t, []byte(c.Value))[0])
	if got := decoded(t, edited); !reflect.DeepEqual(got, want) && !uncoversMerged(doc.Bytes, c) {
		t.Errorf("%s: %+v gave\n%s", doc.Name, c, edited)
	}
	// A mapping that loses its last entry becomes {} on the line above.
	lines := bytes.SplitAfter(doc.Bytes, []byte("\n"))
	above, below := bytes.Join(lines[:max(e.first-2, 0)], nil), bytes.Join(lines[e.last:], nil)
	// When an entry goes from beside a dash, the next one moves up.
	if !bytes.HasPrefix(edited, above) || !bytes.HasSuffix(edited, bytes.TrimLeft(below, " ")) {
		t.Errorf("%s: %+v reached beyond lines %d to %d:\n%s", doc.Name, c, e.first, e.last, edited)
	}
	if undo := patchBetween(edited, doc.Bytes); !bytes.Equal(undo.applied(edited), doc.Bytes) {
		t.Errorf("%s: %+v is not undone", doc.Name, c)
	}
	return true
}

// uncoversMerged reports whether a key may have gone that was hiding a merged one.
func uncoversMerged(file []byte, c edit.Change) bool {
	return (c.Do == "remove" || c.Do == "rename") && bytes.Contains(file, []byte("<<"))
}

// changed makes a change to a decoded value.
func changed(value any, path []string, c edit.Change, to any) any {
	if list, isList := value.([]any); isList {
		i, _ := strconv.Atoi(path[0])
		switch {
		case len(path) > 1:
			list[i] = changed(list[i], path[1:], c, to)
		case c.Do == "set":
			list[i] = to
		case c.Do == "insert":
			return slices.Insert(list, i, to)
		case c.Do == "copy":
			return slices.Insert(list, i, list[i])
		default:
			return slices.Delete(list, i, i+1)
		}
		return list
	}
	mapping, key := value.(map[string]any), path[0]
	switch {
	case len(path) > 1:
		mapping[key] = changed(mapping[key], path[1:], c, to)
		return mapping
	case c.Do == "set" || c.Do == "insert":
		mapping[key] = to
	case c.Do == "copy" || c.Do == "rename":
		mapping[c.Name] = mapping[key]
	}
	if c.Do == "remove" || c.Do == "rename" {
		delete(mapping, key)
	}
	return mapping
}
