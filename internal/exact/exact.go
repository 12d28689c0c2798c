// Package exact is maths that gives the same bits on every processor.
//
// The functions of package math differ between architectures, apart from Sqrt, Floor, Round and their
// kin. These are series built from + - * / alone. Every product that meets a sum is wrapped in a
// conversion, because the compiler may otherwise fuse the two and round only once.
package exact

import "math"

// Dot2 is a*b + c*d.
func Dot2(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }

// Dot3 is a*b + c*d + e*f.
func Dot3(a, b, c, d, e, f float64) float64 { return float64(a*b) + float64(c*d) + float64(e*f) }

// Cross is a*b - c*d.
func Cross(a, b, c, d float64) float64 { return float64(a*b) - float64(c*d) }

// Lerp goes from a to b as t goes from 0 to 1.
func Lerp(a, b, t float64) float64 { return float64(a) + float64((float64(b)-float64(a))*t) }

// Clamp limits x to the range lo..hi. NaN becomes lo, so that the result is safe to convert to an integer.
func Clamp(x, lo, hi float64) float64 {
	if x > hi {
		return hi
	}
	if x >= lo {
		return x
	}
	return lo
}

// Smoothstep eases from 0 to 1 as x goes from lo to hi.
func Smoothstep(lo, hi, x float64) float64 {
	t := Clamp((float64(x)-float64(lo))/(float64(hi)-float64(lo)), 0, 1)
	return float64(t * t * (3 - float64(2*t)))
}

// Hypot is the length of (x, y). It does not guard against overflow.
func Hypot(x, y float64) float64 { return math.Sqrt(float64(x*x) + float64(y*y)) }

// Finite reports whether x is neither NaN nor an infinity.
func Finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Round rounds x to a number of decimal places, so that it prints briefly. It never gives -0.
func Round(x float64, places int) float64 {
	scale := math.Pow10(places)
	return math.Round(x*scale)/scale + 0
}

// series evaluates a polynomial whose coefficients are given from the constant term up.
func series(x float64, coefficients []float64) float64 {
	sum := 0.0
	for i := len(coefficients) - 1; i >= 0; i-- {
		sum = float64(sum*x) + coefficients[i]
	}
	return sum
}
