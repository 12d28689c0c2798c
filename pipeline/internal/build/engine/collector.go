package engine

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// How much garbage may gather between collections, in bytes.
const (
	// leastRoom lets most rebuilds run with no collection at all.
	leastRoom = 28 << 20
	// mostRoom, or half of the heap, keeps down the peak of a large town.
	mostRoom = 200 << 20
	// heavyRoom, or a tenth of the heap, is the most beside a heavy step. Collecting often costs little then,
	// since a heap of pixels, samples or vertices has few pointers to follow.
	heavyRoom = 48 << 20
	// leastHeap is what Go takes any smaller heap for.
	leastHeap = 4 << 20
)

var collector pacer

// A pacer sets the garbage collector's pace by the size of the heap, and by what is running.
type pacer struct {
	mutex sync.Mutex
	on    bool
	// heavy counts the steps that hold heavyBytes or more.
	heavy int
}

// PaceCollector hands the process's garbage collector to the engine, unless GOGC is set. It is for a main function.
func PaceCollector() {
	if os.Getenv("GOGC") == "" {
		collector.on = true
		collector.follow()
	}
}

// follow sets the pace now, and after each collection.
func (p *pacer) follow() {
	p.addHeavy(0)
	runtime.AddCleanup(new([64]byte), (*pacer).follow, p)
}

func (p *pacer) addHeavy(steps int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.heavy += steps
	if p.on {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(growth(live[0].Value.Uint64(), p.heavy > 0))
	}
}

// growth is how far a heap of so many live bytes may grow before the next collection, in percent.
func growth(live uint64, heavy bool) int {
	live = max(live, leastHeap)
	room := max(live, leastRoom)
	room = min(room, max(live/2, mostRoom))
	if heavy {
		room = min(room, max(live/10, heavyRoom))
	}
	return int(100 * room / live)
}
