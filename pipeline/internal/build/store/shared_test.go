package store

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/testing/fakes3"
)

// machine is a build with an empty disk.
func machine(t *testing.T, readOnly bool) *Shared {
	t.Helper()
	bucket, err := OpenBucket(fakes3.Address)
	must(t, err)
	return NewShared(t.Context(), bucket, Disk{Dir: t.TempDir()}, readOnly)
}

func share(t *testing.T, s *Shared, text string) (Key, Blob) {
	t.Helper()
	key, blob := keep(t, s.disk, text)
	s.OfferRecords([]Key{key})
	return key, blob
}

func wantTrouble(t *testing.T, s *Shared, want string) {
	t.Helper()
	if err := s.Wait(); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestARecordTravelsWithItsBlobs(t *testing.T) {
	fakes3.Start(t)
	key, blob := share(t, machine(t, false), "shared")
	private, _ := share(t, machine(t, true), "private")
	other := machine(t, false)
	if _, found := other.Record(private); found {
		t.Error("a read-only build wrote")
	}
	if _, found := other.Record(key); !found || !other.disk.Has(blob) {
		t.Error("the record or its blob did not arrive")
	}
	must(t, other.Wait())
}

func TestDamageInTheBucketIsAMissAndIsMended(t *testing.T) {
	server := fakes3.Start(t)
	key, blob := share(t, machine(t, false), "right")
	for _, damage := range [][]byte{[]byte("not zstd"), packer().EncodeAll([]byte("wrong"), nil)} {
		server.Objects[blobObject(blob)] = fakes3.Object{Data: damage}
		s := machine(t, false)
		if _, found := s.Record(key); found {
			t.Errorf("%q passed for the blob", damage)
		}
		keep(t, s.disk, "right")
		s.Send(blob)
		wantTrouble(t, s, "damaged")
		if !machine(t, false).Fetch(blob) {
			t.Error("sending the blob again did not mend it")
		}
	}
}

func TestABucketThatRefusesWritesIsStillRead(t *testing.T) {
	server := fakes3.Start(t)
	key, _ := share(t, machine(t, false), "old")
	server.Refuse = func(r *http.Request, _ string) string { return map[string]string{"PUT": "AccessDenied"}[r.Method] }
	s := machine(t, false)
	share(t, s, "new")
	if _, found := s.Record(key); !found {
		t.Error("it was not read")
	}
	wantTrouble(t, s, "could not write")
}

func TestASlowCacheIsGivenUp(t *testing.T) {
	fakes3.Start(t)
	s, now := machine(t, false), time.Now()
	s.disk.Clock = func() time.Time { now = now.Add(slowLookUp); return now }
	for i := range byte(slowLookUps) {
		s.Record(Key{i})
	}
	wantTrouble(t, s, "in a row")
}

func TestAKeyThatMayNotListTellsAMissFromARefusal(t *testing.T) {
	server := fakes3.Start(t)
	server.Refuse = func(r *http.Request, name string) string {
		if _, there := server.Objects[name]; !there && r.Method != http.MethodPut {
			return "AccessDenied"
		}
		return ""
	}
	first := machine(t, false)
	first.Record(Key{})
	key, _ := share(t, first, "text")
	must(t, first.Wait())
	for _, keys := range [][]Key{{{}, key}, {{}}} {
		reader := machine(t, true)
		for _, asked := range keys {
			if _, found := reader.Record(asked); found != (asked == key) {
				t.Errorf("%.4s is found: %v", asked, found)
			}
		}
		must(t, reader.Wait())
	}
	server.Refuse = func(*http.Request, string) string { return "AccessDenied" }
	refused := machine(t, true)
	refused.Record(key)
	wantTrouble(t, refused, "s3:GetObject")
}
