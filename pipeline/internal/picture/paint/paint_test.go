package paint

import (
	"errors"
	"image"
	"math"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/pipeline/internal/picture/key"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

func keyed(t *testing.T, name string) *image.NRGBA {
	t.Helper()
	cutout, err := key.Cut(draw.Corpus(t, "keying/"+name), key.Options{Color: draw.Green, Lossy: name[len(name)-3:] == "jpg"})
	if err != nil {
		t.Fatal(err)
	}
	return cutout.Picture
}

func layerOf(t *testing.T, sprite, mask *image.NRGBA) (*image.NRGBA, pixels.RGB) {
	t.Helper()
	panels, err := Panels(sprite, mask)
	if err != nil {
		t.Fatal(err)
	}
	return Layer(sprite, panels)
}

func in(sprite, layer *image.NRGBA, c pixels.RGB) *image.NRGBA {
	return Repaint(sprite, layer, func(int) pixels.RGB { return c })
}

func TestTheFactoryColourGivesBackTheCar(t *testing.T) {
	car, mask := keyed(t, "noto-car.green.png"), keyed(t, "noto-car.mask.png")
	layer, factory := layerOf(t, car, mask)
	again, sum, count := in(car, layer, factory), 0.0, 0.0
	for i := range pixels.Count(car) {
		if d := pixels.Color(car, i).Sub(pixels.Color(again, i)); pixels.Alpha(layer, i) > 0 {
			sum, count = sum+math.Abs(d.R)+math.Abs(d.G)+math.Abs(d.B), count+3
		}
	}
	if t.Logf("factory %s, mean error %.2f over the panels", factory.Hex(), sum/count); count == 0 || sum/count > 5.5 {
		t.Error("the error is over 5.5 levels")
	}
	for _, other := range []*image.NRGBA{keyed(t, "noto-taxi.green.png"), imaging.FlipH(car)} {
		_, err := Panels(other, mask)
		if t.Log(err); !errors.Is(err, ErrOtherPicture) {
			t.Errorf("another car's mask gave %v", err)
		}
	}
	layerOf(t, keyed(t, "noto-car.green.jpg"), pixels.Resize(mask, 200, 210))
}

// shaded is a car whose light falls off towards its sills.
func shaded(body pixels.RGB) *image.NRGBA {
	car := draw.Car(body)
	for i := range pixels.Count(car) {
		if pixels.Color(car, i) == body {
			pixels.Set(car, i, body.Scale(min(1.5-float64(i/200)/90, 1)), pixels.Alpha(car, i))
		}
	}
	return car
}

func TestOnePaintLooksTheSameOnAnyCar(t *testing.T) {
	want := shaded(draw.Blue)
	for _, body := range []pixels.RGB{draw.Red, {R: 70, G: 10, B: 12}, {R: 245, G: 245, B: 245}, {R: 42, G: 42, B: 42}, {R: 128, G: 128, B: 130}, {R: 250, G: 220, B: 90}} {
		layer, factory := layerOf(t, shaded(body), draw.Car(draw.Magenta))
		if mean, _ := draw.Difference(in(shaded(body), layer, draw.Blue), want); mean > 0.6 || factory.Distance(body) > 3 {
			t.Errorf("on %s: off by %.2f, with factory colour %s", body.Hex(), mean, factory.Hex())
		}
	}
}

func TestAMaskMayBeAnotherSizeOrOff(t *testing.T) {
	car, mask := draw.Car(draw.Red), draw.Car(draw.Magenta)
	for name, moved := range map[string]*image.NRGBA{
		"off":     pixels.Crop(mask, mask.Rect.Add(image.Pt(4, -3))),
		"larger":  pixels.Resize(pixels.Crop(mask, image.Rect(-30, -50, 210, 150)), 600, 500),
		"smaller": pixels.Resize(mask, 130, 70),
	} {
		layer, _ := layerOf(t, car, moved)
		if mean, worst := draw.Difference(in(car, layer, draw.Blue), draw.Car(draw.Blue)); mean > 0.6 {
			t.Errorf("%s: off by %.2f, and at worst %.0f", name, mean, worst)
		}
	}
	if _, err := Panels(car, car); !errors.Is(err, ErrNoMagenta) {
		t.Errorf("a mask with no magenta gave %v", err)
	}
}

func TestGlowIsBrightAndKeepsTheHue(t *testing.T) {
	navy := pixels.RGB{R: 10, G: 20, B: 70}
	if glow := Glow(navy); glow.Rounded().Peak() != 255 || glow.Chroma().Cosine(navy.Chroma()) < 0.999 {
		t.Errorf("navy glows %s", glow.Hex())
	}
}
