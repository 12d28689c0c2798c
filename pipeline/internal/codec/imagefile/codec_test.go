package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

func written(t *testing.T, write func(w io.Writer) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func encoded(t *testing.T, p image.Image, format imagefile.Format) []byte {
	t.Helper()
	file, err := imagefile.Encode(p, format, 90)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEveryFormatReadsBackAndRefusesToBeCutShort(t *testing.T) {
	car := draw.Car(draw.Red)
	flat := draw.On(pixels.White, car)
	for name, c := range map[string]struct {
		file   []byte
		want   *image.NRGBA
		within float64
	}{
		"PNG":           {encoded(t, car, imagefile.PNG), car, 0},
		"lossless WebP": {encoded(t, car, imagefile.WebPLossless), car, 0},
		"part of one":   {encoded(t, car.SubImage(image.Rect(20, 10, 90, 70)), imagefile.WebPLossless), pixels.Crop(car, image.Rect(20, 10, 90, 70)), 0},
		"lossy WebP":    {encoded(t, flat, imagefile.WebP), flat, 2},
		"JPEG":          {written(t, func(w io.Writer) error { return jpeg.Encode(w, flat, &jpeg.Options{Quality: 95}) }), flat, 2},
		"BMP":           {written(t, func(w io.Writer) error { return bmp.Encode(w, flat) }), flat, 0},
		"TIFF":          {written(t, func(w io.Writer) error { return tiff.Encode(w, car, nil) }), car, 0},
	} {
		if mean, _ := draw.Difference(draw.Decode(t, c.file), c.want); mean > c.within || imagefile.IsLossy(c.file) != (c.within > 0) {
			t.Errorf("%s: off by %.2f; lossy is %v", name, mean, imagefile.IsLossy(c.file))
		}
		for length := 0; length < len(c.file)*9/10; length += length/4 + 1 {
			if _, err := imagefile.Decode(c.file[:length]); err == nil {
				t.Errorf("%s: the first %d of %d bytes were accepted", name, length, len(c.file))
			}
		}
	}
}

func TestAnEXIFBlockTurnsAJPEGEvenAfterAnXMPBlock(t *testing.T) {
	plain := written(t, func(w io.Writer) error { return jpeg.Encode(w, draw.On(pixels.White, draw.Car(draw.Red)), nil) })
	xmp := "\xff\xe1\x00\x06http"
	exif := "\xff\xe1\x00\x1eExif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	turned := draw.Decode(t, slices.Concat(plain[:2], []byte(xmp+exif), plain[2:]))
	if turned.Rect.Dx() != 100 || draw.At(turned, 14, 50).Distance(draw.Dark) > 30 {
		t.Errorf("the picture is %v, with %s where the rear tyre belongs", turned.Rect, draw.At(turned, 14, 50).Hex())
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	huge := encoded(t, pixels.New(1, 1), imagefile.PNG)
	binary.BigEndian.PutUint64(huge[16:], 100000<<32|100000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for file, want := range map[string]string{string(huge): "100000 × 100000 pixels, past the limit", "GIF89a": "a GIF", "8BPS": "Photoshop", "": "empty"} {
		if _, err := imagefile.Decode([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
