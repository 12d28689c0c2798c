package imagefile

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"sync"
	_ "unsafe" // for go:linkname

	"github.com/gen2brain/webp"
)

// Format is a way to write a picture, spelt as recipes spell it.
type Format string

// The formats that Kiln writes.
const (
	PNG          Format = "png"
	WebP         Format = "webp"
	WebPLossless Format = "webp-lossless"
)

// Extension is the end of a file's name, with its dot.
func (f Format) Extension() string {
	if f == PNG {
		return ".png"
	}
	return ".webp"
}

// Lossless is the nearest format that keeps every level.
func (f Format) Lossless() Format {
	if f == WebP {
		return WebPLossless
	}
	return f
}

const maxWebPSide = 16383

// systemWebP is the encoder's private switch to a system libwebp, whose bytes vary with its version.
// The build tag nodynamic also turns it off, but a plain `go install` passes no tags.
//
//go:linkname systemWebP github.com/gen2brain/webp.dynamic
var systemWebP bool

var useEmbeddedWebP = sync.OnceFunc(func() { systemWebP = false })

// Encode writes a picture, to the same bytes on every machine. Quality, from 1 to 100, matters only to
// lossy WebP. The first WebP of a run takes about 0.3 s more, to start the encoder.
func Encode(picture image.Image, format Format, quality int) ([]byte, error) {
	var file bytes.Buffer
	if format == PNG {
		err := png.Encode(&file, picture)
		return file.Bytes(), err
	}
	if size := picture.Bounds().Size(); max(size.X, size.Y) > maxWebPSide {
		return nil, fmt.Errorf("the picture is %d × %d pixels, and a WebP can be at most %d a side", size.X, size.Y, maxWebPSide)
	}
	options := webp.Options{Quality: quality, Method: 4}
	if format == WebPLossless {
		// Four times as fast as the default effort, for 2% more bytes.
		options = webp.Options{Lossless: true, Quality: 20, Method: 1}
	}
	useEmbeddedWebP()
	// The encoder reads Pix as whole rows of straight colour, whatever the picture's type and stride.
	err := webp.Encode(&file, straight(picture, fullRange), options)
	return file.Bytes(), err
}
