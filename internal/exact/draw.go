package exact

// A Key names one random draw. The same names give the same number for good, whatever else is drawn,
// so changing this arithmetic reshuffles every user's content.
type Key uint64

// With derives the key of something named within k.
func (k Key) With(name string) Key {
	h := uint64(k) ^ 0xcbf29ce484222325 // FNV-1a
	for i := range len(name) {
		h = (h ^ uint64(name[i])) * 0x100000001b3
	}
	return Key(h).At(len(name))
}

// At derives the key of something numbered within k, such as a repeat or a grid square.
func (k Key) At(n int) Key {
	h := uint64(k) + 0x9e3779b97f4a7c15*(uint64(n)+1) // SplitMix64
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return Key(h ^ h>>31)
}

// Unit is the key's number, above 0 and below 1.
func (k Key) Unit() float64 { return float64((float64(k>>12) + 0.5) / (1 << 52)) }

// Range is the key's number between lo and hi.
func (k Key) Range(lo, hi float64) float64 { return Lerp(lo, hi, k.Unit()) }

// Int is the key's whole number from lo to hi, both included. hi must not be below lo.
func (k Key) Int(lo, hi int) int { return lo + int(uint64(k)%uint64(hi-lo+1)) }

// Pick chooses one of n weighted options by rendezvous hashing (Thaler and Ravishankar), so that
// adding, removing or reordering options leaves every choice among the others as it was.
// It returns -1 when no option has a positive weight.
func (k Key) Pick(n int, option func(i int) (name string, weight float64)) int {
	best, bestScore := -1, 0.0
	for i := range n {
		name, weight := option(i)
		if score := weight / -Log(k.With(name).Unit()); score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}
