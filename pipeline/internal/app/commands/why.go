package commands

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
)

func (a *app) whyCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "why ASSET", Short: "Say what made an asset rebuild, and what depends on it",
		Args: cobra.ExactArgs(1), ValidArgsFunction: a.completeAssets,
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, args []string) error {
		e, diagnostics, err := p.Explain(command.Context(), func(ids []string) (string, error) { return oneAsset(args[0], ids) })
		if a.printDiagnostics(diagnostics); err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(e)
		}
		switch {
		case !e.Built:
			fmt.Fprintf(a.out, "%s has not been built in this checkout, or the cache was cleared.\n", printable(e.ID))
		case len(e.Pending) == 0:
			fmt.Fprintf(a.out, "%s is up to date.\n", printable(e.ID))
		default:
			a.printList(e.ID+" is out of date, because", e.Pending)
		}
		a.printList("It was last built because", e.Rebuilt)
		a.printList("It is made from", e.Sources)
		if a.printList("These depend on it", e.Dependents); len(e.Dependents) == 0 {
			fmt.Fprintln(a.out, "No built asset depends on it.")
		}
		return nil
	})
	return command
}

func (a *app) printList(title string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(a.out, "%s:\n", printable(title))
	}
	for _, item := range items {
		fmt.Fprintf(a.out, "  %s\n", printable(item))
	}
}
