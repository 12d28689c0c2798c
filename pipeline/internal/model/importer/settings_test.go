package importer_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// box is an OBJ object of one material, whose UVs are all at one u.
func box(name, material string, lo, hi [3]float64, u float64) string {
	text := fmt.Sprintf("o %s\nusemtl %s\nvt %g 0.5\n", name, material, u)
	for i := range 8 {
		text += fmt.Sprintf("v %g %g %g\n", [2]float64{lo[0], hi[0]}[i&1], [2]float64{lo[1], hi[1]}[i>>1&1], [2]float64{lo[2], hi[2]}[i>>2])
	}
	for _, f := range [][4]int{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
		text += fmt.Sprintf("f %d/-1 %d/-1 %d/-1 %d/-1\n", f[0]-8, f[1]-8, f[2]-8, f[3]-8)
	}
	return text
}

// shop stands away from its origin, with a pane of glass on its front.
var shop = box("Walls", "wall", [3]float64{10, 1, 10}, [3]float64{14, 4, 12}, 0.25) + box("Pane", "pane.001", [3]float64{11, 2, 12}, [3]float64{13, 3, 12.02}, 0.75)

// palette is a PNG whose left half is red, and whose right half is blue.
func palette(t *testing.T, side int) string {
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		picture.SetNRGBA(i%side, i/side, [2]color.NRGBA{{R: 200, G: 40, B: 40, A: 255}, {B: 200, A: 255}}[2*(i%side)/side])
	}
	var file bytes.Buffer
	kilntest.Must(t, png.Encode(&file, picture))
	return file.String()
}

func project(t *testing.T, settings, obj string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": "model: m\nfile: m.obj\n" + settings, "m.obj": obj})
}

func TestOriginTurnAndUpPlaceEverything(t *testing.T) {
	for settings, want := range map[string]content.Bounds{
		"origin: base":                       {Min: [3]float64{-2, 0, -1.01}, Max: [3]float64{2, 3, 1.01}},
		"origin: centre\nturn: 90\nscale: 2": {Min: [3]float64{-2.02, -3, -4}, Max: [3]float64{2.02, 3, 4}},
		"up: z":                              {Min: [3]float64{10, 10, -4}, Max: [3]float64{14, 12.02, -1}},
	} {
		b := load(t, project(t, settings, shop), "m")
		if middle := geom.V3(want.Min).Lerp(geom.V3(want.Max), 0.5); b.Bounds != want || geom.V3(b.Colliders[0].Centre).Distance(middle) > 1e-4 {
			t.Errorf("with %q it spans %v, and collides as %v", settings, b.Bounds, b.Colliders)
		}
	}
}

func groups(b built) (names []string) {
	for _, r := range b.Ranges {
		names = append(names, r.Paint)
	}
	slices.Sort(names)
	return names
}

func TestMaterialsAreChangedByName(t *testing.T) {
	p := project(t, "materials: {wal*: {material: '#336699', paint: walls}, pane: {window: shop}}", shop)
	b := load(t, p, "m")
	front := slices.IndexFunc(b.Windows, func(w content.Window) bool { return w.Normal[2] == 1 })
	if !slices.Equal(groups(b), []string{"", "walls"}) || len(b.Windows) != 2 || front < 0 || b.Windows[front].Size != [2]float64{2, 1} || b.Windows[front].Centre != [3]float64{12, 2.5, 12.02} {
		t.Errorf("the groups are %q, and the windows %+v", groups(b), b.Windows)
	}
	p.Edit("a.yaml", "pane:", "pain:")
	p.Fails("a.yaml:3:56", "pane.001")
}

func TestAPaletteIsRepaintedByColour(t *testing.T) {
	p := project(t, "materials: {'*': {texture: p.png}, '#c82a28': {paint: walls}}\ntexture_size: 4", shop)
	p.Write("p.png", []byte(palette(t, 16)))
	b := load(t, p, "m")
	walls, pane := b.Ranges[1], b.mesh.Nodes[b.Ranges[0].Node].Primitives[0]
	if red := exact.Linear(200.0 / 255); walls.Paint != "walls" || walls.Count != 36 || math.Abs(walls.Color[0]-red) > 1e-5 {
		t.Errorf("the ranges are %+v", b.Ranges)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(pane.Material.Texture)); err != nil || size.Width != 4 {
		t.Errorf("the texture is %+v: %v", size, err)
	}
	p.Edit("a.yaml", "#c82a28", "#00ff00")
	p.Fails("a.yaml:3:36", "#c82828, #0000c8")
}

