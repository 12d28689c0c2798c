package project

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// maxFileBytes is the size of the largest source file.
	maxFileBytes = 1 << 30
	// largeFileBytes is the most that is held in memory on its way to the cache.
	largeFileBytes = 8 << 20
	// settling is how long after a change a file's times prove nothing: a second write may fall in the
	// same tick of the file system's clock, and FAT's ticks are two seconds.
	settling = 3 * time.Second
)

// files reads a project's files. Within one build each is read once, into the cache, and what is
// compiled is that copy, so an edit made during the build cannot slip between a hash and its bytes.
type files struct {
	root  *os.Root
	cache store.Disk
	// earlier is what the last build saw.
	earlier map[string]sighting

	listings once[[]fs.DirEntry]
	blobs    once[store.Blob]
	mutex    sync.Mutex
	seen     map[string]sighting
}

// sighting lets an unchanged file skip its rehash.
type sighting struct {
	Stamp stamp
	Blob  store.Blob
}

func newFiles(root *os.Root, cache store.Disk, earlier map[string]sighting) *files {
	return &files{root: root, cache: cache, earlier: earlier, seen: map[string]sighting{}}
}

// sightings is a copy, since the work that an interrupt leaves behind may still be reading files.
func (f *files) sightings() map[string]sighting {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return maps.Clone(f.seen)
}

// blame gives a file's error the place that named the file.
func blame(err error, p source.Path) error {
	if missing, ok := errors.AsType[*missingError](err); ok {
		return missing.explain(p)
	}
	if fault, ok := errors.AsType[*fs.PathError](err); ok && !filepath.IsAbs(fault.Path) {
		return source.Errorf(p.Where, "cannot read %s: %v", p.Text, fault.Err).WithHint("check its permissions, and that no link on the way is absolute or leads out of the project")
	}
	return p.Blame(err)
}

func (f *files) list(folder string) ([]fs.DirEntry, error) {
	return f.listings.do(folder, func() ([]fs.DirEntry, error) { return fs.ReadDir(f.root.FS(), folder) })
}

// find gives a path as the disk spells it. It holds every system to the same letter case, and lets
// an accent match however the file system stores it.
func (f *files) find(name string) (string, error) {
	found := "."
	for step := range strings.SplitSeq(name, "/") {
		if step == "." {
			continue
		}
		entries, err := f.list(found)
		if err != nil {
			return "", err
		}
		i, exact := slices.BinarySearchFunc(entries, step, func(e fs.DirEntry, step string) int { return strings.Compare(e.Name(), step) })
		if !exact {
			i = -1
		}
		// Only an accent has two spellings, and searching a folder for every absent sidecar would take quadratic time.
		if !exact && len(step) != utf8.RuneCountInString(step) {
			i = slices.IndexFunc(entries, func(e fs.DirEntry) bool { return norm.NFC.String(e.Name()) == norm.NFC.String(step) })
		}
		if i < 0 {
			return "", &missingError{found, step, entries}
		}
		found = path.Join(found, entries[i].Name())
	}
	return found, nil
}

// missingError puts off looking for a likely name, since most files that are looked for in vain are sidecars.
type missingError struct {
	folder, step string
	entries      []fs.DirEntry
}

func (e *missingError) Error() string { return path.Join(e.folder, e.step) + " does not exist" }

func (e *missingError) explain(p source.Path) error {
	names := make([]string, len(e.entries))
	for i, entry := range e.entries {
		names[i] = entry.Name()
	}
	absent := source.Errorf(p.Where, "%s does not exist", p.Text)
	switch nearest := source.Nearest(e.step, names); {
	case strings.EqualFold(nearest, e.step):
		return source.Errorf(p.Where, "%s does not match the letter case on disk", p.Text).
			WithHint("write %q, so that it works on every system", nearest)
	case nearest != "":
		return absent.WithHint("did you mean %q?", nearest)
	}
	return absent.WithHint("paths are relative to the file that names them, and there is no %s in the project", path.Join(e.folder, e.step))
}

func isMissing(err error) bool {
	_, missing := errors.AsType[*missingError](err)
	return missing
}

// blob reads a file into the cache.
func (f *files) blob(name string) (store.Blob, error) {
	return f.blobs.do(name, func() (store.Blob, error) {
		onDisk, err := f.find(name)
		if err != nil {
			return store.Blob{}, err
		}
		// Without the flag, opening a named pipe would block.
		file, err := f.root.OpenFile(onDisk, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			return store.Blob{}, err
		}
		defer file.Close()
		return f.ingest(name, file)
	})
}

func (f *files) ingest(name string, file *os.File) (store.Blob, error) {
	start := f.cache.Clock.Now()
	info, err := file.Stat()
	if err != nil {
		return store.Blob{}, err
	}
	if !info.Mode().IsRegular() {
		return store.Blob{}, source.Fault("it is not a file").WithHint("name a file in it")
	}
	earlier := f.earlier[name]
	now := sighting{stampOf(file), earlier.Blob}
	if now != earlier || now.Blob.Size != info.Size() || !f.cache.Has(now.Blob) {
		if now.Blob, err = f.copyIn(file, info.Size()); err != nil {
			return store.Blob{}, err
		}
	}
	if now.Stamp.Index != 0 && start.Sub(time.Unix(0, max(now.Stamp.Modified, now.Stamp.Changed))) > settling {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.seen[name] = now
	}
	return now.Blob, nil
}

func (f *files) copyIn(file *os.File, size int64) (store.Blob, error) {
	if size > maxFileBytes {
		return store.Blob{}, source.Fault("it is larger than the limit of %d MB", maxFileBytes>>20).WithHint("split it, or make it smaller")
	}
	if size > largeFileBytes {
		return f.cache.PutFile(file, size)
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, maxFileBytes)); err != nil {
		return store.Blob{}, err
	}
	if bytes.HasPrefix(data.Bytes(), []byte("version https://git-lfs.github.com/spec/")) {
		return store.Blob{}, source.Fault("it is a Git LFS pointer, not the file itself").WithHint("run `git lfs install` and `git lfs pull`")
	}
	return f.cache.Put(data.Bytes())
}
