package exact

import (
	"math"
	"strconv"
	"testing"
)

func TestSeriesAgreeWithPackageMath(t *testing.T) {
	for name, f := range map[string]struct {
		got, want func(float64) float64
		lo, hi    float64
	}{
		"Sin": {Sin, math.Sin, -1e4, 1e4}, "Cos": {Cos, math.Cos, -7, 7}, "Tan": {Tan, math.Tan, -1.5, 1.5},
		"Atan": {Atan, math.Atan, -9, 9}, "Asin": {Asin, math.Asin, -1, 1}, "Acos": {Acos, math.Acos, -1, 1},
		"Exp": {Exp, math.Exp, -50, 50}, "Log": {Log, math.Log, 0, 1e3}, "Log10": {Log10, math.Log10, 0, 2},
		"Atan2":  {func(a float64) float64 { return Atan2(math.Sincos(a)) }, func(a float64) float64 { return a }, -3.14, 3.14},
		"Pow":    {func(x float64) float64 { return Pow(x, 2.4) }, func(x float64) float64 { return math.Pow(x, 2.4) }, 0, 9},
		"Linear": {func(x float64) float64 { return SRGB(Linear(x)) }, func(x float64) float64 { return x }, 0.05, 1},
	} {
		for i := range 2000 {
			x := Key(1).At(i).Range(f.lo, f.hi)
			if got, want := f.got(x), f.want(x); !(math.Abs(got-want) <= 1e-13*max(1, math.Abs(want))) {
				t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
	}
}

func TestRightAnglesAreExact(t *testing.T) {
	for degrees, want := range map[float64][2]float64{0: {0, 1}, 90: {1, 0}, 180: {0, -1}, -90: {-1, 0}, 450: {1, 0}} {
		if sin, cos := SinCosDegrees(degrees); sin != want[0] || cos != want[1] {
			t.Errorf("SinCosDegrees(%v) = %v, %v", degrees, sin, cos)
		}
	}
}

func TestRoundGivesNoNegativeZero(t *testing.T) {
	if math.Signbit(Round(-0.00001, 3)) {
		t.Error("Round gave -0")
	}
}

func TestAFifthOptionTakesAFifthAndMovesNothingElse(t *testing.T) {
	option := func(i int) (string, float64) { return strconv.Itoa(i), 1 }
	moved := 0
	for i := range 10000 {
		key := Key(7).With("lot-" + strconv.Itoa(i))
		if before, after := key.Pick(4, option), key.Pick(5, option); after == 4 {
			moved++
		} else if before != after {
			t.Fatalf("lot %d went from option %d to %d", i, before, after)
		}
	}
	if moved < 1850 || moved > 2150 {
		t.Errorf("the fifth option took %d of 10000", moved)
	}
}
