package bake_test

import (
	"bytes"
	"fmt"
	"image/png"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

func detailed(t *testing.T, source string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"kiln.yaml": "sources: [.]\nlook: detailed", "a.yaml": `kit: own
materials: {turf: {color: "#00ff00", surface: loose, cover: tufts}, shore: {color: "#ffff00", surface: loose, cover: pebbles}}
roads: {plain: {material: "#202020"}}
---
model: block
parts: {box: {box: [4, 6, 4], material: "#ffffff", bevel: 0}}
---
level: a
minimap: 0
` + source})
}

// groundShade reads a cell's occlusion texture at a point where z is 20, as a share of the light.
func groundShade(t *testing.T, p *kilntest.Project, cell content.Cell, x int) float64 {
	file, err := p.Game().Read(t.Context(), cell.Mesh)
	kilntest.Must(t, err)
	var doc gltf.Document
	kilntest.Must(t, gltf.NewDecoder(bytes.NewReader(file)).Decode(&doc))
	for _, m := range doc.Materials {
		if m.OcclusionTexture != nil {
			view := doc.BufferViews[*doc.Images[*doc.Textures[*m.OcclusionTexture.Index].Source].BufferView]
			picture, err := png.Decode(bytes.NewReader(doc.Buffers[0].Data[view.ByteOffset:]))
			kilntest.Must(t, err)
			level, _, _, _ := picture.At(3*(x-64*cell.At[0]), 3*20).RGBA()
			return float64(level) / 0xffff
		}
	}
	return 1
}

func TestThingsDarkenTheGroundAlikeOnBothSidesOfABorder(t *testing.T) {
	p := detailed(t, `terrain: {size: [192, 64], material: turf}
place: {a: {use: block, at: [61, 20]}, cone: {use: block, at: [150, 20], loose: true}}`)
	level, _ := p.Level("a")
	beside, west, east := groundShade(t, p, level.Cells[0], 59), groundShade(t, p, level.Cells[0], 64), groundShade(t, p, level.Cells[1], 64)
	if beside > 0.6 || west > 0.95 || west != east {
		t.Errorf("the ground has %.2f of its light at the wall, and %.2f and %.2f on the border", beside, west, east)
	}
	if open, loose := groundShade(t, p, level.Cells[0], 50), groundShade(t, p, level.Cells[2], 148); open != 1 || loose != 1 {
		t.Errorf("open ground has %.2f of its light, and that by a loose thing %.2f", open, loose)
	}
	p.Edit("a.yaml", "[61, 20]", "[30, 20]")
	nearBorder := p.Build().Ran
	p.Edit("a.yaml", "[30, 20]", "[32, 20]")
	if within := p.Build().Ran; nearBorder != 2 || within != 1 {
		t.Errorf("moving from a border ran %d steps, and within a cell %d", nearBorder, within)
	}
}

func TestThingsDarkenTheFacesThatLookAtThem(t *testing.T) {
	for occlusion, wantDark := range map[string]bool{"true": true, "false": false} {
		p := detailed(t, "batch: {occlusion: "+occlusion+"}\nplace: {a: {use: block, at: [61, 20]}, b: {use: block, at: [66, 20]}}")
		level, _ := p.Level("a")
		mesh, err := p.Game().Mesh(t.Context(), level.Cells[0].Mesh)
		kilntest.Must(t, err)
		light, box := map[float32]float32{}, mesh.Nodes[0].Primitives[0]
		for i := range len(box.Positions) / 3 {
			light[box.Normals[3*i]] += box.Colors[4*i]
		}
		if dark := light[1] < 0.95*light[-1]; dark != wantDark {
			t.Errorf("with occlusion %s, the faces have the light %v", occlusion, light)
		}
	}
}

