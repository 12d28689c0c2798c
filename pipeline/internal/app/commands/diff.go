package commands

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/app/review"
	"github.com/kiln/kiln/pipeline/internal/build/release"
)

func (a *app) diffCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "diff OLD NEW", Short: "Compare two outputs: assets, cells, triangles, and what a player would download",
		Long:    "Compare two outputs. Each is an output folder, a project's root, a zip archive or a bucket. No sources are needed.",
		Example: "  kiln diff ../main/generated generated\n  kiln diff s3://game/live generated --html review.html",
		Args:    cobra.ExactArgs(2),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	page := command.Flags().String("html", "", "also write a page with before and after pictures to this `file`")
	allowMissing := command.Flags().Bool("allow-missing", false, "take OLD as empty if nothing has been published there yet")
	command.RunE = func(command *cobra.Command, args []string) error {
		var builds [2]*release.Release
		for i, place := range args {
			build, err := release.Open(command.Context(), a.place(place))
			if i == 0 && *allowMissing && errors.Is(err, release.ErrAbsent) {
				build = release.Empty()
			} else if err != nil {
				return err
			}
			defer build.Close()
			builds[i] = build
		}
		found, err := review.Compare(builds[0], builds[1])
		if err == nil && *page != "" {
			var text bytes.Buffer
			if err = found.WritePage(command.Context(), &text); err == nil {
				err = writeNamed(a.path(*page), text.Bytes())
			}
		}
		if err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(found)
		}
		for _, asset := range found.Assets {
			fmt.Fprintf(a.out, "%-7s %s: %s\n", asset.Change, printable(asset.ID), asset.Measures)
			if cells := asset.CellsText(); cells != "" {
				fmt.Fprintf(a.out, "        %s\n", cells)
			}
			// The page and the JSON have room for more.
			for _, value := range asset.Values[:min(len(asset.Values), 5)] {
				fmt.Fprintf(a.out, "        %s\n", printable(value.String()))
			}
		}
		fmt.Fprintln(a.out, found.Summary())
		return nil
	}
	return command
}
