package navigation

import (
	"reflect"
	"testing"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// rolling is a cell's ground of 64 m, with a stripe of gravel in every row.
func rolling() wire.Collider {
	field := &wire.Heightfield{Step: [2]float64{2, 2}, Columns: 33, Rows: 33}
	for i := range 33 * 33 {
		field.Heights = append(field.Heights, float64(1+i%7))
	}
	materials := &wire.MaterialMap{Names: []string{"grass", "gravel"}, Columns: 64, Rows: 64}
	for square := 0; square < 64*64; square += 5 {
		materials.Runs = append(materials.Runs, [2]int{square, square % 2})
	}
	return wire.Collider{Shape: wire.ShapeHeightfield, Heightfield: field, Materials: materials}
}

func TestATileSeesOfAFieldAllThatItReachesAndNoMore(t *testing.T) {
	g := grid{wire.Navigation{Radius: 0.25, Side: 512}, 64}
	whole, graded := rolling(), rolling()
	graded.Heightfield.Heights[16*33+16] = 40
	graded.Materials.Runs[400][1] ^= 1
	margin := float64(g.margin()) * g.column()
	for i := range 9 {
		tile := [2]int{i%3 - 1, i/3 - 1}
		seen := g.seenFrom(tile, whole)
		if own := i == 4; reflect.DeepEqual(seen, g.seenFrom(tile, graded)) == own {
			t.Errorf("tile %v notices a change in the middle of the cell: %v", tile, !own)
		}
		for z := max(0, 64*float64(tile[1])-margin); z <= min(64, 64*float64(tile[1]+1)+margin); z += 0.25 {
			for x := max(0, 64*float64(tile[0])-margin); x <= min(64, 64*float64(tile[0]+1)+margin); x += 0.25 {
				if groundAt(seen, x, z) != groundAt(whole, x, z) {
					t.Fatalf("tile %v has %v at %g, %g, for %v", tile, groundAt(seen, x, z), x, z, groundAt(whole, x, z))
				}
			}
		}
	}
}

// groundAt gives the corners of the square that holds a point, and the material there.
func groundAt(c wire.Collider, x, z float64) [5]any {
	f := collide.Field{Heightfield: c.Heightfield}
	column, _ := f.Locate(0, x)
	row, _ := f.Locate(1, z)
	return [5]any{f.Corner(column, row), f.Corner(column+1, row), f.Corner(column, row+1), f.Corner(column+1, row+1), collide.MaterialAt(&c, x, z)}
}
