package key

import (
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// A zone says what a pixel shows.
type zone uint8

const (
	solid zone = iota // subject alone
	empty             // backdrop alone
	mixed             // some of each
)

// speckDistance is how far from the backdrop, in levels, noise, a JPEG's ringing or a narrow gap may lie.
const speckDistance = 48

// distance is how far pixel i is from the backdrop.
func (k *keyer) distance(i int) float64 { return float64(k.distances[i]) }

func (k *keyer) is(z zone) func(int) bool { return func(i int) bool { return k.zones[i] == z } }

// findEmpty marks the backdrop wherever it shows, so gaps that the subject encloses are cleared too.
func (k *keyer) findEmpty() {
	for i := range k.zones {
		if pixels.Alpha(k.source, i) > 0 {
			k.distances[i] = float32(pixels.Color(k.source, i).Distance(k.backdrop.at(i)))
		}
		if k.distance(i) <= k.backdrop.tolerance {
			k.zones[i] = empty
		}
	}
	// Noise and blotches: whatever never gets far from the backdrop's colour, unless the backdrop is a
	// grey, which a subject's own colours come close to.
	limit := max(speckDistance, 2*k.backdrop.tolerance)
	if k.tint == (tint{}) {
		limit = 2 * k.backdrop.tolerance
	}
	labels, pieces := k.grid.Pieces(k.is(solid))
	distinct := make([]bool, len(pieces))
	for i, label := range labels {
		if label >= 0 && k.distance(i) > limit {
			distinct[label] = true
		}
	}
	for i, label := range labels {
		if label >= 0 && !distinct[label] {
			k.zones[i] = empty
		}
	}
	k.openNarrowGaps(limit)
}

// openNarrowGaps clears gaps so thin that none of their pixels is pure backdrop. A patch with an inside
// is part of the subject.
func (k *keyer) openNarrowGaps(limit float64) {
	faint := func(i int) bool { return k.distance(i) <= limit }
	labels, pieces := k.grid.Pieces(faint)
	keep := make([]bool, len(pieces))
	for i, label := range labels {
		if label < 0 || keep[label] {
			continue
		}
		count := 0
		for j := range k.grid.Around(i, 2) {
			if labels[j] == label {
				count++
			}
		}
		keep[label] = k.zones[i] == empty || count == 25
	}
	for i, label := range labels {
		if label >= 0 && !keep[label] && k.tint != (tint{}) {
			k.zones[i] = empty
		}
	}
}

// findMixed marks the pixels next to the backdrop, and follows soft edges as far in as they go.
// shore lists the empty pixels that touch the subject.
func (k *keyer) findMixed(shore []int) {
	k.outside = k.grid.Nearest(k.is(empty))
	var haze []int
	k.grid.Flood(shore, func(from, to int) bool {
		if k.zones[to] != solid {
			return false
		}
		if deep := k.depth(to) > k.profile.band; deep && k.hazy(from, to) {
			k.zones[to], haze = mixed, append(haze, to)
		} else if !deep || k.climbs(to) {
			k.zones[to] = mixed
		}
		return k.zones[to] == mixed
	})
	// The subject has an edge against haze too, as where a tyre stands in its shadow.
	for _, i := range haze {
		for j := range k.grid.Around(i, int(k.profile.band)) {
			if k.zones[j] == solid {
				k.zones[j] = mixed
			}
		}
	}
	k.inside = k.grid.Nearest(k.is(solid))
}

// depth is how far pixel i is from the backdrop, in pixels.
func (k *keyer) depth(i int) float64 {
	return k.grid.Centre(i).Distance(k.grid.Centre(int(k.outside[i])))
}

// inward is the pixel that lies some way further from the backdrop than pixel i.
func (k *keyer) inward(i int, by float64) int {
	at := k.grid.Centre(i)
	return k.grid.Index(at.Add(at.Sub(k.grid.Centre(int(k.outside[i]))).Scale(by / k.depth(i))))
}

// climbs reports whether, further in, the colour carries on straight away from the backdrop's.
func (k *keyer) climbs(i int) bool {
	c := pixels.Color(k.source, i)
	ahead := pixels.Color(k.source, k.inward(i, 1.5+float64(k.depth(i)/4))).Sub(c)
	return ahead.Length() > k.backdrop.tolerance && ahead.Cosine(c.Sub(k.backdrop.at(i))) > k.profile.straight
}

// hazy recognises smoke and shadows: they keep the backdrop's hue, and have no edge.
func (k *keyer) hazy(from, to int) bool {
	c, behind := pixels.Color(k.source, to), k.backdrop.at(to)
	_, shaded := k.shadow(to)
	return k.tint.of(c) > k.backdrop.tolerance && (shaded || c.Chroma().Cosine(behind.Chroma()) > 0.985) &&
		c.Distance(pixels.Color(k.source, from)) < 12+k.backdrop.tolerance
}
