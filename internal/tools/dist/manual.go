package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// sharedFiles are the same in the archive of every system.
func sharedFiles() ([]file, error) {
	files, err := manual(os.DirFS("."))
	if err != nil {
		return nil, err
	}
	runtime, err := packedRuntime()
	return append(files, runtime), err
}

var localLink = regexp.MustCompile(`\]\(([^):#]+)[)#]`)

// manual is the README and all that its links lead to, each at its own path, so that no link is dead.
func manual(root fs.FS) (files []file, err error) {
	wanted, _ := fs.Glob(root, "LICEN[CS]E*")
	wanted = append(wanted, "README.md")
	for i := 0; i < len(wanted); i++ {
		found, err := filesUnder(root, wanted[i], 0o644)
		if err != nil {
			return nil, err
		}
		for _, f := range found {
			if slices.ContainsFunc(files, func(other file) bool { return other.name == f.name }) {
				continue
			}
			files = append(files, f)
			if path.Ext(f.name) != ".md" {
				continue
			}
			for _, link := range localLink.FindAllSubmatch(f.data, -1) {
				wanted = append(wanted, path.Join(path.Dir(f.name), string(link[1])))
			}
		}
	}
	return files, nil
}

// filesUnder reads a file, or those of a folder. It leaves out what an example project has built.
func filesUnder(root fs.FS, top string, mode fs.FileMode) (files []file, err error) {
	err = fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == ".kiln" || entry.Name() == "generated":
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		data, err := fs.ReadFile(root, name)
		files = append(files, file{name, mode, data})
		return err
	})
	return files, err
}

func packedRuntime() (file, error) {
	staging, err := os.MkdirTemp("", "kiln-dist")
	if err != nil {
		return file{}, err
	}
	defer func() { _ = os.RemoveAll(staging) }()
	pack := exec.Command("npm", "pack", "--silent", "--pack-destination", staging, "./runtime/web")
	pack.Stderr = os.Stderr
	name, err := pack.Output()
	if err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(filepath.Join(staging, strings.TrimSpace(string(name))))
	return file{"kiln-runtime.tgz", 0o644, data}, err
}
