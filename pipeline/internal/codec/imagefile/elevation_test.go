package imagefile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

func bytesOf(order binary.ByteOrder, values ...any) (data []byte) {
	for _, value := range values {
		data, _ = binary.Append(data, order, value)
	}
	return data
}

// tiffOf writes a picture of 3 × 2 samples from its strips or tiles, and from tags that are numbers or text.
func tiffOf(order binary.ByteOrder, tags map[int]any, pieces ...[]byte) []byte {
	file := bytesOf(order, []byte(map[bool]string{true: "II", false: "MM"}[order == binary.LittleEndian]), uint16(42), uint32(0))
	var offsets, sizes []uint32
	for _, piece := range pieces {
		offsets, sizes = append(offsets, uint32(len(file))), append(sizes, uint32(len(piece)))
		file = append(file, piece...)
	}
	all := map[int]any{tagWidth: 3, tagHeight: 2, tagStripOffsets: offsets, tagStripBytes: sizes, tagTileOffsets: offsets, tagTileBytes: sizes}
	maps.Copy(all, tags)
	entries := bytesOf(order, uint16(len(all)))
	for _, tag := range slices.Sorted(maps.Keys(all)) {
		kind, width, data := 4, 4, bytesOf(order, all[tag])
		switch value := all[tag].(type) {
		case int:
			data = bytesOf(order, uint32(value))
		case string:
			kind, width, data = 2, 1, []byte(value)
		}
		entries = append(entries, bytesOf(order, uint16(tag), uint16(kind), uint32(len(data)/width))...)
		if len(data) > 4 {
			file, data = append(file, data...), bytesOf(order, uint32(len(file)))
		}
		entries = append(entries, append(data, 0, 0, 0)[:4]...)
	}
	order.PutUint32(file[4:], uint32(len(file)))
	return append(file, entries...)
}

