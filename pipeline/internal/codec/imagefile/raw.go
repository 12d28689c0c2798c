package imagefile

import (
	"encoding/binary"
	"errors"
	"image"

	"github.com/kiln/kiln/internal/bulk"
)

const rawHeader = 8

// Pack gives a picture's size and pixels with no compression. Steps hand pictures to each other in
// this form, and snapshots hash it.
func Pack(picture *image.NRGBA) []byte {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	raw := bulk.Make[byte](rawHeader + 4*width*height)[:0]
	raw = binary.LittleEndian.AppendUint32(raw, uint32(width))
	raw = binary.LittleEndian.AppendUint32(raw, uint32(height))
	for y := range height {
		raw = append(raw, picture.Pix[y*picture.Stride:][:4*width]...)
	}
	return raw
}

// Unpack reads what Pack wrote. The picture shares raw's memory.
func Unpack(raw []byte) (*image.NRGBA, error) {
	if len(raw) >= rawHeader {
		width, height := int(binary.LittleEndian.Uint32(raw)), int(binary.LittleEndian.Uint32(raw[4:]))
		if CheckSize(width, height) == nil && len(raw) == rawHeader+4*width*height {
			return &image.NRGBA{Pix: raw[rawHeader:], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, nil
		}
	}
	return nil, errors.New("stored pixels do not match their stated size")
}
