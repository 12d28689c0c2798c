// Package wheel finds the wheels of a pictured vehicle, and the ground that it stands on.
package wheel

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sync"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Wheel is a hub and the outer radius of its tyre.
type Wheel struct {
	Hub    pixels.Point
	Radius float64
}

// spokes are the directions in which a wheel is sampled. The first points straight down.
var spokes = sync.OnceValue(func() (all [48]pixels.Point) {
	for k := range all {
		all[k].X, all[k].Y = exact.SinCosDegrees(360 * float64(k) / float64(len(all)))
	}
	return all
})

// searchWidth is the width, in pixels, to which a vehicle is scaled for the first search.
const searchWidth = 200

// Find looks for round things that form the underside of a side view, and gives them from left to right.
func Find(p *image.NRGBA) []Wheel {
	content := pixels.Content(p)
	scale := searchWidth / float64(max(content.Dx(), content.Dy()))
	small := pixels.Resize(pixels.Crop(p, content), pixels.Scaled(content.Dx(), scale), pixels.Scaled(content.Dy(), scale))
	var wheels []Wheel
	for _, w := range bestApart(candidates(small)) {
		hub := w.Hub.Scale(1 / scale).Add(pixels.Point{X: float64(content.Min.X), Y: float64(content.Min.Y)})
		wheels = append(wheels, Snap(p, Wheel{hub, w.Radius / scale}))
	}
	slices.SortFunc(wheels, func(a, b Wheel) int { return cmp.Compare(a.Hub.X, b.Hub.X) })
	return wheels
}

type candidate struct {
	Wheel
	score float64
}

// candidates tries every circle that rests on the underside near the ground.
func candidates(p *image.NRGBA) []candidate {
	edge := underside(p)
	var found []candidate
	for x, bottom := range edge {
		if bottom < 0.85*float64(p.Rect.Dy()) {
			continue
		}
		for radius := 5.0; radius <= min(float64(bottom/2)+1, searchWidth/2); radius += 0.5 {
			w := Wheel{pixels.Point{X: float64(x) + 0.5, Y: bottom - radius}, radius}
			if fit := tread(edge, w); fit > 0.5 {
				found = append(found, candidate{w, fit * (roundness(p, w, 1) + rim(p, w))})
			}
		}
	}
	return found
}

// tread is how closely the underside follows the bottom of a circle, from 0 to 1.
func tread(edge []float64, w Wheel) float64 {
	reach, sum := int(0.7*w.Radius), 0.0
	for dx := -reach; dx <= reach; dx++ {
		if x := int(w.Hub.X) + dx; x >= 0 && x < len(edge) {
			want := w.Hub.Y + math.Sqrt(float64(w.Radius*w.Radius)-float64(dx*dx))
			sum += max(1-math.Abs(edge[x]-want)/(0.5+float64(0.08*w.Radius)), 0)
		}
	}
	return sum / float64(2*reach+1)
}

// roundness is the share of a circle, at some fraction of the wheel's radius, that lies on an edge.
func roundness(p *image.NRGBA, w Wheel, fraction float64) float64 {
	radius, sum := float64(w.Radius*fraction), 0.0
	for k := 0; k < len(spokes()); k += 2 {
		way := spokes()[k]
		inner, outer := pixels.Sample(p, w.Hub.Add(way.Scale(radius-1))), pixels.Sample(p, w.Hub.Add(way.Scale(radius+1)))
		sum += min(inner.Contrast(outer)/60, 1)
	}
	return 2 * sum / float64(len(spokes()))
}

// rim is the roundness of the best circle inside the tyre.
func rim(p *image.NRGBA, w Wheel) float64 {
	best := 0.0
	for radius := max(0.3*w.Radius, 2); radius < min(0.85*w.Radius, w.Radius-2); radius++ {
		best = max(best, roundness(p, w, radius/w.Radius))
	}
	return best
}

// bestApart keeps the best candidates that do not overlap. Past the second, they must be nearly as good and as large.
func bestApart(all []candidate) []Wheel {
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	var kept []Wheel
	for _, c := range all {
		doubtful := c.score < 0.75*all[0].score || c.Radius < 0.6*all[0].Radius
		if c.score < 0.4 || doubtful && len(kept) >= 2 {
			continue
		}
		if !slices.ContainsFunc(kept, func(w Wheel) bool { return w.Hub.Distance(c.Hub) < 0.9*(w.Radius+c.Radius) }) {
			kept = append(kept, c.Wheel)
		}
	}
	return kept
}
