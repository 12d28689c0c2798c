package relief

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/wire"
)

func TestHillsKeepToTheirHeightAndHaveNoCliffsFarOut(t *testing.T) {
	hills := Hills(wire.Noise{Height: 10, Size: 160, Octaves: 4, Roughness: 0.45}, 7)
	lowest, highest := 0.0, 0.0
	for i := range 5000 {
		p := Point{1e6 + float64(i), -1e6}
		height := hills(p)
		if step := math.Abs(hills(p.Add(Point{X: 0.1})) - height); step > 0.1 {
			t.Fatalf("the ground steps by %g m at %v", step, p)
		}
		lowest, highest = min(lowest, height), max(highest, height)
	}
	if lowest < -10 || lowest > -2 || highest < 2 || highest > 10 {
		t.Errorf("hills of 10 m span %g to %g", lowest, highest)
	}
}