func TestCoverLiesOnOpenGroundOfItsMaterial(t *testing.T) {
	p := detailed(t, `terrain:
  size: [64, 64]
  water: -1
  features: {pond: {shape: basin, at: [45, 45], radius: 18, depth: 3}}
  material: turf
  biomes: [{material: shore, below: -0.5}]
roads: {a: {class: plain, through: [[0, 8], [64, 8]]}}
place: {a: {use: block, at: [12, 30]}}`)
	level, _ := p.Level("a")
	covers, err := level.Cover(t.Context(), level.Cells[0])
	kilntest.Must(t, err)
	counts := map[string]int{}
	for _, cover := range covers {
		counts[cover.Kind] += len(cover.Points)
		for _, at := range cover.Points {
			onRoad, inBlock := math.Abs(at[2]-8) < 2.5, max(math.Abs(at[0]-12), math.Abs(at[2]-30)) < 1.8
			if onRoad || inBlock || at[1] < -1.01 || cover.Kind == "tufts" && at[1] < -0.51 || cover.Kind == "pebbles" && at[1] > -0.49 {
				t.Fatalf("%s lie at %v", cover.Kind, at)
			}
		}
	}
	if counts["tufts"] < 300 || counts["pebbles"] == 0 {
		t.Errorf("the cover is %v", counts)
	}
	// No vertex of the ground is a blend of the two materials.
	mesh, err := p.Game().Mesh(t.Context(), level.Cells[0].Mesh)
	kilntest.Must(t, err)
	reds := map[float32]bool{}
	for _, node := range mesh.Nodes {
		for i := 0; node.Name == "loose" && i < len(node.Primitives[0].Colors); i += 4 {
			reds[node.Primitives[0].Colors[i]] = true
		}
	}
	if !maps.Equal(reds, map[float32]bool{0: true, 1: true}) {
		t.Errorf("the ground has the reds %v", reds)
	}
}

func TestACrowdedCellDropsTheLibrarysLeastSeenPatterns(t *testing.T) {
	source := "place: {a: {use: row, at: [5, 5]}}\n---\nkit: many\nmaterials:\n  asked: {color: '#ffffff', pattern: sand}\n"
	parts := "---\nmodel: row\nparts:\n  asked: {box: [0.1, 0.1, 0.1], material: asked}\n"
	for i := range 8 {
		source += fmt.Sprintf("  m%d: {color: '#ffffff', roughness: 0.%[1]d}\n", i)
		parts += fmt.Sprintf("  m%d: {box: [1, 1, 1], at: [%d, 4], material: m%[1]d}\n", i, 2*i)
	}
	for i, material := range []string{"plaster", "slate", "tile", "shingle", "zinc", "wood", "asphalt", "cobble"} {
		parts += fmt.Sprintf("  %s: {box: [1, %d, 1], at: [%d, 8], material: %[1]s}\n", material, i+1, 2*i)
	}
	p := detailed(t, source+parts)
	level, _ := p.Level("a")
	mesh, err := p.Game().Mesh(t.Context(), level.Cells[0].Mesh)
	kilntest.Must(t, err)
	var drawn []string
	for _, node := range mesh.Nodes {
		drawn = append(drawn, node.Name)
	}
	slices.Sort(drawn)
	if got := strings.Join(drawn, " "); got != "asphalt cobbles corrugated-metal m0 m1 m2 m3 m4 m5 m6 m7 paved planks roof-tiles sand shingles" {
		t.Errorf("the cell draws %s", got)
	}
}

func TestAMappedBuildingDarkensTheNextCell(t *testing.T) {
	p := detailed(t, "osm: {file: a.osm}")
	// The map is centred on the origin, so its one building stands in four cells and belongs to one.
	p.Write("a.osm", []byte(`<osm version="0.6"><bounds minlat="-0.0003" minlon="-0.0003" maxlat="0.0003" maxlon="0.0003"/>
<node id="1" lat="-0.0002" lon="-0.0001"/><node id="2" lat="-0.0002" lon="0.0001"/><node id="3" lat="0.0002" lon="0.0001"/><node id="4" lat="0.0002" lon="-0.0001"/>
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><nd ref="1"/><tag k="building" v="shed"/></way></osm>`))
	level, _ := p.Level("a")
	shaded := 0
	for _, cell := range level.Cells {
		file, err := p.Game().Read(t.Context(), cell.Mesh)
		kilntest.Must(t, err)
		if bytes.Contains(file, []byte("occlusionTexture")) {
			shaded++
		}
	}
	if shaded != 4 {
		t.Errorf("%d of %d cells have shade", shaded, len(level.Cells))
	}
}
