package render

import (
	"math"
	"sync"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	windowCell = 4.0
	// windowDepth is how far glass may lie before or behind its window's rectangle, in metres.
	windowDepth = 0.4
	// litShare is the chance that a window is lit at night.
	litShare = 0.5
)

// roomLights are the colours of lit rooms: mostly warm, and now and then a screen.
var roomLights = [...]rgb{
	{X: 1, Y: 0.62, Z: 0.22}, {X: 1, Y: 0.7, Z: 0.3}, {X: 1, Y: 0.52, Z: 0.16}, {X: 1, Y: 0.78, Z: 0.45},
	{X: 1, Y: 0.66, Z: 0.26}, {X: 1, Y: 0.74, Z: 0.36}, {X: 0.62, Y: 0.78, Z: 0.9},
}

// windowIndex finds the window that a point of glass belongs to, in a prefab's frame.
type windowIndex struct {
	cells func() map[[3]int][]*wire.Window
}

func newWindowIndex(windows []wire.Window) *windowIndex {
	return &windowIndex{sync.OnceValue(func() map[[3]int][]*wire.Window {
		cells := map[[3]int][]*wire.Window{}
		for i := range windows {
			w := &windows[i]
			half := geom.V3(w.Normal).Plan().Left().Scale(w.Size[0] / 2).Up(w.Size[1] / 2)
			box := geom.BoundsOf(geom.V3(w.Centre).Sub(half), geom.V3(w.Centre).Add(half)).Grown(windowDepth)
			eachCell(box, windowCell, func(cell [3]int) { cells[cell] = append(cells[cell], w) })
		}
		return cells
	})}
}

func cellOf(p geom.Vec3, size float64) [3]int {
	index := func(x float64) int { return int(math.Floor(exact.Clamp(x/size, -1e9, 1e9))) }
	return [3]int{index(p.X), index(p.Y), index(p.Z)}
}

func eachCell(box geom.Bounds, size float64, visit func([3]int)) {
	lo, hi := cellOf(box.Min, size), cellOf(box.Max, size)
	for x := lo[0]; x <= hi[0]; x++ {
		for y := lo[1]; y <= hi[1]; y++ {
			for z := lo[2]; z <= hi[2]; z++ {
				visit([3]int{x, y, z})
			}
		}
	}
}

// pane is a point of a listed window.
type pane struct {
	key exact.Key
	// class and seed are as a game is given them.
	class string
	seed  uint32
	// height runs from 0 at the sill to 1 at the head.
	height float64
}

func (s *spot) pane() (pane, bool) {
	if s.piece.Material.Surface != prefab.Glass {
		return pane{}, false
	}
	at := s.actor.toLocal.Point(s.at)
	for _, w := range s.actor.windows.cells()[cellOf(at, windowCell)] {
		offset, normal := at.Sub(geom.V3(w.Centre)), geom.V3(w.Normal).Plan()
		const slack = 0.02
		across, up, out := math.Abs(offset.Plan().Cross(normal)), math.Abs(offset.Y), math.Abs(offset.Plan().Dot(normal))
		if across <= float64(w.Size[0]/2)+slack && up <= float64(w.Size[1]/2)+slack && out <= windowDepth {
			p := pane{s.actor.windowKey(w.Seed), w.Class, w.Seed, 0.5 + offset.Y/w.Size[1]}
			// Only a placement has a key, and draws its seeds again.
			if s.actor.Key != 0 {
				p.seed = uint32(p.key)
			}
			return p, true
		}
	}
	return pane{}, false
}

// light is what shines from the window at night: nothing, or a room that is brightest at its ceiling.
func (p pane) light() rgb {
	if p.key.At(0).Unit() > litShare {
		return rgb{}
	}
	return roomLights[p.key.At(1).Int(0, len(roomLights)-1)].Scale(p.key.At(2).Range(0.55, 1) * exact.Lerp(0.65, 1, p.height))
}
