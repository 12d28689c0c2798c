package pattern

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// mix adds up tones, each followed by its weight.
func mix(tonesAndWeights ...float64) (sum float64) {
	for i := 0; i < len(tonesAndWeights); i += 2 {
		sum += float64(tonesAndWeights[i] * tonesAndWeights[i+1])
	}
	return sum
}

// within is 1 nearer than one distance, and fades to 0 at another.
func within(distance, full, none float64) float64 { return 1 - exact.Smoothstep(full, none, distance) }

// split gives which of some equal steps a position from 0 to 1 is in, and how far through it.
func split(position float64, steps int) (step int, share float64) {
	scaled := float64(position * float64(steps))
	whole := math.Floor(scaled)
	return wrap(int(whole), steps), scaled - whole
}

func wrap(i, count int) int {
	if i >= 0 && i < count {
		return i
	}
	return (i%count + count) % count
}

// wave runs from -1 to 1 and back, some number of times.
func wave(position float64, times int) float64 {
	_, share := split(position, times)
	return 1 - float64(2*exact.Smoothstep(0, 0.5, math.Abs(share-0.5)))
}

// noise wanders smoothly between the values on a grid, which wraps round.
type noise struct {
	columns, rows int
	values        []float64
}

// newNoise has values from -1 to 1.
func newNoise(key exact.Key, columns, rows int) noise {
	n := noise{columns, rows, make([]float64, columns*rows)}
	for i := range n.values {
		n.values[i] = key.At(columns).At(i).Range(-1, 1)
	}
	return n
}

func (n noise) at(u, v float64) float64 {
	left, across := split(u, n.columns)
	top, down := split(v, n.rows)
	right, across := wrap(left+1, n.columns), exact.Smoothstep(0, 1, across)
	upper, lower := n.values[top*n.columns:], n.values[wrap(top+1, n.rows)*n.columns:]
	return exact.Lerp(exact.Lerp(upper[left], upper[right], across), exact.Lerp(lower[left], lower[right], across), exact.Smoothstep(0, 1, down))
}

// A unit is a point of one brick, slab or tile. Its distances to the edges are in heights of a course.
type unit struct {
	key                      exact.Key
	left, right, top, bottom float64
}

// tone is the unit's own, from -1 to 1. Most are near zero, and a few stand out.
func (u unit) tone() float64 {
	tone := u.key.Range(-1, 1)
	return float64(tone * exact.Lerp(0.5, 1, tone*tone))
}

// edge is the distance to the unit's outline, with its corners rounded.
func (u unit) edge(radius float64) float64 {
	x, y := radius-min(u.left, u.right), radius-min(u.top, u.bottom)
	return radius - exact.Hypot(max(x, 0), max(y, 0)) - min(max(x, y), 0)
}

// relief lights the top and left edges, and shades the others, as a chamfer of some width would.
func (u unit) relief(width float64) float64 {
	return mix(within(u.top, 0, width), 1, within(u.left, 0, width), 0.4, within(u.bottom, 0, width), -1, within(u.right, 0, width), -0.4)
}

// A bond lays units in courses, each half a unit along from the last.
type bond struct {
	key            exact.Key
	courses, units int
	// ragged is how far a joint may stray, as a share of a unit.
	ragged float64
	// stacked puts the joints of all courses in line.
	stacked bool
}

func (b bond) at(u, v float64) unit {
	course, down := split(v, b.courses)
	key := b.key.At(course)
	if !b.stacked {
		u += float64(float64(course%2) / float64(2*b.units))
	}
	i, across := split(u, b.units)
	joint := func(step int) float64 {
		return float64(step) + key.At(wrap(i+step, b.units)).At(0).Range(-b.ragged, b.ragged)
	}
	first := 0
	if across < joint(0) {
		first = -1
	} else if across >= joint(1) {
		first = 1
	}
	length := float64(b.courses) / float64(b.units)
	left, right := float64((across-joint(first))*length), float64((joint(first+1)-across)*length)
	return unit{key.At(wrap(i+first, b.units)).At(1), left, right, down, 1 - down}
}

// A scatter has one site in each square of a grid, which wraps round.
type scatter struct {
	columns, rows int
	sites         []site
}

// A site is seen from some point: x and y are its offset from there, in squares.
type site struct {
	key  exact.Key
	x, y float64
}

func newScatter(key exact.Key, columns, rows int) scatter {
	s := scatter{columns, rows, make([]site, columns*rows)}
	for i := range s.sites {
		own := key.At(columns).At(i)
		s.sites[i] = site{own, own.At(0).Range(0.1, 0.9), own.At(1).Range(0.1, 0.9)}
	}
	return s
}

// around lists the sites of the nine squares about a point.
func (s scatter) around(u, v float64) (sites [9]site) {
	column, across := split(u, s.columns)
	row, down := split(v, s.rows)
	for i := range sites {
		x, y := i%3-1, i/3-1
		sites[i] = s.sites[wrap(row+y, s.rows)*s.columns+wrap(column+x, s.columns)]
		sites[i].x += float64(x) - across
		sites[i].y += float64(y) - down
	}
	return sites
}

// stone gives the nearest site, and the distance to the edge of the ground that is nearest to it. Rounding blunts the corners.
func (s scatter) stone(u, v, rounding float64) (nearest site, edge float64) {
	sites := s.around(u, v)
	squared := func(s site) float64 { return exact.Dot2(s.x, s.x, s.y, s.y) }
	nearest = sites[0]
	for _, other := range sites {
		if squared(other) < squared(nearest) {
			nearest = other
		}
	}
	edge = 1
	for _, other := range sites {
		if other != nearest {
			border := (squared(other) - squared(nearest)) / (2 * exact.Hypot(other.x-nearest.x, other.y-nearest.y))
			overlap := max(rounding-math.Abs(edge-border), 0)
			edge = min(edge, border) - overlap*overlap/(4*rounding)
		}
	}
	return nearest, edge
}

// specks is the tone of some grit: a light or dark dot of about a radius in some share of the squares, and zero elsewhere.
func (s scatter) specks(u, v, radius, share float64) float64 {
	column, across := split(u, s.columns)
	row, down := split(v, s.rows)
	speck := s.sites[row*s.columns+column]
	if speck.key.At(2).Unit() > share {
		return 0
	}
	distance := exact.Hypot(exact.Lerp(radius, 1-radius, speck.x)-across, exact.Lerp(radius, 1-radius, speck.y)-down)
	return float64(within(distance, radius/3, radius) * speck.key.At(3).Range(-1, 1))
}
