package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// jpegOrientation finds the EXIF block among a JPEG's segments. imaging can do this too, but only
// while it decodes, and its decoding does not interpolate chroma.
func jpegOrientation(file []byte) int {
	const app1, startOfScan = 0xe1, 0xda
	for rest := file[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if exif, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return tiffOrientation(exif)
		}
		rest = rest[end:]
	}
	return 0
}

// tiffOrientation reads the orientation tag of a TIFF file or of an EXIF block, which has the same form.
func tiffOrientation(file []byte) int {
	const orientationTag, entrySize = 0x112, 12
	if len(file) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if file[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(file[4:]))
	if directory+2 > int64(len(file)) {
		return 0
	}
	entries := file[directory+2:]
	for i := range min(int(order.Uint16(file[directory:])), len(entries)/entrySize) {
		if entry := entries[i*entrySize:]; order.Uint16(entry) == orientationTag {
			return int(order.Uint16(entry[8:]))
		}
	}
	return 0
}

func upright(picture *image.NRGBA, orientation int) *image.NRGBA {
	turns := map[int]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose,
		6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn, ok := turns[orientation]; ok {
		return turn(picture)
	}
	return picture
}
