package commands

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

func (a *app) inspectCommand() *cobra.Command {
	command := &cobra.Command{Use: "inspect ASSET", Short: "Show an asset's stats and files", Args: cobra.ExactArgs(1), ValidArgsFunction: a.completeAssets}
	asJSON := command.Flags().Bool("json", false, "print the asset's entry in the manifest")
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, args []string) error {
		id, asset, err := a.entry(command.Context(), p, args[0])
		if err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(asset)
		}
		table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, printable(id))
		for _, name := range slices.Sorted(maps.Keys(asset.Stats)) {
			fmt.Fprintf(table, "  %s\t%s\n", name, strconv.FormatFloat(asset.Stats[name], 'f', -1, 64))
		}
		fmt.Fprintln(table, "files")
		for _, role := range slices.Sorted(maps.Keys(asset.Files)) {
			fmt.Fprintf(table, "  %s\t%s\t%s\n", printable(role), asset.Files[role].Path, humanize.Bytes(uint64(asset.Files[role].Bytes)))
		}
		return table.Flush()
	})
	return command
}

// entry is an asset as the last build left it. One that is not built yet is compiled into the cache.
func (a *app) entry(ctx context.Context, p *project.Project, name string) (string, wire.Asset, error) {
	if err := checkGenerated(p); err != nil {
		return "", wire.Asset{}, err
	}
	manifest, err := output.ReadManifest(os.DirFS(p.Generated()))
	if err != nil || len(project.Match(name, slices.Collect(maps.Keys(manifest.Assets)))) == 0 {
		result, err := p.Build(ctx, project.Request{Assets: []string{name}, Check: true})
		if a.printDiagnostics(result.Diagnostics); err != nil {
			return "", wire.Asset{}, err
		}
		manifest = result.Manifest
		fmt.Fprintln(a.errOut, "This is not in generated/ yet; `kiln build` puts it there.")
	}
	id, err := oneAsset(name, slices.Sorted(maps.Keys(manifest.Assets)))
	return id, manifest.Assets[id], err
}
