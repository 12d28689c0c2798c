// Package generate makes missing source files with the commands in kiln.yaml. No build calls it.
package generate

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Request says what to make.
type Request struct {
	// Assets are IDs or bare names. With none, every asset's missing files are made.
	Assets []string
	// DryRun lists the files and runs nothing.
	DryRun bool
	// Made is told of each file, by its path from the project's root.
	Made func(name string)
}

// Run makes the files one at a time, since a service may limit its callers or charge them.
// It never replaces a file, and it gives up on a command once that has failed.
func Run(c *project.Context, request Request) error {
	wanted, err := gather(c, request.Assets)
	if err != nil {
		return err
	}
	var errs []error
	seen, failed := map[string]bool{}, map[string]bool{}
	for _, want := range wanted {
		name, err := c.Resolve(want.Path)
		switch {
		case err != nil || seen[name] || failed[want.Command]:
		case c.Exists(want.Path):
			warnIfOutdated(c, want)
		case request.DryRun:
			request.Made(name)
		default:
			if err = makeFile(c, want, name); err == nil {
				request.Made(name)
			}
			failed[want.Command] = err != nil
		}
		seen[name], errs = true, append(errs, err)
	}
	return errors.Join(errs...)
}

// gather asks each chosen document for the files that it wants.
func gather(c *project.Context, names []string) ([]project.Wanted, error) {
	ids := c.IDs()
	var chosen []string
	for _, name := range names {
		found := project.Match(name, ids)
		if len(found) == 0 {
			return nil, source.Unknown("", "asset", name, ids)
		}
		chosen = append(chosen, found...)
	}
	var wanted []project.Wanted
	var errs []error
	for _, id := range ids {
		kind, name, _ := strings.Cut(id, "/")
		ask := c.Project().Kind(kind).Wanted
		if ask == nil || len(names) > 0 && !slices.Contains(chosen, id) {
			continue
		}
		if doc, found := c.Doc(kind, name); found {
			more, err := ask(c, doc)
			wanted, errs = append(wanted, more...), append(errs, err)
		}
	}
	return wanted, errors.Join(errs...)
}

func makeFile(c *project.Context, want project.Wanted, name string) error {
	command, set := c.Settings().Generate[want.Command]
	if !set {
		return source.Errorf(want.Path.Where, "%s is missing, and %s has no %s command to make it", want.Path.Text, project.SettingsName, want.Command).
			WithHint(`add one, as in generate: {%s: [PROGRAM, ARGUMENT, "{output}"]}`, want.Command)
	}
	root, err := os.OpenRoot(c.Project().Root)
	if err != nil {
		return err
	}
	defer root.Close()
	// The folder comes first, so that nothing is paid for that cannot be kept.
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return source.Errorf(want.Path.Where, "cannot make the folder of %s: %v", want.Path.Text, err).WithHint("keep it inside the project")
	}
	if _, err := root.Lstat(name); err == nil {
		return source.Errorf(want.Path.Where, "%s is there already, in another letter case or as a broken link", want.Path.Text).WithHint("rename or remove it")
	}
	content, err := execute(c.Context(), command, want, root.Name())
	if err != nil {
		return err
	}
	// The sidecar goes first, so that no file is ever left without its provenance.
	provenance := atomicfile.File{Data: sidecar(command, want), Sync: true}
	if err := provenance.WriteIn(root, name+sidecarSuffix); err != nil {
		return err
	}
	return atomicfile.File{Data: content, Sync: true}.WriteIn(root, name)
}

const sidecarSuffix = ".json"

// sidecar names the program but not its arguments, which may hold a key that the credits would publish.
func sidecar(command project.Command, want project.Wanted) []byte {
	fields := map[string]string{"command": path.Base(command.Run[0]), "model": command.Model, "licence": command.Licence, "url": command.URL}
	maps.Copy(fields, want.Values)
	maps.DeleteFunc(fields, func(_, value string) bool { return value == "" })
	text, _ := json.MarshalIndent(fields, "", "  ") // A map of strings always encodes.
	return append(text, '\n')
}

// warnIfOutdated tells of a file that was made from other words than the recipe now has.
func warnIfOutdated(c *project.Context, want project.Wanted) {
	blob, err := c.File(source.Path{Text: want.Path.Text + sidecarSuffix, Where: want.Path.Where})
	if err != nil {
		return
	}
	var made map[string]any
	if text, err := c.Read(blob); err != nil || json.Unmarshal(text, &made) != nil {
		return
	}
	for _, key := range []string{"text", "prompt", "speaker"} {
		if was, known := made[key]; known && made["command"] != nil && was != want.Values[key] {
			c.Warn(source.Errorf(want.Path.Where, "%s was made when its %s was %q", want.Path.Text, key, was).WithHint("delete the file to have it made again"))
		}
	}
}
