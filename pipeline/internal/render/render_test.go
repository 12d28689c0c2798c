package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

var (
	red   = prefab.Color{0.8, 0.02, 0.02, 1}
	green = prefab.Color{0.02, 0.8, 0.02, 1}
	blue  = prefab.Color{0.02, 0.02, 0.8, 1}
)

func v(x, y, z float64) geom.Vec3 { return geom.Vec3{X: x, Y: y, Z: z} }

func box(lo, hi geom.Vec3, c prefab.Color) prefab.Part {
	part, corners := prefab.Part{Material: prefab.Material{Surface: prefab.Paved, Color: c}}, geom.Bounds{Min: lo, Max: hi}.Corners()
	for _, f := range [][4]int{{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}} {
		part.Mesh.Face(corners[f[0]], corners[f[1]], corners[f[2]], corners[f[3]])
	}
	return part
}

func sceneOf(parts ...prefab.Part) *prefab.Scene {
	return &prefab.Scene{Instances: []prefab.Instance{{Prefab: &prefab.Prefab{Near: parts}, Transform: geom.Identity()}}}
}

func picture(t *testing.T, scene *prefab.Scene, o Options) *image.NRGBA {
	t.Helper()
	o.Width, o.Height = 96, 96
	p, err := Picture(t.Context(), scene, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// hue names the channel that is by far the strongest, or gives "none".
func hue(c color.NRGBA) string {
	for name, levels := range map[string][3]uint8{"red": {c.R, c.G, c.B}, "green": {c.G, c.R, c.B}, "blue": {c.B, c.R, c.G}} {
		if levels[0]/2 > max(levels[1], levels[2]) {
			return name
		}
	}
	return "none"
}

func TestTheNearestSurfaceShowsInAnyOrder(t *testing.T) {
	near, far := box(v(-1, 1, 1), v(1, 3, 2), red), box(v(-2, 0, -1), v(2, 4, 0), green)
	for _, field := range []float64{0, 30} {
		o := Options{Camera: Camera{Field: field}}
		first, second := picture(t, sceneOf(near, far), o), picture(t, sceneOf(far, near), o)
		if hue(first.NRGBAAt(48, 48)) != "red" || hue(first.NRGBAAt(16, 48)) != "green" || !bytes.Equal(first.Pix, second.Pix) {
			t.Errorf("field %v: the middle is %v and the side is %v", field, first.NRGBAAt(48, 48), first.NRGBAAt(16, 48))
		}
	}
}

func TestAFittedCameraShowsTheWholeSceneLarge(t *testing.T) {
	for _, field := range []float64{0, 25, 70} {
		p, seen := picture(t, sceneOf(box(v(100, 0, 5), v(104, 9, 8), red)), Options{Camera: Camera{Angle: Angle{35, 25}, Field: field}}), image.Rectangle{}
		for i := range 96 * 96 {
			if x, y := i%96, i/96; hue(p.NRGBAAt(x, y)) == "red" {
				seen = seen.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if !seen.In(p.Rect.Inset(3)) || seen.Dy() < 80 {
			t.Errorf("field %v: the box covers %v", field, seen)
		}
	}
}

func TestAMirroredInstanceShowsItsOutside(t *testing.T) {
	scene := sceneOf(box(v(-1, 0, -1), v(1, 2, 1), red), box(v(-0.5, 0.5, -0.5), v(0.5, 1.5, 0.5), green))
	scene.Instances[0].Transform = geom.Scaled(v(-1, 1, 1))
	if got := hue(picture(t, scene, Options{}).NRGBAAt(48, 48)); got != "red" {
		t.Errorf("the middle is %s", got)
	}
}

func TestGroundThatPassesUnderTheCameraIsClippedWithoutGaps(t *testing.T) {
	scene := sceneOf(box(v(-500, -1, -500), v(500, 0, 500), green))
	scene.Level = &wire.Level{}
	p := picture(t, scene, Options{Camera: LookAt(v(3, 1.7, 2), v(10, 1.7, -9), 60)})
	for i := range 96 * 96 {
		if x, y := i%96, i/96; y > 49 && hue(p.NRGBAAt(x, y)) != "green" || y < 47 && hue(p.NRGBAAt(x, y)) == "green" {
			t.Fatalf("pixel %d, %d is %v", x, y, p.NRGBAAt(x, y))
		}
	}
}

func TestThePictureDoesNotDependOnTheNumberOfCores(t *testing.T) {
	scene, o := sceneOf(box(v(0, 0, 0), v(3, 5, 2), red), box(v(2, 0, 1), v(6, 2, 4), blue)), Options{Camera: Camera{Angle: Angle{30, 30}, Field: 40}, Night: true}
	scene.Instances[0].Prefab.Near[1].Material.Surface = prefab.Emissive
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := picture(t, scene, o)
	runtime.GOMAXPROCS(4)
	if !bytes.Equal(one.Pix, picture(t, scene, o).Pix) {
		t.Error("the pictures differ")
	}
}

func TestLampsLightTheGroundOnlyAtNightAndWithinRange(t *testing.T) {
	scene := sceneOf(box(v(-20, -1, -20), v(20, 0, 20), prefab.Color{0.5, 0.5, 0.5, 1}))
	scene.Instances[0].Prefab.Lights = []wire.Light{{At: [3]float64{0, 4, 0}, Color: "#ff0000", Range: 9}}
	byNight, byDay := picture(t, scene, Options{Camera: Camera{Angle: Views["top"]}, Night: true}), picture(t, scene, Options{Camera: Camera{Angle: Views["top"]}})
	if byNight.NRGBAAt(48, 48).R < 140 || byNight.NRGBAAt(20, 48).R > 60 || byDay.NRGBAAt(48, 48) != byDay.NRGBAAt(20, 48) {
		t.Errorf("under the lamp %v, away from it %v, by day %v", byNight.NRGBAAt(48, 48), byNight.NRGBAAt(20, 48), byDay.NRGBAAt(48, 48))
	}
}

func TestAPlanPutsThingsWhereItsTransformSays(t *testing.T) {
	scene := sceneOf(box(v(-40, -1, 10), v(60, 0, 60), green), box(v(30, 0, 20), v(34, 8, 24), red))
	m, err := Plan(t.Context(), scene, 200, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	at := func(x, z float64) color.NRGBA {
		return m.Image.NRGBAAt(int((x-m.Origin.X)/m.MetresPerPixel), int((z-m.Origin.Z)/m.MetresPerPixel))
	}
	if m.Image.Rect.Max != image.Pt(200, 100) || hue(at(30.1, 20.1)) != "red" || hue(at(33.9, 23.9)) != "red" || hue(at(29.9, 22)) != "green" {
		t.Errorf("the map is %v, with %v at the tower", m.Image.Rect, at(32, 22))
	}
	if shaded, open := at(35.5, 25.5), at(-20, 50); int(shaded.G) > int(open.G)*3/4 {
		t.Errorf("south-east of the tower is %v, and open ground is %v", shaded, open)
	}
}

func TestTooLargeAPictureIsRefused(t *testing.T) {
	_, err := Sprite(t.Context(), &prefab.Prefab{Near: []prefab.Part{box(v(0, 0, 0), v(1000, 1, 1), red)}}, prefab.Dress{}, Shot{View: "front", Directions: 1, PixelsPerMetre: 32}, nil)
	if err == nil || !strings.Contains(err.Error(), "8192") {
		t.Errorf("got %v", err)
	}
}

func sprite(t *testing.T, p *prefab.Prefab, dress prefab.Dress, view string, directions int, read Reader) []Frame {
	t.Helper()
	frames, err := Sprite(t.Context(), p, dress, Shot{View: view, Directions: directions, PixelsPerMetre: 16, Shadow: true, Lights: true}, read)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

// area is the sum of a layer's alpha, in pixels.
func area(layer *image.NRGBA) (sum float64) {
	for i := 3; i < len(layer.Pix); i += 4 {
		sum += float64(layer.Pix[i]) / 255
	}
	return sum
}

func TestEdgesCoverTheirTrueAreaAndSeamsLeaveNoGap(t *testing.T) {
	part := box(v(-1, 0, -1), v(1, 1, 1), red)
	for _, f := range sprite(t, &prefab.Prefab{Near: []prefab.Part{part}}, prefab.Dress{}, "top", 7, nil) {
		if got := area(f.Image); math.Abs(got-32*32) > 3 {
			t.Errorf("turned %v: the square covers %v pixels", f.Turn, got)
		}
		for i := range 20 * 20 {
			if c := f.Image.NRGBAAt(int(f.Pivot[0])-10+i%20, int(f.Pivot[1])-10+i/20); c.A != 255 {
				t.Fatalf("turned %v: a gap inside the square", f.Turn)
			}
		}
	}
}

func TestFramesTurnAnticlockwiseAboutThePivot(t *testing.T) {
	nose := &prefab.Prefab{Near: []prefab.Part{box(v(-0.3, 0, 1), v(0.3, 1, 2), red)}}
	for i, f := range sprite(t, nose, prefab.Dress{}, "top", 4, nil) {
		want := []image.Point{{0, 24}, {24, 0}, {0, -24}, {-24, 0}}[i]
		if hue(f.Image.NRGBAAt(int(f.Pivot[0])+want.X, int(f.Pivot[1])+want.Y)) != "red" {
			t.Errorf("frame %d has no nose at %v", i, want)
		}
	}
	if f := sprite(t, nose, prefab.Dress{}, "side", 1, nil)[0]; hue(f.Image.NRGBAAt(int(f.Pivot[0])+24, int(f.Pivot[1])-8)) != "red" || f.Shadow != nil {
		t.Error("a side view must face right and have no shadow layer")
	}
}

func TestRepaintingGivesWhatRenderingInThatPaintGives(t *testing.T) {
	p := &prefab.Prefab{Near: []prefab.Part{box(v(-1, 0, -1), v(1, 2, 1), red), box(v(-0.5, 2, -0.5), v(0.5, 3, 0.5), green)}}
	p.Near[0].Paint, p.Near[1].Paint = "walls", "roof"
	dress := prefab.Dress{Paint: map[string]prefab.Color{"walls": blue}}
	layers, want := sprite(t, p, prefab.Dress{}, "isometric", 1, nil)[0], sprite(t, p, dress, "isometric", 1, nil)[0].Image
	paint, mask := FactoryColors(p, dress)["walls"], layers.Paint["walls"].Pix
	for i := 0; i < len(mask); i += 4 {
		for channel := range 3 {
			got := (float64(mask[i])*float64(paint[channel]) + float64(mask[i+1])*float64(255-paint[channel])) / 255
			if mask[i+3] == 255 && math.Abs(got-float64(want.Pix[i+channel])) > 2 {
				t.Fatalf("pixel %d repaints to %v, and renders as %v", i/4, got, want.Pix[i+channel])
			}
		}
	}
	if walls, roof := area(layers.Paint["walls"]), area(layers.Paint["roof"]); walls < roof || math.Abs(walls+roof-area(layers.Image)) > 1 {
		t.Errorf("the groups cover %v and %v pixels of %v", walls, roof, area(layers.Image))
	}
}

func TestTheShadowFitsInTheFrame(t *testing.T) {
	f := sprite(t, &prefab.Prefab{Near: []prefab.Part{box(v(-0.5, 0, -0.5), v(0.5, 6, 0.5), red)}}, prefab.Dress{}, "isometric", 1, nil)[0]
	for y := range f.Shadow.Rect.Dy() {
		if f.Shadow.NRGBAAt(f.Shadow.Rect.Dx()-1, y).A > 0 {
			t.Fatal("the shadow is cut off")
		}
	}
	if area(f.Shadow) < 200 || f.Lights != nil {
		t.Errorf("the shadow covers %v pixels; lights: %v", area(f.Shadow), f.Lights != nil)
	}
}

func TestEachWindowKeepsItsOwnHours(t *testing.T) {
	p := &prefab.Prefab{Near: []prefab.Part{box(v(0, 0, -1), v(24, 1, 0), blue)}}
	p.Near[0].Material.Surface = prefab.Glass
	for i := range 24 {
		p.Windows = append(p.Windows, wire.Window{Centre: [3]float64{float64(i) + 0.5, 0.5, 0}, Size: [2]float64{0.9, 1}, Normal: [3]float64{0, 0, 1}, Seed: uint32(i)})
	}
	pattern := func(key exact.Key) (lit string) {
		f := sprite(t, p, prefab.Dress{Key: key}, "front", 1, nil)[0]
		for i := range 24 {
			lit += string(".#"[f.Lights.NRGBAAt(int(f.Pivot[0])+16*i+8, int(f.Pivot[1])-8).A/255])
		}
		return lit
	}
	if a, b := pattern(1), pattern(2); a == b || strings.Count(a, "#") < 5 || strings.Count(a, ".") < 5 {
		t.Errorf("two placements are lit as %s and %s", a, b)
	}
}

func TestTexturesAndAlpha(t *testing.T) {
	// The top row of the texture is red and then clear, and its bottom row is green.
	texture, file := image.NewNRGBA(image.Rect(0, 0, 2, 2)), new(bytes.Buffer)
	copy(texture.Pix, []uint8{255, 0, 0, 255, 0, 0, 0, 0, 0, 255, 0, 255, 0, 255, 0, 255})
	if err := png.Encode(file, texture); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		mode        string
		alpha, want float64
	}{{"OPAQUE", 0.5, 1}, {"MASK", 1, 0.75}, {"BLEND", 0.5, 0.375}} {
		pbr := &prefab.PBR{AlphaMode: c.mode, AlphaCutoff: 0.5, BaseMap: &prefab.Texture{MagFilter: nearest}}
		part := prefab.Part{Material: prefab.Material{Color: prefab.Color{1, 1, 1, float32(c.alpha)}, PBR: pbr}}
		part.Mesh.Face(v(0, 0, 0), v(2, 0, 0), v(2, 2, 0), v(0, 2, 0))
		part.Mesh.UVs = [][2]float32{{0, 1}, {1, 1}, {1, 0}, {0, 0}}
		f := sprite(t, &prefab.Prefab{Near: []prefab.Part{part}}, prefab.Dress{}, "front", 1, func(store.Blob) ([]byte, error) { return file.Bytes(), nil })[0]
		if got := area(f.Image) / (32 * 32); math.Abs(got-c.want) > 0.01 || hue(f.Image.NRGBAAt(10, 10)) != "red" || hue(f.Image.NRGBAAt(10, 26)) != "green" {
			t.Errorf("%s covers %v, with %v at the top left", c.mode, got, f.Image.NRGBAAt(10, 10))
		}
	}
}
