package bulk

import (
	"runtime"
	"testing"
)

func TestOnlyALargeSliceCollectsFirst(t *testing.T) {
	for n, want := range map[int]uint32{1000: 0, large / 4: 1} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		made := Make[int32](n)
		runtime.ReadMemStats(&after)
		if collections := after.NumForcedGC - before.NumForcedGC; len(made) != n || collections != want {
			t.Errorf("%d values of %d took %d collections", len(made), n, collections)
		}
	}
}

func TestGrowingKeepsTheListAndCollectsOnlyToMoveALargeOne(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	list := Grow([]byte("kiln"), 1000)
	list = Grow(list, large)
	list = Grow(list, large)
	runtime.ReadMemStats(&after)
	if collections := after.NumForcedGC - before.NumForcedGC; string(list) != "kiln" || cap(list) < large+4 || collections != 1 {
		t.Errorf("%q has room for %d, after %d collections", list, cap(list), collections)
	}
}
