package kilntest

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// Measured is a model of the corpus, with what three.js finds in it.
type Measured struct {
	Name, File string
	Triangles  int
	Min, Max   [3]float64
}

// CorpusModels is a project with a model for each glTF of the corpus but Draco's, and a level that places them all.
func CorpusModels(t testing.TB) (p *Project, models []Measured) {
	t.Helper()
	p = New(t, nil)
	p.CopyCorpus("gltf", "gltf")
	table, err := os.Open(filepath.Join(p.Dir, "gltf", "expected.tsv"))
	Must(t, err)
	defer table.Close()
	reader := csv.NewReader(table)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	Must(t, err)
	sources, level := "", "level: all\nplace:\n"
	for i, row := range rows[1:] {
		if strings.Contains(row[0], "Draco") {
			continue
		}
		m := Measured{Name: "m" + strconv.Itoa(i), File: row[0]}
		_, err := fmt.Sscan(strings.Join(row[1:8], " "), &m.Triangles, &m.Min[0], &m.Min[1], &m.Min[2], &m.Max[0], &m.Max[1], &m.Max[2])
		Must(t, err)
		models = append(models, m)
		sources += fmt.Sprintf("model: %s\nfile: gltf/%s\n---\n", m.Name, m.File)
		level += fmt.Sprintf("  %s: {use: %[1]s, at: [%d, 0], scale: [-1, 1, 1], loose: %v}\n", m.Name, 20*i, i%3 == 0)
	}
	p.Write("models.yaml", []byte(sources+level))
	return p, models
}
