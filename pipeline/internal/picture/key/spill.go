package key

import "github.com/kiln/kiln/pipeline/internal/picture/pixels"

// A tint has 1 in the channels where the backdrop is strong, and 0 in the others.
type tint pixels.RGB

// tintOf gives the zero tint for a grey backdrop, which spills nothing that can be told apart.
func tintOf(backdrop pixels.RGB) tint {
	if backdrop.Chroma().Length() < colourful {
		return tint{}
	}
	middle := (backdrop.Peak() + min(backdrop.R, backdrop.G, backdrop.B)) / 2
	strong := func(level float64) float64 {
		if level > middle {
			return 1
		}
		return 0
	}
	return tint{strong(backdrop.R), strong(backdrop.G), strong(backdrop.B)}
}

// of is how far c leans to the backdrop's colour, in levels. For green it is G - max(R, B), which is zero
// or less for nearly everything that is not green (Vlahos's colour difference).
func (t tint) of(c pixels.RGB) float64 {
	if t == (tint{}) {
		return 0
	}
	weakest, strongest := 255.0, 0.0
	for _, channel := range [3][2]float64{{t.R, c.R}, {t.G, c.G}, {t.B, c.B}} {
		if channel[0] == 1 {
			weakest = min(weakest, channel[1])
		} else {
			strongest = max(strongest, channel[1])
		}
	}
	return weakest - strongest
}

// limit takes the spill out of c, leaving it no more tinted than the subject's own colour.
func (t tint) limit(c, own pixels.RGB) pixels.RGB {
	excess := max(t.of(c)-max(t.of(own), 0), 0)
	return c.Sub(pixels.RGB(t).Scale(excess))
}
