package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Commit puts a manifest and its files in place. The manifest is renamed in last, so at every moment
// the folder holds a whole build.
func (f *Folder) Commit(manifest wire.Manifest, files []wire.Ref) error {
	text, err := json.MarshalIndent(manifest, "", " ")
	if err != nil {
		return err
	}
	text = append(text, '\n')
	old, err := f.root.ReadFile(wire.ManifestName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	book := f.readLedger()
	if err := checkReplaceable(old, book); err != nil {
		return err
	}
	if book.begin(text, files) {
		if err := f.writeLedger(book); err != nil {
			return err
		}
	}
	for _, ref := range files {
		if err := f.place(ref); err != nil {
			return fmt.Errorf("writing %s/%s: %w", Name, ref.Path, err)
		}
	}
	if !bytes.Equal(old, text) {
		if err := f.Replace(wire.ManifestName, text); err != nil {
			return err
		}
	}
	// This is for CommitMark. Where it fails, only a commit that changes nothing goes unmarked.
	_ = f.root.Chtimes(ledgerName, time.Time{}, f.cache.Clock.Now())
	return f.tidy(book, old, text)
}

// place links a file from the cache, or copies it where linking fails.
func (f *Folder) place(ref wire.Ref) error {
	blob, err := BlobOf(ref)
	if err != nil {
		return err
	}
	// The root refuses a folder that is a link to somewhere outside, which os.Link alone would follow.
	if folder := path.Dir(ref.Path); !f.made[folder] {
		if err := f.root.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		f.made[folder] = true
	}
	target := f.path(ref.Path)
	if store.Holds(target, blob) {
		return nil
	}
	if !f.cache.Has(blob) {
		return store.ErrLost
	}
	err = os.Link(f.cache.BlobPath(blob), target)
	if errors.Is(err, fs.ErrExist) && f.root.Remove(ref.Path) == nil {
		err = os.Link(f.cache.BlobPath(blob), target)
	}
	if err == nil {
		return nil
	}
	data, err := f.cache.Read(blob)
	if err != nil {
		return err
	}
	return atomicfile.File{Data: data, Modified: store.Stamp(blob), Draft: draftName}.WriteIn(f.root, ref.Path)
}

// Replace makes a file of the folder appear whole or not at all.
func (f *Folder) Replace(name string, data []byte) error {
	return atomicfile.File{Data: data, Draft: draftName}.WriteIn(f.root, name)
}
