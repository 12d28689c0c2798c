package terrain_test

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"
)

// elevationModel is a TIFF of one row of floats.
func elevationModel(samples ...float32) []byte {
	const samplesAt = 8 + 2 + 6*12
	file := []byte("II*\x00\x08\x00\x00\x00\x06\x00")
	for _, tag := range [][2]int{{256, len(samples)}, {257, 1}, {258, 32}, {273, samplesAt}, {279, 4 * len(samples)}, {339, 3}} {
		file, _ = binary.Append(file, binary.LittleEndian, []uint32{uint32(tag[0]) | 4<<16, 1, uint32(tag[1])})
	}
	file, _ = binary.Append(file, binary.LittleEndian, samples)
	return file
}

func TestAnElevationModelBringsItsHeightsAndHasItsVoidsFilled(t *testing.T) {
	for fields, want := range map[string][3]float64{"": {-20, 40, 70}, ", heights: [0, 12]": {0, 6, 9}} {
		p := project(t, "size: [64, 64], step: 2, heightmap: a.tif"+fields)
		p.Write("a.tif", elevationModel(-20, 10, -9999, 70, 100))
		if warnings := p.Build().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "1 of the heightmap's 5 samples") {
			t.Errorf("got %v", warnings)
		}
		level, _ := p.Level("a")
		for i, x := range []float64{0, 32, 48} {
			if got := height(t, level, x, 32); math.Abs(got-want[i]) > gridStep {
				t.Errorf("with %q the ground at x = %g is %g, want %g", fields, x, got, want[i])
			}
		}
		p.Write("a.tif", elevationModel(-9999, float32(math.NaN())))
		p.Fails("a.yaml:3", "no data in any sample")
	}
}
