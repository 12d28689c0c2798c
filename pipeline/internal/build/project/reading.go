package project

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
)

// Reading is what one build read and what it left in the output folder, for whoever watches the project.
type Reading struct {
	project *Project
	files   *files
	// manifest marks the manifest as the build left it, and written are the files that it reaches.
	manifest string
	written  []wire.Ref
}

// Folders lists the folders that the build looked into, as absolute paths.
func (r *Reading) Folders() []string { return r.absolute(r.files.listings.succeeded()) }

// Files lists the files that the build read, as absolute paths.
func (r *Reading) Files() []string { return r.absolute(r.files.blobs.succeeded()) }

func (r *Reading) absolute(names []string) []string {
	for i, name := range names {
		names[i] = filepath.Join(r.project.Root, name)
	}
	return names
}

// Outdated reports whether a source has changed since, or the output has been replaced or deleted.
func (r *Reading) Outdated() bool {
	missing := func(ref wire.Ref) bool {
		_, err := r.project.root.Lstat(path.Join(output.Name, ref.Path))
		return err != nil
	}
	return r.files.outdated() || output.ManifestMark(r.project.root) != r.manifest || slices.ContainsFunc(r.written, missing)
}

// outdated asks the disk again for all that was asked of it, and reports whether any answer differs.
func (f *files) outdated() bool {
	fresh := newFiles(f.root, f.cache, f.sightings())
	if f.differ(fresh) {
		return true
	}
	// Files that have settled meanwhile need no rehash next time.
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.seen = fresh.seen
	return false
}

func (f *files) differ(fresh *files) bool {
	for folder, list := range f.listings.all() {
		was, errWas := list()
		now, errNow := fresh.list(folder)
		if (errWas == nil) != (errNow == nil) || !maps.Equal(typesOf(folder, was), typesOf(folder, now)) {
			return true
		}
	}
	for name, read := range f.blobs.all() {
		was, errWas := read()
		now, errNow := fresh.blob(name)
		if was != now || isMissing(errWas) != isMissing(errNow) {
			return true
		}
	}
	return false
}

// typesOf leaves out the output folder, which a build itself may make.
func typesOf(folder string, entries []fs.DirEntry) map[string]fs.FileMode {
	types := map[string]fs.FileMode{}
	for _, entry := range entries {
		types[path.Join(folder, entry.Name())] = entry.Type()
	}
	delete(types, output.Name)
	return types
}

// leastPatience is how long a watched build runs before it first looks at its sources again.
const leastPatience = 400 * time.Millisecond

// stopWhenOutdated ends a run once anything that it has read changes. Looking takes a twentieth of the time at most.
func (r *run) stopWhenOutdated(stop context.CancelCauseFunc) {
	for pause := leastPatience; ; {
		select {
		case <-r.ctx.Done():
			return
		case <-time.After(pause):
		}
		start := time.Now()
		if r.files.differ(newFiles(r.files.root, r.files.cache, r.files.sightings())) {
			stop(errOvertaken)
		}
		pause = max(leastPatience, 20*time.Since(start))
	}
}
