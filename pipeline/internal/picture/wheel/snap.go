package wheel

import (
	"image"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Snap moves a rough guess to the hub about which the spun wheel wobbles least, and measures its tyre.
// The guess may be off by nearly half the radius.
func Snap(p *image.NRGBA, guess Wheel) Wheel {
	w := guess
	for step, reach := guess.Radius/12, 6; step > 0.04; step, reach = step/2, 1 {
		// Wide rings find the neighbourhood, and narrow ones the exact spot.
		centre, ring, best := w.Hub, max(1.5*step, guess.Radius/60, 0.75), -1.0
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				hub := centre.Add(pixels.Point{X: float64(dx), Y: float64(dy)}.Scale(step))
				if s := sharpness(p, hub, 1.15*guess.Radius, ring); s > best {
					w.Hub, best = hub, s
				}
			}
		}
	}
	w.Radius = tyre(p, w)
	return w
}

// spun is the colour that a circle blurs to when the wheel spins.
func spun(p *image.NRGBA, hub pixels.Point, radius float64) (mean pixels.Ink) {
	for _, way := range spokes() {
		mean = mean.Plus(pixels.Sample(p, hub.Add(way.Scale(radius))), 1/float64(len(spokes())))
	}
	return mean
}

// sharpness is how crisp the rings of the spun wheel are. A wheel that wobbles smears them.
// Spokes blur evenly about the true hub, so they do not mislead it.
func sharpness(p *image.NRGBA, hub pixels.Point, radius, ring float64) float64 {
	sum := 0.0
	inner, middle := spun(p, hub, 0), spun(p, hub, ring/2)
	for r := ring; r <= radius; r += float64(ring / 2) {
		outer := spun(p, hub, r)
		contrast := outer.Contrast(inner)
		sum, inner, middle = sum+float64(contrast*contrast*r), middle, outer
	}
	return sum
}

// tyre measures from the hub to where the silhouette ends below it. Where the picture has no such
// edge, it takes the crispest ring near the guess.
func tyre(p *image.NRGBA, w Wheel) float64 {
	const step = 0.1
	var radii []float64
	for k := -4; k <= 4; k++ {
		way := spokes()[(k+len(spokes()))%len(spokes())]
		for r := 0.6 * w.Radius; r < 1.6*w.Radius; r += step {
			if pixels.Sample(p, w.Hub.Add(way.Scale(r))).A >= solid && pixels.Sample(p, w.Hub.Add(way.Scale(r+step))).A < solid {
				radii = append(radii, r+step/2+solid-0.5)
			}
		}
	}
	if len(radii) >= 5 {
		return pixels.Quantile(radii, 0.5)
	}
	radius, best := w.Radius, 0.0
	for r := 0.8 * w.Radius; r < 1.25*w.Radius; r += 0.25 {
		if contrast := spun(p, w.Hub, r-0.75).Contrast(spun(p, w.Hub, r+0.75)); contrast > best {
			radius, best = r, contrast
		}
	}
	return radius
}
