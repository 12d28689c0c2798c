package engine

import (
	"context"
	"runtime/debug"
	"slices"
	"sync"
)

const (
	// slightBytes is a need that is not worth counting.
	slightBytes = 4 << 20
	// heavyBytes is a need at which the garbage that Go usually allows, as much again, would matter.
	heavyBytes = 128 << 20
)

// memory admits the steps of the whole process, whichever build or batch they belong to.
var memory = newAdmission(func() int64 { return machineMemory() / 2 })

// An admission lets steps take memory, eldest first, while all that they need fits a budget. The eldest never waits,
// so a step that is larger than the budget still runs, and steps that ask for more midway cannot lock each other out.
type admission struct {
	budget func() int64
	mutex  sync.Mutex
	// claims are in order of age.
	claims []*claim
	// changed is closed, and replaced, whenever a claim ends.
	changed chan struct{}
}

// A claim is one step's share. It is waiting while it wants more than it holds.
type claim struct{ wanted, held int64 }

func newAdmission(budget func() int64) *admission {
	return &admission{budget: budget, changed: make(chan struct{})}
}

// raise waits until a claim holds so many bytes in all.
func (a *admission) raise(ctx context.Context, c *claim, bytes int64) error {
	if bytes < slightBytes {
		return ctx.Err()
	}
	for {
		admitted, changed := a.try(c, bytes)
		if admitted {
			return ctx.Err()
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (a *admission) try(c *claim, bytes int64) (admitted bool, changed <-chan struct{}) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if bytes <= c.held {
		return true, nil
	}
	if c.wanted == 0 {
		a.claims = append(a.claims, c)
	}
	c.wanted = max(c.wanted, bytes)
	if !a.fits(c) {
		return false, a.changed
	}
	if c.held < heavyBytes && c.wanted >= heavyBytes {
		collector.addHeavy(1)
	}
	c.held = c.wanted
	return true, nil
}

// fits leaves room for what the elder claims are waiting for, so that small steps cannot starve a large one.
func (a *admission) fits(c *claim) bool {
	age := slices.Index(a.claims, c)
	var total int64
	for i, other := range a.claims {
		if i <= age {
			total += other.wanted
		} else {
			total += other.held
		}
	}
	return age == 0 || total <= a.budget()
}

// release ends a claim, once its step has returned.
func (a *admission) release(c *claim) {
	if c.wanted == 0 {
		return
	}
	if c.held >= heavyBytes {
		// The next step must not find this one's garbage still in its place.
		debug.FreeOSMemory()
		collector.addHeavy(-1)
	}
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.claims = slices.DeleteFunc(a.claims, func(other *claim) bool { return other == c })
	close(a.changed)
	a.changed = make(chan struct{})
}
