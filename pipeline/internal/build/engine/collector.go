package engine

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
)

// How far the heap may grow between collections, in percent.
const (
	// firstGrowth lets the heap reach 32 MB, not 4, before the first collection. Most rebuilds then need none.
	firstGrowth = 800
	usualGrowth = 100
	// heavyGrowth costs little, since a heap of pixels, samples or vertices has few pointers to follow.
	heavyGrowth = 10
)

var collector pacer

// A pacer sets the garbage collector's pace by what is running.
type pacer struct {
	mutex sync.Mutex
	on    bool
	// heavy counts the steps that hold heavyBytes or more.
	heavy int
}

// PaceCollector hands the process's garbage collector to the engine, unless GOGC is set. It is for a main function.
func PaceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	collector.on = true
	debug.SetGCPercent(firstGrowth)
	// After the first collection, adding no step sets the usual pace.
	runtime.AddCleanup(new([64]byte), collector.addHeavy, 0)
}

func (p *pacer) addHeavy(steps int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.heavy += steps
	switch {
	case !p.on:
	case p.heavy > 0:
		debug.SetGCPercent(heavyGrowth)
	default:
		debug.SetGCPercent(usualGrowth)
	}
}
