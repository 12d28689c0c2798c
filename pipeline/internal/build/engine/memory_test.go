package engine

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

const megabyte = 1 << 20

// withBudget must be called inside the test's bubble.
func withBudget(t *testing.T, megabytes int64) {
	usual := memory
	memory = newAdmission(func() int64 { return megabytes * megabyte })
	t.Cleanup(func() { memory = usual })
}

// startsOf starts a step each millisecond, which asks for its needs in turn and holds each for a second.
// It gives the second in which each step was granted its last.
func startsOf(t *testing.T, needs [][]int64) []int {
	starts, begun := make([]int, len(needs)), time.Now()
	var steps sync.WaitGroup
	for i := range needs {
		step := Define("hungry", func(task *Task, _ int) (int, error) {
			for _, need := range needs[i] {
				if err := task.Need(need * megabyte); err != nil {
					return 0, err
				}
				starts[i] = int(time.Since(begun).Seconds())
				time.Sleep(time.Second)
			}
			return 0, nil
		})
		steps.Go(func() {
			if _, err := Execute(t.Context(), step, []byte("0"), nil); err != nil {
				t.Error(err)
			}
		})
		time.Sleep(time.Millisecond)
	}
	steps.Wait()
	return starts
}

func TestStepsAreAdmittedByMemory(t *testing.T) {
	for _, c := range []struct {
		name   string
		needs  [][]int64
		starts []int
	}{
		{"those that fit run together", [][]int64{{40}, {40}, {40}}, []int{0, 0, 1}},
		{"one past the budget runs alone", [][]int64{{10}, {120}, {10}}, []int{0, 1, 2}},
		{"small ones do not overtake a large one", [][]int64{{50}, {90}, {20}}, []int{0, 1, 2}},
		{"slight ones never wait", [][]int64{{120}, {1}}, []int{0, 0}},
		{"two that grow do not lock", [][]int64{{40, 90}, {40, 90}}, []int{1, 2}},
	} {
		synctest.Test(t, func(t *testing.T) {
			withBudget(t, 100)
			if starts := startsOf(t, c.needs); !slices.Equal(starts, c.starts) {
				t.Errorf("%s: they started at %v s, not %v", c.name, starts, c.starts)
			}
		})
	}
}

// blank stands for a store that holds every blob.
type blank struct{}

func (blank) Read(store.Blob) ([]byte, error) { return nil, nil }
func (blank) Put([]byte) (store.Blob, error)  { return store.Blob{}, nil }

func TestReadingALargeBlobWaitsForMemoryUntilInterrupted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		withBudget(t, 100)
		elder := new(claim)
		if err := memory.raise(t.Context(), elder, 60*megabyte); err != nil {
			t.Fatal(err)
		}
		reader := Define("reader", func(task *Task, _ int) ([]byte, error) { return task.Read(store.Blob{Size: 30 * megabyte}) })
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		if _, err := Execute(ctx, reader, []byte("0"), blank{}); !errors.Is(err, context.DeadlineExceeded) || len(memory.claims) != 1 {
			t.Errorf("got %v, and %d claims are left", err, len(memory.claims))
		}
	})
}

func TestAStepThatIgnoresAnInterruptIsLeftBehindAndStoresNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stored := make(chan error)
		deaf := Define("deaf", func(task *Task, _ int) (int, error) {
			time.Sleep(time.Hour)
			_, err := task.Put(nil)
			stored <- err
			return 0, nil
		})
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		defer stop()
		start := time.Now()
		_, err := Execute(ctx, deaf, []byte("0"), blank{})
		if late := time.Since(start) - time.Minute; late > time.Second || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("it stopped %v late, with %v", late, err)
		}
		if <-stored == nil {
			t.Error("it could still store a blob")
		}
	})
}
