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

//go:embed files
var embedded embed.FS

// SchemaName is the file that the starter's sources point editors at.
const SchemaName = "kiln.schema.json"

// Write puts the starter and a schema into a folder. It leaves any file that is there already, and lists it as kept.
func Write(dir string, schema []byte) (written, kept []string, err error) {
	files := map[string][]byte{SchemaName: schema}
	err = fs.WalkDir(embedded, "files", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			// Under its real name, the ignore file would rule this repository too.
			files[strings.NewReplacer("files/gitignore", ".gitignore", "files/", "").Replace(name)], err = embedded.ReadFile(name)
		}
		return err
	})
	if err := errors.Join(err, os.MkdirAll(dir, 0o777)); err != nil {
		return nil, nil, err
	}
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
