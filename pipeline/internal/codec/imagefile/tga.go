package imagefile

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
)

// DecodeTGA reads the Targa files that models name as textures: grey, 24 or 32 bits, with or without runs.
// The format has no mark at its start, so Decode cannot know it.
func DecodeTGA(file []byte) (*image.NRGBA, error) {
	const (
		header             = 18
		colour, grey       = 2, 3
		inRuns             = 0x08
		fromRight, fromTop = 0x10, 0x20
		alphaBits          = 0x0f
		pixelsForOneByte   = 64
	)
	cutShort := errors.New("this TGA is damaged or cut short")
	if len(file) < header+1 || len(file) < header+int(file[0]) {
		return nil, cutShort
	}
	kind, size, flags := file[2]&^inRuns, int(file[16])/8, file[17]
	if known := kind == colour && (size == 3 || size == 4) || kind == grey && size == 1; !known || file[1] != 0 {
		return nil, errors.New("this TGA is of a kind that Kiln cannot read; save it as a PNG")
	}
	width, height := int(binary.LittleEndian.Uint16(file[12:])), int(binary.LittleEndian.Uint16(file[14:]))
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	data := file[header+int(file[0]):]
	if width*height > pixelsForOneByte*len(data) {
		return nil, cutShort
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	left, repeats := 0, false
	for i := range width * height {
		if left == 0 && file[2]&inRuns != 0 && len(data) > 0 {
			left, repeats = int(data[0]&0x7f)+1, data[0] >= 0x80
			data = data[1:]
		}
		if len(data) < size {
			return nil, cutShort
		}
		pixel := color.NRGBA{R: data[min(2, size-1)], G: data[min(1, size-1)], B: data[0], A: 255}
		if size == 4 && flags&alphaBits != 0 {
			pixel.A = data[3]
		}
		y := height - 1 - i/width
		if flags&fromTop != 0 {
			y = i / width
		}
		x := i % width
		if flags&fromRight != 0 {
			x = width - 1 - x
		}
		picture.SetNRGBA(x, y, pixel)
		left--
		if !repeats || left == 0 {
			data = data[size:]
		}
	}
	return picture, nil
}
