package key

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Keying gives the same bytes everywhere, so each limit on a mean error in this file is the measured error and
// about a tenth more.

var green = pixels.RGB{G: 255}

func cut(t *testing.T, p *image.NRGBA, colour pixels.RGB, blurred bool) Cutout {
	t.Helper()
	out, err := Cut(p, Options{Color: colour, Lossy: blurred})
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// edgeError sums the alpha error within two pixels of the truth's partly clear pixels.
func edgeError(got, truth *image.NRGBA) (sum, count float64) {
	for i := range pixels.Count(truth) {
		for j := range pixels.GridOf(truth).Around(i, 2) {
			if a := pixels.Alpha(truth, j); a > 0 && a < 255 {
				sum += math.Abs(float64(pixels.Alpha(got, i)) - float64(pixels.Alpha(truth, i)))
				count++
				break
			}
		}
	}
	return sum, count
}

func TestEdgesOfScenesWithKnownAlpha(t *testing.T) {
	// The measured errors are the 0.49 and 5.56 of docs/performance.md. A JPEG's is higher because it blurs colour.
	for extension, limit := range map[string]float64{"png": 0.55, "jpg": 6.1} {
		var sum, count float64
		for _, name := range []string{"kenney-police", "kenney-race", "kenney-sedanSports", "noto-car", "noto-racecar", "noto-taxi"} {
			truth := draw.Corpus(t, "keying/"+name+".truth.png")
			out := cut(t, draw.Corpus(t, "keying/"+name+".green."+extension), green, extension == "jpg")
			s, n := edgeError(out.Picture, truth)
			sum, count = sum+s, count+n
			if got, want := pixels.Content(out.Picture), pixels.Content(truth); !got.In(want.Inset(-3)) || out.Kept > 0.01 {
				t.Errorf("%s.%s: content %v, want %v; %.3f is key-coloured", name, extension, got, want, out.Kept)
			}
		}
		if t.Logf("%s: mean alpha error %.2f", extension, sum/count); count == 0 || sum/count > limit {
			t.Errorf("%s: the error is over %v", extension, limit)
		}
	}
}

// scene lays a subject over a backdrop with a vignette and noise.
func scene(subject *image.NRGBA, colour pixels.RGB) *image.NRGBA {
	grid := pixels.GridOf(subject)
	p := pixels.New(grid.Width, grid.Height)
	for i := range pixels.Count(p) {
		away := grid.Centre(i).Distance(pixels.Point{X: float64(grid.Width) / 3, Y: float64(grid.Height) / 2}) / float64(grid.Width)
		noise := func(channel string) float64 { return exact.Key(1).With(channel).At(i).Range(-3, 3) }
		pixels.Set(p, i, colour.Scale(1-0.5*away*away).Add(pixels.RGB{R: noise("r"), G: noise("g"), B: noise("b")}), 255)
	}
	pixels.Draw(p, subject, image.Point{})
	return p
}

func TestSoftEdgesGapsWiresAndInteriorsOnAnyBackdrop(t *testing.T) {
	orange := pixels.RGB{R: 230, G: 120, B: 20}
	subject := pixels.New(160, 120)
	draw.Disc(subject, 45, 60, 28, 10, orange)
	draw.Box(subject, 90, 30, 150, 100, draw.Dark)
	pixels.Paste(subject, pixels.New(20, 10), image.Pt(100, 40))
	draw.Box(subject, 120, 8, 121, 30, draw.Dark)
	draw.Box(subject, 105, 70, 135, 85, pixels.RGB{R: 40, G: 140, B: 60})
	for name, colours := range map[string][2]pixels.RGB{
		"green":   {green, draw.Green},
		"dull":    {green, {G: 177, B: 64}},
		"blue":    {{B: 255}, {R: 10, G: 70, B: 220}},
		"magenta": {draw.Magenta, {R: 240, G: 20, B: 220}},
	} {
		got := cut(t, scene(subject, colours[1]), colours[0], false).Picture
		if mean, worst := draw.Difference(got, subject); mean > 0.27 || worst > 32 {
			t.Errorf("%s: differs from the subject by %.2f, and at worst %.0f", name, mean, worst)
		}
		if draw.At(got, 120, 78) != draw.At(subject, 120, 78) || draw.At(got, 45, 60) != orange {
			t.Errorf("%s: the interior changed", name)
		}
	}
}

func TestAWhiteBackdrop(t *testing.T) {
	car := draw.Car(draw.Red)
	if mean, _ := draw.Difference(cut(t, draw.On(pixels.White, car), pixels.White, false).Picture, car); mean > 0.005 {
		t.Errorf("differs by %.2f", mean)
	}
}

func TestSmokeStaysSeeThroughAndGrey(t *testing.T) {
	smoke := pixels.Resize(draw.Corpus(t, "images/sprites/kenney-smoke.png"), 256, 256)
	if mean, _ := draw.Difference(cut(t, scene(smoke, draw.Green), green, false).Picture, smoke); mean > 3.9 {
		t.Errorf("differs by %.2f", mean)
	}
}

func TestAGreenSubjectIsKeptAndReported(t *testing.T) {
	suv := draw.Corpus(t, "images/sprites/kenney-suv.png")
	suv = pixels.Crop(suv, suv.Rect.Inset(-20))
	out := cut(t, scene(suv, draw.Green), green, false)
	if mean, _ := draw.Difference(out.Picture, suv); mean > 0.18 || out.Kept < 0.15 {
		t.Errorf("differs by %.2f, with %.2f reported", mean, out.Kept)
	}
}

func TestFailures(t *testing.T) {
	for _, c := range []struct {
		picture *image.NRGBA
		want    error
	}{
		{draw.On(draw.Blue, draw.Car(draw.Red)), ErrNoBackdrop},
		{draw.Car(draw.Red), ErrNoBackdrop},
		{scene(pixels.New(50, 50), draw.Green), ErrNothingLeft},
		{pixels.Filled(1, 1, draw.Green), ErrNothingLeft},
	} {
		if _, err := Cut(c.picture, Options{Color: green}); !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func throughJPEG(t *testing.T, p *image.NRGBA) *image.NRGBA {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, p, &jpeg.Options{Quality: 85}); err != nil {
		t.Fatal(err)
	}
	return draw.Decode(t, file.Bytes())
}

func TestAShadowOnTheBackdropStaysSoftAndBlack(t *testing.T) {
	subject := pixels.New(200, 130)
	draw.Disc(subject, 60, 90, 25, 24, pixels.RGB{})
	for i := range pixels.Count(subject) {
		pixels.Set(subject, i, pixels.RGB{}, pixels.Alpha(subject, i)/2)
	}
	pixels.Draw(subject, draw.Car(draw.Red), image.Point{})
	p := scene(subject, draw.Green)
	if mean, worst := draw.Difference(cut(t, p, green, false).Picture, subject); mean > 0.1 || worst > 50 {
		t.Errorf("differs by %.2f, and at worst %.0f", mean, worst)
	}
	under := image.Rect(30, 98, 90, 130)
	got := cut(t, throughJPEG(t, p), green, true).Picture
	if mean, worst := draw.Difference(pixels.Crop(got, under), pixels.Crop(subject, under)); mean > 2.1 || worst > 50 {
		t.Errorf("in a JPEG it differs by %.2f, and at worst %.0f", mean, worst)
	}
}

func TestAJPEGSavedAgainAsAPNGIsKeyedAsAJPEG(t *testing.T) {
	original := draw.On(draw.Green, draw.Car(draw.Red))
	for p, lossy := range map[*image.NRGBA]bool{original: false, throughJPEG(t, original): true} {
		if mean, _ := draw.Difference(cut(t, p, green, false).Picture, cut(t, p, green, true).Picture); (mean == 0) != lossy {
			t.Errorf("a picture with lossy = %v differs by %.2f from its keying as a JPEG", lossy, mean)
		}
	}
}

func TestACropFindsTheBackdropInsideAFrame(t *testing.T) {
	car, framed, inside := draw.Car(draw.Red), pixels.Filled(220, 120, draw.Dark), image.Rect(10, 10, 210, 110)
	pixels.Paste(framed, scene(car, draw.Green), inside.Min)
	if _, err := Cut(framed, Options{Color: green}); !errors.Is(err, ErrNoBackdrop) {
		t.Errorf("with no crop, got %v", err)
	}
	out, err := Cut(framed, Options{Color: green, Crop: inside})
	if err != nil {
		t.Fatal(err)
	}
	if mean, _ := draw.Difference(pixels.Crop(out.Picture, inside), car); mean > 0.006 {
		t.Errorf("differs by %.2f", mean)
	}
}
