package content

import (
	"iter"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/relief"
)

// Pad is a rectangle of land that a game levels, for a road or a building. Props make way for it.
type Pad struct {
	// Min and Max are its corners, as x and z.
	Min, Max [2]float64
	// Height is that of its middle. Slope is how much it rises with each metre east and south.
	Height float64
	Slope  [2]float64
	// CutOnly leaves lower ground alone, as under a bridge.
	CutOnly bool
}

const (
	// A bank rises or falls by bankSlope a metre at first, and ever more steeply, so that it ends within bankReach.
	bankSlope = 0.5
	bankReach = 24.0
	padSquare = 64.0
	// Props keep this far from a pad.
	padMargin = 2.0
)

// Level cuts and fills the ground to a pad, in place of any pad of the same name.
func (l *Land) Level(name string, pad Pad) {
	l.Unlevel(name)
	l.pads[name] = pad
	for square := range l.squaresOf(pad) {
		l.padsNear[square] = append(l.padsNear[square], name)
	}
}

// Unlevel gives a pad's ground its natural shape and its props again.
func (l *Land) Unlevel(name string) {
	pad, found := l.pads[name]
	if !found {
		return
	}
	delete(l.pads, name)
	for square := range l.squaresOf(pad) {
		l.padsNear[square] = slices.DeleteFunc(l.padsNear[square], func(other string) bool { return other == name })
	}
}

func padSquareOf(p relief.Point) [2]int {
	return [2]int{int(math.Floor(p.X / padSquare)), int(math.Floor(p.Z / padSquare))}
}

func (l *Land) squaresOf(pad Pad) iter.Seq[[2]int] {
	reach := bankReach + l.wire.Step
	first := padSquareOf(relief.Point{X: pad.Min[0] - reach, Z: pad.Min[1] - reach})
	last := padSquareOf(relief.Point{X: pad.Max[0] + reach, Z: pad.Max[1] + reach})
	return func(yield func([2]int) bool) {
		for column := first[0]; column <= last[0]; column++ {
			for row := first[1]; row <= last[1]; row++ {
				if !yield([2]int{column, row}) {
					return
				}
			}
		}
	}
}

// nearest is the point of a pad that is nearest to p, once its edges are moved out to multiples of a step.
func (pad Pad) nearest(p relief.Point, step float64) relief.Point {
	held := func(x float64, axis int) float64 {
		return exact.Clamp(x, float64(math.Floor(pad.Min[axis]/step)*step), float64(math.Ceil(pad.Max[axis]/step)*step))
	}
	return relief.Point{X: held(p.X, 0), Z: held(p.Z, 1)}
}

// levelled is the height at a point of the lattice. Pads only narrow a span, so their order makes no difference.
// Where two disagree the cut wins, so that the ground never rises through one.
func (l *Land) levelled(p relief.Point) float64 {
	floor, ceiling := math.Inf(-1), math.Inf(1)
	for _, name := range l.padsNear[padSquareOf(p)] {
		pad := l.pads[name]
		on := pad.nearest(p, l.wire.Step)
		gap := p.Sub(on).Length()
		if gap >= bankReach {
			continue
		}
		level := pad.Height + exact.Dot2(pad.Slope[0], on.X-exact.Lerp(pad.Min[0], pad.Max[0], 0.5), pad.Slope[1], on.Z-exact.Lerp(pad.Min[1], pad.Max[1], 0.5))
		slack := bankSlope * gap / (1 - gap/bankReach)
		ceiling = min(ceiling, level+slack)
		if !pad.CutOnly {
			floor = max(floor, level-slack)
		}
	}
	return min(max(l.hills(p), floor), ceiling)
}

func (l *Land) onPad(p relief.Point) bool {
	return slices.ContainsFunc(l.padsNear[padSquareOf(p)], func(name string) bool {
		return p.Sub(l.pads[name].nearest(p, l.wire.Step)).Length() < padMargin
	})
}
