package imagefile_test

import (
	"image/color"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
)

// tga is 2 by 2 from the bottom: a run of three red pixels, and one that is half-clear blue.
const tga = "\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x02\x00\x20\x08" + "\x82\x00\x00\xff\xff" + "\x00\xff\x00\x00\x80"

func TestATGAIsReadFromTheBottomAndOnlyWhole(t *testing.T) {
	picture, err := imagefile.DecodeTGA([]byte(tga))
	if err != nil || picture.NRGBAAt(1, 0) != (color.NRGBA{B: 255, A: 128}) || picture.NRGBAAt(0, 1) != (color.NRGBA{R: 255, A: 255}) {
		t.Fatalf("got %v, %v", picture, err)
	}
	if mirrored, err := imagefile.DecodeTGA([]byte(tga[:17] + "\x18" + tga[18:])); err != nil || mirrored.NRGBAAt(0, 0) != picture.NRGBAAt(1, 0) {
		t.Errorf("from the right it is %v, %v", mirrored, err)
	}
	for length := range len(tga) {
		if _, err := imagefile.DecodeTGA([]byte(tga[:length])); err == nil {
			t.Errorf("%d bytes are a picture", length)
		}
	}
}

func FuzzTGA(f *testing.F) {
	f.Add([]byte(tga))
	f.Fuzz(func(t *testing.T, file []byte) {
		if picture, err := imagefile.DecodeTGA(file); err == nil && len(picture.Pix) > 4*64*len(file) {
			t.Fatalf("%d bytes made %v", len(file), picture.Rect)
		}
	})
}
