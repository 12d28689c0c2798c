package store

import (
	"cmp"
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"
)

// A number that came back a bit off would make a cached build differ from a fresh one.
func TestDecodeGivesBackEveryBitOfANumber(t *testing.T) {
	type numbers struct {
		Wide   float64
		Narrow float32
		Whole  uint64
	}
	random := rand.New(rand.NewPCG(1, 1))
	written := []numbers{{math.Copysign(0, -1), math.SmallestNonzeroFloat32, math.MaxUint64}, {math.MaxFloat64, 3.402823e38, 0}}
	for i := range 100_000 {
		x := random.NormFloat64() * math.Pow10(i%40-20)
		if i%3 == 0 {
			x = math.Round(random.NormFloat64()*1e6) / 1e4
		}
		written = append(written, numbers{x, float32(x), random.Uint64()})
	}
	text, err := json.Marshal(written)
	var read []numbers
	if err = cmp.Or(err, Decode(text, &read)); err != nil || len(read) != len(written) {
		t.Fatalf("%d of %d came back: %v", len(read), len(written), err)
	}
	for i, want := range written {
		if read[i] != want || math.Signbit(read[i].Wide) != math.Signbit(want.Wide) {
			t.Fatalf("%v came back as %v", want, read[i])
		}
	}
}
