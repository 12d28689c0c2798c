package arena

import (
	"errors"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	rampWidth = 14.0
	// rampRun is a ramp's length for each metre that it rises.
	rampRun = 3.5
)

// block is a plateau or a ramp: a rectangle of the plan, solid from the floor up to a flat top.
// Like everything here, it is measured from the centre of the floor.
type block struct {
	// name is the plateau's.
	name   string
	where  source.Where
	lo, hi geom.Vec2
	top    float64
	// A ramp falls from top to foot in the direction down. A plateau has no direction.
	down geom.Vec2
	foot float64
}

var faces = map[string]geom.Vec2{"north": {Z: -1}, "south": {Z: 1}, "east": {X: 1}, "west": {X: -1}}

func (b block) isRamp() bool      { return b.down != geom.Vec2{} }
func (b block) centre() geom.Vec2 { return b.lo.Lerp(b.hi, 0.5) }

// extent is the block's size along an axis.
func (b block) extent(axis geom.Vec2) float64 { return math.Abs(b.hi.Sub(b.lo).Dot(axis)) }

// slope is the rise over the run.
func (b block) slope() float64 {
	if !b.isRamp() {
		return 0
	}
	return (b.top - b.foot) / b.extent(b.down)
}

// heightAt is the height of the top at p.
func (b block) heightAt(p geom.Vec2) float64 {
	return b.top - float64(b.slope()*(p.Sub(b.centre()).Dot(b.down)+float64(b.extent(b.down)/2)))
}

// inside is how far p is within the block's rectangle. It is negative outside.
func (b block) inside(p geom.Vec2) float64 {
	return min(p.X-b.lo.X, b.hi.X-p.X, p.Z-b.lo.Z, b.hi.Z-p.Z)
}

// floor is the block that everything stands on.
func (a *arena) floor() block {
	half := geom.V2(a.def.Size).Scale(0.5)
	return block{lo: half.Scale(-1), hi: half}
}

// deckAt is the highest block at p.
func (a *arena) deckAt(p geom.Vec2) block {
	deck := a.floor()
	for _, b := range a.blocks {
		if b.inside(p) >= 0 && b.heightAt(p) > deck.heightAt(p) {
			deck = b
		}
	}
	return deck
}

// overhang is how far a block reaches out of the arena.
func (a *arena) overhang(b block) float64 {
	const rounding = 1e-9
	return -min(a.floor().inside(b.lo), a.floor().inside(b.hi)) - rounding
}

// addPlateaus adds the plateaus and then their ramps, which need to know what they land on.
func (a *arena) addPlateaus() error {
	var problems []error
	plateaus := a.def.Plateaus.Sorted()
	for _, entry := range plateaus {
		p, half := entry.Value, geom.V2(entry.Value.Size).Scale(0.5)
		b := block{name: entry.Name, where: entry.Where, lo: geom.V2(p.At).Sub(half), hi: geom.V2(p.At).Add(half), top: p.Height}
		if over := a.overhang(b); over > 0 {
			problems = append(problems, source.Errorf(entry.Where, "the plateau %q leaves the arena by %.1f m", entry.Name, over).WithHint("%s", a.extentHint()))
		}
		a.blocks = append(a.blocks, b)
	}
	var ramps []block
	for i, entry := range plateaus {
		for _, def := range entry.Value.Ramps {
			ramp, err := a.ramp(a.blocks[i], def)
			problems = append(problems, err)
			if err == nil {
				ramps = append(ramps, ramp)
			}
		}
	}
	a.blocks = append(a.blocks, ramps...)
	return errors.Join(problems...)
}

func (a *arena) ramp(plateau block, def Ramp) (block, error) {
	down := faces[def.Face]
	along := geom.Vec2{X: math.Abs(down.Z), Z: math.Abs(down.X)}
	face := plateau.extent(along)
	width := min(rampWidth, face)
	if def.Width != nil {
		width = *def.Width
	}
	if math.Abs(def.Offset)+float64(width/2) > face/2 {
		return block{}, source.Errorf(def.Where, "the %s ramp of %q hangs past the end of its face, which is %g m long", def.Face, plateau.name, face).
			WithHint("give it a smaller `width` or `offset`")
	}
	head := plateau.centre().Add(down.Scale(plateau.extent(down) / 2)).Add(along.Scale(def.Offset))
	beside := a.deckAt(head.Add(down.Scale(0.01)))
	if beside.top >= plateau.top {
		return block{}, source.Errorf(def.Where, "the %s ramp of %q is buried in the plateau %q", def.Face, plateau.name, beside.name).WithHint("put it on another face")
	}
	// A ramp that overshoots the deck beside the plateau carries on down to the next.
	foot, length := beside.top, 0.0
	for {
		length = rampRun * (plateau.top - foot)
		if def.Length != nil {
			length = *def.Length
		}
		lower := a.deckAt(head.Add(down.Scale(length))).top
		if lower >= foot {
			break
		}
		foot = lower
	}
	corners := geom.BoundsOf(head.Sub(along.Scale(width/2)).Up(0), head.Add(along.Scale(width/2)).Add(down.Scale(length)).Up(0))
	ramp := block{name: plateau.name, where: def.Where, lo: corners.Min.Plan(), hi: corners.Max.Plan(), top: plateau.top, down: down, foot: foot}
	if over := a.overhang(ramp); over > 0 {
		return block{}, source.Errorf(def.Where, "the %s ramp of %q leaves the arena: it is %.1f m long, and has room for %.1f m", def.Face, plateau.name, length, max(0, length-over)).
			WithHint("move the plateau in, choose another face, or shorten the ramp with {face: %s, length: …}", def.Face)
	}
	return ramp, nil
}
