package layout

import (
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// carpet is a drawing of one level face, which things collide with.
type carpet []geom.Vec3

func (face carpet) Draw(c *Canvas) {
	pen := c.Pen("carpet", prefab.Material{Name: "wool"})
	pen.Face(face...)
	pen.Solid(face, 1)
}

func TestSheetsShareOutAFaceWithNoGapOrOverlap(t *testing.T) {
	face := carpet(geom.Ring{{X: -5, Z: 21}, {X: 20, Z: 10}, {X: 13, Z: -7}, {X: -10, Z: 0}}.Up(0))
	batch := Batch{Cell: 10}
	sheets := NewSheets[carpet](batch)
	for _, drawing := range sheets.Touching(geom.BoundsOf(face...)) {
		*drawing = face
	}
	area := 0.0
	for at, sheet := range sheets.Cells {
		made := sheet.Prefab()
		if made == nil {
			continue
		}
		lo, hi := batch.Square(at)
		if b := made.Bounds(); b.Min.X < lo.X-1e-9 || b.Min.Z < lo.Z-1e-9 || b.Max.X > hi.X+1e-9 || b.Max.Z > hi.Z+1e-9 {
			t.Errorf("cell %v reaches to %v", at, b)
		}
		if len(made.Colliders) != 1 {
			t.Errorf("cell %v has %d colliders", at, len(made.Colliders))
		}
		mesh := made.Near[0].Mesh
		for i := 0; i < len(mesh.Indices); i += 3 {
			corner := func(k int) geom.Vec2 { return mesh.Positions[mesh.Indices[i+k]].Plan() }
			area += geom.Ring{corner(0), corner(1), corner(2)}.Area()
		}
	}
	if want := geom.PlanOf(face).Area(); want <= 0 || math.Abs(area-want) > 1e-6 {
		t.Errorf("the cells hold %g m² of a face of %g", area, want)
	}
}

func TestAWallOnABorderIsDrawnOnce(t *testing.T) {
	canvas := NewCanvas(Batch{Cell: 10})
	canvas.Pen("wall", prefab.Material{}).NearOnly().Flat(geom.Vec3{X: 10, Z: 2}, geom.Vec3{X: 10, Z: 8}, geom.Vec3{X: 10, Y: 3, Z: 8})
	if before := canvas.finished([2]int{0, 0}); before != nil {
		t.Errorf("the cell before the border has %v", before.Near)
	}
	if beyond := canvas.finished([2]int{1, 0}); beyond == nil || prefab.Triangles(beyond.Near) != 1 || len(beyond.Far) != 0 {
		t.Errorf("the cell beyond the border has %v", beyond)
	}
}
