// Package imagefile turns picture files into pixels and back. Pixels are always 8-bit sRGB with straight
// alpha, in an *image.NRGBA whose corner is at the origin.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"
	"strings"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// MaxPixels is the size of the largest picture that Kiln reads or makes: 8192 × 8192, which takes 256 MB.
const MaxPixels = 8192 * 8192

// A reader decodes one file format. image.Decode is not used, because the WebP encoder registers a
// decoder of its own there, which subsamples even lossless files.
type reader struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// orientation gives the EXIF orientation, for the formats whose viewers obey it.
	orientation func(file []byte) int
	// yuv converts a pixel of a format that stores luma and chroma.
	yuv func(y, u, v uint8) (r, g, b uint8)
}

func readerFor(file []byte) (reader, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(file, []byte(magic)) }
	switch {
	case starts("\x89PNG"):
		return reader{name: "PNG", config: png.DecodeConfig, decode: png.Decode}, nil
	case starts("\xff\xd8"):
		return reader{"JPEG", jpeg.DecodeConfig, jpeg.Decode, jpegOrientation, fullRange}, nil
	case starts("RIFF") && len(file) > 20 && string(file[8:12]) == "WEBP":
		if string(file[12:16]) == "VP8X" && file[20]&2 != 0 {
			return reader{}, errors.New("this WebP is animated; save each frame as a picture of its own")
		}
		return reader{name: "WebP", config: webp.DecodeConfig, decode: webp.Decode, yuv: studioRange}, nil
	case starts("BM"):
		return reader{name: "BMP", config: bmp.DecodeConfig, decode: bmp.Decode}, nil
	case starts("II*\x00"), starts("MM\x00*"):
		return reader{"TIFF", tiff.DecodeConfig, tiff.Decode, tiffOrientation, fullRange}, nil
	case len(file) == 0:
		return reader{}, errors.New("the file is empty")
	}
	return reader{}, fmt.Errorf("this is %s; Kiln reads PNG, JPEG, WebP, BMP and TIFF", describe(file))
}

// describe names the formats that artists are likely to offer by mistake.
func describe(file []byte) string {
	head := string(file[:min(len(file), 512)])
	for _, known := range [][2]string{
		{`^GIF8`, "a GIF"}, {`^8BPS`, "a Photoshop document"}, {`^gimp xcf`, "a GIMP document"},
		{`(?s)^....ftypavi`, "an AVIF picture"}, {`(?s)^....ftyp(hei|mif)`, "a HEIC picture"},
		{`^%PDF`, "a PDF"}, {`(?i)<html`, "a web page"}, {`<svg`, "an SVG drawing"},
	} {
		if regexp.MustCompile(known[0]).MatchString(head) {
			return known[1]
		}
	}
	return "not a picture"
}

// CheckSize refuses a picture that is empty or past MaxPixels.
func CheckSize(width, height int) error {
	if width <= 0 || height <= 0 {
		return fmt.Errorf("the picture is %d × %d pixels, so it shows nothing", width, height)
	}
	if width > MaxPixels/height {
		return fmt.Errorf("the picture is %d × %d pixels, past the limit of %d pixels (8192 × 8192)", width, height, MaxPixels)
	}
	return nil
}

// Decode reads a PNG, JPEG, WebP, BMP or TIFF file, whatever its name, and stands it upright.
// A picture past MaxPixels is refused from its header. Errors give the cause but not the file's name.
func Decode(file []byte) (*image.NRGBA, error) {
	return DecodeWithin(file, unbounded, 0)
}

func unbounded(int64) error { return nil }

// DecodeWithin is Decode for a step. From the header, it first asks for the memory that the step will need.
func DecodeWithin(file []byte, need func(bytes int64) error, bytesPerPixel int) (*image.NRGBA, error) {
	admit := func(pixels int64) error { return need(pixels * int64(bytesPerPixel)) }
	return decode(file, admit, func(format reader, decoded image.Image) *image.NRGBA { return format.finish(file, decoded) })
}

// decodeDeep is Decode for data such as heights. A picture of sixteen bits keeps them, and its rows as stored.
func decodeDeep(file []byte) (image.Image, error) {
	return decode(file, unbounded, func(format reader, decoded image.Image) image.Image {
		switch decoded.(type) {
		case *image.Gray16, *image.RGBA64, *image.NRGBA64:
			return decoded
		}
		return format.finish(file, decoded)
	})
}

func decode[T any](file []byte, admit func(pixels int64) error, convert func(reader, image.Image) T) (picture T, err error) {
	format, err := readerFor(file)
	if err != nil {
		return picture, err
	}
	// The decoders are other people's code, and a damaged file must not stop the build.
	defer func() {
		if cause := recover(); cause != nil {
			err = format.failure(fmt.Errorf("%v", cause))
		}
	}()
	config, err := format.config(bytes.NewReader(file))
	if err != nil {
		return picture, format.failure(err)
	}
	if err := CheckSize(config.Width, config.Height); err != nil {
		return picture, err
	}
	if err := admit(int64(config.Width * config.Height)); err != nil {
		return picture, err
	}
	decoded, err := format.decode(bytes.NewReader(file))
	if err != nil {
		return picture, format.failure(err)
	}
	return convert(format, decoded), nil
}

// finish converts what the format's decoder gave, and stands it upright.
func (r reader) finish(file []byte, decoded image.Image) *image.NRGBA {
	picture := straight(decoded, r.yuv)
	if r.orientation != nil {
		picture = upright(picture, r.orientation(file))
	}
	return picture
}

func (r reader) failure(cause error) error {
	if strings.Contains(cause.Error(), "unsupported") {
		return fmt.Errorf("this %s is of a kind that Kiln cannot read (%w); save it as a PNG", r.name, cause)
	}
	return fmt.Errorf("this %s is damaged or cut short (%w)", r.name, cause)
}

// IsLossy reports whether a file's encoder has blurred its colours: a JPEG, or a WebP that is not lossless.
func IsLossy(file []byte) bool {
	format, _ := readerFor(file)
	return format.name == "JPEG" || format.name == "WebP" && !bytes.Contains(file[:min(len(file), 1<<16)], []byte("VP8L"))
}
