package project

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// within joins a folder of the project and a path as a source gives it.
func within(folder string, p source.Path) (string, error) {
	text := strings.ReplaceAll(p.Text, `\`, "/")
	if path.IsAbs(text) || len(text) > 1 && text[1] == ':' {
		return "", source.Errorf(p.Where, "%s is an absolute path", p.Text).WithHint("copy the file into the project, and name it relative to this file")
	}
	name := path.Join(folder, text)
	if !fs.ValidPath(name) {
		return "", source.Errorf(p.Where, "%s is outside the project root", p.Text).WithHint("move it under the folder that holds %s", SettingsName)
	}
	return name, nil
}

func (c *Context) folderOf(p source.Path) (string, error) {
	entry := c.run.sources.docs[p.Where.Document()]
	if entry == nil {
		return "", source.Errorf(p.Where, "the library cannot name the file %s", p.Text).WithHint("copy this definition into the project")
	}
	c.depend(Input{folderInput, p.Where.Document()})
	return path.Dir(entry.file.Name), nil
}

// Resolve gives a path from the project's root, with forward slashes. The file need not exist.
func (c *Context) Resolve(p source.Path) (string, error) {
	folder, err := c.folderOf(p)
	if err != nil {
		return "", err
	}
	return within(folder, p)
}

// File reads a source file. A sidecar beside it goes into the asset's credits.
func (c *Context) File(p source.Path) (store.Blob, error) {
	name, err := c.Resolve(p)
	if err != nil {
		return store.Blob{}, err
	}
	blob, err := c.file(name)
	if err != nil {
		return blob, blame(err, p)
	}
	return blob, c.credit(name, p)
}

func (c *Context) file(name string) (store.Blob, error) {
	c.depend(Input{fileInput, name})
	return c.run.files.blob(name)
}

// Exists reports whether a source file is there.
func (c *Context) Exists(p source.Path) bool {
	name, err := c.Resolve(p)
	if err == nil {
		_, err = c.file(name)
	}
	return !isMissing(err)
}

// Beside is a file that the file at p names, as a glTF names its buffers.
func (c *Context) Beside(p source.Path, relative string) source.Path {
	if !path.IsAbs(relative) {
		relative = path.Join(path.Dir(strings.ReplaceAll(p.Text, `\`, "/")), relative)
	}
	return source.Path{Text: relative, Where: p.Where}
}

// Glob lists the files that a pattern matches, sorted. Hidden files match only by their own name.
func (c *Context) Glob(p source.Path) ([]source.Path, error) {
	folder, err := c.folderOf(p)
	if err != nil {
		return nil, err
	}
	// A name such as wheel[1].png means that file, when there is one.
	if !strings.Contains(p.Text, "*") && (c.Exists(p) || !strings.ContainsAny(p.Text, "?[{")) {
		return []source.Path{p}, nil
	}
	base, pattern := doublestar.SplitPattern(strings.ReplaceAll(p.Text, `\`, "/"))
	start, err := within(folder, source.Path{Text: base, Where: p.Where})
	if err != nil {
		return nil, err
	}
	c.depend(Input{globInput, start + globSeparator + pattern})
	names, err := c.run.files.glob(start, pattern)
	if err != nil {
		return nil, blame(err, p)
	}
	if len(names) == 0 {
		return nil, source.Errorf(p.Where, "%s matches no file", p.Text).WithHint("patterns are relative to this file and match letter case; this one looked in %s", start)
	}
	paths := make([]source.Path, len(names))
	for i, name := range names {
		paths[i] = source.Path{Text: path.Join(base, name), Where: p.Where}
	}
	return paths, nil
}

// globSeparator parts a folder from a pattern in an Input. No clean path holds it.
const globSeparator = "//"

func (f *files) glob(start, pattern string) ([]string, error) {
	start, err := f.find(start)
	if isMissing(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if !doublestar.ValidatePattern(pattern) {
		return nil, source.Fault("it is not a valid pattern").WithHint("close each [ and {")
	}
	deep := strings.Contains(pattern, "/") || strings.Contains(pattern, "**")
	var names []string
	err = f.walk(start, deep, nil, func(name string) {
		name = norm.NFC.String(strings.TrimPrefix(name, start+"/"))
		if doublestar.MatchUnvalidated(pattern, name) {
			names = append(names, name)
		}
	})
	slices.Sort(names)
	return names, err
}

// walk visits the files in a folder, apart from hidden ones, kiln's own output and npm's.
// It follows links, which the root keeps inside the project.
func (f *files) walk(folder string, deep bool, above []fs.FileInfo, visit func(name string)) error {
	entries, err := f.list(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules" || name == output.Name {
			continue
		}
		if entry.Type().IsRegular() {
			visit(name)
			continue
		}
		// A broken or straying link is reported if it is ever read.
		switch info, err := f.root.Stat(name); {
		case err != nil || !info.IsDir():
			visit(name)
		case deep && !slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }):
			if err := f.walk(name, deep, append(above, info), visit); err != nil {
				return err
			}
		}
	}
	return nil
}
