package importer_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// built is a model as a game loads it.
type built struct {
	*content.Model
	mesh     *content.Mesh
	file     *accessor.File
	warnings string
}

func load(t *testing.T, p *kilntest.Project, name string) built {
	t.Helper()
	out := p.Build()
	model, err := p.Game().Model(t.Context(), name)
	kilntest.Must(t, err)
	mesh, err := p.Game().Mesh(t.Context(), model.Mesh)
	kilntest.Must(t, err)
	file, err := accessor.Parse(out.Read(out.File("model/"+name, "mesh")))
	kilntest.Must(t, err)
	return built{model, mesh, file, strings.Join(out.Warnings, "\n")}
}

func (b built) triangles() (all [][3]geom.Vec3) {
	for _, node := range b.mesh.Nodes {
		for _, p := range node.Primitives {
			for c := range slices.Chunk(p.Indices, 3) {
				all = append(all, [3]geom.Vec3{point(p.Positions, c[0]), point(p.Positions, c[1]), point(p.Positions, c[2])})
			}
		}
	}
	return all
}

func across(t [3]geom.Vec3) geom.Vec3 { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])) }

func readFile(t testing.TB, name string) string {
	data, err := os.ReadFile(name)
	kilntest.Must(t, err)
	return string(data)
}

func TestWhatEnginesShowOfAGLTFIsKept(t *testing.T) {
	for name, right := range map[string]func(b built) bool{
		"gltf-lights": func(b built) bool {
			return len(b.triangles()) == 12 && len(b.Lights) == 1 && b.Lights[0].At == [3]float64{1: 3}
		},
		"gltf-specgloss":     func(b built) bool { return b.mesh.Nodes[0].Primitives[0].Material.Texture != nil },
		"gltf-decimal-count": func(b built) bool { return len(b.triangles()) == 4 },
		"clip-still-track": func(b built) bool {
			return b.Clips[0].Duration == 4 && slices.Max(b.mesh.Clips[0].Channels[0].Times) == 4
		},
		"gltf-transmission": func(b built) bool {
			return b.file.Materials[0].AlphaMode == gltf.AlphaBlend && b.mesh.Nodes[0].Primitives[0].Colors[3] < 0.5
		},
		"bake-double-sided": func(b built) bool {
			all := b.triangles()
			return len(all) == 4 && across(all[0]).Add(across(all[1])).Add(across(all[2])).Add(across(all[3])).Length() == 0
		},
		"fine-detail-grid": func(b built) bool {
			return len(b.triangles()) == 528 && !slices.ContainsFunc(b.triangles(), func(t [3]geom.Vec3) bool { return across(t).Dot(t[0]) <= 0 })
		},
		"name-holds-glass": func(b built) bool {
			return b.mesh.Nodes[0].Primitives[0].Material.Surface == "paved" && *b.file.Materials[0].PBRMetallicRoughness.RoughnessFactor == 0.9
		},
		"node-names": func(b built) bool {
			lid, socket := b.Nodes[1], b.Nodes[2]
			return lid.Name == "Lid" && lid.Bounds.Max[1] == 1.5 && socket.Name == "Socket" && socket.At == [3]float64{1: 2} && socket.Bounds == nil
		},
		"mirrored-tangents": func(b built) bool {
			tangents, _, _ := b.file.Floats(b.file.Meshes[0].Primitives[0].Attributes[gltf.TANGENT], gltf.AccessorVec4)
			return len(tangents) == 32 && !slices.ContainsFunc(slices.Collect(slices.Chunk(tangents, 4)), func(v []float32) bool { return v[0]*v[0] != 1 })
		},
	} {
		yaml := "model: m\nfile: m.gltf\n"
		if strings.HasPrefix(name, "bake") {
			yaml += "colors: bake\n"
		}
		if b := load(t, kilntest.New(t, map[string]string{"a.yaml": yaml, "m.gltf": readFile(t, "testdata/"+name+".gltf")}), "m"); !right(b) || b.warnings != "" {
			t.Errorf("%s is wrong: %+v\n%s", name, b.Model, b.warnings)
		}
	}
}

func TestABakedSolidGetsNoInsideFaces(t *testing.T) {
	solid := strings.Replace(readFile(t, "testdata/node-names.gltf"), `"pbrMetallicRoughness"`, `"doubleSided": true, "pbrMetallicRoughness"`, 1)
	if b := load(t, kilntest.New(t, map[string]string{"a.yaml": "model: m\nfile: m.gltf\ncolors: bake", "m.gltf": solid}), "m"); len(b.triangles()) != 24 {
		t.Errorf("two cubes have %d triangles", len(b.triangles()))
	}
}

func TestAnOcclusionMapIsKept(t *testing.T) {
	shaded := strings.Replace(readFile(t, "testdata/mirrored-tangents.gltf"), `"normalTexture"`, `"occlusionTexture"`, 1)
	if b := load(t, kilntest.New(t, map[string]string{"a.yaml": "model: m\nfile: m.gltf", "m.gltf": shaded}), "m"); b.file.Materials[0].OcclusionTexture == nil || b.warnings != "" {
		t.Errorf("got %+v\n%s", b.file.Materials[0], b.warnings)
	}
}
