package roof

import (
	"cmp"
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// profile is a roof's cross-section: its bends by rising depth, from the eaves to the top.
type profile []bend

type bend struct {
	depth, height float64
	// glazed marks the slope that leads to this bend as glass.
	glazed bool
}

// span is what a profile has to cross. Depth and height count from the wall line.
type span struct {
	// run is the greatest depth, and slope the tangent of the pitch.
	run, slope float64
	// steps is how many facets make a curve.
	steps int
	Definition
}

// profiler gives the bends after the one at the wall line.
type profiler func(s span) profile

func straight(s span) profile { return profile{{depth: s.run, height: float64(s.run * s.slope)}} }

// attic is a mansard: a steep storey, then a shallow top.
func attic(s span) profile {
	const storey, topSlope = 2.6, 0.22
	return broken(s, min(storey/s.slope, s.run/2), topSlope)
}

// barn is a gambrel, whose steep part keeps its share of any span.
func barn(s span) profile { return broken(s, 0.35*s.run, 0.45) }

func broken(s span, depth, topSlope float64) profile {
	knee := float64(depth * s.slope)
	top := knee + float64((s.run-float64(depth))*min(topSlope, s.slope/2))
	return profile{{depth: depth, height: knee}, {depth: s.run, height: top}}
}

// arched is an arc of a circle, which is stretched upwards once it would pass a half circle.
// Its pitch is that of the line from the wall to the crown.
func arched(s span) profile {
	rise := cmp.Or(s.Height, float64(s.run*s.slope))
	sweep := float64(2 * exact.Atan(min(rise/s.run, 1)))
	wide, low := exact.SinCos(sweep)
	arc := make(profile, s.steps)
	for i := range arc {
		sin, cos := exact.SinCos(sweep * float64(s.steps-1-i) / float64(s.steps))
		arc[i] = bend{depth: float64(s.run * (1 - sin/wide)), height: rise * (cos - low) / (1 - low)}
	}
	return arc
}

// toothed repeats a long slope and a steep light. The teeth end at the back wall.
func toothed(s span) profile {
	const usualWidth, lightShare = 6, 0.1
	length := s.run - s.Overhang
	count := cmp.Or(s.Teeth, int(exact.Clamp(math.Round(length/usualWidth), 2, 100)))
	width := length / float64(count)
	var teeth profile
	for i := range count {
		end := float64(width * float64(i+1))
		crest := bend{depth: end - float64(width*lightShare), height: float64(width * (1 - lightShare) * s.slope)}
		teeth = append(teeth, crest, bend{depth: end, glazed: true})
	}
	if s.Overhang > 0 {
		teeth = append(teeth, bend{depth: s.run})
	}
	return teeth
}

// top is the greatest height.
func (p profile) top() float64 {
	top := 0.0
	for _, b := range p {
		top = max(top, b.height)
	}
	return top
}

// stretched is p made as high as asked.
func (p profile) stretched(height float64) profile {
	scale := height / p.top()
	for i := range p {
		p[i].height = float64(p[i].height * scale)
	}
	return p
}

// withEaves makes p start at the edge of an overhang, on top of the fascia. A steep roof flares out
// over its walls, as builders make it, so that its eaves are not a storey deep.
func (p profile) withEaves(overhang float64) profile {
	if overhang == 0 {
		return append(profile{{}}, p...)
	}
	const steep, flared = 1.25, 0.55
	slope := p[0].height / p[0].depth
	if slope > steep {
		slope, p = flared, append(profile{{}}, p...)
	}
	whole := profile{{height: fasciaDepth}}
	for _, b := range p {
		whole = append(whole, bend{b.depth + overhang, b.height + fasciaDepth + float64(overhang*slope), b.glazed})
	}
	return whole
}

// flared makes p sag between its eaves and its top. Long slopes are first cut into some steps.
func (p profile) flared(flare float64, steps int) profile {
	if flare == 0 {
		return p
	}
	foot, rise, run := p[0].height, p.top()-p[0].height, p[len(p)-1].depth
	sagging := profile{p[0]}
	for i, to := range p[1:] {
		pieces := math.Ceil(float64(steps)*(to.depth-p[i].depth)/run - 1e-6)
		for piece := 1.0; piece <= max(pieces, 1); piece++ {
			back := 1 - piece/max(pieces, 1)
			share := (exact.Lerp(to.height, p[i].height, back) - foot) / rise
			// The eaves keep a fifth of their slope, to shed the rain.
			share = exact.Lerp(share, float64(share*share), 0.8*flare)
			sagging = append(sagging, bend{exact.Lerp(to.depth, p[i].depth, back), foot + float64(share*rise), to.glazed})
		}
	}
	return sagging
}

// at is the height at a depth.
func (p profile) at(depth float64) float64 {
	i := 1
	for i < len(p)-1 && p[i].depth < depth {
		i++
	}
	return exact.Lerp(p[i-1].height, p[i].height, exact.Clamp((depth-p[i-1].depth)/(p[i].depth-p[i-1].depth), 0, 1))
}

// steepest is the greatest slope.
func (p profile) steepest() float64 {
	slope := 0.0
	for i := 1; i < len(p); i++ {
		slope = max(slope, math.Abs(p[i].height-p[i-1].height)/(p[i].depth-p[i-1].depth))
	}
	return slope
}
