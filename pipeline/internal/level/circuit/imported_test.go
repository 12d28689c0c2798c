package circuit_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// traced is a project whose circuit is a CSV file of 120 points on a closed curve.
func traced(t *testing.T, fields string, curve func(angle float64) (x, y float64)) *kilntest.Project {
	var rows strings.Builder
	for i := range 120 {
		x, y := curve(2 * math.Pi * float64(i) / 120)
		fmt.Fprintf(&rows, "%.3f,%.3f,4,6\n", x, y)
	}
	return kilntest.New(t, map[string]string{"a.yaml": head + "  file: line.csv\n" + fields, "line.csv": rows.String()})
}

func warns(t *testing.T, out *kilntest.Output, text string) {
	t.Helper()
	if !slices.ContainsFunc(out.Warnings, func(w string) bool {
		return strings.HasPrefix(w, "a.yaml:5:") && strings.Contains(w, " m along the lap") && strings.Contains(w, text)
	}) {
		t.Errorf("wanted a warning with %q, and got %q", text, out.Warnings)
	}
}

func TestAnImportedCrossingIsLiftedAndItsStartMoved(t *testing.T) {
	out := traced(t, "", func(a float64) (x, y float64) { return 200 * math.Cos(a), 70 * math.Sin(2*a) }).Build()
	warns(t, out, "so it was lifted")
	warns(t, out, "moved to the nearest straight")
	circuit := load(t, out).Circuit()
	if under, over := circuit.Progress([3]float64{}), circuit.Progress([3]float64{0, 20, 0}); math.Abs(under.Height) > 0.1 || 20-over.Height < 4.5 {
		t.Errorf("at the crossing the decks are %+v and %+v", under, over)
	}
	if s := circuit.Sections[0]; s.Left != 6 || s.Right != 4 {
		t.Errorf("the start is %+v", s)
	}
}

func TestAnImportedCornerIsNarrowedOnItsInside(t *testing.T) {
	// It turns left, and its ends have a radius of 8 m.
	out := traced(t, "  width: 24\n", func(a float64) (x, y float64) { return 200 * math.Sin(a), -40 * math.Cos(a) }).Build()
	warns(t, out, "so it was narrowed")
	for _, s := range load(t, out).Circuit().Sections {
		if x := math.Abs(s.At[0]); math.Abs(s.Right-12) > 0.002 || x > 199.5 && s.Left > 8.5 || x < 100 && s.Left != 12 {
			t.Errorf("a section is %+v", s)
		}
	}
}