func deflated(data []byte) []byte {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

// elevationForms all hold the rows -5, 0, 300 and 7, no data, 2.
func elevationForms() map[string][]byte {
	little, big := binary.LittleEndian, binary.BigEndian
	packer, _ := zstd.NewWriter(nil)
	floats := func(void float32) []float32 { return []float32{-5, 0, 300, 7, void, 2} }
	// The planes of -5, 0 and 300 are C0 00 43, A0 00 96 and zeros, and those of 7, NaN and 2 are 40 7F 40, E0 C0 00 and zeros.
	planes := []byte("\xc0\x40\x43\x5d\x60\x96\x6a\x00\x00\x00\x00\x00\x40\x3f\xc1\xa0\xe0\x40\x00\x00\x00\x00\x00\x00")
	return map[string][]byte{
		"floats":           tiffOf(little, map[int]any{tagBits: 32, tagSampleFormat: floating}, bytesOf(little, floats(-math.MaxFloat32))),
		"declared no data": tiffOf(big, map[int]any{tagBits: 32, tagSampleFormat: floating, tagNoData: "-999.9\x00"}, bytesOf(big, floats(-999.9))),
		"doubles in Zstandard": tiffOf(little, map[int]any{tagBits: 64, tagSampleFormat: floating, tagCompression: 50000},
			packer.EncodeAll(bytesOf(little, []float64{-5, 0, 300, 7, math.NaN(), 2}), nil)),
		"predicted floats": tiffOf(little, map[int]any{tagBits: 32, tagSampleFormat: floating, tagPredictor: 3, tagCompression: 8}, deflated(planes)),
		"predicted strips": tiffOf(big, map[int]any{tagBits: 16, tagSampleFormat: signed, tagPredictor: 2, tagStripRows: 1, tagNoData: "-1\x00"},
			bytesOf(big, []int16{-5, 5, 300}), bytesOf(big, []int16{7, -8, 3})),
		"tiles": tiffOf(little, map[int]any{tagBits: 32, tagSampleFormat: signed, tagTileWidth: 2, tagTileHeight: 2},
			bytesOf(little, []int32{-5, 0, 7, -9999}), bytesOf(little, []int32{300, 99, 2, 99})),
		"PackBits": tiffOf(big, map[int]any{tagBits: 16, tagSampleFormat: signed, tagCompression: 32773}, []byte("\x01\xff\xfb\xff\x00\x07\x01\x2c\x00\x07\x80\x00\x00\x02")),
		"BigTIFF": bytesOf(little, []byte("II+\x00\x08\x00\x00\x00"), uint64(28), []int16{-5, 0, 300, 7, -32768, 2}, uint64(6),
			[]uint16{tagWidth, 3}, []uint64{1, 3}, []uint16{tagHeight, 3}, []uint64{1, 2}, []uint16{tagBits, 3}, []uint64{1, 16},
			[]uint16{tagStripOffsets, 16}, []uint64{1, 16}, []uint16{tagStripBytes, 16}, []uint64{1, 12}, []uint16{tagSampleFormat, 3}, []uint64{1, signed}),
	}
}

func TestElevationModelsReadAlike(t *testing.T) {
	for name, file := range elevationForms() {
		e, err := DecodeElevation(t.Context(), file)
		if got := fmt.Sprint(e); err != nil || got != "{3 2 [-5 0 300 7 NaN 2] true}" {
			t.Errorf("%s gave %s, %v", name, got, err)
		}
	}
}

func TestAnElevationModelThatCannotBeReadSaysWhy(t *testing.T) {
	for want, tags := range map[string]map[int]any{
		"cut short": {tagHeight: 3}, "3 bands": {tagBands: 3}, "compression 34887": {tagCompression: 34887},
		"past the limit": {tagWidth: 100_000, tagHeight: 100_000}, "samples of 24 bits": {tagBits: 24},
	} {
		all := map[int]any{tagBits: 32, tagSampleFormat: floating}
		maps.Copy(all, tags)
		if _, err := DecodeElevation(t.Context(), tiffOf(binary.BigEndian, all, make([]byte, 24))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnUnknownPredictorIsNotTakenForNone(t *testing.T) {
	for predictor, known := range map[int]bool{0: false, 1: true, 3: true, 4: false, 34894: false} {
		file := tiffOf(binary.BigEndian, map[int]any{tagBits: 32, tagSampleFormat: floating, tagPredictor: predictor}, make([]byte, 24))
		_, err := DecodeElevation(t.Context(), file)
		if (err == nil) != known || err != nil && !strings.Contains(err.Error(), fmt.Sprint("predictor ", predictor)) {
			t.Errorf("the predictor %d gave %v", predictor, err)
		}
	}
}

func TestAGamutIsKnownByItsPrimariesInEveryFormat(t *testing.T) {
	big := binary.BigEndian
	for red, want := range map[float64]string{0.436: "", 0.515: "Display P3", 0.6097: "Adobe RGB", 0.56: "wide-gamut"} {
		profile := bytesOf(big, make([]byte, 128), uint32(1), []byte("rXYZ"), []uint32{144, 20}, []byte("XYZ "), []uint32{0, uint32(red * 65536), 0, 0})
		packed := deflated(profile)
		for format, file := range map[string][]byte{
			"PNG":  bytesOf(big, []byte("\x89PNG\r\n\x1a\n"), uint32(len(packed)+6), []byte("iCCPsRGB\x00\x00"), packed, uint32(0)),
			"JPEG": bytesOf(big, []byte("\xff\xd8\xff\xe2"), uint16(len(profile)+16), []byte("ICC_PROFILE\x00\x01\x01"), profile),
			"WebP": bytesOf(big, []byte("RIFF....WEBPVP8X"), make([]byte, 14), []byte("ICCP...."), profile),
			"TIFF": tiffOf(big, map[int]any{tagProfile: string(profile)}),
		} {
			if got := GamutWarning(file); (got == nil) != (want == "") || got != nil && !strings.Contains(got.Message, want) {
				t.Errorf("a %s with its red at %g gave %v", format, red, got)
			}
		}
	}
}

func FuzzElevationAndGamut(f *testing.F) {
	for _, file := range elevationForms() {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		_ = GamutWarning(file)
		if e, err := DecodeElevation(t.Context(), file); err == nil && len(e.Samples) != e.Width*e.Height {
			t.Fatalf("%d × %d has %d samples", e.Width, e.Height, len(e.Samples))
		}
	})
}
