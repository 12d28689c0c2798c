package exact

import "math"

var (
	expTerms = []float64{1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320,
		1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800}
	artanhTerms = []float64{1, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15,
		1.0 / 17, 1.0 / 19, 1.0 / 21}
)

// Exp is e to the power x.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	const head = 46516320.0 / (1 << 26)
	const tail = math.Ln2 - head
	x = Clamp(x, -800, 800)
	doublings := math.Round(x * math.Log2E)
	rest := x - float64(doublings*head) - float64(doublings*tail)
	return math.Ldexp(series(rest, expTerms), int(doublings))
}

// Log is the natural logarithm.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	case !Finite(x):
		return x
	}
	fraction, doublings := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, doublings = float64(fraction*2), doublings-1
	}
	s := (fraction - 1) / (fraction + 1)
	return float64(2*s*series(float64(s*s), artanhTerms)) + float64(float64(doublings)*math.Ln2)
}

// Log10 is the logarithm to base ten.
func Log10(x float64) float64 { return float64(Log(x) * math.Log10E) }

// Pow is x to the power y, for x of zero or more.
func Pow(x, y float64) float64 {
	if y == 0 {
		return 1
	}
	return Exp(float64(y * Log(x)))
}

// Linear converts an sRGB level, from 0 to 1, into light.
func Linear(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return Pow((level+0.055)/1.055, 2.4)
}

// SRGB converts light, from 0 to 1, into an sRGB level.
func SRGB(light float64) float64 {
	if light <= 0.0031308 {
		return float64(light * 12.92)
	}
	return float64(1.055*Pow(light, 1/2.4)) - 0.055
}
