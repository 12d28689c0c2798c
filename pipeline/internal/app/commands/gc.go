package commands

import (
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

func (a *app) gcCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "gc", Short: "Trim the cache to a size, least recently used first",
		Example: "  kiln gc --max-size 2GB", Args: cobra.NoArgs,
	}
	size := int64(-1)
	command.Flags().Func("max-size", "the `size` to keep (default: KILN_CACHE_SIZE, or else 10GB)", func(text string) (err error) {
		size, err = store.ParseSize(text)
		return err
	})
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, _ []string) error {
		if size < 0 {
			size = p.Cap
		}
		trimmed, err := p.Store.Trim(command.Context(), size, func() { fmt.Fprintln(a.errOut, "Waiting for a build to finish.") })
		if err == nil {
			fmt.Fprintf(a.out, "Deleted %s (%s); the cache holds %s of its %s.\n", counted(trimmed.Files, "file"), bytesText(trimmed.Freed), bytesText(trimmed.Kept), bytesText(size))
		}
		return err
	})
	return command
}

func bytesText(size int64) string { return humanize.Bytes(uint64(size)) }
