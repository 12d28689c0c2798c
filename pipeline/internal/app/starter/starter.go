// Package starter writes the small project that `kiln init` begins with.
package starter

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

//go:embed files web server
var embedded embed.FS

// SchemaName is the file that the starter's sources point editors at.
const SchemaName = "kiln.schema.json"

// Games says which programs to write beside the content.
type Games struct{ Web, Server bool }

// NextSteps says how to run what was written.
func (g Games) NextSteps() string {
	text := "In that folder, `kiln build` compiles the project and `kiln serve` shows it as you edit.\n"
	if g.Web {
		text += "`npm install` and `npm run dev` run the game, which follows each save.\n"
	}
	if g.Server {
		text += "In server/, `go get github.com/kiln/kiln/runtime/content` and `go run .` run the server, which follows each build.\n"
	}
	return text
}

// realNames undoes the names that keep an ignore file and a go.mod from ruling this repository too.
var realNames = strings.NewReplacer("files/gitignore", ".gitignore", "files/", "", "web/", "", "go.mod.txt", "go.mod")

func (g Games) files() (files map[string][]byte, err error) {
	files = map[string][]byte{}
	wanted := map[string]bool{"files": true, "web": g.Web, "server": g.Server}
	if g.Web {
		if files["kiln-runtime.tgz"], err = packedRuntime(); err != nil {
			return nil, err
		}
	}
	return files, fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if folder, _, _ := strings.Cut(name, "/"); err == nil && !entry.IsDir() && wanted[folder] {
			files[realNames.Replace(name)], err = embedded.ReadFile(name)
		}
		return err
	})
}

// Write puts the starter and a schema into a folder. It leaves any file that is there already, and lists it as kept.
func Write(dir string, schema []byte, games Games) (written, kept []string, err error) {
	files, err := games.files()
	if err := errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return nil, nil, err
	}
	files[SchemaName] = schema
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, nil, err
	}
	defer root.Close()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch err := create(root, name, files[name]); {
		case errors.Is(err, fs.ErrExist):
			kept = append(kept, name)
		case err != nil:
			return written, kept, err
		default:
			written = append(written, name)
		}
	}
	return written, kept, nil
}

func create(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}
