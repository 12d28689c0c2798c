// Package pixels holds the plain operations that every picture recipe is made of. A picture is an
// *image.NRGBA with its corner at the origin and no gaps between its rows, so pixel i starts at Pix[4*i].
// Coordinates count from the top left corner, and the middle of the first pixel is (0.5, 0.5).
package pixels

import (
	"fmt"
	"image"
	"math"
	"slices"
)

// RGB is a colour in sRGB levels, from 0 to 255.
type RGB struct{ R, G, B float64 }

// White is the brightest colour.
var White = RGB{255, 255, 255}

// RGBOf drops the alpha of a colour that a recipe gives.
func RGBOf(c [4]uint8) RGB { return RGB{float64(c[0]), float64(c[1]), float64(c[2])} }

// Add sums channel by channel.
func (a RGB) Add(b RGB) RGB { return RGB{a.R + b.R, a.G + b.G, a.B + b.B} }

// Sub subtracts channel by channel.
func (a RGB) Sub(b RGB) RGB { return RGB{a.R - b.R, a.G - b.G, a.B - b.B} }

// Scale multiplies every channel.
func (a RGB) Scale(s float64) RGB { return RGB{float64(a.R * s), float64(a.G * s), float64(a.B * s)} }

// Dot treats colours as vectors.
func (a RGB) Dot(b RGB) float64 { return float64(a.R*b.R) + float64(a.G*b.G) + float64(a.B*b.B) }

// Length treats the colour as a vector.
func (a RGB) Length() float64 { return math.Sqrt(a.Dot(a)) }

// Distance is how far apart two colours are, in levels.
func (a RGB) Distance(b RGB) float64 { return a.Sub(b).Length() }

// Lerp goes from a to b as t goes from 0 to 1.
func (a RGB) Lerp(b RGB, t float64) RGB { return a.Add(b.Sub(a).Scale(t)) }

// Luma is the brightness that JPEG and WebP keep at full resolution.
func (a RGB) Luma() float64 { return a.Dot(RGB{0.299, 0.587, 0.114}) }

// Peak is the strongest channel.
func (a RGB) Peak() float64 { return max(a.R, a.G, a.B) }

// Chroma is what is left when the grey is taken out.
func (a RGB) Chroma() RGB {
	grey := (a.R + a.G + a.B) / 3
	return a.Sub(RGB{grey, grey, grey})
}

// Cosine is 1 for vectors that point the same way, and 0 when either has no length.
func (a RGB) Cosine(b RGB) float64 {
	lengths := math.Sqrt(a.Dot(a) * b.Dot(b))
	if lengths == 0 {
		return 0
	}
	return a.Dot(b) / lengths
}

// Rounded is the nearest colour that a file can hold.
func (a RGB) Rounded() RGB { return RGB{float64(Level(a.R)), float64(Level(a.G)), float64(Level(a.B))} }

// Hex spells the colour as #rrggbb.
func (a RGB) Hex() string { return fmt.Sprintf("#%02x%02x%02x", Level(a.R), Level(a.G), Level(a.B)) }

// Level rounds to the nearest level from 0 to 255. NaN gives 0.
func Level(x float64) uint8 {
	if x > 0 {
		return uint8(min(x, 255) + 0.5)
	}
	return 0
}

// Color is the colour of pixel i.
func Color(p *image.NRGBA, i int) RGB { return RGBOf([4]uint8(p.Pix[4*i:])) }

// Alpha is the opacity of pixel i.
func Alpha(p *image.NRGBA, i int) uint8 { return p.Pix[4*i+3] }

// Set writes pixel i. A clear pixel is stored as black, so that what cannot be seen changes no hash.
func Set(p *image.NRGBA, i int, c RGB, alpha uint8) {
	if alpha == 0 {
		c = RGB{}
	}
	copy(p.Pix[4*i:], []uint8{Level(c.R), Level(c.G), Level(c.B), alpha})
}

// Quantile sorts values, and gives the one that the fraction q of them lie below. It is 0 for none.
func Quantile(values []float64, q float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[min(int(q*float64(len(values))), len(values)-1)]
}

// Median is the middle level of each channel.
func Median(colors []RGB) RGB {
	r, g, b := make([]float64, len(colors)), make([]float64, len(colors)), make([]float64, len(colors))
	for i, c := range colors {
		r[i], g[i], b[i] = c.R, c.G, c.B
	}
	return RGB{Quantile(r, 0.5), Quantile(g, 0.5), Quantile(b, 0.5)}
}
