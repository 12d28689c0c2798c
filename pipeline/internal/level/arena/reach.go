package arena

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

const (
	// highestStep is the ledge that a vehicle can drive up, and steepestRamp the rise over run that it can climb.
	highestStep  = 0.5
	steepestRamp = 1.0
	// mostSquares is the side of the grid on which driving is tried.
	mostSquares = 400
)

// reach is the part of the arena that can be driven to, on a grid.
type reach struct {
	corner        geom.Vec2
	step          float64
	columns, rows int
	squares       []square
}

type square struct {
	height, slope float64
	reached       bool
}

func (r *reach) centre(i int) geom.Vec2 {
	return r.corner.Add(geom.Vec2{X: float64(i%r.columns) + 0.5, Z: float64(i/r.columns) + 0.5}.Scale(r.step))
}

func (r *reach) cell(p geom.Vec2) (column, row int) {
	p = p.Sub(r.corner).Scale(1 / r.step)
	return min(max(int(p.X), 0), r.columns-1), min(max(int(p.Z), 0), r.rows-1)
}

// drive floods the arena from the spawns, or from the whole floor when it has no teams.
// A vehicle may drop off any ledge, but climbs only ramps.
func (a *arena) drive() *reach {
	size := geom.V2(a.def.Size)
	r := &reach{corner: a.floor().lo, step: max(0.5, size.X/mostSquares, size.Z/mostSquares)}
	r.columns, r.rows = int(math.Ceil(size.X/r.step)), int(math.Ceil(size.Z/r.step))
	r.squares = make([]square, r.columns*r.rows)
	for _, b := range a.blocks {
		r.raise(b)
	}
	var open []int
	visit := func(i int) {
		if !r.squares[i].reached {
			r.squares[i].reached = true
			open = append(open, i)
		}
	}
	for _, t := range a.teams {
		for _, s := range t.spawns {
			column, row := r.cell(s.at.Plan())
			visit(row*r.columns + column)
		}
	}
	for i, s := range r.squares {
		if len(a.teams) == 0 && s.height == 0 {
			visit(i)
		}
	}
	for n := 0; n < len(open); n++ {
		from := r.squares[open[n]]
		for _, by := range [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			column, row := open[n]%r.columns+by[0], open[n]/r.columns+by[1]
			if column < 0 || column >= r.columns || row < 0 || row >= r.rows {
				continue
			}
			to := r.squares[row*r.columns+column]
			if slope := max(from.slope, to.slope); to.height <= from.height || slope <= steepestRamp && to.height-from.height <= highestStep+float64(slope*r.step) {
				visit(row*r.columns + column)
			}
		}
	}
	return r
}

func (r *reach) raise(b block) {
	firstColumn, firstRow := r.cell(b.lo)
	lastColumn, lastRow := r.cell(b.hi)
	for row := firstRow; row <= lastRow; row++ {
		for i := row*r.columns + firstColumn; i <= row*r.columns+lastColumn; i++ {
			if p := r.centre(i); b.inside(p) >= 0 && b.heightAt(p) > r.squares[i].height {
				r.squares[i] = square{height: b.heightAt(p), slope: b.slope()}
			}
		}
	}
}

// touches reports whether a vehicle can get into a disc, at the disc's own height.
func (r *reach) touches(centre geom.Vec3, radius float64) bool {
	for i, s := range r.squares {
		if s.reached && math.Abs(s.height-centre.Y) <= highestStep+float64(s.slope*r.step) && r.centre(i).Distance(centre.Plan()) <= radius+r.step {
			return true
		}
	}
	return false
}
