//go:build full

package imagefile_test

import (
	"bytes"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// expectAsPeer compares with dwebp for WebP, and with ImageMagick for the rest.
func expectAsPeer(t *testing.T, name string) {
	t.Helper()
	file, err := os.ReadFile(name)
	kilntest.Must(t, err)
	got := draw.Decode(t, file)
	peer, allowed := exec.Command("convert", name, "-auto-orient", "-set", "colorspace", "sRGB", "-depth", "8", "rgba:-"), 1.0
	switch filepath.Ext(name) {
	case ".webp":
		peer, allowed = exec.Command("dwebp", "-quiet", name, "-pam", "-o", "-"), 2
	case ".jpg":
		// Two correct JPEG decoders round their cosine transforms differently.
		allowed = 5
	}
	raw, want := kilntest.Run(t, peer), pixels.New(got.Rect.Dx(), got.Rect.Dy())
	if _, body, found := bytes.Cut(raw, []byte("ENDHDR\n")); found {
		raw = body
	}
	if len(raw) != len(want.Pix) {
		t.Fatalf("%s: %v does not match the peer's %d bytes", name, got.Rect, len(raw))
	}
	want.Pix = raw
	if mean, worst := draw.Difference(got, want); worst > allowed+1e-6 {
		t.Errorf("%s: off by %.2f, and at worst %.1f", name, mean, worst)
	}
}

func TestTheCorpusDecodesAsLibwebpAndImageMagickDecodeIt(t *testing.T) {
	names, err := filepath.Glob(filepath.Join(kilntest.Corpus(t), "images", "*", "*"))
	if err != nil || len(names) == 0 {
		t.Fatal("the corpus has no pictures", err)
	}
	for _, name := range names {
		if filepath.Ext(name) != ".xml" {
			expectAsPeer(t, name)
		}
	}
}

func TestFilesAsImageMagickSavesThem(t *testing.T) {
	folder := t.TempDir()
	car := filepath.Join(folder, "car.png")
	kilntest.Must(t, os.WriteFile(car, draw.PNG(t, draw.Car(draw.Red)), 0o600))
	for name, options := range map[string][]string{
		"alpha.bmp": nil, "plain.bmp": {"-flatten", "-type", "TrueColor"}, "palette.bmp": {"-flatten", "-colors", "200", "-compress", "none"},
		"lzw.tiff": {"-compress", "lzw"}, "deep.tiff": {"-depth", "16"}, "grey.tiff": {"-flatten", "-alpha", "off", "-colorspace", "gray"}, "turned.tiff": {"-orient", "right-top"},
		"progressive.jpg": {"-flatten", "-interlace", "plane", "-sampling-factor", "2x1"}, "grey.jpg": {"-flatten", "-colorspace", "gray"},
	} {
		t.Run(name, func(t *testing.T) {
			kilntest.Run(t, exec.Command("convert", append(append([]string{car}, options...), filepath.Join(folder, name))...))
			expectAsPeer(t, filepath.Join(folder, name))
		})
	}
}

func TestElevationModelsThatLibtiffWritesAreRead(t *testing.T) {
	for _, options := range []string{
		"-depth 32 -compress lzw -define tiff:predictor=3", "-depth 32 -compress zip -define tiff:tile-geometry=16x16 -define tiff:endian=msb -define tiff:predictor=1",
		"-depth 64 -compress lzw -define tiff:predictor=1", "-depth 32 -compress zip -define tiff:predictor=3 -define tiff:tile-geometry=16x16 BIG",
	} {
		options, big := strings.CutSuffix(options, " BIG")
		name := filepath.Join(t.TempDir(), "a.tif")
		arguments := strings.Fields("-size 21x41 gradient:black-white -alpha off -define quantum:format=floating-point " + options)
		kilntest.Run(t, exec.Command("convert", append(arguments, map[bool]string{true: "TIFF64:"}[big]+name)...))
		file, err := os.ReadFile(name)
		kilntest.Must(t, err)
		e, err := imagefile.DecodeElevation(t.Context(), file)
		if err != nil || len(e.Samples) != 21*41 || !e.Measured {
			t.Fatalf("%s gave %d samples: %v", options, len(e.Samples), err)
		}
		for i, sample := range e.Samples {
			// ImageMagick draws the ramp in 16 bits.
			if want := float64(i/21) / 40; !(math.Abs(float64(sample)-want) < 1.0/(1<<15)) {
				t.Fatalf("%s has %g in row %d, not %g", options, sample, i/21, want)
			}
		}
	}
}
