package importer_test

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// packs is a project with the downloaded packs that lie beside the corpus.
func packs(t *testing.T, yaml string) *kilntest.Project {
	if _, err := os.Stat(filepath.Join(kilntest.Corpus(t), "..", "packs")); err != nil {
		t.Skip("there are no packs beside the corpus")
	}
	p := kilntest.New(t, map[string]string{"a.yaml": yaml})
	p.CopyCorpus("../packs", "packs")
	return p
}

// gap is how far a corner of one model can be from every corner of another, as a share of its size, and the ratio of their areas.
func gap(a, b built) (furthest, areas float64) {
	corners := func(m built) (points map[geom.Vec3]bool, area float64) {
		points = map[geom.Vec3]bool{}
		for _, t := range m.triangles() {
			points[t[0]], points[t[1]], points[t[2]] = true, true, true
			area += across(t).Length()
		}
		return points, area
	}
	own, ownArea := corners(a)
	other, otherArea := corners(b)
	others := slices.Collect(maps.Keys(other))
	for p := range own {
		least := math.Inf(1)
		for _, q := range others {
			least = min(least, p.Distance(q))
		}
		furthest = max(furthest, least)
	}
	return furthest / geom.V3(a.Bounds.Max).Distance(geom.V3(a.Bounds.Min)), ownArea / otherArea
}

func TestEachFileOfThePacksMatchesItsTwin(t *testing.T) {
	// The settings are what the twin's own file differs by: OBJ has no units, Kenney's GLBs face backwards, and the ramp's FBX claims metres for decimetres.
	twins := [][2]string{
		{"fbx/blender_279_nested_meshes_7400_binary.fbx", "fbx/blender_279_nested_meshes.obj, scale: 0.01"},
		{"fbx/blender_340_z_up.obj", "fbx/blender_340_z_up_7400_binary.fbx"},
		{"fbx/max_geometry_transform_7700_binary.fbx", "fbx/max_geometry_transform.obj, scale: 0.0254, up: z"},
		{"fbx/maya_pivots_7500_binary.fbx", "fbx/maya_pivots.obj, scale: 0.01"},
		{"fbx/maya_rotation_order_7500_ascii.fbx, scale: 100", "fbx/maya_rotation_order.obj"},
		{"kaykit/building_A.fbx", "kaykit/building_A.obj"},
		{"kenney-cars/police.fbx", "kenney-cars/police.glb, turn: 180"},
		{"kenney-cars/police.fbx, scale: 0.75", "kenney-cars/police.obj"},
		{"kenney-racing/ramp.fbx", "kenney-racing/ramp.glb, turn: 180, scale: 10"},
	}
	yaml := "{model: suzanne, file: packs/fbx/blender_suzanne_multimaterial_7400_binary.fbx}\n---\n{model: embedded, file: packs/fbx/blender_293_embedded_textures_7400_binary.fbx}"
	for i, pair := range twins {
		yaml += fmt.Sprintf("\n---\n{model: a%d, file: packs/%s}\n---\n{model: b%[1]d, file: packs/%[3]s}", i, pair[0], pair[1])
	}
	p := packs(t, yaml)
	for i, pair := range twins {
		a, b := load(t, p, fmt.Sprint("a", i)), load(t, p, fmt.Sprint("b", i))
		// The Z-up FBX has a cone that its OBJ lacks.
		if furthest, areas := gap(a, b); furthest > 0.002 || math.Abs(areas-1) > 0.01 && i != 1 || len(a.file.Images) != len(b.file.Images) || len(a.Wheels()) != len(b.Wheels()) {
			t.Errorf("%v differ by %g of their size, and %g in area", pair, furthest, areas)
		}
	}
	if suzanne, embedded := load(t, p, "suzanne"), load(t, p, "embedded"); len(suzanne.triangles()) != 968 || len(embedded.file.Images) != 2 {
		t.Errorf("got %d triangles, and %d images", len(suzanne.triangles()), len(embedded.file.Images))
	}
	p.Write("b.yaml", []byte("model: old\nfile: packs/fbx/maya_cube_6100_binary.fbx"))
	p.Fails("b.yaml:2:7", "FBX 2011 or later")
}
