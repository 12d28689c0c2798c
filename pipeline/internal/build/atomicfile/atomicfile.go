// Package atomicfile makes a file appear whole or not at all: it writes a draft, and renames it.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// DraftSuffix ends the name of a file that is still being written, or that a killed process left.
const DraftSuffix = ".kiln-tmp"

// File is a file to write.
type File struct {
	// Data is the content, unless Fill is set to write it.
	Data []byte
	Fill func(io.Writer) error
	// Modified is the time to give the file. Zero is the present.
	Modified time.Time
	// Sync has the bytes reach the disk before the name does. It is for what cannot be made again.
	Sync bool
	// Draft names the draft, for a writer that holds a lock. The default is a hidden, random name beside the file.
	Draft string
	// Mode is the file's permissions, if it is not zero.
	Mode fs.FileMode
	// Ready, if set, is asked at the last moment whether the file may appear.
	Ready func() error
}

// Write puts the file at a path, and makes its folders.
func (f File) Write(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer root.Close()
	return f.WriteIn(root, filepath.Base(path))
}

// WriteIn is Write for a name that must not lead out of a root.
func (f File) WriteIn(root *os.Root, name string) error {
	folder := filepath.Dir(name)
	if err := root.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	draft := cmp.Or(f.Draft, filepath.Join(folder, "."+stem(name)+"."+strconv.FormatUint(rand.Uint64(), 36)+DraftSuffix))
	err := f.writeAndRename(root, draft, name)
	if errors.Is(err, fs.ErrNotExist) {
		// Another writer's Sweep took the draft for a leftover.
		err = f.writeAndRename(root, draft, name)
	}
	if err != nil {
		_ = root.Remove(draft)
	}
	// The draft's name would mean nothing to the reader of an error.
	if failure, ok := errors.AsType[*fs.PathError](err); ok && filepath.Base(failure.Path) == filepath.Base(draft) {
		failure.Path = filepath.Join(root.Name(), name)
	}
	return err
}

func (f File) writeAndRename(root *os.Root, draft, name string) error {
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if f.Fill != nil {
		err = f.Fill(file)
	} else {
		_, err = file.Write(f.Data)
	}
	if err == nil && f.Mode != 0 {
		err = file.Chmod(f.Mode)
	}
	if err == nil && f.Sync {
		err = file.Sync()
	}
	err = cmp.Or(err, file.Close())
	if err == nil && !f.Modified.IsZero() {
		err = root.Chtimes(draft, time.Time{}, f.Modified)
	}
	if err == nil && f.Ready != nil {
		err = f.Ready()
	}
	if err != nil {
		return err
	}
	return retryWhileOpen(runtime.GOOS, func() error { return root.Rename(draft, name) })
}

// stem is as much of a file's name as leaves room for the rest of a draft's.
func stem(path string) string { return fmt.Sprintf("%.50s", filepath.Base(path)) }

// Sweep deletes the drafts that killed writers left anywhere under a root. What it cannot delete stays for the next.
func Sweep(root *os.Root) {
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, DraftSuffix) && entry.Type().IsRegular() {
			_ = root.Remove(name)
		}
		return nil
	})
}

// SweepBeside is Sweep for the drafts of one file.
func SweepBeside(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), DraftSuffix) && strings.HasPrefix(strings.TrimPrefix(entry.Name(), "."), stem(path)+".") {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}
