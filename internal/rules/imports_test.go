package rules

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/kiln/kiln/"

// layers run from the top down. A package may import only from its own layer and those below it.
var layers = [][]string{
	{"cmd", "pipeline/cli", "pipeline/farm", "testing"},
	{"app", "pipeline", "pipeline/shape", "pipeline/plan"},
	{"level"},
	{"model"},
	{"picture", "sound"},
	{"bake", "render"},
	{"kit"},
	{"prefab", "layout"},
	{"build"},
	{"source", "geom", "codec"},
	{"runtime"},
	{"internal", "kits", "buildings"},
}

func layerOf(t *testing.T, path string) int {
	name := strings.TrimPrefix(strings.TrimPrefix(path, module), "pipeline/internal/")
	if !strings.HasPrefix(name, "pipeline/") {
		name, _, _ = strings.Cut(name, "/")
	}
	layer := slices.IndexFunc(layers, func(names []string) bool { return slices.Contains(names, name) })
	if layer < 0 {
		t.Fatalf("%s is in no layer", path)
	}
	return layer
}

func list(t *testing.T, args ...string) string {
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list %v: %v", args, err)
	}
	return string(out)
}

func TestImportsPointOneWay(t *testing.T) {
	for line := range strings.Lines(list(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && layerOf(t, imported) < layerOf(t, paths[0]) {
				t.Errorf("%s imports %s, which is above it", paths[0], imported)
			}
		}
	}
}

func TestImportsKeepTheRuntimeAndKilnLean(t *testing.T) {
	for path := range strings.FieldsSeq(list(t, "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", module+"runtime/content")) {
		if !strings.HasPrefix(path, module) && !strings.HasPrefix(path, "github.com/qmuntal/gltf") {
			t.Errorf("the runtime needs %s", path)
		}
	}
	if strings.Contains(list(t, "-deps", module+"cmd/kiln"), "temporal") {
		t.Error("kiln needs Temporal, which belongs in kiln-farm")
	}
}
