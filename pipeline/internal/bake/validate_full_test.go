//go:build full

package bake_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func validate(t *testing.T, folder string) map[string]int {
	var report struct {
		Triangles map[string]int
		Faults    []string
	}
	kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "validate.mjs", folder), &report))
	if len(report.Faults) > 0 || len(report.Triangles) == 0 {
		t.Errorf("%d faults in %d files:\n%.3000s", len(report.Faults), len(report.Triangles), strings.Join(report.Faults, "\n"))
	}
	return report.Triangles
}

func TestEveryImportIsValidAndLoadsInThree(t *testing.T) {
	p, models := kilntest.CorpusModels(t)
	p.Write("own.yaml", []byte("model: car\nuse: vehicles/sedan\n---\nmodel: walker\nuse: vehicles/person\n---\nlevel: empty\n---\nlevel: signed\nterrain: {size: [40, 40], noise: 3, water: 0}\nplace: {a: {use: shop, at: [20, 4, 20]}}"))
	for _, profile := range []string{"quantized", "compressed", "plain"} {
		p.Write("kiln.yaml", []byte("sources: [.]\nmeshes: "+profile))
		out := p.Build()
		triangles := validate(t, out.Dir)
		for _, m := range models {
			if got := triangles[out.File("model/"+m.Name, "mesh").Path]; got != m.Triangles {
				t.Errorf("%s: three.js finds %d triangles in %s, not %d", profile, got, m.File, m.Triangles)
			}
		}
	}
	kiln := kilntest.Binary(t, "kiln")
	for _, asset := range []string{"all", "car", "walker", "signed", "shop"} {
		kilntest.Run(t, exec.Command(kiln, "-C", p.Dir, "export", asset, "-o", "exports/"+asset+".glb"))
		for _, engine := range []string{"godot", "blender"} {
			kilntest.Run(t, exec.Command(kiln, "-C", p.Dir, "export", asset, "--for", engine, "-o", "exports/"+engine+"/"+asset+".glb"))
		}
	}
	validate(t, filepath.Join(p.Dir, "exports"))
}

// The sample is valid as make has built it, and as it is exported.
func TestTheSampleIsValid(t *testing.T) {
	root, exports := kilntest.Repository(t), t.TempDir()
	validate(t, filepath.Join(root, "generated"))
	for i, asset := range []string{"level/harbour", "level/eight", "level/foundry", "model/passer-by"} {
		engine, file := []string{"godot", "blender"}[i%2], filepath.Join(exports, filepath.Base(asset)+".glb")
		kilntest.Run(t, exec.Command(filepath.Join(root, "bin/kiln"), "-C", root, "export", asset, "--for", engine, "-o", file))
	}
	validate(t, exports)
}

func TestTheExamplesBuildAndAreValid(t *testing.T) {
	validate(t, kilntest.Examples(t).Build().Dir)
}

func TestMeshesAreTheSameOnARM(t *testing.T) {
	p := kilntest.Examples(t)
	p.SameOnARM("level/yard", "sprite/hut", "level/harbour", "level/quarry", "level/mesa", "model/long-sedan", "building/courtyard")
}
