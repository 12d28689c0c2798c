package editor

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// ErrStale means that a file was saved elsewhere after the editor had read it.
var ErrStale = errors.New("the file has been changed elsewhere since it was read, so nothing was written")

func (s *Source) save(next []byte) (Patch, error) {
	if !bytes.Equal(next, s.Bytes) {
		if err := s.replaceFile(next); err != nil {
			return Patch{}, err
		}
	}
	undo := patchBetween(next, s.Bytes)
	s.Bytes = next
	return undo, nil
}

// replaceFile writes the file whole or not at all. A link stays a link, and the permissions stay too.
func (s *Source) replaceFile(next []byte) error {
	// Open has read it through the project's root, which refuses a link that leads out.
	path, err := filepath.EvalSymlinks(filepath.Join(s.project.Root, s.Name))
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return source.Fault("%s is read-only", s.Name).WithHint("check it out, or allow it to be written")
	}
	// The lock orders Kiln's own writers. A text editor takes none, so the file is compared as late as can be.
	lock := flock.New(filepath.Join(s.project.Store.Dir, "edit.lock"))
	if err := errors.Join(os.MkdirAll(s.project.Store.Dir, 0o777), lock.Lock()); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	unchanged := func() error {
		if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, s.Bytes) {
			return ErrStale
		}
		return nil
	}
	return atomicfile.File{Data: next, Mode: info.Mode().Perm(), Sync: true, Ready: unchanged}.Write(path)
}
