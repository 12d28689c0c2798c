package finish_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// cube is opaque, and has the middle of its base at a point.
func cube(side float64, at geom.Vec3, label finish.Label) finish.Solid {
	label.Material.Color = prefab.Color{1, 1, 1, 1}
	return finish.Solid{Label: label, Shape: solid.Shape{Box: &solid.Box{side, side, side}}, Pose: geom.Moved(at)}
}

func TestAFaceStaysIfWhatHidesItMayMoveOrBeLiftedOff(t *testing.T) {
	for name, c := range map[string]struct {
		work  finish.Work
		upper finish.Label
		faces int
	}{
		"fixed together": {finish.Work{}, finish.Label{Storey: 2}, 10},
		"rooted":         {finish.Work{Rooted: true}, finish.Label{Storey: 2}, 9},
		"with a joint":   {finish.Work{}, finish.Label{Joint: "lid"}, 12},
		"lifting apart":  {finish.Work{Lifts: true}, finish.Label{Storey: 2}, 11},
		"lifting as one": {finish.Work{Lifts: true}, finish.Label{Storey: 1}, 10},
	} {
		c.work.Pieces = []finish.Piece{cube(1, geom.Vec3{}, finish.Label{Storey: 1}).Piece(false), cube(1, geom.Vec3{Y: 1}, c.upper).Piece(false)}
		if got := prefab.Triangles(c.work.Parts()); got != 2*c.faces {
			t.Errorf("two stacked cubes, %s, have %d triangles, want %d", name, got, 2*c.faces)
		}
	}
}

func TestATintStaysOnItsOwnPieceOfAPart(t *testing.T) {
	red := prefab.Color{1, 0, 0, 1}
	var work finish.Work
	for _, x := range []float64{-3, 0, 3} {
		work.Pieces = append(work.Pieces, cube(1, geom.Vec3{X: x}, finish.Label{}).Piece(false))
	}
	work.Pieces[1].Tint = red
	parts := work.Parts()
	mesh := parts[0].Mesh
	if len(parts) != 1 || len(mesh.Tints) != len(mesh.Positions) {
		t.Fatalf("the first of %d parts has %d tints for %d vertices", len(parts), len(mesh.Tints), len(mesh.Positions))
	}
	for i, at := range mesh.Positions {
		want := prefab.Color{1, 1, 1, 1}
		if math.Abs(at.X) < 1 {
			want = red
		}
		if mesh.Tints[i] != want {
			t.Errorf("the tint at %v is %v", at, mesh.Tints[i])
		}
	}
}

func TestACoreCollidesAsABoxOnlyIfItsCornersAreSquare(t *testing.T) {
	box := geom.Bounds{Max: geom.Vec3{X: 1, Y: 2, Z: 3}}
	sheared := geom.Identity()
	sheared.Y.X = 0.2
	turned := geom.Rotated(geom.Around(geom.Vec3{X: 1}, 20)).Then(geom.Placed(geom.Vec3{X: 5, Y: 1}, 30))
	for pose, want := range map[geom.Transform]string{turned: wire.ShapeBox, sheared: wire.ShapeHull} {
		collider := finish.Collider(solid.Cuboid(box).Transformed(pose), "")
		points := prefab.ColliderPoints(collider)
		if collider.Shape != want || len(points) != 8 {
			t.Errorf("a %s has become a %s with %d corners", want, collider.Shape, len(points))
		}
		for _, corner := range box.Corners() {
			nearest := math.Inf(1)
			for _, point := range points {
				nearest = min(nearest, point.Distance(pose.Point(corner)))
			}
			if nearest > 1e-3 {
				t.Errorf("the %s misses the corner %v by %v m", want, corner, nearest)
			}
		}
	}
}
