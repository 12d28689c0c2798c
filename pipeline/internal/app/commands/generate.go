package commands

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/app/generate"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

func (a *app) generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "generate [ASSET...]", Short: "Make missing pictures, sounds and voice lines with the commands in kiln.yaml",
		Example: `  kiln generate --dry-run
  kiln generate voice/announcer`,
		ValidArgsFunction: a.completeAssets,
	}
	dryRun := command.Flags().BoolP("dry-run", "n", false, "list the missing files, and run nothing")
	command.RunE = a.coordinating(func(c *project.Context, names []string) error {
		verb, count := "Made", 0
		if *dryRun {
			verb = "Would make"
		}
		err := generate.Run(c, generate.Request{Assets: names, DryRun: *dryRun, Made: func(name string) {
			count++
			fmt.Fprintln(a.out, verb, printable(name))
		}})
		if err == nil && count == 0 {
			fmt.Fprintln(a.out, "No file with a text or a prompt is missing.")
		}
		return err
	})
	return command
}
