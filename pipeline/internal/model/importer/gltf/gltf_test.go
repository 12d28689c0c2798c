package gltf

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

func load(t *testing.T, fields string) *scene.Scene {
	t.Helper()
	open := func(string) ([]byte, error) { return nil, fs.ErrNotExist }
	s, err := read(scene.Input{Data: []byte(`{"asset": {"version": "2.0"}, ` + fields + "}"), Open: open, Budget: scene.NewBudget(t.Context())})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachNodeIsDrawnOnceWithAWarningWhereThatIsAChoice(t *testing.T) {
	for _, c := range []struct {
		listed, nodes string
		count         int
		warning       string
	}{
		{"1", `{"children": [1]}, {}`, 1, ""},
		{"1", `{"children": [1], "translation": [1, 0, 0]}, {}`, 1, "outside the scene"},
		{"1, 0", `{"children": [1]}, {}`, 2, "twice"},
		{"0, 0", `{}`, 1, "twice"},
		{"0, 1", `{"children": [2]}, {"children": [2]}, {}`, 3, "two parents"},
	} {
		s := load(t, fmt.Sprintf(`"scenes": [{"nodes": [%s]}], "nodes": [%s]`, c.listed, c.nodes))
		if said := fmt.Sprint(s.Warnings); len(s.Nodes) != c.count || !strings.Contains(said, c.warning) || c.warning == "" && len(s.Warnings) > 0 {
			t.Errorf("%s of %s gave %d nodes and %s", c.listed, c.nodes, len(s.Nodes), said)
		}
	}
}

func TestWhatOnlyDecoratesAModelDoesNotRefuseIt(t *testing.T) {
	s := load(t, `"extensionsUsed": ["KHR_materials_sheen"], "extensionsRequired": ["KHR_materials_sheen", "KHR_texture_basisu"],
"nodes": [{"mesh": 0.0}], "meshes": [{"primitives": [{"attributes": {}}, {"attributes": {"POSITION": 0}, "material": 0}]}],
"accessors": [{"componentType": 5126, "count": 4e0, "type": "VEC3"}], "textures": [{}, {"source": 0}], "images": [{"uri": "gone.png"}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "occlusionTexture": {"index": 1, "strength": 0.5}}]`)
	mesh := s.Nodes[0].Meshes[0]
	if m := mesh.Material; len(mesh.Indices) != 3 || len(s.Warnings) != 2 || m.Maps[scene.OcclusionMap].Picture.File != nil || m.PBR.OcclusionStrength != 0.5 {
		t.Errorf("got %+v, with %v", mesh, s.Warnings)
	}
}
