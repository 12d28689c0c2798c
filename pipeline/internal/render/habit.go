package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// A habit is when some share of a class of windows is lit. Each window draws its own hours from the spans, which
// run on past 24. The browser runtime has the same table and the same draws, so the same windows are lit in a game.
type habit struct {
	share   float64
	on, off [2]float64
}

var habits = map[string][]habit{
	"home":     {{0.75, [2]float64{17.5, 20.5}, [2]float64{21.5, 25.5}}, {0.45, [2]float64{5, 6.5}, [2]float64{6.75, 7.5}}, {0.06, [2]float64{19, 23}, [2]float64{28, 31}}},
	"office":   {{0.85, [2]float64{17, 18}, [2]float64{18.5, 22.5}}, {0.4, [2]float64{5.5, 7}, [2]float64{7, 7.5}}, {0.12, [2]float64{17, 18}, [2]float64{30, 31}}},
	"shop":     {{0.95, [2]float64{17, 18}, [2]float64{20.5, 23.5}}, {0.25, [2]float64{17, 18}, [2]float64{30, 31}}},
	"hall":     {{0.9, [2]float64{17.5, 18.5}, [2]float64{22, 24}}, {0.15, [2]float64{17.5, 18.5}, [2]float64{30, 31}}},
	"industry": {{0.6, [2]float64{17, 18}, [2]float64{21.5, 22.5}}, {0.35, [2]float64{17, 22}, [2]float64{30, 31}}},
}

// seedDraw is the nth number of a window's seed, from 0 up to 1.
func seedDraw(seed uint32, n int) float64 {
	x := seed + uint32(n+1)*0x9e3779b9
	x = (x ^ x>>16) * 0x85ebca6b
	x = (x ^ x>>13) * 0xc2b2ae35
	return float64(float64(x^x>>16) / (1 << 32))
}

// isLit says whether a window is lit at an hour. A class with no habits of its own keeps those of a home.
func isLit(class string, seed uint32, hour float64) bool {
	if habits[class] == nil {
		class = "home"
	}
	for i, h := range habits[class] {
		from := exact.Lerp(h.on[0], h.on[1], seedDraw(seed, 3*i+3))
		to := exact.Lerp(h.off[0], h.off[1], seedDraw(seed, 3*i+4))
		if seedDraw(seed, 3*i+2) < h.share && math.Mod(hour-from+48, 24) < to-from {
			return true
		}
	}
	return false
}

// lightAt is what shines from the window at an hour.
func (p pane) lightAt(hour float64) rgb {
	if !isLit(p.class, p.seed, hour) {
		return rgb{}
	}
	room := roomLights[int(seedDraw(p.seed, 0)*float64(len(roomLights)))]
	return room.Scale(exact.Lerp(0.55, 1, seedDraw(p.seed, 1)) * exact.Lerp(0.65, 1, p.height))
}
