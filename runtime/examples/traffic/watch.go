package main

import (
	"math"

	"github.com/kiln/kiln/runtime/content"
)

// A report is what an onlooker saw. Overlaps counts pairs of cars, once for each step that they touched.
type report struct {
	cars, overlaps, redLights int
	metres, longestWait       float64
}

// watch runs the traffic. It judges by where the cars are, and knows nothing of their claims.
func watch(t *traffic, seconds float64) report {
	const step = 0.1
	seen := report{cars: len(t.cars)}
	boxes := make([]box, len(t.cars))
	for t.seconds < seconds {
		t.step(step)
		for i, c := range t.cars {
			boxes[i] = boxOf(c)
			for _, other := range boxes[:i] {
				if boxes[i].overlaps(other) {
					seen.overlaps++
				}
			}
			moved := float64(c.speed * step)
			past := c.along + length/2 - t.Lanes[c.lanes[0]].Length
			if signal, _ := t.Signal(c.lanes[0], t.seconds); signal == content.SignalRed && past > 0 && past <= moved {
				seen.redLights++
			}
			seen.metres += moved
			seen.longestWait = max(seen.longestWait, c.waited)
		}
	}
	return seen
}

// A box is a car's body. It points along a turn in radians, anticlockwise from +Z.
type box struct {
	at   [3]float64
	turn float64
}

func boxOf(c *car) box {
	const axle = 1.4
	rear, front := c.at(c.along-axle), c.at(c.along+axle)
	return box{c.at(c.along), math.Atan2(front[0]-rear[0], front[2]-rear[2])}
}

// overlaps looks for a side of either box that parts them.
func (a box) overlaps(b box) bool {
	x, y, z := b.at[0]-a.at[0], b.at[1]-a.at[1], b.at[2]-a.at[2]
	if max(math.Abs(x), math.Abs(z)) > length+width || math.Abs(y) > 1.5 {
		return false
	}
	for _, axis := range []float64{a.turn, a.turn + math.Pi/2, b.turn, b.turn + math.Pi/2} {
		if math.Abs(float64(x*math.Sin(axis))+float64(z*math.Cos(axis))) >= a.reach(axis)+b.reach(axis) {
			return false
		}
	}
	return true
}

func (a box) reach(axis float64) float64 {
	sin, cos := math.Sincos(a.turn - axis)
	return float64(math.Abs(cos)*length/2) + float64(math.Abs(sin)*width/2)
}
