package kit_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/kit/pattern"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

func pictureFile(t *testing.T, width, height int, c color.NRGBA) string {
	var file bytes.Buffer
	kilntest.Must(t, png.Encode(&file, imaging.New(width, height, c)))
	return file.String()
}

var red = color.NRGBA{255, 0, 0, 255}

// eachPrimitive visits a level's near or far meshes.
func eachPrimitive(t *testing.T, p *kilntest.Project, level *content.Level, far bool, visit func(content.Primitive)) {
	game := p.Game()
	for _, cell := range level.Cells {
		mesh, err := game.Mesh(t.Context(), map[bool]content.Ref{false: cell.Mesh, true: cell.Far}[far])
		kilntest.Must(t, err)
		for _, node := range mesh.Nodes {
			for _, primitive := range node.Primitives {
				visit(primitive)
			}
		}
	}
}

func TestATextureCoversEverySectionOnceAndMeetsAcrossCells(t *testing.T) {
	for name, section := range map[string]string{
		"terrain": "terrain: {size: [128, 128], noise: 6, step: 8, material: red}",
		"biome":   "terrain: {size: [128, 128], noise: 6, step: 8, biomes: [{material: red, above: 0}]}",
		"road":    "roads: {a: {class: red, through: [[5, 10], [50, 30], [70, 70], [130, 80]], smooth: true}}",
		"track":   "circuit: {materials: {deck: red}, route: {a: {at: [0, 0], straight: true}, b: [120, 0], c: [160, 90], d: [-40, 90]}}",
	} {
		p := kilntest.New(t, map[string]string{"red.png": pictureFile(t, 4, 4, red), "a.yaml": `kit: own
materials: {red: {texture: red.png, size: [3, 5]}}
roads: {red: {material: red, pavement: 1}}
---
level: a
minimap: 0
` + section})
		level, _ := p.Level("a")
		met, first := 0, map[[3]float32][2]float32{}
		eachPrimitive(t, p, level, false, func(primitive content.Primitive) {
			for i := 0; primitive.Material.TextureFile != "" && i < len(primitive.Positions)/3; i++ {
				at, uv := [3]float32(primitive.Positions[3*i:]), [2]float32(primitive.UVs[2*i:])
				if primitive.Normals[3*i+1] < 0.7 {
					continue
				}
				if other, known := first[at]; known {
					met++
					// A hundredth of a repeat is 3 cm, and covers what cutting a bent quad at a border moves.
					if off := math.Hypot(math.Remainder(float64(uv[0]-other[0]), 1), math.Remainder(float64(uv[1]-other[1]), 1)); off > 0.01 {
						t.Fatalf("%s: the texture jumps by %.3f of a repeat at %v", name, off, at)
					}
				}
				first[at] = uv
			}
		})
		if len(level.Textures) != 1 || met == 0 {
			t.Errorf("%s has the textures %v, and %d shared vertices", name, level.Textures, met)
		}
		eachPrimitive(t, p, level, true, func(primitive content.Primitive) {
			if primitive.UVs != nil {
				t.Errorf("%s: the far form has a texture", name)
			}
		})
	}
}

func TestOnlyTheDetailedLookShowsTheLibrarysPatterns(t *testing.T) {
	for look, want := range map[string]string{"flat": "planks paved", "detailed": "planks brick"} {
		p := kilntest.New(t, map[string]string{"kiln.yaml": "sources: [.]\nlook: " + look, "a.yaml": `kit: own
materials: {deck: {color: "#806040", pattern: planks}}
---
model: a
parts:
  deck: {box: [1, 1, 1], material: deck}
  red: {box: [1, 1, 1], material: brick, at: [2, 0]}
  yellow: {box: [1, 1, 1], material: brick-yellow, at: [4, 0]}
`})
		out := p.Build()
		mesh, err := p.Game().Mesh(t.Context(), content.Ref(out.File("model/a", "mesh")))
		kilntest.Must(t, err)
		var drawn []string
		for _, node := range mesh.Nodes {
			drawn = append(drawn, node.Primitives[0].Material.Name)
		}
		if got := strings.Join(drawn, " "); got != want {
			t.Errorf("%s draws %s, want %s", look, got, want)
		}
	}
}

func TestMapsAndSettingsReachTheMaterial(t *testing.T) {
	kilntest.New(t, map[string]string{
		"a.png": pictureFile(t, 4, 2, red), "clear.png": pictureFile(t, 2, 2, color.NRGBA{}), "grey.png": pictureFile(t, 2, 2, color.NRGBA{64, 64, 64, 255}),
		"a.yaml": `kit: own
materials:
  all: {texture: a.png, normal: a.png, roughness: grey.png, metallic: 0.25, emissive: "#00ff00"}
  net: {texture: clear.png, size: 2}
`}).With(func(c *project.Context) {
		all, err := kit.Material(c, "all", "")
		kilntest.Must(t, err)
		coat := all.Coat
		if got := fmt.Sprint(coat.Size, coat.Mean, coat.Roughness, coat.Metallic, coat.Emissive, coat.Cutout, coat.Normal == coat.Base); got != "[1 0.5] [1 0 0 1] 1 0.25 [0 1 0] false true" {
			t.Errorf("the coat is %s", got)
		}
		file, err := c.Read(coat.MetallicRoughness.Blob)
		kilntest.Must(t, err)
		packed, err := png.Decode(bytes.NewReader(file))
		kilntest.Must(t, err)
		if got := color.NRGBAModel.Convert(packed.At(1, 1)); got != (color.NRGBA{255, 64, 255, 255}) {
			t.Errorf("the packed map is %v", got)
		}
		if net, err := kit.Material(c, "net", ""); err != nil || !net.Coat.Cutout || net.Coat.Size != [2]float64{2, 2} {
			t.Errorf("the net is %+v, %v", net.Coat, err)
		}
	})
}

func TestAFaultyMaterialIsRefusedAtItsLine(t *testing.T) {
	for entry, want := range map[string]string{
		`{surface: loose}`:                   `needs the field "color"`,
		`{texture: missing.png}`:             "missing.png",
		`{texture: text.png}`:                "text.png",
		`{texture: a.png, pattern: brick}`:   "more than one",
		`{color: "#ffffff", pattern: brik}`:  `"brick"`,
		`{color: "#ffffff", size: 2}`:        "nothing that repeats",
		`{texture: a.png, size: [0, 1]}`:     "0.01",
		`{color: "#ffffff", roughness: 1.5}`: "1",
		`{texture: wide.png}`:                "at most 8192",
	} {
		kilntest.New(t, map[string]string{
			"a.png": pictureFile(t, 1, 1, red), "wide.png": pictureFile(t, 8193, 1, red), "text.png": "no picture",
			"a.yaml": "kit: own\nmaterials:\n  a: " + entry,
		}).Fails("a.yaml:3", want)
	}
}

func TestTheManualListsEveryStandardMaterialAndPattern(t *testing.T) {
	page, err := os.ReadFile("../../../docs/materials.md")
	kilntest.Must(t, err)
	kilntest.New(t, nil).With(func(c *project.Context) {
		for _, name := range slices.AppendSeq(c.KitEntries(kit.Materials), maps.Keys(pattern.All)) {
			if !bytes.Contains(page, []byte("`"+filepath.Base(name)+"`")) {
				t.Errorf("docs/materials.md lacks %s", name)
			}
		}
	})
}
