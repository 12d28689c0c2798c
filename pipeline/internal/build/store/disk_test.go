package store

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// keep stores some text, and a record that names it.
func keep(t *testing.T, d Disk, text string) (Key, Blob) {
	t.Helper()
	blob, err := d.Put([]byte(text))
	must(t, err)
	key := Key(Sum([]byte("record of " + text)))
	must(t, d.PutRecord(key, []byte(`"`+blob.String()+`"`)))
	return key, blob
}

func TestADamagedBlobIsLostAndCanBePutAgain(t *testing.T) {
	d := Disk{Dir: t.TempDir()}
	_, blob := keep(t, d, "right")
	must(t, os.WriteFile(d.BlobPath(blob), []byte("wrong"), 0o666))
	if d.Has(blob) {
		t.Error("a write of the same size went unseen")
	}
	must(t, os.Chtimes(d.BlobPath(blob), time.Time{}, Stamp(blob)))
	if _, err := d.Read(blob); !errors.Is(err, ErrLost) {
		t.Errorf("reading it under its stamp gave %v", err)
	}
	keep(t, d, "right")
	if text, err := d.Read(blob); string(text) != "right" {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestARecordIsSealedToItsKey(t *testing.T) {
	sealed := Seal(Key{1}, []byte("answer"))
	if text, ok := Unseal(Key{1}, sealed); !ok || string(text) != "answer" {
		t.Errorf("got %q", text)
	}
	if _, ok := Unseal(Key{2}, sealed); ok {
		t.Error("it opens under another key")
	}
	for size := range sealed {
		if _, ok := Unseal(Key{1}, sealed[:size]); ok {
			t.Errorf("it opens when cut to %d bytes", size)
		}
	}
}

func TestBlobsAreFoundAnywhereInJSON(t *testing.T) {
	a, b := BlobOf([]byte("a")), BlobOf(nil)
	text, err := json.Marshal([]any{a, "blob:nonsense", Blob{}, map[Blob]Blob{b: a}})
	if got := Mentioned(text); err != nil || !slices.Equal(got, []Blob{a, b}) {
		t.Errorf("%s mentions %v", text, got)
	}
}

func TestTrimDeletesWhatWasUsedLongestAgoAndOnlyItsOwn(t *testing.T) {
	now := time.Now()
	d := Disk{Dir: t.TempDir(), Clock: func() time.Time { now = now.Add(time.Hour); return now }}
	first, reused := keep(t, d, strings.Repeat("a", 1000))
	_, stale := keep(t, d, strings.Repeat("b", 1000))
	_, recent := keep(t, d, strings.Repeat("c", 1000))
	d.Record(first)
	folder := filepath.Dir(d.BlobPath(stale))
	for _, name := range []string{"notes.txt", ".left.kiln-tmp"} {
		must(t, os.WriteFile(filepath.Join(folder, name), nil, 0o666))
	}
	trimmed, err := d.Trim(t.Context(), 2500, nil)
	must(t, err)
	if !d.Has(reused) || d.Has(stale) || !d.Has(recent) || trimmed.Kept > 2500 {
		t.Errorf("after %+v, it has %v, %v and %v", trimmed, d.Has(reused), d.Has(stale), d.Has(recent))
	}
	_, err = d.Trim(t.Context(), 0, nil)
	if left, _ := os.ReadDir(folder); err != nil || len(left) != 1 || left[0].Name() != "notes.txt" {
		t.Errorf("an empty cache holds %v: %v", left, err)
	}
}

func TestABuildTrimsEveryTenMinutesAndNeverUnderAnother(t *testing.T) {
	now := time.Unix(6e8, 0)
	d := Disk{Dir: t.TempDir(), Clock: func() time.Time { return now }}
	survives := func(wait time.Duration) bool {
		_, blob := keep(t, d, "text")
		now = now.Add(wait)
		d.TrimIfDue(0)
		return d.Has(blob)
	}
	release := d.Hold(t.Context())
	held := survives(0)
	release()
	if got := []bool{held, survives(0), survives(9 * time.Minute), survives(time.Minute)}; !slices.Equal(got, []bool{true, false, true, false}) {
		t.Errorf("held, free, 9 and 10 minutes later, a blob survives: %v", got)
	}
}

func TestSizesAreReadOrRefused(t *testing.T) {
	for text, want := range map[string]int64{"1.5GB": 15e8, "500 MB": 5e8, "1,5GB": 0, "-1": 0, "lots": 0} {
		if got, err := ParseSize(text); got != want || (err == nil) != (want > 0) {
			t.Errorf("%s gave %d, %v", text, got, err)
		}
	}
}

// saving is a file whose bytes change each time that they are read.
type saving struct{ reads byte }

func (s *saving) ReadAt(into []byte, _ int64) (int, error) {
	s.reads++
	into[0] = s.reads
	return len(into), nil
}

func TestAFileIsStoredAsItsBytesWouldBeUnlessItChanges(t *testing.T) {
	disk := Disk{Dir: t.TempDir()}
	blob, err := disk.PutFile(strings.NewReader("whole"), 5)
	if err != nil || blob != BlobOf([]byte("whole")) || !Verify(disk.BlobPath(blob), blob) {
		t.Errorf("got %v, and %v", blob, err)
	}
	if blob, err := disk.PutFile(new(saving), 1); !errors.Is(err, ErrChanged) || disk.Has(blob) {
		t.Errorf("a file that changed gave %v", err)
	}
}
