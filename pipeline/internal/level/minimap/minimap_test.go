package minimap

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// sheet covers a rectangle from the origin. Its height changes from west to east.
func sheet(color prefab.Color, size geom.Vec2, west, east float64) prefab.Part {
	part := prefab.Part{Material: prefab.Material{Color: color}}
	part.Mesh.Face(geom.Vec3{Y: west}, geom.Vec3{Y: west, Z: size.Z}, size.Up(east), geom.Vec3{X: size.X, Y: east})
	return part
}

var red, green = prefab.Color{1, 0, 0, 1}, prefab.Color{0, 1, 0, 1}

// wantRows compares a canvas with rows that have r for red, g for green and a dot for nothing.
func wantRows(t *testing.T, c *canvas, want ...string) {
	t.Helper()
	got := make([]string, c.Height)
	for i := range c.heights {
		switch pixel := c.pixels[4*i:]; {
		case pixel[3] == 0:
			got[i/c.Width] += "."
		case pixel[0] > pixel[1]:
			got[i/c.Width] += "r"
		default:
			got[i/c.Width] += "g"
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestAFrameCoversItsGroundInNoMorePixelsThanAllowed(t *testing.T) {
	for size, want := range map[geom.Vec2]frame{
		{X: 200, Z: 51}: {Metres: 2, Width: 100, Height: 26},
		{X: 1, Z: 400}:  {Metres: 4, Width: 1, Height: 100},
		{X: 8, Z: 4}:    {Metres: finest, Width: 8 / finest, Height: 4 / finest},
		{}:              {Metres: finest, Width: 1, Height: 1},
	} {
		want.Origin = geom.Vec2{X: -64, Z: 32}
		if got := fit(geom.BoundsOf(want.Origin.Up(0), want.Origin.Add(size).Up(900)), finest, 100); got != want {
			t.Errorf("%v m have the frame %+v, want %+v", size, got, want)
		}
	}
}

func TestTheHighestFaceShowsInAnyOrderEvenBelowZero(t *testing.T) {
	flat := sheet(green, geom.Vec2{X: 4, Z: 9}, -5, -5)
	ramp := sheet(red, geom.Vec2{X: 9, Z: 1}, -7, 2)
	for _, parts := range [][]prefab.Part{{flat, ramp}, {ramp, flat}} {
		c := newCanvas(frame{Origin: geom.Vec2{X: -1}, Metres: 1, Width: 6, Height: 2})
		c.draw(parts)
		wantRows(t, c, ".ggrrr", ".gggg.")
	}
}

func TestAStampIsScaledTurnedAndRaisedWithItsPlacement(t *testing.T) {
	picture := pictureOf(&prefab.Prefab{Near: []prefab.Part{sheet(red, geom.Vec2{X: 1.5, Z: 0.5}, 1, 1)}}, 0.125)
	c := newCanvas(frame{Metres: 1, Width: 3, Height: 4})
	c.draw([]prefab.Part{sheet(green, geom.Vec2{X: 3, Z: 2}, 4.5, 4.5)})
	// A quarter turn points the long side north. Its top is 3 + 2 × 1 m up, and so just over the green.
	c.stamp(picture, geom.Scaled(geom.Vec3{X: 2, Y: 2, Z: 2}).Then(geom.Placed(geom.Vec3{X: 1, Y: 3, Z: 4}, 90)))
	c.stamp(picture, geom.Scaled(geom.Vec3{X: 2, Y: 2, Z: 2}))
	wantRows(t, c, "ggg", "grg", ".r.", ".r.")
	if top := c.heights[3*c.Width+1]; math.Abs(float64(top)-5) > 1e-6 {
		t.Errorf("the stamp is %v m up", top)
	}
}
