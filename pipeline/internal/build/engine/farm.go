package engine

import (
	"context"
	"errors"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Farm runs one build's steps on other machines.
type Farm interface {
	// Run is Execute elsewhere. When it succeeds, the outcome's blobs are on this machine's disk.
	Run(ctx context.Context, step string, params []byte) (Outcome, error)
	// Close stops whatever is still under way, and gives the reason if the farm let the build down.
	Close() error
}

// ErrDeclined is a farm's way to say that a step must run on this machine.
var ErrDeclined = errors.New("the farm did not run the step")

// StartFarm opens a farm for a build, whose inputs and results pass through a shared cache.
type StartFarm func(ctx context.Context, disk store.Disk, shared *store.Shared) Farm
