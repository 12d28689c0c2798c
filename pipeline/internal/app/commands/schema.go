package commands

import (
	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source/schema"
)

func (a *app) schemaCommand() *cobra.Command {
	command := &cobra.Command{Use: "schema", Short: "Print a JSON Schema of the sources, for editors", Args: cobra.NoArgs}
	markdown := command.Flags().Bool("markdown", false, "print the field reference instead")
	command.RunE = func(*cobra.Command, []string) (err error) {
		var text []byte
		if *markdown {
			text = schema.Markdown(project.Definitions(a.options().Modules))
		} else if text, err = schema.JSON(project.Definitions(a.options().Modules)); err != nil {
			return err
		}
		_, err = a.out.Write(text)
		return err
	}
	return command
}
