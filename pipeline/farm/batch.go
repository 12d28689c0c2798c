package farm

import (
	"encoding/json"
	"errors"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Each batch is a workflow of one activity, whose argument and result are the digests of an order and
// of a report in the shared cache. So no payload and no history grows with the size of a build.
const (
	batchWorkflow, batchActivity = "kiln.batch", "kiln.steps"
	// rollCallWorkflow does nothing. It needs no activity slot, so even a busy worker answers it.
	rollCallWorkflow = "kiln.roll-call"

	heartbeat = time.Second
	// silence is how long a worker may miss its heartbeats before its batch goes to another.
	silence = 10 * time.Second
	// longestBatch also ends what a killed coordinator left behind.
	longestBatch = 2 * time.Hour
	attempts     = 4
)

func runBatch(ctx workflow.Context, order store.Blob) (report store.Blob, err error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: longestBatch, HeartbeatTimeout: silence,
		// The worker that happens to run the workflow must not jump the queue for the activity.
		DisableEagerExecution: true,
		RetryPolicy:           &temporal.RetryPolicy{InitialInterval: 250 * time.Millisecond, MaximumAttempts: attempts},
	})
	err = workflow.ExecuteActivity(ctx, batchActivity, order).Get(ctx, &report)
	return report, err
}

func answerRollCall(workflow.Context) error { return nil }

// job is a step to run. An order is a list of them.
type job struct {
	Step   string
	Params json.RawMessage
}

// report answers an order, job for job.
type report struct {
	Worker  string
	Results []result
}

// result is how a job ended. A mistake in the content is a result like any other, so Temporal never retries it.
type result struct {
	Outcome engine.Outcome
	Took    time.Duration
	// Mistakes are the step's error when it has diagnostics, and Failure is its text when it has none.
	Mistakes []source.Diagnostic `json:",omitempty"`
	Failure  string              `json:",omitempty"`
	// Lacked are inputs that the shared cache could not supply. With any, the rest means nothing.
	Lacked []store.Blob `json:",omitempty"`
}

func (r *result) setErr(err error) {
	if _, placed := errors.AsType[*source.Diagnostic](err); placed {
		r.Mistakes = source.Diagnostics(err, "")
	} else if err != nil {
		r.Failure = err.Error()
	}
}

func (r *result) err() error {
	if r.Failure != "" {
		return errors.New(r.Failure)
	}
	return source.Join(r.Mistakes)
}

var errNotShared = errors.New("a file could not pass through the shared cache, which the build and its workers must have in common")

// post puts a value in the shared cache.
func post(disk store.Disk, shared *store.Shared, value any) (store.Blob, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return store.Blob{}, err
	}
	blob, err := disk.Put(text)
	if err == nil && !shared.Send(blob) {
		err = errNotShared
	}
	return blob, err
}

// collect reads what another machine posted, and gives its text too.
func collect(disk store.Disk, shared *store.Shared, blob store.Blob, into any) ([]byte, error) {
	if !shared.Fetch(blob) {
		return nil, errNotShared
	}
	text, err := disk.Read(blob)
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	return text, err
}
