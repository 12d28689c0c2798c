package engine

import "testing"

func TestTheHeapGrowsByItsSizeAndLessBesideAHeavyStep(t *testing.T) {
	for _, c := range []struct {
		megabytes    uint64
		usual, heavy int
	}{{0, 700, 700}, {14, 200, 200}, {96, 100, 50}, {250, 80, 19}, {900, 50, 10}} {
		if usual, heavy := growth(c.megabytes<<20, false), growth(c.megabytes<<20, true); usual != c.usual || heavy != c.heavy {
			t.Errorf("%d MB may grow by %d%%, and by %d%% beside a heavy step", c.megabytes, usual, heavy)
		}
	}
}
