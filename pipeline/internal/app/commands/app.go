package commands

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// app is what the commands share.
type app struct {
	Setup
	out, errOut io.Writer
	dir         string
	jobs        int
	force       bool
	remote      remoteFlags
	// annotate prints diagnostics for GitHub, with paths from root, which is the open project's.
	annotate bool
	root     string
}

func (a *app) options() project.Options {
	options := kinds.Options(a.dir)
	options.Jobs, options.Force = a.jobs, a.force
	if a.Configure != nil {
		a.Configure(&options)
	}
	return options
}

// inProject is a command's RunE that works in the open project.
func (a *app) inProject(run func(command *cobra.Command, p *project.Project, args []string) error) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		if a.jobs < 0 {
			return usagef("--jobs must not be negative")
		}
		options := a.options()
		if err := useRemote(command, a.remote, &options); err != nil {
			return err
		}
		p, err := project.Open(options)
		if err != nil {
			return err
		}
		defer p.Close()
		a.root = p.Root
		return run(command, p, args)
	}
}

// coordinating is a command's RunE that is coordinator code. Its mistakes are printed with their positions.
func (a *app) coordinating(run func(c *project.Context, args []string) error) func(*cobra.Command, []string) error {
	return a.inProject(func(command *cobra.Command, p *project.Project, args []string) error {
		diagnostics, err := p.Do(command.Context(), func(c *project.Context) error { return run(c, args) })
		a.printDiagnostics(diagnostics)
		return err
	})
}

// checkGenerated refuses an output folder that is a link to outside the project, as a build does.
func checkGenerated(p *project.Project) error {
	root, err := p.OpenGenerated()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return root.Close()
}

// path places a file named on the command line. As with git and make, -C moves where it starts from.
func (a *app) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(a.dir, name)
}

// writeFile writes a file that the command line names, and says so.
func (a *app) writeFile(name string, data []byte) error {
	err := writeNamed(a.path(name), data)
	if err == nil {
		fmt.Fprintf(a.out, "Wrote %s (%s).\n", a.path(name), bytesText(int64(len(data))))
	}
	return err
}

// writeNamed writes through a link, a pipe or a device such as /dev/stdout, which a rename would replace.
func writeNamed(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	return atomicfile.File{Data: data}.Write(path)
}

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// oneAsset finds the ID that a name on the command line means.
func oneAsset(name string, ids []string) (string, error) {
	found := project.Match(name, ids)
	switch len(found) {
	case 0:
		return "", source.Unknown("", "asset", name, ids)
	case 1:
		return found[0], nil
	}
	return "", source.Errorf("", "%q names several assets", name).WithHint("choose from %s", strings.Join(found, ", "))
}

// completeAssets offers the IDs of the project's documents to the shell.
func (a *app) completeAssets(command *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	var ids []string
	// The shell can do nothing with an error, and gets no offers.
	_ = a.inProject(func(_ *cobra.Command, p *project.Project, _ []string) error {
		_, err := p.Do(command.Context(), func(c *project.Context) error {
			ids = c.IDs()
			return nil
		})
		return err
	})(command, args)
	return ids, cobra.ShellCompDirectiveNoFileComp
}
