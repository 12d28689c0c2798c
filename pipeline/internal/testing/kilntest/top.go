package kilntest

import (
	"testing"

	"github.com/kiln/kiln/runtime/content"
)

// Top is the highest solid thing at a point of a level. It ends the test if there is none.
func Top(t testing.TB, level *content.Level, x, z float64) content.Hit {
	t.Helper()
	hit, found, err := level.Cast(t.Context(), [3]float64{x, 500, z}, [3]float64{0, -1, 0}, 1000)
	Must(t, err)
	if !found {
		t.Fatalf("there is nothing at [%g, %g]", x, z)
	}
	return hit
}

// OneLevel is a project whose one level, l, has some fields. They start on the third line, and may be followed by other documents.
func OneLevel(t testing.TB, fields string) *Project {
	return New(t, map[string]string{"a.yaml": "level: l\nminimap: 0\n" + fields})
}
