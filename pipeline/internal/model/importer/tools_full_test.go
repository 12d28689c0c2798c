//go:build full

package importer_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestAssimpConvertsTheOtherFormats(t *testing.T) {
	p := project(t, "", shop)
	want := load(t, p, "m")
	for _, format := range []string{"collada", "stl", "stlb", "ply", "plyb"} {
		kilntest.Run(t, exec.Command("assimp", "export", filepath.Join(p.Dir, "m.obj"), filepath.Join(p.Dir, format+".model"), "-f"+format, "-tri"))
		p.Write("b.yaml", []byte("model: n\nfile: "+format+".model"))
		if got := load(t, p, "n"); got.Bounds != want.Bounds || len(got.triangles()) != 24 || got.warnings != "" {
			t.Errorf("%s spans %v\n%s", format, got.Bounds, got.warnings)
		}
	}
	p = packs(t, "model: car\nfile: packs/kenney-cars/police.dae\n---\nmodel: box\nfile: draco/Box.gltf")
	p.CopyCorpus("gltf/khronos/BoxDraco", "draco")
	if car, box := load(t, p, "car"), load(t, p, "box"); len(car.Wheels()) != 4 || len(car.triangles()) != 2200 || len(box.triangles()) != 12 {
		t.Errorf("the car has %d wheels, and the box %d triangles", len(car.Wheels()), len(box.triangles()))
	}
}

func TestSkinsAndMorphsAreValidInEveryProfile(t *testing.T) {
	for _, profile := range []string{"plain", "quantized", "compressed"} {
		p := packs(t, "model: fox\nfile: packs/fox/Fox.glb\nfar: 2\n---\nmodel: arm\nfile: arm.fbx")
		p.Write("arm.fbx", []byte(readFile(t, "fbx/testdata/arm.fbx")))
		p.Write("kiln.yaml", []byte("sources: [.]\nmeshes: "+profile))
		var report struct {
			Triangles map[string]int
			Faults    []string
		}
		kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "validate.mjs", p.Build().Dir), &report))
		if len(report.Triangles) != 3 || len(report.Faults) > 0 {
			t.Errorf("%s: %+v", profile, report)
		}
	}
}

func TestImportsAreTheSameOnARM(t *testing.T) {
	packs(t, `model: figure
file: packs/kenney-character/characterMedium.fbx
materials: {skin: {texture: packs/kenney-character/survivorMaleB.png}}
clips: {run: {file: packs/kenney-character/run.fbx}}
texture_size: 64
far: 0.05
---
model: house
file: packs/kaykit/building_A.obj
materials: {"#486679": {paint: walls}}
collider: hull
---
level: l
place: {a: {use: figure, at: [0, 0], clip: run, time: 0.3}}`).SameOnARM()
}
