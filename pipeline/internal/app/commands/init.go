package commands

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/app/starter"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/source/schema"
)

func (a *app) initCommand() *cobra.Command {
	var games starter.Games
	command := &cobra.Command{
		Use: "init [DIR]", Short: "Write a small starter project", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := a.path(append(args, ".")[0])
			if _, err := os.Stat(filepath.Join(dir, project.SettingsName)); err == nil {
				return source.Errorf("", "%s is a project already", dir).WithHint("name another folder; `kiln schema > %s` renews this one's schema", starter.SchemaName)
			}
			text, err := schema.JSON(project.Definitions(a.options().Modules))
			if err != nil {
				return err
			}
			written, kept, err := starter.Write(dir, text, games)
			for _, name := range written {
				fmt.Fprintln(a.out, "wrote", filepath.Join(dir, name))
			}
			for _, name := range kept {
				fmt.Fprintln(a.out, "kept ", filepath.Join(dir, name), "as it was")
			}
			if err == nil {
				fmt.Fprint(a.out, games.NextSteps())
			}
			return err
		},
	}
	command.Flags().BoolVar(&games.Web, "web", false, "also write a small Vite and three.js game")
	command.Flags().BoolVar(&games.Server, "server", false, "also write a small Go server")
	return command
}
