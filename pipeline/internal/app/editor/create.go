package editor

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// starts hold the least that each sort of level needs to build, after the line that names it.
//
//go:embed starts
var starts embed.FS

var levelName = regexp.MustCompile(`^\pL[\pL\d_-]*$`)

// longestName is in letters. A counted repeat of \pL in levelName would add 2 ms to the start of every command.
const longestName = 61

// CreateLevel writes a new town, circuit or arena in a file of its own, and gives its ID.
func CreateLevel(ctx context.Context, p *project.Project, sort, name string) (string, error) {
	start, err := starts.ReadFile("starts/" + sort + ".yaml")
	if err != nil {
		return "", source.Unknown("", "sort of level", sort, []string{"town", "circuit", "arena"})
	}
	if !levelName.MatchString(name) || utf8.RuneCountInString(name) > longestName {
		return "", source.Fault("%q will not do as a name", name).WithHint("start with a letter, and use letters, digits and hyphens")
	}
	id, folder, taken := "level/"+name, "", false
	_, _ = p.Do(ctx, func(c *project.Context) error {
		folder = levelFolder(c)
		taken = slices.ContainsFunc(c.IDs(), func(other string) bool { return strings.EqualFold(other, id) })
		return nil
	})
	switch {
	case taken:
		return "", source.Fault("there is already a level called %q", name).WithHint("choose another name")
	case folder == "":
		return "", source.Fault("the project has no folder for sources").WithHint("see that `sources` in %s names one", project.SettingsName)
	}
	return id, createFile(p, path.Join(folder, name+".yaml"), append([]byte("level: "+name+"\n"), start...))
}

// levelFolder is the folder of sources that holds a level already, or else the likeliest. It is "" if there is none.
func levelFolder(c *project.Context) string {
	if c.Settings().Sources == nil {
		return "levels"
	}
	var folders []string
	for _, root := range c.Settings().Sources {
		if !project.IsYAML(root.Text) {
			folders = append(folders, path.Clean(strings.ReplaceAll(root.Text, `\`, "/")))
		}
	}
	for _, name := range c.Names("level") {
		doc, found := c.Doc("level", name)
		holds := func(folder string) bool { return folder == "." || strings.HasPrefix(doc.File, folder+"/") }
		if found && slices.ContainsFunc(folders, holds) {
			return path.Dir(doc.File)
		}
	}
	if slices.Contains(folders, "levels") {
		return "levels"
	}
	return append(folders, "")[0]
}

func createFile(p *project.Project, name string, text []byte) error {
	root, err := os.OpenRoot(p.Root)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return source.Fault("%s exists already", name).WithHint("choose another name")
	} else if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}
