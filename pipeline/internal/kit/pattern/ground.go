package pattern

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

func asphalt(key exact.Key) painter {
	wear, grain, grit := newNoise(key, 10, 10), newNoise(key, 96, 96), newScatter(key, 56, 56)
	return func(u, v float64) float64 {
		return mix(wear.at(u, v), 0.016, grain.at(u, v), 0.026, grit.specks(u, v, 0.35, 0.5), 0.2)
	}
}

func paving(key exact.Key) painter {
	slabs, grain := bond{key: key, courses: 10, units: 7}, newNoise(key, 40, 40)
	return func(u, v float64) float64 {
		s := slabs.at(u, v)
		return exact.Lerp(mix(s.tone(), 0.04, s.relief(0.1), 0.025, grain.at(u, v), 0.008), -0.19, within(s.edge(0.08), 0.008, 0.036))
	}
}

func cobbles(key exact.Key) painter {
	setts := bond{key: key, courses: 12, units: 9, ragged: 0.16}
	return func(u, v float64) float64 {
		s := setts.at(u, v)
		edge := s.edge(s.key.At(0).Range(0.25, 0.42))
		return exact.Lerp(mix(s.tone(), 0.05, within(edge, 0, 0.32), -0.07, s.relief(0.35), 0.03), -0.24, within(edge, 0.015, 0.075))
	}
}

func grass(key exact.Key) painter {
	clumps, wobble, blades := newNoise(key, 12, 12), newNoise(key, 37, 37), newScatter(key, 56, 56)
	return func(u, v float64) float64 {
		tone := mix(exact.Smoothstep(-0.3, 0.3, mix(clumps.at(u, v), 1, wobble.at(u, v), 0.7)), 0.036)
		for _, blade := range blades.around(u, v) {
			if max(math.Abs(blade.x), math.Abs(blade.y)) > 0.85 {
				continue
			}
			// A blade is a thin stroke that lies any way round.
			lean, rise := blade.key.At(2).Range(-1, 1), blade.key.At(3).Range(-1, 1)
			along, across := exact.Dot2(blade.x, lean, blade.y, rise), exact.Cross(blade.x, rise, blade.y, lean)
			if spread := exact.Hypot(along, 3.5*across) / exact.Hypot(lean, rise); spread < 0.85 {
				tone += mix(within(spread, 0.45, 0.85), blade.key.Range(-0.075, 0.075))
			}
		}
		return tone
	}
}

func sand(key exact.Key) painter {
	drift, patches, grit := newNoise(key, 7, 7), newNoise(key, 9, 9), newScatter(key, 48, 48)
	return func(u, v float64) float64 {
		ripple := wave(mix(v, 1, u, 3.0/22, drift.at(u, v), 0.035), 22)
		return mix(ripple*exact.Smoothstep(-0.7, 0.6, patches.at(u, v)), 0.018, grit.specks(u, v, 0.28, 0.3), 0.09)
	}
}

func rock(key exact.Key) painter {
	slabs, chips, warp := newScatter(key, 6, 9), newScatter(key, 17, 23), newNoise(key, 23, 23)
	return func(u, v float64) float64 {
		bend := warp.at(u, v)
		slab, edge := slabs.stone(mix(u, 1, bend, 0.005), mix(v, 1, warp.at(v, u), 0.005), 0.03)
		chip, _ := chips.stone(u, v, 0.03)
		crack := within(edge, 0, 0.035) * math.Abs(bend)
		return mix(slab.key.Range(-1, 1), 0.03, slab.y, 0.07, chip.key.Range(-1, 1), 0.028, crack, -0.25)
	}
}
