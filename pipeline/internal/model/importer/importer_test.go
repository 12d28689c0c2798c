package importer_test

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

func point(values []float32, i uint32) geom.Vec3 {
	return geom.Vec3{X: float64(values[3*i]), Y: float64(values[3*i+1]), Z: float64(values[3*i+2])}
}

// measure gives a mesh's bounds, its triangles, and how many of those are wound against their normals.
func measure(t *testing.T, game *content.Content, ref content.Ref) (bounds geom.Bounds, triangles, inverted int) {
	mesh, err := game.Mesh(t.Context(), ref)
	kilntest.Must(t, err)
	bounds = geom.NoBounds()
	for _, node := range mesh.Nodes {
		for _, p := range node.Primitives {
			for i := 0; i < len(p.Indices); i += 3 {
				a, b, c := point(p.Positions, p.Indices[i]), point(p.Positions, p.Indices[i+1]), point(p.Positions, p.Indices[i+2])
				// The grid can turn over a triangle that is only a few of its steps across.
				if bounds, triangles = bounds.With(a).With(b).With(c), triangles+1; b.Sub(a).Cross(c.Sub(a)).Dot(point(p.Normals, p.Indices[i])) < -1e-3 {
					inverted++
				}
			}
		}
	}
	return bounds, triangles, inverted
}

func TestTheCorpusHasItsTrianglesAndBoundsAndFacesOutwards(t *testing.T) {
	p, models := kilntest.CorpusModels(t)
	if warnings := strings.Join(p.Build().Warnings, "\n"); !strings.Contains(warnings, "lines") {
		t.Errorf("nothing is said of the lines that are dropped:\n%s", warnings)
	}
	game, total := p.Game(), 0
	for _, want := range models {
		model, err := game.Model(t.Context(), want.Name)
		kilntest.Must(t, err)
		bounds, triangles, inverted := measure(t, game, model.Mesh)
		if total += triangles; triangles != want.Triangles || inverted > 0 || max(bounds.Min.Distance(geom.V3(want.Min)), bounds.Max.Distance(geom.V3(want.Max))) > 0.002 {
			t.Errorf("%s has %d triangles, %d inverted, in %v; want %+v", want.File, triangles, inverted, bounds, want)
		}
	}
	level, _ := p.Level("all")
	for _, cell := range level.Cells {
		_, triangles, inverted := measure(t, game, cell.Mesh)
		if total -= triangles; inverted > 0 {
			t.Errorf("mirrored, the cell %v has %d inverted triangles", cell.At, inverted)
		}
	}
	if total != 0 {
		t.Errorf("the level lacks %d triangles", total)
	}

	p.Write("z.yaml", []byte("model: z\nfile: gltf/khronos/BoxDraco/Box.gltf"))
	t.Setenv("PATH", "")
	p.Fails("z.yaml:2:7", "KHR_draco_mesh_compression")
	p.Fails("z.yaml:2:7", "assimp-utils")
}

func TestCellsShareATextureAndBakingDropsIt(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "model: a\nfile: city/building_A.gltf\n---\nlevel: l\nplace: {a: {use: a, at: [0, 0]}, b: {use: a, at: [99, 0]}}"})
	p.CopyCorpus("gltf/kaykit-city", "city")
	if level, _ := p.Level("l"); len(level.Cells) != 2 || len(level.Textures) != 1 {
		t.Errorf("%d cells have %d textures", len(level.Cells), len(level.Textures))
	}
	p.Edit("a.yaml", "file:", "colors: bake\nfile:")
	level, _ := p.Level("l")
	mesh, err := p.Game().Mesh(t.Context(), level.Cells[0].Mesh)
	kilntest.Must(t, err)
	colors := map[geom.Vec3]bool{}
	for i, c := 0, mesh.Nodes[0].Primitives[0].Colors; i < len(c); i += 4 {
		colors[point(c[i:], 0)] = true
	}
	if len(level.Textures) != 0 || len(colors) < 8 {
		t.Errorf("baked, it has %d textures and %d colours", len(level.Textures), len(colors))
	}
}

