// Package livery finds the places on a pictured car where decals go, and lays a paint job over them.
package livery

import (
	"image"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/picture/wheel"
)

// flank looks at a car's side in cells that slope with the line through its hubs.
type flank struct {
	// origin is the corner of the first cell. along and down are the sides of one.
	origin, along, down pixels.Point
	// worth scores each cell, row by row: paint adds to a slot, and anything else costs more than that.
	worth [][]float64
}

const cellsPerRadius = 16

func (f flank) point(column, row float64) pixels.Point {
	return f.origin.Add(f.along.Scale(column)).Add(f.down.Scale(row))
}

func (f flank) column(x float64) int {
	return int(exact.Clamp((x-f.origin.X)/f.along.X, 0, float64(len(f.worth[0]))))
}

// flankOf covers the height at which doors are found: from 2.75 radii above the hubs to 0.75 below.
func flankOf(paint *image.NRGBA, left, right wheel.Wheel) flank {
	cell := max((left.Radius+right.Radius)/2/cellsPerRadius, 0.25)
	slope := (right.Hub.Y - left.Hub.Y) / (right.Hub.X - left.Hub.X)
	f := flank{
		origin: pixels.Point{Y: left.Hub.Y - float64(slope*left.Hub.X) - float64(2.75*cellsPerRadius*cell)},
		along:  pixels.Point{X: cell, Y: slope * cell}, down: pixels.Point{Y: cell},
		worth: make([][]float64, 3.5*cellsPerRadius),
	}
	for row := range f.worth {
		f.worth[row] = make([]float64, int(float64(paint.Rect.Dx())/cell)+1)
		for column := range f.worth[row] {
			f.worth[row][column] = float64(4*pixels.Sample(paint, f.point(float64(column)+0.5, float64(row)+0.5)).A) - 3
		}
	}
	return f
}

// best finds the rectangle of most worth within some cells (Kadane's algorithm, for each pair of rows).
func (f flank) best(within image.Rectangle) (best image.Rectangle) {
	most := 0.0
	for top := within.Min.Y; top < within.Max.Y; top++ {
		sums := make([]float64, within.Max.X)
		for bottom := top; bottom < within.Max.Y; bottom++ {
			run, start := 0.0, within.Min.X
			for x := within.Min.X; x < within.Max.X; x++ {
				sums[x] += f.worth[bottom][x]
				if run <= 0 {
					run, start = 0, x
				}
				if run += sums[x]; run > most {
					most, best = run, image.Rect(start, top, x+1, bottom+1)
				}
			}
		}
	}
	return best
}

func (f flank) slot(name string, cells image.Rectangle) wire.DecalSlot {
	margin := float64(0.06 * float64(min(cells.Dx(), cells.Dy())))
	left, top := float64(cells.Min.X)+margin, float64(cells.Min.Y)+margin
	right, bottom := float64(cells.Max.X)-margin, float64(cells.Max.Y)-margin
	return wire.DecalSlot{Name: name, Aspect: exact.Round((right-left)/(bottom-top), 3), Points: [][][2]float64{
		{f.point(left, top).Array(), f.point(right, top).Array()},
		{f.point(left, bottom).Array(), f.point(right, bottom).Array()},
	}}
}

// SideSlots finds the slots of a side view from its paint layer and its wheels, rear first. They are
// parallelograms: "door", the largest painted panel between the wheels; "rear" and "front", the largest
// beyond it at the same height; and "side", the whole length at that height. A slot with no room is left out.
func SideSlots(paint *image.NRGBA, wheels []wheel.Wheel) []wire.DecalSlot {
	if len(wheels) < 2 {
		return nil
	}
	left, right, ends := wheels[0], wheels[len(wheels)-1], []string{"rear", "front"}
	if left.Hub.X > right.Hub.X {
		left, right = right, left
		slices.Reverse(ends)
	}
	if right.Hub.X-left.Hub.X <= left.Radius+right.Radius {
		return nil
	}
	f := flankOf(paint, left, right)
	door := f.best(image.Rect(f.column(left.Hub.X+left.Radius), 0, f.column(right.Hub.X-right.Radius), len(f.worth)))
	if door.Empty() {
		return nil
	}
	columns := len(f.worth[0])
	slots := []wire.DecalSlot{f.slot("door", door)}
	for k, span := range [2][2]int{{0, door.Min.X}, {door.Max.X, columns}} {
		if cells := f.best(image.Rect(span[0], door.Min.Y, span[1], door.Max.Y)); min(cells.Dx(), cells.Dy()) >= 2 {
			slots = append(slots, f.slot(ends[k], cells))
		}
	}
	body := pixels.Content(paint)
	slots = append(slots, f.slot("side", image.Rect(f.column(float64(body.Min.X))-3, door.Min.Y, f.column(float64(body.Max.X))+3, door.Max.Y)))
	return slots
}

// HoodSlot is the name of the slot that Hood makes.
const HoodSlot = "hood"

// Hood makes a slot from rows of three points, from the windscreen to the nose: one edge,
// the middle and the other edge.
func Hood(rows [][3]pixels.Point) wire.DecalSlot {
	slot := wire.DecalSlot{Name: HoodSlot}
	var width, length float64
	for k, row := range rows {
		slot.Points = append(slot.Points, [][2]float64{row[0].Array(), row[1].Array(), row[2].Array()})
		width += (row[0].Distance(row[1]) + row[1].Distance(row[2])) / float64(len(rows))
		if k > 0 {
			length += row[1].Distance(rows[k-1][1])
		}
	}
	slot.Aspect = exact.Round(exact.Clamp(width/math.Max(length, 1e-6), 0.05, 20), 3)
	return readable(slot)
}

// Moved is a slot with every point moved. Its decals still read the right way, though the move be a flip.
func Moved(slot wire.DecalSlot, move func(pixels.Point) pixels.Point) wire.DecalSlot {
	points := make([][][2]float64, len(slot.Points))
	for r, row := range slot.Points {
		for _, point := range row {
			points[r] = append(points[r], move(pixels.PointOf(point)).Array())
		}
	}
	slot.Points = points
	return readable(slot)
}

// readable turns a slot that would mirror its decals the right way round.
func readable(slot wire.DecalSlot) wire.DecalSlot {
	area := 0.0
	for _, t := range triangles(slot) {
		area += t.area()
	}
	if area < 0 {
		for _, row := range slot.Points {
			slices.Reverse(row)
		}
	}
	return slot
}
