package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
)

// ErrLost means that a blob was deleted or damaged. Whatever made it must run again.
var ErrLost = errors.New("a cached file is missing or damaged")

// ErrChanged means that a file was written to while it was being stored.
var ErrChanged = errors.New("it changed while it was being read; build again once it is saved")

// Disk is a cache folder. Any number of processes may share it, and any part of it may be deleted at
// any time. Nothing is fsynced: a file appears whole by a rename, and is checked when it is read.
type Disk struct {
	Dir   string
	Clock Clock
}

// Clock tells the time. A nil Clock is the system's.
type Clock func() time.Time

// Now is the present.
func (c Clock) Now() time.Time {
	if c == nil {
		return time.Now()
	}
	return c()
}

const blobArea, recordArea = "blobs", "records"

// Link finds a symbolic link among the cache's folders, through which a write could leave it.
func (d Disk) Link() (path string, found bool) {
	for _, area := range []string{".", blobArea, recordArea} {
		// A folder that cannot be listed fails with a better message when it is used.
		entries, _ := os.ReadDir(filepath.Join(d.Dir, area))
		for _, entry := range entries {
			if entry.Type()&fs.ModeSymlink != 0 {
				return filepath.Join(d.Dir, area, entry.Name()), true
			}
		}
	}
	return "", false
}

// NamedIn reports whether some text, such as an error's, holds the path of one of the cache's files.
func (d Disk) NamedIn(text string) bool {
	return strings.Contains(text, filepath.Join(d.Dir, blobArea)) || strings.Contains(text, filepath.Join(d.Dir, recordArea))
}

// BlobPath is where a blob is kept. The file may be a hard link of an output, so never write to it.
func (d Disk) BlobPath(b Blob) string { return d.path(blobArea, b.Digest.String()) }

// RecordPath is where a record is kept.
func (d Disk) RecordPath(k Key) string { return d.path(recordArea, k.String()) }

// One digit gives 16 folders. More would cost a cold build more in making folders than they save.
func (d Disk) path(area, hex string) string { return filepath.Join(d.Dir, area, hex[:1], hex) }

// Stamp is the modification time that a blob's file is given. Any later write moves the time to the
// present, so a file that still has its size and its stamp needs no rehash. The seconds are even
// because FAT keeps no finer time.
func Stamp(b Blob) time.Time {
	const year2010 = 1262304000
	return time.Unix(year2010+2*int64(binary.BigEndian.Uint32(b.Digest[:])>>5), 0)
}

// Holds reports whether the file at path holds a blob. It rehashes only a file that lacks its stamp.
func Holds(path string, b Blob) bool {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() != b.Size {
		return false
	}
	if info.ModTime().Equal(Stamp(b)) {
		return true
	}
	if !Verify(path, b) {
		return false
	}
	// A file that cannot be stamped is only rehashed again next time.
	_ = os.Chtimes(path, time.Time{}, Stamp(b))
	return true
}

// Verify rehashes the file at path.
func Verify(path string, b Blob) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	found, err := copyHashed(io.Discard, file)
	return err == nil && found == b
}

// Has reports whether a blob is stored and undamaged.
func (d Disk) Has(b Blob) bool { return Holds(d.BlobPath(b), b) }

// Put stores data, which the caller may then reuse.
func (d Disk) Put(data []byte) (Blob, error) {
	b := BlobOf(data)
	if d.Has(b) {
		return b, nil
	}
	return b, d.write(b, atomicfile.File{Data: data})
}

// PutFile is Put for the first bytes of a file, which it never holds in memory. It reads them twice, to name the blob
// and to copy it, and fails if they change in between.
func (d Disk) PutFile(file io.ReaderAt, size int64) (Blob, error) {
	b, err := copyHashed(io.Discard, io.NewSectionReader(file, 0, size))
	if err != nil || d.Has(b) {
		return b, err
	}
	fill := func(draft io.Writer) error {
		copied, err := copyHashed(draft, io.NewSectionReader(file, 0, size))
		if err == nil && copied != b {
			return ErrChanged
		}
		return err
	}
	return b, d.write(b, atomicfile.File{Fill: fill})
}

func (d Disk) write(b Blob, file atomicfile.File) error {
	file.Modified = Stamp(b)
	// On Windows, a rename fails over the same blob from another build, while that is being read.
	if err := file.Write(d.BlobPath(b)); err != nil && !d.Has(b) {
		return err
	}
	return nil
}

func copyHashed(to io.Writer, from io.Reader) (Blob, error) {
	hash := sha256.New()
	size, err := io.Copy(io.MultiWriter(hash, to), from)
	return Blob{Digest(hash.Sum(nil)), size}, err
}

// Read gives a blob's bytes, checked against its digest. It discards a damaged blob.
func (d Disk) Read(b Blob) ([]byte, error) {
	data, err := os.ReadFile(d.BlobPath(b))
	if err == nil && BlobOf(data) == b {
		return data, nil
	}
	if err == nil {
		err = os.Remove(d.BlobPath(b))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return nil, fmt.Errorf("%w: %.12s", ErrLost, b.Digest)
}

// MentionedIn lists the stored blobs that a blob names. It looks only at the first megabytes, where
// a prefab has its header, so that scanning many large blobs at once takes little memory.
func (d Disk) MentionedIn(b Blob) ([]Blob, error) {
	const reach = 4 << 20
	file, err := os.Open(d.BlobPath(b))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, reach))
	return slices.DeleteFunc(Mentioned(head), func(inner Blob) bool { return !d.Has(inner) }), err
}

// Record is what was stored under a key. A damaged record counts as absent.
func (d Disk) Record(k Key) ([]byte, bool) {
	sealed, err := os.ReadFile(d.RecordPath(k))
	if err != nil {
		return nil, false
	}
	record, ok := Unseal(k, sealed)
	if ok {
		// The time only tells Trim what is in use.
		_ = os.Chtimes(d.RecordPath(k), time.Time{}, d.Clock.Now())
	}
	return record, ok
}

// PutRecord stores data under a key, in place of what was there.
func (d Disk) PutRecord(k Key, data []byte) error {
	return atomicfile.File{Data: Seal(k, data), Modified: d.Clock.Now()}.Write(d.RecordPath(k))
}

// Seal puts a checksum of a record and its key before the record.
func Seal(k Key, data []byte) []byte { return append(checksum(k, data), data...) }

// Unseal checks what Seal made.
func Unseal(k Key, sealed []byte) ([]byte, bool) {
	return bytes.CutPrefix(sealed, checksum(k, sealed[min(sha256.Size, len(sealed)):]))
}

func checksum(k Key, data []byte) []byte {
	hash := sha256.New()
	hash.Write(k[:])
	hash.Write(data)
	return hash.Sum(nil)
}