// triangle has no normals, and its buffer in the data URI that qmuntal/gltf refuses.
func triangle(y float32) string {
	data, _ := binary.Append(nil, binary.LittleEndian, []float32{0, 0, 0, 1, 0, 0, 0, y, 0})
	data, _ = binary.Append(data, binary.LittleEndian, []uint16{0, 1, 2, 0, 0x8000, 0xffff, 0, 0x8000, 0xffff, 0, 0x8000, 0xffff})
	return fmt.Sprintf(`{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 2}, "indices": 1}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}, {"bufferView": 0, "byteOffset": 36, "componentType": 5123, "count": 3, "type": "SCALAR"},
 {"bufferView": 0, "byteOffset": 42, "componentType": 5123, "normalized": true, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 60}], "buffers": [{"byteLength": 60, "uri": "data:application/gltf-buffer;base64,%s"}]}`, base64.StdEncoding.EncodeToString(data))
}

func TestATriangleGetsANormalAndKeepsItsWideColours(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "model: a\nfile: a b%.gltf", "a b%.gltf": "\uFEFF" + triangle(1)})
	p.Build()
	model, err := p.Game().Model(t.Context(), "a")
	kilntest.Must(t, err)
	mesh, err := p.Game().Mesh(t.Context(), model.Mesh)
	kilntest.Must(t, err)
	if got := mesh.Nodes[0].Primitives[0]; point(got.Normals, 0) != (geom.Vec3{Z: 1}) || point(got.Colors, 0).Distance(geom.Vec3{Y: 0.5, Z: 1}) > 0.004 {
		t.Errorf("got %+v", got)
	}
}

func TestAnInconsistentFileIsRefused(t *testing.T) {
	p, whole := kilntest.New(t, map[string]string{"a.yaml": "model: a\nfile: a.gltf"}), triangle(1)
	broken := []string{whole[:len(whole)/2], triangle(float32(math.NaN())), ""}
	for _, edit := range [][2]string{
		{`"count": 3`, `"count": -3`}, {`"count": 3`, `"count": 2`}, {`"count": 3`, `"count": 3000000000`}, {`"byteOffset": 36`, `"byteOffset": 360`},
		{`{"mesh": 0}`, `{"mesh": 1}`}, {`{"mesh": 0}`, `{"mesh": 0, "children": [0]}`}, {`"buffers": [`, `"buffers": [null, `}, {`"byteLength": 60}`, `"byteLength": 600}`},
		{`"scenes"`, `"extensionsRequired": ["ACME_magic"], "scenes"`}, {`"2.0"`, `"1.0"`},
		{`"type": "VEC3"`, `"type": "VEC3", "sparse": {"count": 1, "indices": {"bufferView": 0, "byteOffset": 44, "componentType": 5123}, "values": {"bufferView": 0}}`},
	} {
		broken = append(broken, strings.Replace(whole, edit[0], edit[1], 1))
	}
	for _, text := range broken {
		p.Write("a.gltf", []byte(text))
		p.Fails("a.yaml:2:7", "a.gltf")
	}
}

// FuzzAccessors goes through the whole importer, in every format that it reads itself.
func FuzzAccessors(f *testing.F) {
	f.Add([]byte(triangle(1)))
	f.Add([]byte(strings.Replace(triangle(1), `"type": "VEC3"`, `"type": "VEC3", "sparse": {"count": 1, "indices": {"bufferView": 0, "byteOffset": 36, "componentType": 5123}, "values": {"bufferView": 0}}`, 1)))
	for _, seed := range []string{shop, ship("Body", "Glass", "Glow"), readFile(f, "fbx/testdata/arm.fbx"), readFile(f, "testdata/clip-still-track.gltf")} {
		f.Add([]byte(seed))
	}
	p := kilntest.New(f, map[string]string{"kiln.yaml": "sources: [.]\nmeshes: compressed", "a.yaml": "model: a\nuse: vehicles/person"})
	out := p.Build()
	f.Add(out.Read(out.File("model/a", "mesh")))
	f.Fuzz(func(t *testing.T, data []byte) {
		made, _, err := importer.Read(data, func(string) ([]byte, error) { return nil, fs.ErrNotExist })
		if err != nil {
			return
		}
		for _, part := range made.Near {
			for i := range part.Mesh.Triangles() {
				if a, b, c := part.Mesh.Triangle(i); math.IsNaN(a.Add(b).Add(c).Length() * 0) {
					t.Fatalf("a triangle is at %v, %v, %v", a, b, c)
				}
			}
		}
	})
}
