package commands

import (
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// remoteFlags choose a shared cache. Their defaults come from the environment, so that a machine is set up once.
type remoteFlags struct {
	address  string
	readOnly bool
}

func (a *app) addRemoteFlags(command *cobra.Command) {
	command.Flags().StringVar(&a.remote.address, "remote-cache", os.Getenv("KILN_REMOTE_CACHE"), "share results through `s3://bucket/prefix` (or set KILN_REMOTE_CACHE)")
	// Any value but a plain no counts, so that a slip errs on the side of not writing.
	text := os.Getenv("KILN_REMOTE_READ_ONLY")
	readOnly, err := strconv.ParseBool(text)
	command.Flags().BoolVar(&a.remote.readOnly, "remote-read-only", readOnly || err != nil && text != "", "never write to the shared cache (or set KILN_REMOTE_READ_ONLY=1)")
}

// useRemote puts the shared cache, if the command takes one, into a project's options.
func useRemote(command *cobra.Command, flags remoteFlags, options *project.Options) (err error) {
	if flags.address == "" || command.Flags().Lookup("remote-cache") == nil {
		return nil
	}
	if options.Remote, err = store.OpenBucket(flags.address); err != nil {
		return usageError{err}
	}
	options.RemoteReadOnly = flags.readOnly
	return nil
}
