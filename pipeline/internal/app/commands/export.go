package commands

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/app/preview"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func (a *app) exportCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "export ASSET -o FILE.glb", Short: "Write an asset as one GLB: merged, or as a scene for Godot or Blender",
		Args: cobra.ExactArgs(1), ValidArgsFunction: a.completeAssets,
	}
	file := command.Flags().StringP("output", "o", "", "the GLB `file` to write")
	engine := command.Flags().String("for", "", "write a scene with named things, colliders and lights, for this `engine`: godot or blender")
	var choice prefab.Choice
	addChoiceFlags(command, &choice)
	command.PreRunE = func(*cobra.Command, []string) error {
		if !strings.EqualFold(filepath.Ext(*file), ".glb") {
			return usagef("name the file to write, as in -o hut.glb")
		}
		if command.Flags().Changed("for") && bake.Engines[*engine] == nil {
			return usagef("--for is godot or blender, not %q; for any other engine, use blender", *engine)
		}
		return nil
	}
	command.RunE = a.coordinating(func(c *project.Context, names []string) error {
		glb, err := preview.Export(c, names[0], choice, bake.Engines[*engine])
		if err != nil {
			return err
		}
		return a.writeFile(*file, glb)
	})
	return command
}

func addChoiceFlags(command *cobra.Command, choice *prefab.Choice) {
	flags := command.Flags()
	flags.IntVar(&choice.Tier, "tier", 0, "a building's tier")
	flags.StringVar(&choice.Design, "design", "", "a building's design")
	flags.IntVar(&choice.Variant, "variant", 0, "which of the design's draws, from 1")
	flags.IntVar(&choice.Stage, "stage", 0, "a construction stage, from 1")
	flags.StringVar(&choice.Clip, "clip", "", "a model's clip, at a moment of which it stands still")
	flags.Float64Var(&choice.Time, "time", 0, "the `seconds` into that clip")
	flags.BoolFunc("walk-in", "open a building, with furnished rooms", func(text string) error {
		open, err := strconv.ParseBool(text)
		choice.WalkIn = &open
		return err
	})
}
