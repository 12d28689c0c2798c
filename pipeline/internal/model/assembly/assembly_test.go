package assembly

import (
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// cube is an item 1 m across, with the middle of its base at a point.
func cube(name string, at geom.Vec3) Item {
	box := finish.Solid{Shape: solid.Shape{Box: &solid.Box{1, 1, 1}}, Pose: geom.Moved(at)}
	return Item{Name: name, Where: source.Where(name), Group: Group{Solids: []finish.Solid{box}}}
}

func assemble(t *testing.T, items ...Item) Result {
	t.Helper()
	result, err := Assemble(&Recipe{Building: true, Items: items}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAPartIsHeldUpByAnyChainOfContactsInAnyOrder(t *testing.T) {
	for gap, want := range map[float64][]source.Where{0: nil, touch - 0.01: nil, touch + 0.01: {"arm", "top"}} {
		result := assemble(t, cube("arm", geom.Vec3{X: 1, Y: 1.5 + gap}), cube("top", geom.Vec3{Y: 1 + gap}), cube("foot", geom.Vec3{}))
		var floating []source.Where
		for _, finding := range result.Findings {
			floating = append(floating, finding.Where)
		}
		if !slices.Equal(floating, want) {
			t.Errorf("over a gap of %v m, the findings are %v", gap, result.Findings)
		}
	}
}

func TestALotThatIsNotGivenIsTheLeastAboutTheOriginInWholeMetres(t *testing.T) {
	for at, want := range map[geom.Vec3][2]float64{{}: {1, 1}, {X: 2}: {5, 1}, {X: -2.1, Z: 0.5}: {6, 2}} {
		if got := assemble(t, cube("a", at)).Prefab.Lot; got != want {
			t.Errorf("a cube at %v has the lot %v, want %v", at, got, want)
		}
	}
}

func TestTheWalkerNeedsWidthHeadroomAndALowStep(t *testing.T) {
	yard := geom.Bounds{Min: geom.Vec3{X: -3, Z: -3}, Max: geom.Vec3{X: 3, Y: 3, Z: 3}}
	for name, c := range map[string]struct {
		width, sill, head float64
		passes            bool
	}{
		"the least that the hint asks": {0.8, 0, 1.8, true},
		"too narrow":                   {0.45, 0, 2, false},
		"too low":                      {1, 0, 1.79, false},
		"up a step":                    {1, 0.35, 2.5, true},
		"up a ledge":                   {1, 0.5, 2.5, false},
		"too low over its step":        {1, 0.35, 2, false},
	} {
		// The doorway turns and slides along its wall, so that it meets the walker's grid in many ways.
		for _, turn := range []float64{0, 20, 45} {
			for slide := 0.0; slide < walkerStride; slide += 0.025 {
				pose := geom.Moved(geom.Vec3{X: slide}).Then(geom.Placed(geom.Vec3{}, turn))
				wall := func(left, right, low, high float64) wire.Collider {
					return prefab.BoxCollider(geom.BoundsOf(geom.Vec3{X: left, Y: low}, geom.Vec3{X: right, Y: high, Z: 0.3}), pose, "")
				}
				w := newWalker([]wire.Collider{wall(-6, -c.width/2, 0, 3), wall(c.width/2, 6, 0, 3), wall(-6, 6, -1, c.sill), wall(-6, 6, c.head, 3)}, yard)
				w.walk(nil)
				if got := w.beside(geom.Vec3{X: -2, Z: -2}); got != c.passes {
					t.Errorf("a doorway that is %s, turned %v° and slid %.3f m, lets the walker by: %v", name, turn, slide, got)
				}
			}
		}
	}
}