func TestAPartPaintsTheImportThatItUses(t *testing.T) {
	b := load(t, project(t, "---\nmodel: n\nparts: {a: {use: m, paint: body, material: red}}", shop), "n")
	if !slices.Equal(groups(b), []string{"body"}) || !strings.Contains(b.warnings, "keeps the materials of its file") {
		t.Errorf("the groups are %q, with the warnings %s", groups(b), b.warnings)
	}
}

func TestTexturesAreFoundByNameNearTheFile(t *testing.T) {
	for place, warning := range map[string]string{
		"pack [2]/obj/wall.png": "", "pack [2]/obj/maps/old/WALL.PNG": "", "pack [2]/wall.png": "", "pack [2]/Textures/Wall.png": "",
		"pack [2]/obj/wall.jpg": "stands in for", "other/maps/wall.png": "is not found",
	} {
		b := load(t, kilntest.New(t, map[string]string{
			"a.yaml": "model: m\nfile: pack [2]/obj/m.obj", "pack [2]/obj/m.obj": "mtllib m.mtl\n" + shop, place: palette(t, 2),
			"pack [2]/obj/m.mtl": "newmtl pane.001\nnewmtl wall\nmap_Kd C:\\Users\\Someone Else\\wall.png\n",
		}), "m")
		if len(b.file.Images) == 0 != (warning == "is not found") || !strings.Contains(b.warnings, warning) || warning == "" && b.warnings != "" {
			t.Errorf("%s gave %d images, with %s", place, len(b.file.Images), b.warnings)
		}
	}
}

func shapes(b built) (names []string) {
	for _, c := range b.Colliders {
		names = append(names, fmt.Sprint(c.Shape, len(c.Points), "/", len(c.Triangles)))
	}
	return names
}

