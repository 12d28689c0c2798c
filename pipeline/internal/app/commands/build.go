package commands

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// buildFlags are those of every command that builds.
type buildFlags struct{ json bool }

func (a *app) addBuildFlags(command *cobra.Command) *buildFlags {
	flags := new(buildFlags)
	command.Flags().BoolVar(&flags.json, "json", false, "print the counts of steps and the diagnostics as JSON")
	command.Flags().BoolVar(&a.force, "force", false, "rehash every source and run every step, whatever the cache holds")
	command.Flags().IntVarP(&a.jobs, "jobs", "j", 0, "run this many steps at once (default: the number of processors)")
	a.addRemoteFlags(command)
	a.addDiagnosticsFlag(command)
	command.MarkFlagsMutuallyExclusive("json", "diagnostics")
	return flags
}

func (a *app) buildCommand() *cobra.Command {
	command := &cobra.Command{
		Use:               "build [ASSET...]",
		Short:             "Compile what has changed into generated/",
		Long:              "Compile what has changed into generated/. Naming assets keeps the manifest's other entries.",
		Example:           "  kiln build\n  kiln build level/harbour corner-shop",
		ValidArgsFunction: a.completeAssets,
	}
	flags := a.addBuildFlags(command)
	watching := command.Flags().BoolP("watch", "w", false, "build again after each change, until interrupted")
	command.MarkFlagsMutuallyExclusive("watch", "force")
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, args []string) error {
		if *watching {
			a.watch(command.Context(), p, project.Request{Assets: args}, flags)
			return nil
		}
		start := time.Now()
		result, err := a.build(command.Context(), p, project.Request{Assets: args}, flags)
		return a.conclude(result, err, flags, func() string { return summary(result, time.Since(start)) })
	})
	return command
}

func (a *app) build(ctx context.Context, p *project.Project, request project.Request, flags *buildFlags) (*project.Result, error) {
	if !flags.json {
		defer a.showProgress(p)()
	}
	return p.Build(ctx, request)
}

// conclude prints a build's diagnostics and a closing line, or its JSON.
func (a *app) conclude(result *project.Result, err error, flags *buildFlags, success func() string) error {
	if flags.json {
		return errors.Join(err, a.printJSON(struct {
			Ran         int                  `json:"ran"`
			Cached      int                  `json:"cached"`
			Diagnostics []project.Diagnostic `json:"diagnostics"`
		}{result.Ran, result.Cached, append([]project.Diagnostic{}, result.Diagnostics...)}))
	}
	a.printDiagnostics(result.Diagnostics)
	if errs, _ := countErrors(result.Diagnostics); errs > 0 {
		fmt.Fprintf(a.errOut, "Failed with %s; %s/ is as it was.\n", counted(errs, "error"), output.Name)
	} else if err == nil {
		fmt.Fprintln(a.out, success())
	}
	return err
}

func summary(result *project.Result, took time.Duration) string {
	perKind := map[string]int{}
	for id := range result.Manifest.Assets {
		if kind, _, _ := strings.Cut(id, "/"); kind+"/" != project.IndexPrefix {
			perKind[kind]++
		}
	}
	if len(perKind) == 0 {
		return "There is nothing to build: no source defines an asset. `sources` in kiln.yaml says where to look (default: kits, buildings, levels, art)."
	}
	var kinds []string
	for _, kind := range slices.Sorted(maps.Keys(perKind)) {
		kinds = append(kinds, counted(perKind[kind], kind))
	}
	var size int64
	for _, ref := range result.Files {
		size += ref.Bytes
	}
	news := counted(len(result.Changed)+len(result.Removed), "asset") + " changed"
	if _, warnings := countErrors(result.Diagnostics); warnings > 0 {
		news += ", with " + counted(warnings, "warning")
	}
	return fmt.Sprintf("%s/ holds %s (%s, %s).\n%s; %s ran and %d cached, in %v.",
		output.Name, strings.Join(kinds, ", "), counted(len(result.Files), "file"), humanize.Bytes(uint64(size)),
		news, counted(result.Ran, "step"), result.Cached, took.Round(time.Millisecond))
}
