package imagefile

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/image/tiff/lzw"
)

// Elevation is a grid of heights, row by row. A sample with no data is NaN.
type Elevation struct {
	Width, Height int
	Samples       []float32
	// Measured is set when the samples are floats or signed, and so are heights and not shades.
	Measured bool
}

// Tags of TIFF, and GDAL's for the value that stands for no data.
const (
	tagWidth, tagHeight, tagBits, tagCompression = 256, 257, 258, 259
	tagStripOffsets, tagStripRows, tagStripBytes = 273, 278, 279
	tagOrientation, tagBands, tagPredictor       = 274, 277, 317
	tagTileWidth, tagTileHeight                  = 322, 323
	tagTileOffsets, tagTileBytes                 = 324, 325
	tagSampleFormat, tagProfile, tagNoData       = 339, 34675, 42113
)

// The values of tagSampleFormat.
const unsigned, signed, floating = 1, 2, 3

var tiffSignature = regexp.MustCompile(`^(II[*+]\x00|MM\x00[*+])`)

// DecodeElevation reads an elevation model in TIFF, or else any picture as 16-bit shades of grey.
func DecodeElevation(ctx context.Context, file []byte) (Elevation, error) {
	if tiffSignature.Match(file[:min(4, len(file))]) {
		// x/image/tiff reads none of these, or takes no data for a height.
		d := readDirectory(file)
		model := d.value(tagSampleFormat, 0, unsigned) != unsigned || d.value(tagBits, 0, 1) > 16
		if model || d.value(tagBands, 0, 1) == 1 && (d.fields[tagNoData].data != nil || bytes.Contains(file[:4], []byte("+"))) {
			return d.elevation(ctx, file)
		}
	}
	picture, err := decodeDeep(file)
	if err != nil {
		return Elevation{}, err
	}
	box := picture.Bounds()
	e := Elevation{Width: box.Dx(), Height: box.Dy(), Samples: make([]float32, 0, box.Dx()*box.Dy())}
	for y := box.Min.Y; y < box.Max.Y && ctx.Err() == nil; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			grey, _ := color.Gray16Model.Convert(picture.At(x, y)).(color.Gray16)
			e.Samples = append(e.Samples, float32(grey.Y))
		}
	}
	return e, ctx.Err()
}

// widestTile keeps the work in step with the picture's size, where a tile is wider than the picture.
const widestTile = 8192

// elevation reads strips or tiles. A strip is a tile as wide as the picture.
func (d directory) elevation(ctx context.Context, file []byte) (Elevation, error) {
	e := Elevation{Width: d.value(tagWidth, 0, 0), Height: d.value(tagHeight, 0, 0), Measured: d.value(tagSampleFormat, 0, unsigned) != unsigned}
	tile := image.Pt(e.Width, min(d.value(tagStripRows, 0, e.Height), e.Height))
	offsets, sizes := tagStripOffsets, tagStripBytes
	if d.fields[tagTileWidth].data != nil {
		tile = image.Pt(d.value(tagTileWidth, 0, 0), d.value(tagTileHeight, 0, 0))
		offsets, sizes = tagTileOffsets, tagTileBytes
	}
	height, err := d.sampleReader()
	if err := cmp.Or(err, CheckSize(e.Width, e.Height), CheckSize(tile.X, tile.Y)); err != nil {
		return e, err
	}
	if predictor := d.value(tagPredictor, 0, 1); predictor < 1 || predictor > 3 {
		return e, fmt.Errorf("this TIFF has the predictor %d, which Kiln cannot undo", predictor)
	}
	if tile.X > max(e.Width, widestTile) {
		return e, fmt.Errorf("this TIFF has tiles %d samples wide, and the limit is %d", tile.X, widestTile)
	}
	width := d.value(tagBits, 0, 1) / 8
	row := make([]byte, tile.X*width)
	across := (e.Width + tile.X - 1) / tile.X
	e.Samples = slices.Repeat([]float32{float32(math.NaN())}, e.Width*e.Height)
	for i := 0; i/across*tile.Y < e.Height; i++ {
		start, size := d.value(offsets, i, len(file)), d.value(sizes, i, len(file))
		if start+size > len(file) {
			return e, errors.New("this TIFF is damaged or cut short")
		} else if size == 0 {
			// GDAL leaves out a tile that has no data.
			continue
		}
		left, top := i%across*tile.X, i/across*tile.Y
		rows, err := unpacked(d.value(tagCompression, 0, 1), file[start:start+size], len(row)*min(tile.Y, e.Height-top))
		if err != nil {
			return e, err
		}
		for y := top; y < min(top+tile.Y, e.Height); y++ {
			if _, err := io.ReadFull(rows, row); cmp.Or(err, ctx.Err()) != nil {
				return e, fmt.Errorf("this TIFF is damaged or cut short (%w)", cmp.Or(err, ctx.Err()))
			}
			for x, bits := range d.unpredicted(row, width)[:min(tile.X, e.Width-left)] {
				e.Samples[y*e.Width+left+x] = height(bits)
			}
		}
	}
	return e, nil
}

