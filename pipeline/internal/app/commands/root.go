// Package commands is the command line: one file to a command.
package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The exit statuses.
const (
	exitFailed = 1
	exitUsage  = 2
)

// Setup is what a binary adds to the plain commands.
type Setup struct {
	// Configure, if set, changes the options of each project that is opened.
	Configure func(*project.Options)
	// Extend, if set, adds to the commands before any runs.
	Extend func(root *cobra.Command)
}

// commands are in the order that help lists them.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.initCommand(),
		a.buildCommand(),
		a.serveCommand(),
		a.setCommand(),
		a.checkCommand(),
		a.listCommand(),
		a.inspectCommand(),
		a.renderCommand(),
		a.exportCommand(),
		a.schemaCommand(),
		a.generateCommand(),
		a.whyCommand(),
		a.diffCommand(),
		a.verifyCommand(),
		a.publishCommand(),
		a.gcCommand(),
	}
}

// Main runs the command that the program's arguments name, and gives the exit status.
func Main(setup Setup) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C ends the program at once, which is safe at any moment.
	context.AfterFunc(ctx, stop)
	engine.PaceCollector()
	return Run(ctx, setup, os.Args[1:], os.Stdout, os.Stderr)
}

// Run is Main with its surroundings given.
func Run(ctx context.Context, setup Setup, args []string, out, errOut io.Writer) int {
	a := &app{Setup: setup, out: out, errOut: errOut}
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:           "kiln",
		Short:         "Kiln compiles YAML buildings and levels, pictures and sounds into files that a game loads as they are.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVarP(&a.dir, "directory", "C", ".", "find the project from this `folder`")
	root.SetArgs(append([]string{}, args...))
	root.SetOut(out)
	root.SetErr(errOut)
	started := false
	if root.AddCommand(a.commands()...); setup.Extend != nil {
		setup.Extend(root)
	}
	for _, command := range root.Commands() {
		run := command.RunE
		command.RunE = func(command *cobra.Command, args []string) error {
			started = true
			return run(command, args)
		}
	}
	command, err := root.ExecuteContextC(ctx)
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case misused || !started:
		fmt.Fprintf(errOut, "kiln: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return exitUsage
	case ctx.Err() != nil:
		fmt.Fprintln(errOut, "kiln: interrupted")
	case !errors.Is(err, project.ErrFailed):
		for _, d := range source.Diagnostics(err, "") {
			a.printDiagnostics([]project.Diagnostic{{Severity: d.Severity, Message: d.Message, Hint: d.Hint}})
		}
	}
	return exitFailed
}

// usageError is a wrong flag or argument that only the command itself can spot.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func version() string {
	name := engine.Version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return name + " " + runtime.Version()
}
