package exact

import "math"

// Taylor terms, enough for full precision within an eighth of a turn.
var (
	sineTerms = []float64{1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800,
		1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000}
	cosineTerms = []float64{1, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800,
		1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000}
	arctanTerms = []float64{1, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15,
		1.0 / 17, -1.0 / 19, 1.0 / 21}
)

// Radians converts degrees.
func Radians(degrees float64) float64 { return float64(degrees * (math.Pi / 180)) }

// Degrees converts radians.
func Degrees(radians float64) float64 { return float64(radians * (180 / math.Pi)) }

// SinCos takes radians. It keeps full precision up to about a million turns.
func SinCos(x float64) (sin, cos float64) {
	// The head has 27 significant bits, so its product with the count of quarter turns is exact.
	const head = 105414357.0 / (1 << 26)
	const tail = math.Pi/2 - head
	quarters := math.Round(x * (2 / math.Pi))
	return turned(x-float64(quarters*head)-float64(quarters*tail), quarters)
}

// SinCosDegrees takes degrees, and gives exactly 0 and ±1 at right angles.
func SinCosDegrees(degrees float64) (sin, cos float64) {
	quarters := math.Round(degrees / 90)
	return turned(Radians(degrees-float64(quarters*90)), quarters)
}

// turned is the sine and cosine of a small angle plus whole quarter turns.
func turned(x, quarters float64) (sin, cos float64) {
	square := float64(x * x)
	sin, cos = float64(x*series(square, sineTerms)), series(square, cosineTerms)
	switch quarters - float64(4*math.Floor(quarters/4)) {
	case 1:
		return cos, 0 - sin
	case 2:
		return 0 - sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Sin takes radians.
func Sin(x float64) float64 { sin, _ := SinCos(x); return sin }

// Cos takes radians.
func Cos(x float64) float64 { _, cos := SinCos(x); return cos }

// Tan takes radians.
func Tan(x float64) float64 { sin, cos := SinCos(x); return sin / cos }

// Atan gives radians.
func Atan(x float64) float64 {
	if math.Abs(x) > 1 {
		return math.Copysign(math.Pi/2, x) - Atan(1/x)
	}
	// Halving the angle twice brings its tangent under 0.2, where the series is short.
	for range 2 {
		x /= 1 + math.Sqrt(1+float64(x*x))
	}
	return float64(4 * x * series(float64(x*x), arctanTerms))
}

// Atan2 is the angle of (x, y) in radians, from -π to π, and 0 for the origin.
func Atan2(y, x float64) float64 {
	switch {
	case x > 0:
		return Atan(y / x)
	case x < 0 && y < 0:
		return Atan(y/x) - math.Pi
	case x < 0:
		return Atan(y/x) + math.Pi
	case y == 0:
		return 0
	}
	return math.Copysign(math.Pi/2, y)
}

// Asin gives radians. It clamps x to -1..1.
func Asin(x float64) float64 {
	x = Clamp(x, -1, 1)
	return Atan2(x, math.Sqrt((1-x)*(1+x)))
}

// Acos gives radians. It clamps x to -1..1.
func Acos(x float64) float64 {
	x = Clamp(x, -1, 1)
	return Atan2(math.Sqrt((1-x)*(1+x)), x)
}