// usualNoData are the values that elevation models use for a void, and often do not declare.
var usualNoData = []float32{-9999, -32767, -32768}

// sampleReader gives the function from a sample's bits to its height.
func (d directory) sampleReader() (func(bits uint64) float32, error) {
	format, size := d.value(tagSampleFormat, 0, unsigned), d.value(tagBits, 0, 1)
	var number func(bits uint64) float64
	switch whole := size == 8 || size == 16 || size == 32; {
	case d.value(tagBands, 0, 1) != 1:
		return nil, fmt.Errorf("this TIFF has %d bands, and heights are one", d.value(tagBands, 0, 1))
	case format == unsigned && whole:
		number = func(bits uint64) float64 { return float64(bits & (1<<size - 1)) }
	case format == signed && whole:
		number = func(bits uint64) float64 { return float64(int64(bits<<(64-size)) >> (64 - size)) }
	case format == floating && size == 32:
		number = func(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) }
	case format == floating && size == 64:
		number = math.Float64frombits
	default:
		return nil, fmt.Errorf("this TIFF has samples of %d bits in format %d; Kiln reads integers of 8, 16 and 32 bits, and floats of 32 and 64", size, format)
	}
	noData := usualNoData
	if declared, err := strconv.ParseFloat(strings.Trim(string(d.fields[tagNoData].data), " \x00"), 32); err == nil {
		noData = slices.Concat(noData, []float32{float32(declared)})
	}
	return func(bits uint64) float32 {
		const vast = 1e30
		value := number(bits)
		if math.Abs(value) > vast || slices.Contains(noData, float32(value)) {
			return float32(math.NaN())
		}
		return float32(value)
	}, nil
}

// unpredicted gives the bits of each sample in a row, which may be stored as differences.
func (d directory) unpredicted(row []byte, width int) []uint64 {
	const bySample, byBytePlane = 2, 3
	samples := make([]uint64, len(row)/width)
	predictor := d.value(tagPredictor, 0, 1)
	if predictor == byBytePlane {
		// The highest bytes of all the samples come first (Adobe's TIFF Technical Note 3).
		var sum byte
		for i, difference := range row {
			sum += difference
			samples[i%len(samples)] = samples[i%len(samples)]<<8 | uint64(sum)
		}
		return samples
	}
	for i := range samples {
		samples[i] = d.number(row[i*width:][:width])
		if predictor == bySample && i > 0 {
			samples[i] += samples[i-1]
		}
	}
	return samples
}

// unpacked reads a strip or a tile, of which some bytes are wanted.
func unpacked(compression int, data []byte, wanted int) (io.Reader, error) {
	const none, byLZW, deflate, oldDeflate, packBits, zstandard = 1, 5, 8, 32946, 32773, 50000
	switch compression {
	case none:
		return bytes.NewReader(data), nil
	case byLZW:
		return lzw.NewReader(bytes.NewReader(data), lzw.MSB, 8), nil
	case deflate, oldDeflate:
		return zlib.NewReader(bytes.NewReader(data))
	case zstandard:
		// With a concurrency of one it starts nothing that needs closing.
		return zstd.NewReader(bytes.NewReader(data), zstd.WithDecoderConcurrency(1))
	case packBits:
		return bytes.NewReader(unpackBits(data, wanted)), nil
	}
	return nil, fmt.Errorf("this TIFF has compression %d; Kiln reads LZW, Deflate, Zstandard and PackBits", compression)
}

func unpackBits(data []byte, wanted int) (plain []byte) {
	for len(data) > 1 && len(plain) < wanted {
		switch count := int(int8(data[0])); {
		case count >= 0:
			end := min(2+count, len(data))
			plain = append(plain, data[1:end]...)
			data = data[end:]
		case count > math.MinInt8:
			plain = append(plain, bytes.Repeat(data[1:2], 1-count)...)
			data = data[2:]
		default:
			data = data[1:]
		}
	}
	return plain
}
