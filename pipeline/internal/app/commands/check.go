package commands

import (
	"maps"
	"path"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

var snapshotPath = path.Join(output.Name, project.SnapshotName)

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check",
		Short: "Validate every variant, and compare with " + snapshotPath,
		Args:  cobra.NoArgs,
	}
	flags := a.addBuildFlags(command)
	update := command.Flags().Bool("update", false, "rewrite the snapshot")
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, _ []string) error {
		result, err := a.build(command.Context(), p, project.Request{Check: true}, flags)
		verdict := "the snapshot is rewritten"
		if err == nil && *update {
			err = p.WriteSnapshot(command.Context(), result.Snapshot)
		} else if err == nil {
			verdict, err = compareSnapshot(p, result)
		}
		return a.conclude(result, err, flags, func() string { return "Checked " + counted(len(result.Snapshot), "asset") + "; " + verdict + "." })
	})
	return command
}

// compareSnapshot adds an error to the result for each asset that differs.
func compareSnapshot(p *project.Project, result *project.Result) (verdict string, err error) {
	stored, err := p.ReadSnapshot()
	if stored == nil {
		return "there is no snapshot to compare with, and `kiln check --update` writes one", err
	}
	all := maps.Clone(result.Snapshot)
	for id := range stored {
		all[id] = ""
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		was, now := stored[id], result.Snapshot[id]
		problem := " differs from the snapshot"
		switch {
		case was.Hash == now:
			continue
		case was.Hash == "":
			problem = " is not in the snapshot"
		case now == "":
			problem = " is in the snapshot, but no longer in the project"
		}
		err = project.ErrFailed
		result.Diagnostics = append(result.Diagnostics, project.Diagnostic{
			Severity: source.Error, File: snapshotPath, Line: max(was.Line, 1), Column: 1, Message: id + problem,
			Hint: "if this is meant, run `kiln check --update` and commit the snapshot",
		})
	}
	return "all match the snapshot", err
}
