package farm

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"go.temporal.io/sdk/client"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// policy is what a build's flags choose.
type policy struct {
	// patience is how long a roll call may go unanswered.
	patience time.Duration
	// cheap is the time under which a kind of step is not worth its journey.
	cheap time.Duration
}

// coordinator is one build's use of the farm. When the farm lets it down it closes, and from then on
// declines every step, those under way included, so that they run on this machine.
type coordinator struct {
	settings
	policy
	ctx    context.Context
	close  context.CancelCauseFunc
	disk   store.Disk
	shared *store.Shared
	out    io.Writer

	// open connects at the first step that travels, so a build with nothing to do needs no server.
	open    func() error
	client  client.Client
	waiting chan *ticket
	running sync.WaitGroup
	inputs  inputs
	timings timings
	lacked  atomic.Pointer[error]
}

// ticket is a job on its way.
type ticket struct {
	job
	done chan result
}

func newCoordinator(ctx context.Context, s settings, with policy, disk store.Disk, shared *store.Shared, out io.Writer) *coordinator {
	c := &coordinator{settings: s, policy: with, disk: disk, shared: shared, out: out, waiting: make(chan *ticket), inputs: inputs{disk: disk, shared: shared}}
	c.ctx, c.close = context.WithCancelCause(ctx)
	c.open = sync.OnceValue(func() (err error) {
		if c.client, err = c.dial(c.ctx); err == nil {
			err = c.callRoll()
		}
		if err != nil {
			c.close(err)
			return err
		}
		c.running.Go(c.dispatch)
		c.running.Go(c.watch)
		return nil
	})
	return c
}

// Run gives a step to a worker, unless it is better run here.
func (c *coordinator) Run(ctx context.Context, step string, params []byte) (engine.Outcome, error) {
	if c.steps[step] == nil || c.ctx.Err() != nil || c.timings.stays(step, c.cheap) || c.open() != nil || !c.inputs.offer(params) {
		return engine.Outcome{}, engine.ErrDeclined
	}
	t := &ticket{job{step, params}, make(chan result, 1)}
	for queue := c.waiting; ; {
		select {
		case queue <- t:
			queue = nil
		case r := <-t.done:
			return c.accept(r)
		case <-ctx.Done():
			return engine.Outcome{}, ctx.Err()
		case <-c.ctx.Done():
			return engine.Outcome{}, engine.ErrDeclined
		}
	}
}

func (c *coordinator) accept(r result) (engine.Outcome, error) {
	if len(r.Lacked) > 0 {
		c.lacked.Store(new(fmt.Errorf("a worker found the input %.12s missing or damaged in the shared cache", r.Lacked[0].Digest)))
		c.shared.Send(r.Lacked...)
		return engine.Outcome{}, engine.ErrDeclined
	}
	if !c.shared.Fetch(r.Outcome.Blobs()...) {
		return engine.Outcome{}, engine.ErrDeclined
	}
	return r.Outcome, r.err()
}

// Close ends the workflows that are still under way, and says what the farm did.
func (c *coordinator) Close() error {
	c.close(nil)
	if c.running.Wait(); c.client != nil {
		c.client.Close()
	}
	if summary := c.timings.summary(); summary != "" {
		fmt.Fprintln(c.out, summary)
	}
	if err := context.Cause(c.ctx); !errors.Is(err, context.Canceled) {
		return fmt.Errorf("gave up on the farm: %w", err)
	}
	if err := c.lacked.Load(); err != nil {
		return *err
	}
	return nil
}

// dispatch gathers the steps that are asked for at about the same time, and sends them off in batches.
func (c *coordinator) dispatch() {
	const gathering, mostInFlight = 10 * time.Millisecond, 256
	inFlight := make(chan struct{}, mostInFlight)
	var gathered []*ticket
	var due <-chan time.Time
	for {
		select {
		case t := <-c.waiting:
			if gathered = append(gathered, t); due == nil {
				// While the workers have batches in hand, waiting costs nothing and fills the next.
				due = time.After(gathering * time.Duration(min(1+4*len(inFlight), 50)))
			}
		case <-due:
			for _, batch := range c.timings.split(gathered) {
				inFlight <- struct{}{}
				c.running.Go(func() {
					if err := c.send(batch); err != nil {
						c.close(err)
					}
					<-inFlight
				})
			}
			gathered, due = nil, nil
		case <-c.ctx.Done():
			return
		}
	}
}

func (c *coordinator) send(batch []*ticket) error {
	jobs := make([]job, len(batch))
	for i, t := range batch {
		jobs[i] = t.job
	}
	order, err := post(c.disk, c.shared, jobs)
	if err != nil {
		return err
	}
	var answer store.Blob
	if err := c.execute(c.ctx, attempts*longestBatch, batchWorkflow, &answer, order); err != nil {
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		return fmt.Errorf("a batch of %s failed: %w", jobs[0].Step, err)
	}
	var done report
	if _, err := collect(c.disk, c.shared, answer, &done); err != nil {
		return err
	}
	if len(done.Results) != len(jobs) {
		return fmt.Errorf("the worker %s gave %d results for %d steps", done.Worker, len(done.Results), len(jobs))
	}
	c.timings.add(jobs, done)
	for i, t := range batch {
		t.done <- done.Results[i]
	}
	return nil
}

// execute runs a workflow to its end, or terminates it when the context ends. Unlike cancelling,
// terminating needs no worker.
func (c *coordinator) execute(ctx context.Context, limit time.Duration, workflow string, into any, args ...any) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	id := workflow + "-" + rand.Text()
	run, err := c.client.ExecuteWorkflow(ctx, client.StartWorkflowOptions{
		ID: id, TaskQueue: c.queue, WorkflowExecutionTimeout: limit, WorkflowTaskTimeout: silence / 2,
	}, workflow, args...)
	if err == nil {
		err = run.Get(ctx, into)
	}
	if err != nil && ctx.Err() != nil {
		grace, stop := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer stop()
		// A workflow that cannot be reached ends at its limit.
		_ = c.client.TerminateWorkflow(grace, id, "", "the build ended")
	}
	return err
}

// callRoll waits for any worker to answer. Temporal's own list of pollers keeps a dead one for minutes.
func (c *coordinator) callRoll() error {
	ctx, stop := context.WithTimeout(c.ctx, c.patience)
	defer stop()
	start := time.Now()
	err := c.execute(ctx, c.patience+silence, rollCallWorkflow, nil)
	// Temporal's client gives up a little before its deadline.
	if err != nil && time.Since(start) > c.patience*9/10 {
		return fmt.Errorf("no worker answered on the task queue %s at %s within %v; start `kiln-farm worker` from this same build of kiln-farm", c.queue, c.temporal.HostPort, c.patience)
	}
	return err
}

// watch keeps the build from waiting for a farm whose last worker, or whose server, has gone.
func (c *coordinator) watch() {
	for {
		select {
		case <-time.After(c.patience / 3):
			if err := c.callRoll(); err != nil {
				c.close(err)
			}
		case <-c.ctx.Done():
			return
		}
	}
}
