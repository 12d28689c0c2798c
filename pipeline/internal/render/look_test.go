package render

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// The browser runtime is held to the same file.
func TestTheLightOfEachHour(t *testing.T) {
	text, err := os.ReadFile("../../../runtime/testdata/hours.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Hour        float64
		Environment wire.Environment
		// Lit has a letter for each of the first seeds of each class.
		Lit   map[string]string
		Light struct {
			Sun, Skylight, Bounce, Zenith, Horizon, Cloud, ToSun [3]float64
			Dark                                                 float64
		}
	}
	if err := json.Unmarshal(text, &cases); err != nil || len(cases) == 0 {
		t.Fatal(err)
	}
	for _, c := range cases {
		for class, seeds := range c.Lit {
			for seed, lit := range seeds {
				if isLit(class, uint32(seed), c.Hour) != (lit == 'x') {
					t.Errorf("at %g the %s window %d is not as in %s", c.Hour, class, seed, seeds)
				}
			}
		}
		m, want := momentAt(c.Hour), c.Light
		m.takeSky(&c.Environment)
		off := math.Abs(m.dark - want.Dark)
		for i, got := range []rgb{m.sun, m.skylight, m.bounce, m.zenith, m.horizon, m.cloud, m.toSun} {
			off = max(off, got.Distance(geom.V3([][3]float64{want.Sun, want.Skylight, want.Bounce, want.Zenith, want.Horizon, want.Cloud, want.ToSun}[i])))
		}
		if off > 1e-3 {
			t.Errorf("at %g the light is %+v, want %+v", c.Hour, m, want)
		}
	}
}

// coated pictures a floor whose maps are one picture, and gives the green of each pixel along a row.
func coated(t *testing.T, camera Camera, row int, texture image.Image, use func(*prefab.PBR, *prefab.Texture)) (greens []uint8) {
	var file bytes.Buffer
	if err := png.Encode(&file, texture); err != nil {
		t.Fatal(err)
	}
	floor := prefab.Part{Material: prefab.Material{Color: prefab.Color{0.5, 0.5, 0.5, 1}, Coat: prefab.Coat{Size: [2]float64{1, 1}}, PBR: &prefab.PBR{Roughness: 1, NormalScale: 1}}}
	floor.Mesh.Face(v(-99, 0, -99), v(-99, 0, 99), v(99, 0, 99), v(99, 0, -99))
	floor.Mesh.UVs = [][2]float32{{0, 0}, {0, 198}, {198, 198}, {198, 0}}
	use(floor.Material.PBR, prefab.Image{Blob: store.BlobOf(file.Bytes())}.Texture())
	options := Options{Width: 96, Height: 96, Camera: camera, Hour: new(8.0)}
	p, err := Picture(t.Context(), sceneOf(floor), options, func(store.Blob) ([]byte, error) { return file.Bytes(), nil })
	if err != nil {
		t.Fatal(err)
	}
	for x := range 96 {
		greens = append(greens, p.NRGBAAt(x, row).G)
	}
	return greens
}

func TestAPatternSeenAslantDoesNotShimmer(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 16, 16))
	copy(stripes.Pix, bytes.Repeat([]byte{255}, 128))
	// Each pixel of this row covers several stripes, though it is narrower than one. Black and white would be over 150 levels apart.
	greens := coated(t, LookAt(v(0, 1, 0), v(3, 1, -10), 40), 54, stripes, func(pbr *prefab.PBR, t *prefab.Texture) { pbr.BaseMap = t })
	if slices.Max(greens)-slices.Min(greens) > 20 {
		t.Errorf("the row is %v", greens)
	}
}

func TestANormalMapTurnsAFaceTowardsTheSun(t *testing.T) {
	lit := func(red, green uint8) uint8 {
		bump := imaging.New(2, 2, color.NRGBA{red, green, 220, 255})
		return coated(t, Camera{Angle: Views["top"]}, 48, bump, func(pbr *prefab.PBR, t *prefab.Texture) { pbr.NormalMap = t })[48]
	}
	// At 8 the sun is in the south-east, and the top of the texture is to the north.
	if east, west, north, south := lit(215, 128), lit(40, 128), lit(128, 215), lit(128, 40); east <= west || south <= north {
		t.Errorf("east %d, west %d, north %d, south %d", east, west, north, south)
	}
}
