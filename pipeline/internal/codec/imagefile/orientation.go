package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// jpegSegments gives the bodies of a JPEG's segments that have a marker and an opening.
func jpegSegments(file []byte, marker byte, opening string) (bodies [][]byte) {
	const startOfScan = 0xda
	for rest := file[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < 4 || end > len(rest) {
			break
		}
		if body, ok := bytes.CutPrefix(rest[4:end], []byte(opening)); ok && rest[1] == marker {
			bodies = append(bodies, body)
		}
		rest = rest[end:]
	}
	return bodies
}

// jpegOrientation reads a JPEG's EXIF block. imaging can do this too, but only while it decodes, and its
// decoding does not interpolate chroma.
func jpegOrientation(file []byte) int {
	const app1 = 0xe1
	if blocks := jpegSegments(file, app1, "Exif\x00\x00"); len(blocks) > 0 {
		return tiffOrientation(blocks[0])
	}
	return 0
}

func tiffOrientation(file []byte) int { return readDirectory(file).value(tagOrientation, 0, 0) }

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
