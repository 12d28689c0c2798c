package pattern

import "github.com/kiln/kiln/internal/exact"

func brick(key exact.Key) painter {
	bricks, grain := bond{key: key, courses: 32, units: 12, ragged: 0.02}, newNoise(key, 64, 96)
	return func(u, v float64) float64 {
		b := bricks.at(u, v)
		face := mix(b.tone(), 0.075, b.relief(0.34), 0.07, grain.at(u, v), 0.012)
		return exact.Lerp(face, -0.2, within(b.edge(0.2), 0.03, 0.1))
	}
}

func ashlar(key exact.Key) painter {
	blocks, grain := bond{key: key, courses: 12, units: 6, ragged: 0.17}, newNoise(key, 28, 44)
	return func(u, v float64) float64 {
		b := blocks.at(u, v)
		face := mix(b.tone(), 0.042, b.relief(0.14), 0.06, grain.at(u, v), 0.009)
		return exact.Lerp(face, -0.17, within(b.edge(0.1), 0.008, 0.04))
	}
}

func rubble(key exact.Key) painter {
	stones, grain := newScatter(key, 6, 11), newNoise(key, 48, 48)
	return func(u, v float64) float64 {
		stone, edge := stones.stone(u, v, 0.16)
		face := mix(stone.key.Range(-1, 1), 0.048, stone.y*within(edge, 0, 0.25), 0.13, grain.at(u, v), 0.012)
		return exact.Lerp(face, -0.19, within(edge, 0.005, 0.06))
	}
}

func plaster(key exact.Key) painter {
	sweeps, wobble, grain := newNoise(key, 11, 17), newNoise(key, 29, 31), newNoise(key, 110, 110)
	return func(u, v float64) float64 {
		trowel := exact.Smoothstep(0, 0.25, mix(sweeps.at(u, v), 1, wobble.at(u, v), 0.5))
		return mix(trowel, 0.018, wobble.at(v, u), 0.008, grain.at(u, v), 0.012)
	}
}

func planks(key exact.Key) painter {
	boards, grain := bond{key: key, courses: 12, units: 1, ragged: 0.45}, newNoise(key, 5, 110)
	return func(u, v float64) float64 {
		b := boards.at(u, v)
		face := mix(b.tone(), 0.055, b.relief(0.2), 0.04, grain.at(u+b.key.At(0).Unit(), v), 0.03)
		return exact.Lerp(face, -0.27, within(b.edge(0.04), 0.015, 0.06))
	}
}

func corrugatedMetal(key exact.Key) painter {
	sheets, streaks := bond{key: key, courses: 2, units: 4, stacked: true}, newNoise(key, 40, 5)
	return func(u, v float64) float64 {
		s := sheets.at(u, v)
		return mix(wave(u, 16), 0.065, s.tone(), 0.006, streaks.at(u, v), 0.007, within(s.top, 0, 0.025), -0.12)
	}
}

func concretePanels(key exact.Key) painter {
	panels, stains := bond{key: key, courses: 4, units: 2, stacked: true}, newNoise(key, 44, 14)
	return func(u, v float64) float64 {
		p := panels.at(u, v)
		tie := within(exact.Hypot(min(p.left, p.right)-0.3, min(p.top, p.bottom)-0.22), 0.012, 0.03)
		return mix(p.tone(), 0.018, stains.at(u, v), 0.009, p.relief(0.04), 0.04, tie, -0.13, within(p.edge(0.01), 0.004, 0.022), -0.17)
	}
}
