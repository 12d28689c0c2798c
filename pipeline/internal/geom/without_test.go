package geom

import (
	"math"
	"testing"
)

func TestWithoutLeavesWhatIsOutsideTheCut(t *testing.T) {
	box := func(x0, z0, x1, z1 float64) Ring { return Rectangle(Vec2{X: x0, Z: z0}, Vec2{X: x1, Z: z1}) }
	court := Polygon{Outline: box(0, 0, 30, 30), Holes: []Ring{box(10, 10, 20, 20).Reversed()}}
	for name, c := range map[string]struct {
		cut          Ring
		pieces, area float64
	}{
		"into the court": {box(14, -1, 16, 11), 1, 780},
		"right through":  {box(14, -1, 16, 31), 2, 760},
		"within a wing":  {box(2, 2, 4, 4), 1, 796},
		"beside it":      {box(40, 0, 50, 9), 1, 800},
		"all of it":      {box(-1, -1, 31, 31), 0, 0},
	} {
		pieces, ok := court.Without(c.cut)
		area := 0.0
		for _, p := range pieces {
			area += p.Area()
			ok = ok && p.Flaw() == nil
		}
		if !ok || float64(len(pieces)) != c.pieces || math.Abs(area-c.area) > 1e-6 {
			t.Errorf("%s: %d pieces of %g m², sound: %t", name, len(pieces), area, ok)
		}
	}
}
