package farm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// labourer is a worker process. Its disk only saves it from downloading an input twice.
type labourer struct {
	settings
	bucket *store.Bucket
	disk   store.Disk
	cap    int64
	log    *slog.Logger
}

// serve takes batches until the context ends. A batch's steps run one after another, so a worker
// holds no more batches than it has processors, and leaves the rest to others.
func (w *labourer) serve(ctx context.Context, jobs int) error {
	w.temporal.Logger = troubles{w.log}
	temporal, err := w.dial(ctx)
	if err != nil {
		return err
	}
	defer temporal.Close()
	fatal := make(chan error, 1)
	polling := worker.New(temporal, w.queue, worker.Options{
		MaxConcurrentActivityExecutionSize: jobs, MaxHeartbeatThrottleInterval: heartbeat,
		StickyScheduleToStartTimeout: time.Second, DeadlockDetectionTimeout: silence,
		OnFatalError: func(err error) { fatal <- err },
	})
	polling.RegisterWorkflowWithOptions(runBatch, workflow.RegisterOptions{Name: batchWorkflow})
	polling.RegisterWorkflowWithOptions(answerRollCall, workflow.RegisterOptions{Name: rollCallWorkflow})
	polling.RegisterActivityWithOptions(w.take, activity.RegisterOptions{Name: batchActivity})
	if err := polling.Start(); err != nil {
		return err
	}
	defer polling.Stop()
	w.log.Info("ready", "queue", w.queue, "jobs", jobs, "cache", w.bucket)
	select {
	case <-ctx.Done():
		return nil
	case err := <-fatal:
		return err
	}
}

// troubles is a log that leaves out Temporal's chatter.
type troubles struct{ *slog.Logger }

func (troubles) Info(string, ...any) {}

// take runs one batch. Its error is this machine's or the cache's, and another worker may do better.
func (w *labourer) take(ctx context.Context, order store.Blob) (store.Blob, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		// A heartbeat is also how a worker learns that the build was interrupted.
		for beat := time.Tick(heartbeat); ctx.Err() == nil; <-beat {
			activity.RecordHeartbeat(ctx)
		}
	}()
	defer w.disk.TrimIfDue(w.cap)
	defer w.disk.Hold(ctx)()
	shared := store.NewShared(ctx, w.bucket, w.disk, false)
	answer, err := w.fulfil(ctx, shared, order)
	if trouble := shared.Wait(); err != nil {
		if ctx.Err() != nil {
			w.log.Info("batch cancelled", "batch", order.Digest.String()[:12])
		}
		return answer, cmp.Or(ctx.Err(), trouble, err)
	}
	return answer, nil
}

func (w *labourer) fulfil(ctx context.Context, shared *store.Shared, order store.Blob) (store.Blob, error) {
	var jobs []job
	text, err := collect(w.disk, shared, order, &jobs)
	if err != nil {
		return store.Blob{}, err
	}
	w.log.Info("batch taken", "batch", order.Digest.String()[:12], "steps", len(jobs))
	// What does not arrive now is asked for again by the step that reads it.
	shared.Fetch(store.Mentioned(text)...)
	host, _ := os.Hostname()
	done := report{Worker: fmt.Sprintf("%d@%s", os.Getpid(), host), Results: make([]result, len(jobs))}
	var made []store.Blob
	var uploads sync.WaitGroup
	defer uploads.Wait()
	for i, j := range jobs {
		if done.Results[i], err = w.run(ctx, shared, j); err != nil {
			return store.Blob{}, err
		}
		blobs := done.Results[i].Outcome.Blobs()
		made = append(made, blobs...)
		uploads.Go(func() { shared.Send(blobs...) })
	}
	if !shared.Send(made...) {
		return store.Blob{}, errNotShared
	}
	return post(w.disk, shared, done)
}

func (w *labourer) run(ctx context.Context, shared *store.Shared, j job) (r result, err error) {
	step := w.steps[j.Step]
	if step == nil {
		return r, fmt.Errorf("this worker has no step %q", j.Step)
	}
	blobs, start := &supply{disk: w.disk, shared: shared}, time.Now()
	r.Outcome, err = engine.Execute(ctx, step, j.Params, blobs)
	if r.Took = time.Since(start); len(blobs.lacked) > 0 {
		r = result{Lacked: blobs.lacked}
	} else if r.setErr(err); err != nil {
		r.Outcome = engine.Outcome{Warnings: r.Outcome.Warnings}
	}
	return r, cmp.Or(ctx.Err(), blobs.fault)
}

// supply gives a step its blobs. A step may reword an error, so those that are not the content's are noted here.
type supply struct {
	disk   store.Disk
	shared *store.Shared
	mutex  sync.Mutex
	lacked []store.Blob
	fault  error
}

func (s *supply) Read(b store.Blob) ([]byte, error) {
	data, err := s.disk.Read(b)
	if errors.Is(err, store.ErrLost) && s.shared.Fetch(b) {
		data, err = s.disk.Read(b)
	}
	s.note(b, err)
	return data, err
}

func (s *supply) Put(data []byte) (store.Blob, error) {
	b, err := s.disk.Put(data)
	s.note(b, err)
	return b, err
}

func (s *supply) note(b store.Blob, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if errors.Is(err, store.ErrLost) {
		s.lacked = append(s.lacked, b)
	} else {
		s.fault = cmp.Or(s.fault, err)
	}
}
