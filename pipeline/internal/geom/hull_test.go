package geom_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

func TestAHullKeepsTheEndsOfASideThatRoundingHasShuffled(t *testing.T) {
	for _, noise := range []float64{4e-15, -4e-15} {
		points := []geom.Vec2{{X: 5, Z: 5}, {X: 5, Z: 19}, {X: 19, Z: 5}, {X: 19 + noise, Z: 19}, {X: 19 - noise, Z: 12}, {X: 19 - 2*noise, Z: 19}}
		if area := geom.Hull(points).Area(); math.Abs(area-196) > 1e-9 {
			t.Errorf("the hull has an area of %g", area)
		}
	}
}
