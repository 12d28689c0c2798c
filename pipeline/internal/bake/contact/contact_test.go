package contact_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/bake/contact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

var corner = geom.Vec2{X: -32, Z: 64}

// slab is a square box about the origin, between two heights.
func slab(side, low, high float64) []prefab.Part {
	var part prefab.Part
	for _, face := range solid.Post(geom.RectangleAround(geom.Vec2{}, geom.Vec2{X: side, Z: side}), low, high) {
		face.AddTo(&part.Mesh)
	}
	return []prefab.Part{part}
}

func TestTheGroundDarkensEvenlyRoundAThingAndNoFurtherThanItsReach(t *testing.T) {
	const side = 4.2
	middle := corner.Add(geom.Vec2{X: 10, Z: 20})
	for _, mirror := range []float64{1, -1} {
		m := contact.NewMap(corner, 32, 0)
		m.Add(slab(side, 7, 10), geom.Scaled(geom.Vec3{X: mirror, Y: 1, Z: 1}).Then(geom.Moved(middle.Up(0))))
		picture := m.Ground()
		light := func(offset geom.Vec2, isGround bool) uint8 {
			uv := m.GroundUV(middle.Add(offset).Up(7), isGround)
			size := picture.Rect.Size()
			return picture.GrayAt(min(size.X-1, int(uv[0]*float64(size.X))), int(uv[1]*float64(size.Y))).Y
		}
		last := uint8(0)
		for distance := 0.0; distance < 10; distance++ {
			east := light(geom.Vec2{X: distance}, true)
			for _, offset := range []geom.Vec2{{X: -distance}, {Z: distance}, {Z: -distance}} {
				if got := light(offset, true); got != east {
					t.Errorf("the light at %v is %d, but %d as far to the east", offset, got, east)
				}
			}
			if east < last || distance < side/2+1 && east == 255 || distance > side/2+contact.Reach && east != 255 {
				t.Errorf("mirrored by %v, the light goes from %d to %d at %v m", mirror, last, east, distance)
			}
			last = east
		}
		if got := light(geom.Vec2{}, false); got != 255 {
			t.Errorf("what is not ground has the light %d", got)
		}
	}
}

func TestAMatOrAThingOutOfReachMakesNoPicture(t *testing.T) {
	m := contact.NewMap(corner, 32, 8)
	m.Add(slab(4, 7, 7.1), geom.Moved(corner.Add(geom.Vec2{X: 16, Z: 16}).Up(0)))
	m.Add(slab(4, 0, 3), geom.Moved(corner.Add(geom.Vec2{X: -contact.Reach - 3, Z: 16}).Up(0)))
	if m.Ground() != nil {
		t.Error("the ground has a picture")
	}
}

func TestOnlyOtherThingsThatRiseAboveAPointTakeItsLight(t *testing.T) {
	middle := corner.Add(geom.Vec2{X: 16, Z: 16})
	m := contact.NewMap(corner, 32, 0)
	tower := m.Add(slab(12, 0, 10), geom.Moved(middle.Up(0)))
	other := tower + 1
	east := geom.Vec3{X: 1}
	for name, c := range map[string]struct {
		thing int32
		at    geom.Vec3
		want  float64
	}{
		"facing the tower": {other, geom.Vec3{X: -6.1, Y: 1}, 0.6},
		"facing away":      {other, geom.Vec3{X: 6.1, Y: 1}, 1},
		"above it":         {other, geom.Vec3{X: -6.1, Y: 10}, 1},
		"out of reach":     {other, geom.Vec3{X: -6 - contact.Reach, Y: 1}, 1},
		"off the map":      {other, geom.Vec3{X: -1000, Y: 1}, 1},
		"its own":          {tower, geom.Vec3{X: -6.1, Y: 1}, 1},
	} {
		if got := m.Open(c.thing, c.at.Add(middle.Up(0)), east); math.Abs(float64(got)-c.want) > 1e-6 {
			t.Errorf("a face %s has %v of its light, want %v", name, got, c.want)
		}
	}
}
