// Package release reads a finished build, wherever it lies, and verifies it or copies it to where players get it.
package release

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Release is a manifest and the files that it reaches.
type Release struct {
	wire.Manifest
	// FS holds the files, unchecked.
	FS fs.FS
	// text is the manifest as it was read, which a later build may since have replaced.
	text   []byte
	opened io.Closer
}

const maxManifestBytes = 256 << 20

// ErrAbsent means that nothing has been built or published in a place.
var ErrAbsent = errors.New("`kiln build` or `kiln publish` writes one")

// Empty is a release with no assets.
func Empty() *Release { return &Release{opened: io.NopCloser(nil)} }

// Open reads a release from an output folder or its manifest, a project's root, a zip archive or a bucket.
func Open(ctx context.Context, place string) (*Release, error) {
	r := Empty()
	if err := r.mount(ctx, place); err != nil {
		return nil, err
	}
	var err error
	if r.text, err = r.fetch(wire.ManifestName, maxManifestBytes); err == nil {
		r.Manifest, err = wire.ParseManifest(r.text)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("it holds no %s; %w", wire.ManifestName, ErrAbsent)
	} else if errors.Is(err, store.ErrDenied) {
		err = fmt.Errorf("%w; either the key lacks s3:GetObject, or it lacks s3:ListBucket and there is no %s", err, wire.ManifestName)
	}
	if err != nil {
		r.Close()
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	return r, nil
}

func (r *Release) mount(ctx context.Context, place string) error {
	if IsBucket(place) {
		bucket, err := openBucket(place)
		r.FS = bucketFS{ctx, bucket}
		return err
	}
	if filepath.Base(place) == wire.ManifestName {
		place = filepath.Dir(place)
	} else if _, err := os.Stat(filepath.Join(place, output.Name, wire.ManifestName)); err == nil {
		place = filepath.Join(place, output.Name)
	}
	info, err := os.Stat(place)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s does not exist; %w", place, ErrAbsent)
	} else if err != nil {
		return err
	}
	if !info.IsDir() {
		archive, err := zip.OpenReader(place)
		if err != nil {
			return fmt.Errorf("%s is not a folder, a %s or a zip archive: %w", place, wire.ManifestName, err)
		}
		r.FS, r.opened = archive, archive
		return nil
	}
	// The root refuses a link that leads out of the folder.
	root, err := os.OpenRoot(place)
	if err == nil {
		r.FS, r.opened = root.FS(), root
	}
	return err
}

// Close lets go of the folder or the archive, which was only read.
func (r *Release) Close() { _ = r.opened.Close() }

func (r *Release) fetch(name string, limit int64) ([]byte, error) {
	file, err := r.FS.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

var (
	errMissing = errors.New("the file is missing")
	errDamaged = errors.New("the file does not match its hash")
)

// Read gives a file's bytes, checked against its hash. Its errors do not name the file.
func (r *Release) Read(ref wire.Ref) ([]byte, error) {
	blob, err := output.BlobOf(ref)
	if err != nil {
		return nil, err
	}
	data, err := r.fetch(ref.Path, ref.Bytes+1)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errMissing
	} else if err == nil && store.BlobOf(data) != blob {
		return nil, errDamaged
	}
	return data, err
}

// FilesOf lists the files that some assets reach, by path. With an error, it lists those that could be found.
func (r *Release) FilesOf(ids ...string) (files []wire.Ref, err error) {
	for _, id := range ids {
		for ref, failure := range wire.Walk(id, r.Assets[id], r.Read) {
			files = append(files, ref)
			err = errors.Join(err, failure, ref.Check())
		}
	}
	return output.Sorted(files), err
}

// Files is FilesOf every asset.
func (r *Release) Files() ([]wire.Ref, error) {
	return r.FilesOf(slices.Sorted(maps.Keys(r.Assets))...)
}

// Fault is a file that a game could not load.
type Fault struct {
	Path string
	Err  error
}

// Verify rehashes every file. It gives all that it looked at, and those at fault.
func (r *Release) Verify(ctx context.Context) (files []wire.Ref, faults []Fault, err error) {
	// A file that cannot be searched for refs is listed, and fails again below.
	files, _ = r.Files()
	faults = make([]Fault, len(files))
	err = parallel(ctx, runtime.GOMAXPROCS(0), len(files), func(_ context.Context, i int) error {
		faults[i].Path = files[i].Path
		_, faults[i].Err = r.Read(files[i])
		return nil
	})
	return files, slices.DeleteFunc(faults, func(f Fault) bool { return f.Err == nil }), err
}

// parallel does n pieces of work, and stops at the first error.
func parallel(ctx context.Context, width, n int, work func(ctx context.Context, i int) error) error {
	group, inner := errgroup.WithContext(ctx)
	group.SetLimit(width)
	for i := 0; i < n && inner.Err() == nil; i++ {
		group.Go(func() error { return work(inner, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}
