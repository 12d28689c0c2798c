package farm

import (
	"fmt"
	"sync"
	"time"
)

// timings learn from the workers' reports how long each kind of step takes.
type timings struct {
	mutex          sync.Mutex
	kinds          map[string]timing
	workers        map[string]bool
	steps, batches int
}

type timing struct {
	total time.Duration
	// runs counts the steps that the workers timed, and kept those that stayed for being cheap.
	runs, kept int
}

func (t timing) mean() time.Duration { return t.total / time.Duration(t.runs) }

func (t *timings) add(jobs []job, done report) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.kinds == nil {
		t.kinds, t.workers = map[string]timing{}, map[string]bool{}
	}
	t.workers[done.Worker], t.steps, t.batches = true, t.steps+len(jobs), t.batches+1
	for i, j := range jobs {
		kind := t.kinds[j.Step]
		kind.total, kind.runs = kind.total+done.Results[i].Took, kind.runs+1
		t.kinds[j.Step] = kind
	}
}

// stays reports whether a step is of a kind that has proved cheap. A few of those still travel, in case
// the first were not typical, as the empty cells at a level's edge are not.
func (t *timings) stays(step string, cheap time.Duration) bool {
	const evidence, sampleEvery = 4, 64
	t.mutex.Lock()
	defer t.mutex.Unlock()
	kind := t.kinds[step]
	if kind.runs < evidence || kind.mean() >= cheap {
		return false
	}
	kind.kept++
	t.kinds[step] = kind
	return kind.kept%sampleEvery != 0
}

// split makes batches that are long enough to outweigh their workflows, and short enough to spread.
// Steps of unknown length are spread over a fair number of batches.
func (t *timings) split(tickets []*ticket) (batches [][]*ticket) {
	const target, mostSteps, spread = 400 * time.Millisecond, 256, 16
	t.mutex.Lock()
	defer t.mutex.Unlock()
	guess := target * spread / time.Duration(max(len(tickets), 1))
	start, length := 0, time.Duration(0)
	for i, ticket := range tickets {
		if kind, known := t.kinds[ticket.Step]; known {
			length += kind.mean()
		} else {
			length += guess
		}
		if length >= target || i+1-start == mostSteps || i+1 == len(tickets) {
			batches, start, length = append(batches, tickets[start:i+1]), i+1, 0
		}
	}
	return batches
}

func (t *timings) summary() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.steps == 0 {
		return ""
	}
	return fmt.Sprintf("On the farm: steps %d, batches %d, workers %d.", t.steps, t.batches, len(t.workers))
}
