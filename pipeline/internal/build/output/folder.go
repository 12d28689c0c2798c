// Package output keeps the generated folder: it puts a build in place whole, and tidies up after older ones.
package output

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Name is the folder's name in a project.
const Name = "generated"

const (
	lockName = ".lock"
	// draftName is the file being written. One name serves, under the lock, so a killed build leaves one at most.
	draftName = ".incoming"
)

// Folder is a project's generated folder, locked against other builds until it is closed.
type Folder struct {
	root  *os.Root
	cache store.Disk
	lock  *flock.Flock
	// made holds the subfolders that are known to exist inside the root.
	made map[string]bool
}

// Open opens a project's folder, and refuses a link that leads out of the project.
func Open(project *os.Root) (*os.Root, error) {
	root, err := project.OpenRoot(Name)
	if target, notLink := project.Readlink(Name); err != nil && notLink == nil {
		return nil, source.Errorf("", "%s is a link to %s, which is not a folder inside the project, or is named by an absolute path", Name, target).
			WithHint("delete the link, and copy each build to where it led with `kiln publish FOLDER`")
	}
	return root, err
}

// Lock opens the folder, making it if need be, and waits for any other build to finish with it.
func Lock(ctx context.Context, project *os.Root, cache store.Disk) (*Folder, error) {
	if err := project.Mkdir(Name, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	root, err := Open(project)
	if err != nil {
		return nil, err
	}
	f := &Folder{root: root, cache: cache, made: map[string]bool{}}
	// Making the file through the root first refuses a link that leads out of it.
	file, err := root.OpenFile(lockName, os.O_CREATE|os.O_RDONLY, 0o666)
	if err == nil {
		file.Close()
		f.lock = flock.New(f.path(lockName))
		_, err = f.lock.TryLockContext(ctx, 20*time.Millisecond)
	}
	if err != nil {
		return nil, errors.Join(err, root.Close())
	}
	_ = root.Remove(draftName)
	return f, nil
}

// Close lets the next build in.
func (f *Folder) Close() error { return errors.Join(f.lock.Unlock(), f.root.Close()) }

func (f *Folder) path(name string) string {
	return filepath.Join(f.root.Name(), filepath.FromSlash(name))
}

// Manifest is the manifest that is in place. With none, it is an empty one.
func (f *Folder) Manifest() (wire.Manifest, error) {
	manifest, err := ReadManifest(f.root.FS())
	if errors.Is(err, fs.ErrNotExist) {
		return wire.Manifest{Format: wire.Format}, nil
	}
	return manifest, err
}

// ReadManifest reads the manifest of an output folder.
func ReadManifest(folder fs.FS) (manifest wire.Manifest, err error) {
	text, err := fs.ReadFile(folder, wire.ManifestName)
	if err != nil {
		return manifest, err
	}
	return wire.ParseManifest(text)
}

// Read gives a file's bytes from the folder or, failing that, from the cache.
func (f *Folder) Read(ref wire.Ref) ([]byte, error) {
	blob, err := BlobOf(ref)
	if err != nil {
		return nil, err
	}
	if data, err := f.root.ReadFile(ref.Path); err == nil && store.BlobOf(data) == blob {
		return data, nil
	}
	return f.cache.Read(blob)
}
