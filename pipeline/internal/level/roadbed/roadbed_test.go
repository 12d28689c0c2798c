package roadbed

import (
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

type lonePier struct{ Pier }

func (p lonePier) Draw(c *layout.Canvas) { p.Pier.Draw(c.Pen("pier", prefab.Material{}), 0.25) }

func TestAPierReachesFromTheGroundToJustUnderABankedDeck(t *testing.T) {
	for _, tilt := range []float64{0, 0.4, -0.4} {
		pier := Pier{CrossSection: geom.CrossSection{At: geom.Vec3{X: 30, Y: 12, Z: 30}, Right: geom.Vec2{X: 1}}, Edge: 7, Depth: 13, Tilt: tilt}
		made := layout.Sheet[lonePier]{CellSize: 64, Drawing: lonePier{pier}}.Prefab()
		nearest := math.Inf(1)
		for _, p := range made.Near[0].Mesh.Positions {
			nearest = min(nearest, 12+tilt*(p.X-30)-p.Y)
		}
		if foot := made.Bounds().Min.Y; math.Abs(nearest-0.25) > 1e-9 || foot != -1 || len(made.Colliders) != 2 {
			t.Errorf("tilt %g: %g m under the deck, founded at %g, with %d colliders", tilt, nearest, foot, len(made.Colliders))
		}
	}
}

func TestAFootingStepsAsideOrGivesUp(t *testing.T) {
	if at, found := Footing(50, func(d float64) bool { return d > 40 && d < 55 }); !found || at != 56 {
		t.Errorf("found %v at %g, want the nearest free place, 56", found, at)
	}
	if _, found := Footing(50, func(float64) bool { return true }); found {
		t.Error("found a place where all is blocked")
	}
}