func TestCollidersFit(t *testing.T) {
	cube := func(name string, x float64) string { return box(name, "a", [3]float64{x}, [3]float64{x + 1, 1, 1}, 0) }
	for _, c := range []struct {
		settings, obj, want string
		drawn               int
	}{
		{"collider: hull", cube("a", 0) + cube("b", 3), "[hull8/0]", 24},
		{"collider: mesh", shop, "[mesh8/12 mesh8/12]", 24},
		{"collider: hull", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n", "[hull6/0]", 1},
		{"collider: hull", "v 0 0 0\nv 0 0 1\nv 0 0 2\nf 1 2 3\n", "[box0/0]", 1},
		{"", cube("a", 0) + cube("UCX_a_01", 2) + cube("UCX_a_01", 4) + cube("UBX_a", 6), "[hull8/0 hull8/0 box0/0]", 12},
		{"", cube("a-col", 0) + cube("b-colonly.001", 2) + cube("c-convcolonly", 4) + cube("protocol", 6), "[mesh8/12 mesh8/12 hull8/0]", 24},
		{"collider: none", cube("a", 0) + cube("UCX_a", 2), "[]", 12},
	} {
		if b := load(t, project(t, c.settings, c.obj), "m"); fmt.Sprint(shapes(b)) != c.want || len(b.triangles()) != c.drawn {
			t.Errorf("wanted %s and %d triangles, and got %s and %d", c.want, c.drawn, shapes(b), len(b.triangles()))
		}
	}
}

func TestFarFormsComeFromLevelsOrFromSimplifying(t *testing.T) {
	cube := func(name string, top float64) string { return box(name, "a", [3]float64{}, [3]float64{1, top, 1}, 0) }
	fan := "v 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\nv 1 0.05 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"
	for _, c := range []struct {
		settings, obj string
		near, far     int
		farTop        float64
	}{
		{"", cube("tree_LOD0", 1) + cube("tree_LOD1", 2) + cube("tree_LOD2", 3) + cube("rock", 1), 24, 24, 3},
		{"", cube("tree", 1) + cube("tree_LOD1", 2), 12, 12, 2},
		{"far: 0.1", fan, 4, 2, 0},
		{"far: 0.01", fan, 4, 4, 0.05},
	} {
		p := project(t, c.settings, c.obj)
		b := load(t, p, "m")
		bounds, far, _ := measure(t, p.Game(), b.Far)
		if len(b.triangles()) != c.near || far != c.far || math.Abs(bounds.Max.Y-c.farTop) > 0.002 || b.Bounds.Max[1] > 1 {
			t.Errorf("wanted %+v, and got %d and %d triangles, the far ones in %v", c, len(b.triangles()), far, bounds)
		}
	}
}

func TestABareLevelOfDetailBelongsToItsParent(t *testing.T) {
	// Each level is one triangle, at a depth that tells it from the others.
	const nodes = `"scenes": [{"nodes": [0, 1]}], "nodes": [{"name": "tree", "children": [2, 3, 4]}, {"name": "rock", "children": [5, 6]},
{"name": "LOD0", "mesh": 0, "translation": [0, 0, 1]}, {"name": "LOD1", "mesh": 0, "translation": [0, 0, 2]}, {"name": "LOD2", "mesh": 0, "translation": [0, 0, 3]},
{"name": "LOD0", "mesh": 0, "translation": [0, 0, 4]}, {"name": "LOD1", "mesh": 0, "translation": [0, 0, 5]}]`
	suffixed := strings.Replace(strings.Replace(nodes, "LOD0", "LOD0.001", 1), "LOD1", "LOD1.001", 1)
	for _, named := range []string{nodes, suffixed} {
		file := strings.Replace(triangle(1), `"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]`, named, 1)
		p := kilntest.New(t, map[string]string{"a.yaml": "model: m\nfile: m.gltf", "m.gltf": file})
		b := load(t, p, "m")
		for ref, want := range map[content.Ref][2]float64{b.Mesh: {1, 4}, b.Far: {3, 5}} {
			bounds, triangles, _ := measure(t, p.Game(), ref)
			if triangles != 2 || math.Round(bounds.Min.Z) != want[0] || math.Round(bounds.Max.Z) != want[1] {
				t.Errorf("wanted the levels at %v, and got %d triangles in %v", want, triangles, bounds)
			}
		}
	}
}

func TestAPackBuildsOnlyWhatIsUsed(t *testing.T) {
	p := kilntest.New(t, map[string]string{"town/shop.obj": shop, "town/$big shop.obj": shop, "town/broken.fbx": "Kaydara", "town/notes.txt": "", "a.yaml": `kit: town
import: {files: town/*, scale: 2, origin: base, materials: {wall: {paint: walls}, roof: red}}
models:
  shop: {scale: 3, materials: {pane: {paint: trim}}}
---
model: a
use: town/shop
---
model: b
use: town/$$big shop
`})
	a, b := load(t, p, "a"), load(t, p, "b")
	if a.Bounds.Max[1] != 9 || b.Bounds.Max[1] != 6 || !slices.Equal(groups(a), []string{"trim", "walls"}) || !slices.Equal(groups(b), []string{"", "walls"}) {
		t.Errorf("got %+v and %+v", a.Model, b.Model)
	}
	if !strings.HasPrefix(a.warnings, `a.yaml:2:83: warning: unknown material "roof"`) {
		t.Errorf("the warnings are %s", a.warnings)
	}
	p.Write("b.yaml", []byte("model: c\nuse: annexe"))
	p.Fails("b.yaml:2:6", "unknown")
	p.Write("town/annexe.obj", []byte(shop))
	load(t, p, "c")
	p.Write("town/annexe.fbx", nil)
	p.Fails("a.yaml:2:17", "both town/annexe.fbx and town/annexe.obj")
}

// ship is an FBX of three triangles, each of one of Body, Glass and Glow, with its slots in some order.
func ship(order ...string) string {
	slot := func(name string) int { return slices.Index(order, name) }
	return fmt.Sprintf(`; FBX
GlobalSettings: { Properties70: { P: "UnitScaleFactor","","","",100 } }
Objects: {
 Geometry: 1,"","Mesh" { Vertices: *27 { a: -2,0,-3, 0,0,4, 2,0,-3, -1,1,1, 0,1,2, 1,1,1, -1,0.5,-3, -1,1,-3, 1,0.5,-3 } PolygonVertexIndex: *9 { a: 0,1,-3,3,4,-6,6,7,-9 }
  LayerElementMaterial: 0 { MappingInformationType: "ByPolygon" Materials: *3 { a: %d,%d,%d } } }
 Model: 2,"Model::Ship","Mesh" { } Material: 3,"Material::%s","" { } Material: 4,"Material::%s","" { } Material: 5,"Material::%s","" { }
}
Connections: { C: "OO",1,2 C: "OO",3,2 C: "OO",4,2 C: "OO",5,2 }`, slot("Body"), slot("Glass"), slot("Glow"), order[0], order[1], order[2])
}

func TestAShipsSlotsMayBeInAnyOrder(t *testing.T) {
	for _, order := range [][]string{{"Body", "Glass", "Glow"}, {"Glow", "Body", "Glass"}, {"Glass", "Glow", "Body"}} {
		b := load(t, kilntest.New(t, map[string]string{"a.yaml": "model: m\nfile: m.fbx\nhull: {beam: 2}\nmaterials: {Glow: red}", "m.fbx": ship(order...)}), "m")
		if want := [][3]float64{{2, 0.5, -3}, {-2, 0.75, -3}}; !slices.Equal(b.Nozzles, want) || len(b.Panes) != 1 || b.Bounds.Max[0] != 4 {
			t.Errorf("%v gives the nozzles %v and %d panes, in %v", order, b.Nozzles, len(b.Panes), b.Bounds)
		}
	}
}
