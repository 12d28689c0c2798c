//go:build full

package schema_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
	"gopkg.in/yaml.v3"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source/schema"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// plain gives every key as a text, as an editor does.
func plain(value any) any {
	switch v := value.(type) {
	case map[any]any:
		texts := map[string]any{}
		for key, item := range v {
			texts[fmt.Sprint(key)] = item
		}
		return plain(texts)
	case map[string]any:
		for key := range v {
			v[key] = plain(v[key])
		}
	case []any:
		for i := range v {
			v[i] = plain(v[i])
		}
	}
	return value
}

func TestTheSchemaFitsEverySourceAndNoSlip(t *testing.T) {
	var documents []any
	var names []string
	add := func(name string, text []byte) {
		for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
			var document any
			err := decoder.Decode(&document)
			if errors.Is(err, io.EOF) {
				return
			}
			if kilntest.Must(t, err); document != nil {
				documents, names = append(documents, plain(document)), append(names, name)
			}
		}
	}
	for _, pattern := range []string{kilntest.Repository(t) + "/{art,buildings,kits,levels}/**/*.yaml", kilntest.Corpus(t) + "/../examples/**/*.yaml"} {
		files, err := doublestar.FilepathGlob(pattern)
		kilntest.Must(t, err)
		for _, file := range files {
			text, err := os.ReadFile(file)
			kilntest.Must(t, err)
			add(file, text)
		}
	}
	slips := []string{"building: a\npartz: {}", "model: a\nparts: {b: {box: [1, 2]}}", "level: a\ndrive: middle", "level: a\nbatch: {cell: wide}", "meshes: round", "x-a: 1"}
	for _, slip := range slips {
		add("slip", []byte(slip))
	}
	p := kilntest.New(t, nil)
	text, err := schema.JSON(project.Definitions(kinds.Modules()))
	kilntest.Must(t, err)
	p.Write("schema.json", text)
	text, err = json.Marshal(documents)
	kilntest.Must(t, err)
	p.Write("documents.json", text)
	var misfits []int
	kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "schema.mjs", filepath.Join(p.Dir, "schema.json"), filepath.Join(p.Dir, "documents.json")), &misfits))
	var refused []string
	for _, i := range misfits {
		refused = append(refused, names[i])
	}
	if got := strings.Join(refused, " ") + " "; got != strings.Repeat("slip ", len(slips)) {
		t.Errorf("of %d documents it refuses %s", len(documents), got)
	}
}
