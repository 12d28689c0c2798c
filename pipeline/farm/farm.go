// Package farm is kiln's command line with a Temporal farm, for a studio's own binary to call.
package farm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/internal/app/commands"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Main runs the command that the program's arguments name, and exits. It has the commands of cli.Main,
// and `worker`; its `build` gives steps to the workers. Parts may name the given generators.
func Main(generators ...pipeline.Generator) {
	os.Exit(commands.Main(setup(func(options *project.Options) { kinds.AddGenerators(options, generators) })))
}

// settings are what a coordinator and its workers have in common.
type settings struct {
	temporal client.Options
	// queue is named after the build of kiln, so that no other build takes its steps.
	queue string
	// steps are those that may travel, by name.
	steps map[string]engine.Runner
}

// program is one run of the command line.
type program struct {
	configure          func(*project.Options)
	address, namespace string
	// start is set when the command is one that uses the farm.
	start engine.StartFarm
}

func setup(configure func(*project.Options)) commands.Setup {
	p := &program{configure: configure}
	return commands.Setup{
		Configure: func(options *project.Options) {
			configure(options)
			options.Farm = p.start
		},
		Extend: func(root *cobra.Command) {
			root.Use = "kiln-farm"
			for _, command := range root.Commands() {
				if command.Name() == "build" {
					p.extendBuild(command)
				}
			}
			root.AddCommand(p.workerCommand())
		},
	}
}

func (p *program) addTemporalFlags(command *cobra.Command) {
	command.Flags().StringVar(&p.address, "address", "", "Temporal's `host:port` (or set TEMPORAL_ADDRESS; default localhost:7233)")
	command.Flags().StringVar(&p.namespace, "namespace", "", "Temporal's `namespace` (or set TEMPORAL_NAMESPACE)")
}

// settings reads TLS, API keys and profiles as Temporal's own clients do.
func (p *program) settings() (s settings, err error) {
	if s.temporal, err = envconfig.LoadDefaultClientOptions(); err != nil {
		return s, fmt.Errorf("reading Temporal's settings: %w", err)
	}
	s.temporal.HostPort = cmp.Or(p.address, s.temporal.HostPort, client.DefaultHostPort)
	s.temporal.Namespace = cmp.Or(p.namespace, s.temporal.Namespace, client.DefaultNamespace)
	s.temporal.Logger = slog.New(slog.DiscardHandler)
	options := kinds.Options(".")
	p.configure(&options)
	s.steps = map[string]engine.Runner{}
	for _, module := range options.Modules {
		for _, step := range module.Steps {
			s.steps[step.Name()] = step
		}
	}
	identity, err := engine.Identity(options.CustomCode)
	s.queue = "kiln-" + strings.ReplaceAll(identity, " ", "-")
	return s, err
}

var errNoCache = errors.New("a farm passes its files through a shared cache; give --remote-cache s3://bucket/prefix, or set KILN_REMOTE_CACHE")

func (p *program) extendBuild(build *cobra.Command) {
	p.addTemporalFlags(build)
	var with policy
	build.Flags().DurationVar(&with.patience, "wait", 15*time.Second, "build on this machine when no worker answers for this long")
	build.Flags().DurationVar(&with.cheap, "cheap", 5*time.Millisecond, "keep on this machine the kinds of step that prove quicker than this")
	build.Short = "Compile what has changed into generated/, on the farm's workers"
	build.PreRunE = func(command *cobra.Command, _ []string) error {
		switch value := func(flag string) string { return command.Flag(flag).Value.String() }; {
		case value("remote-cache") == "":
			return errNoCache
		case value("remote-read-only") == "true":
			return errors.New("a farm's build must write to the shared cache, so it cannot be read-only; use `kiln build`")
		case with.patience <= 0:
			return errors.New("--wait must be more than zero")
		}
		s, err := p.settings()
		p.start = func(ctx context.Context, disk store.Disk, shared *store.Shared) engine.Farm {
			return newCoordinator(ctx, s, with, disk, shared, command.ErrOrStderr())
		}
		return err
	}
}

func (p *program) workerCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "worker", Short: "Run steps for the farm's builds, until interrupted", Args: cobra.NoArgs,
		Long:    "Run steps for the farm's builds, until interrupted. A worker needs no checkout, and serves only builds by the same build of kiln-farm.",
		Example: "  kiln-farm worker --remote-cache s3://studio/kiln --address temporal.example.com:7233",
	}
	p.addTemporalFlags(command)
	remote := command.Flags().String("remote-cache", os.Getenv("KILN_REMOTE_CACHE"), "the builds' shared cache, as `s3://bucket/prefix` (or set KILN_REMOTE_CACHE)")
	jobs := command.Flags().UintP("jobs", "j", 0, "run this many steps at once (default: the number of processors)")
	w := new(labourer)
	command.PreRunE = func(*cobra.Command, []string) (err error) {
		if *remote == "" {
			return errNoCache
		}
		if w.bucket, err = store.OpenBucket(*remote); err == nil {
			w.settings, err = p.settings()
		}
		return err
	}
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		if w.disk.Dir = os.Getenv("KILN_CACHE"); w.disk.Dir == "" {
			caches, err := os.UserCacheDir()
			if err != nil {
				return fmt.Errorf("%w; set KILN_CACHE to a folder for the worker's cache", err)
			}
			w.disk.Dir = filepath.Join(caches, "kiln-farm")
		}
		if w.cap, err = store.Cap(); err != nil {
			return err
		}
		w.log = slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil))
		return w.serve(command.Context(), cmp.Or(int(*jobs), runtime.GOMAXPROCS(0)))
	}
	return command
}

func (s settings) dial(ctx context.Context) (client.Client, error) {
	temporal, err := client.DialContext(ctx, s.temporal)
	if err != nil {
		return nil, fmt.Errorf("cannot use Temporal at %s: %w", s.temporal.HostPort, err)
	}
	return temporal, nil
}
