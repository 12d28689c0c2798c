package commands

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/release"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func (a *app) verifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "verify [OUTPUT]", Short: "Rehash generated/, or a published folder, bucket or archive",
		Example: "  kiln verify\n  kiln verify --rebuild\n  kiln verify s3://game/live", Args: cobra.MaximumNArgs(1),
	}
	rebuild := command.Flags().Bool("rebuild", false, "also rehash the sources and rerun the steps, and name any whose bytes differ from the cache's")
	a.addRemoteFlags(command)
	a.addDiagnosticsFlag(command)
	own := a.inProject(func(command *cobra.Command, p *project.Project, _ []string) error {
		if err := checkGenerated(p); err != nil {
			return err
		}
		faults, err := a.verify(command.Context(), p.Generated(), "`kiln build` restores it")
		for _, fault := range faults {
			p.Distrust(fault.Path)
		}
		if err != nil || !*rebuild {
			return err
		}
		p.Audit, p.RemoteReadOnly = true, true
		result, err := a.build(command.Context(), p, project.Request{Check: true}, new(buildFlags))
		a.printDiagnostics(result.Diagnostics)
		if err == nil {
			fmt.Fprintf(a.out, "Reran %s: %d gave the bytes that the cache holds, and %d had nothing cached to compare with.\n",
				counted(result.Ran, "step"), result.Audited, result.Ran-result.Audited)
		}
		return err
	})
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return own(command, args)
		}
		if *rebuild {
			return usagef("--rebuild checks the project's own cache, so name no output with it")
		}
		_, err := a.verify(command.Context(), a.place(args[0]), "delete it, and publish again")
		return err
	}
	return command
}

func (a *app) verify(ctx context.Context, place, hint string) ([]release.Fault, error) {
	built, err := release.Open(ctx, place)
	if err != nil {
		return nil, err
	}
	defer built.Close()
	files, faults, err := built.Verify(ctx)
	if err != nil {
		return nil, err
	}
	for _, fault := range faults {
		a.printDiagnostics([]project.Diagnostic{{Severity: source.Error, Message: fmt.Sprintf("%s: %v", fault.Path, fault.Err), Hint: hint}})
	}
	if len(faults) > 0 {
		fmt.Fprintf(a.errOut, "Found faults in %d of %s.\n", len(faults), counted(len(files), "file"))
		return faults, project.ErrFailed
	}
	fmt.Fprintf(a.out, "Verified %s of %s.\n", counted(len(files), "file"), counted(len(built.Assets), "asset"))
	return nil, nil
}
