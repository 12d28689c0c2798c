package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

const (
	lampCell = 16.0
	// maxLampRange bounds the cells that one lamp is listed in. It is in metres.
	maxLampRange = 200
)

type lamp struct {
	at     geom.Vec3
	color  rgb
	reach  float64
	indoor bool
}

// lamps lists, for each cell of space, the lamps that may light it. They cast no shadows.
type lamps map[[3]int][]*lamp

func newLamps(s *set, dark bool) lamps {
	cells := lamps{}
	for i := range s.actors {
		a := &s.actors[i]
		for _, light := range a.Prefab.Lights {
			if !dark && !light.Indoor {
				continue
			}
			l := &lamp{a.Transform.Point(geom.V3(light.At)), fromHex(light.Color), min(light.Range, maxLampRange), light.Indoor}
			eachCell(geom.BoundsOf(l.at).Grown(l.reach), lampCell, func(cell [3]int) { cells[cell] = append(cells[cell], l) })
		}
	}
	return cells
}

// light is what falls on a surface. It fades smoothly to nothing at each lamp's range. By day only indoor lamps burn, and
// only where little sky is seen, since no wall stops their light.
func (ls lamps) light(at, normal geom.Vec3, dark, sky float64) (sum rgb) {
	if len(ls) == 0 {
		return sum
	}
	indoors := max(dark, 0.75*(1-exact.Smoothstep(0.66, 0.82, sky)))
	for _, l := range ls[cellOf(at, lampCell)] {
		towards := l.at.Sub(at)
		if squared := towards.Dot(towards); squared < l.reach*l.reach {
			fade := 1 - squared/(l.reach*l.reach)
			facing := exact.Clamp(towards.Dot(normal)/math.Sqrt(squared), 0, 1)
			strength := dark
			if l.indoor {
				// A room's pale walls throw some light back at whatever looks away from the lamp.
				strength = indoors
				facing = exact.Lerp(facing, 1, 0.3*(1-exact.Smoothstep(0.6, 0.72, sky)))
			}
			sum = sum.Add(l.color.Scale(0.9 * strength * fade * fade * facing))
		}
	}
	return sum
}
