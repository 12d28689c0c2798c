package commands

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/release"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func (a *app) publishCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "publish DEST", Short: "Copy the last build to a folder, a bucket or a zip archive",
		Long:    "Copy to a folder or a bucket what is missing there, and the manifest last, so that a game never sees half a release.",
		Example: "  kiln publish ../site/content --precompress gzip,br\n  kiln publish s3://game/live\n  kiln publish --archive content.zip",
		Args:    cobra.ExactArgs(1),
	}
	archive := command.Flags().Bool("archive", false, "write DEST as one reproducible zip file")
	var options release.Options
	command.Flags().BoolVar(&options.AllowEmpty, "allow-empty", false, "let a build with no assets replace a release that has some")
	command.Flags().Func("precompress", "also write copies in these `encodings`: gzip, br, or gzip,br", func(names string) error {
		for name := range strings.SplitSeq(names, ",") {
			i := slices.IndexFunc(release.Encodings, func(e release.Encoding) bool { return e.Name == strings.TrimSpace(name) })
			if i < 0 {
				return fmt.Errorf("there is no encoding %q; choose from gzip and br", name)
			}
			options.Encodings = append(options.Encodings, release.Encodings[i])
		}
		return nil
	})
	command.MarkFlagsMutuallyExclusive("archive", "precompress")
	command.RunE = a.inProject(func(command *cobra.Command, p *project.Project, args []string) error {
		place := a.place(args[0])
		if err := checkDestination(args[0], place, *archive); err != nil {
			return err
		}
		if err := checkGenerated(p); err != nil {
			return err
		}
		built, err := release.Open(command.Context(), p.Generated())
		if err != nil {
			return err
		}
		defer built.Close()
		if *archive {
			if err = built.Archive(command.Context(), place, options); err == nil {
				fmt.Fprintf(a.out, "Wrote %s, with %s.\n", place, counted(len(built.Assets), "asset"))
			}
			return err
		}
		if release.IsBucket(place) && len(options.Encodings) > 0 {
			a.printDiagnostics([]project.Diagnostic{{
				Severity: source.Warning, Message: "--precompress does nothing for players who load from the bucket itself: it never sends a .gz or .br copy in a file's place",
				Hint: "put a server or a CDN rule in front that chooses the copy by Accept-Encoding, or leave the flag out and let a CDN compress",
			}})
		}
		done, err := built.Publish(command.Context(), place, options)
		if err == nil {
			fmt.Fprintf(a.out, "Published %s (%s) and the manifest to %s; %d already there.\n", counted(done.Written, "file"), bytesText(done.Bytes), place, done.Present)
		}
		return err
	})
	return command
}

func checkDestination(typed, place string, archive bool) error {
	info, err := os.Stat(place)
	switch isFolder := err == nil && info.IsDir(); {
	case typed == "" || strings.Contains(typed, "://") && !release.IsBucket(typed):
		return usagef("%q is not a folder or an s3:// address", typed)
	case archive && (isFolder || release.IsBucket(place)):
		return usagef("--archive writes a file on this machine; name one, as in content.zip")
	case !archive && !isFolder && strings.HasSuffix(strings.ToLower(place), ".zip"):
		return usagef("add --archive to write a zip file")
	}
	return nil
}

// place is path for an argument that may also be a bucket.
func (a *app) place(name string) string {
	if release.IsBucket(name) {
		return name
	}
	return a.path(name)
}
