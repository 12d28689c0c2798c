package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/gofrs/flock"

	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
)

// Cap is the size that a cache keeps to on its own: $KILN_CACHE_SIZE, or else 10 GB.
func Cap() (int64, error) {
	size, err := ParseSize(cmp.Or(os.Getenv("KILN_CACHE_SIZE"), "10GB"))
	if err != nil {
		return 0, fmt.Errorf("KILN_CACHE_SIZE: %w", err)
	}
	return size, nil
}

// ParseSize reads a number of bytes, such as 500MB.
func ParseSize(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	// The library would read 1,5GB as 15 GB.
	if err != nil || strings.Contains(text, ",") || int64(size) < 0 {
		return 0, fmt.Errorf("%q is not a size; write one as 500MB or 1.5GB", text)
	}
	return int64(size), nil
}

const lockPoll = 20 * time.Millisecond

func (d Disk) lock() *flock.Flock { return flock.New(filepath.Join(d.Dir, "lock")) }

// Hold keeps Trim away until it is released. Many may hold a cache at once.
func (d Disk) Hold(ctx context.Context) (release func()) {
	// Without the lock a build is still right: it makes again whatever it loses.
	lock := d.lock()
	_ = os.MkdirAll(d.Dir, 0o777)
	_, _ = lock.TryRLockContext(ctx, lockPoll)
	return func() { _ = lock.Unlock() }
}

// Trimmed is what a trim did.
type Trimmed struct {
	Files       int
	Freed, Kept int64
}

// Trim deletes what was used longest ago until the cache is no larger than size. If builds hold the
// cache, it calls onWait and waits for them.
func (d Disk) Trim(ctx context.Context, size int64, onWait func()) (Trimmed, error) {
	lock := d.lock()
	locked, err := lock.TryLock()
	if errors.Is(err, fs.ErrNotExist) {
		return Trimmed{}, nil
	}
	if err == nil && !locked {
		onWait()
		_, err = lock.TryLockContext(ctx, lockPoll)
	}
	if err != nil {
		return Trimmed{}, err
	}
	trimmed, err := d.trim(size)
	return trimmed, errors.Join(err, lock.Unlock())
}

// TrimIfDue is Trim for the end of a build. It looks at most every ten minutes, and waits for nobody.
func (d Disk) TrimIfDue(size int64) {
	const interval = 10 * time.Minute
	slot := strconv.AppendInt(nil, d.Clock.Now().Truncate(interval).Unix(), 10)
	key := Key(Sum(fmt.Append(nil, "trimmed to ", size)))
	if last, _ := d.Record(key); slices.Equal(last, slot) {
		return
	}
	// A cache that cannot be trimmed now is tried again later, and `kiln gc` says why.
	lock := d.lock()
	if locked, _ := lock.TryLock(); locked {
		_, _ = d.trim(size)
		_ = errors.Join(d.PutRecord(key, slot), lock.Unlock())
	}
}

// entry is a file of the cache.
type entry struct {
	path     string
	size     int64
	isRecord bool
	used     time.Time
}

var digestText = regexp.MustCompile(`[0-9a-f]{64}`)

func (d Disk) trim(size int64) (t Trimmed, err error) {
	entries, err := d.entries()
	for _, e := range entries {
		t.Kept += e.size
	}
	if t.Kept > size {
		byLastUse(entries)
	}
	for _, e := range entries {
		// With the cache locked, a draft can only be what a killed build left.
		if t.Kept <= size && !strings.HasSuffix(e.path, atomicfile.DraftSuffix) {
			continue
		}
		if failure := os.Remove(e.path); failure != nil && !errors.Is(failure, fs.ErrNotExist) {
			err = cmp.Or(err, failure)
			continue
		}
		t.Files++
		t.Freed += e.size
		t.Kept -= e.size
	}
	return t, err
}

// entries lists the files that kiln wrote, and none that only share the folder.
func (d Disk) entries() (entries []*entry, err error) {
	for _, area := range []string{blobArea, recordArea} {
		for _, digit := range "0123456789abcdef" {
			folder := filepath.Join(d.Dir, area, string(digit))
			files, failure := os.ReadDir(folder)
			if !errors.Is(failure, fs.ErrNotExist) {
				err = errors.Join(err, failure)
			}
			for _, file := range files {
				ours := digestText.FindString(file.Name()) == file.Name() || strings.HasSuffix(file.Name(), atomicfile.DraftSuffix)
				if info, failure := file.Info(); ours && failure == nil && info.Mode().IsRegular() {
					entries = append(entries, &entry{filepath.Join(folder, file.Name()), info.Size(), area == recordArea, info.ModTime()})
				}
			}
		}
	}
	return entries, err
}

// byLastUse sorts entries, the stalest first. Reading a record renews its time. A blob's time is its
// stamp, which lies years back, so each entry counts as used when the last record that names it was.
func byLastUse(entries []*entry) {
	named := map[string]*entry{}
	for _, e := range entries {
		named[filepath.Base(e.path)] = e
	}
	visited := map[*entry]bool{}
	var spread func(e *entry, used time.Time)
	spread = func(e *entry, used time.Time) {
		if e == nil || visited[e] {
			return
		}
		visited[e] = true
		e.used = used
		if e.isRecord {
			text, _ := os.ReadFile(e.path)
			for _, name := range digestText.FindAll(text, -1) {
				spread(named[string(name)], used)
			}
		}
	}
	stalestFirst := func(a, b *entry) int { return cmp.Or(a.used.Compare(b.used), cmp.Compare(b.size, a.size)) }
	slices.SortFunc(entries, stalestFirst)
	for _, e := range slices.Backward(entries) {
		spread(e, e.used)
	}
	slices.SortFunc(entries, stalestFirst)
}
