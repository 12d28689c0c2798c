package imagefile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// gamuts go by the X of their red primary, as an ICC profile gives it. sRGB's is 0.436.
// A profile's own name says little: programs call them anything.
var gamuts = map[string]float64{"Display P3": 0.515, "Adobe RGB": 0.610, "Rec. 2020": 0.673, "ProPhoto RGB": 0.798}

// GamutWarning is a source.Fault for a picture in a wider gamut than sRGB, or else nil.
func GamutWarning(file []byte) *source.Diagnostic {
	const widerThanSRGB = 0.47
	red := redPrimary(file)
	if red < widerThanSRGB {
		return nil
	}
	gamut := "wide-gamut"
	for name, x := range gamuts {
		if math.Abs(red-x) < 0.01 {
			gamut = name
		}
	}
	return source.Fault("its %s colours are taken as sRGB, and will look duller", gamut).WithHint("convert the picture to sRGB when you export it")
}

func redPrimary(file []byte) float64 {
	var profile []byte
	switch format, _ := readerFor(file); format.name {
	case "PNG":
		// These codes are those of ITU-T H.273, and they win over a profile.
		if codes := pngChunk(file, "cICP"); len(codes) > 0 {
			return gamuts[map[byte]string{9: "Rec. 2020", 11: "Display P3", 12: "Display P3"}[codes[0]]]
		}
		_, packed, _ := bytes.Cut(pngChunk(file, "iCCP"), []byte{0, 0})
		if unpacker, err := zlib.NewReader(bytes.NewReader(packed)); err == nil {
			profile, _ = io.ReadAll(io.LimitReader(unpacker, 1<<20))
		}
	case "JPEG":
		const app2 = 0xe2
		for _, piece := range jpegSegments(file, app2, "ICC_PROFILE\x00") {
			profile = append(profile, piece[min(2, len(piece)):]...)
		}
	case "WebP":
		// A profile is the chunk after the extended header.
		if len(file) > 38 && string(file[30:34]) == "ICCP" {
			profile = file[38:]
		}
	case "TIFF":
		profile = readDirectory(file).fields[tagProfile].data
	}
	return profileRed(profile)
}

// profileRed reads the tag rXYZ of an ICC profile, or gives zero.
func profileRed(profile []byte) float64 {
	const tagCount, entrySize = 128, 12
	word := func(at int) int {
		if at+4 > len(profile) {
			return 0
		}
		return int(binary.BigEndian.Uint32(profile[at:]))
	}
	for i := range min(word(tagCount), (len(profile)-tagCount-4)/entrySize) {
		if entry := tagCount + 4 + i*entrySize; string(profile[entry:entry+4]) == "rXYZ" {
			return float64(int32(word(word(entry+4)+8))) / (1 << 16)
		}
	}
	return 0
}

func pngChunk(file []byte, name string) []byte {
	const signature, framing = 8, 12
	for rest := file[min(signature, len(file)):]; len(rest) >= framing; {
		size := int(binary.BigEndian.Uint32(rest))
		if size > len(rest)-framing {
			break
		} else if string(rest[4:8]) == name {
			return rest[8 : 8+size]
		}
		rest = rest[size+framing:]
	}
	return nil
}
