package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// Shared is one build's use of a cache in a bucket. It copies to and from a Disk, and never fails: what
// it cannot get is a miss, and it gives up on a server that lets it down. Wait says what went wrong.
type Shared struct {
	bucket     *Bucket
	disk       Disk
	down, up   lane
	background sync.WaitGroup
	// stored holds a function for each object that the bucket is known to hold or is being sent. It reports success.
	stored sync.Map
	// slow counts the latest look-ups that were all slow.
	slow   atomic.Int32
	damage atomic.Pointer[error]
	// denied and read say whether any download was refused, and whether any succeeded.
	denied, read atomic.Bool
}

// lane is one direction of transfer, which closes at its first failure.
type lane struct {
	ctx   context.Context
	close context.CancelCauseFunc
	room  *semaphore.Weighted
}

func newLane(ctx context.Context) lane {
	ctx, cancel := context.WithCancelCause(ctx)
	return lane{ctx, cancel, semaphore.NewWeighted(Transfers)}
}

// carry makes a transfer when there is room. Large ones take more of it, which bounds the memory in use.
func (l lane) carry(size int64, transfer func(ctx context.Context) error) error {
	weight := min(1+max(size, 0)>>21, Transfers)
	if err := l.room.Acquire(l.ctx, weight); err != nil {
		return err
	}
	defer l.room.Release(weight)
	err := transfer(l.ctx)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, ErrLost) {
		l.close(err)
	}
	return err
}

// NewShared starts using a bucket. Call Wait at the end.
func NewShared(ctx context.Context, bucket *Bucket, disk Disk, readOnly bool) *Shared {
	s := &Shared{bucket: bucket, disk: disk, down: newLane(ctx)}
	// A cache that cannot be read is not worth writing, but one that refuses writes is still worth reading.
	s.up = newLane(s.down.ctx)
	if readOnly {
		s.up.close(nil)
	}
	return s
}

// Wait lets the uploads finish, and gives the worst of what went wrong.
func (s *Shared) Wait() error {
	s.background.Wait()
	s.checkDenials()
	s.down.close(nil)
	if err := context.Cause(s.down.ctx); !errors.Is(err, context.Canceled) {
		return fmt.Errorf("gave up on the shared cache %s: %w", s.bucket, err)
	}
	if err := context.Cause(s.up.ctx); !errors.Is(err, context.Canceled) {
		return fmt.Errorf("could not write to the shared cache %s: %w", s.bucket, err)
	}
	if err := s.damage.Load(); err != nil {
		return *err
	}
	return nil
}

// probeObject is in every cache that has been written to.
const probeObject = "probe"

// checkDenials tells a refusal from the misses of a key that may not list the bucket, which get the same answer.
// A key that has read nothing is asked for an object that is known to be there.
func (s *Shared) checkDenials() {
	if !s.denied.Load() || s.read.Load() {
		return
	}
	// The lane keeps the error.
	_ = s.down.carry(0, func(ctx context.Context) error {
		_, err := s.bucket.Get(ctx, probeObject, 0)
		if errors.Is(err, ErrDenied) {
			return fmt.Errorf("%w; it needs s3:GetObject, unless nothing has been written to the cache yet", err)
		}
		return err
	})
}

func blobObject(b Blob) string  { return object("blobs/", b.Digest.String()) }
func recordObject(k Key) string { return object("steps/", k.String()) }

// A store that keeps objects as files slows to a crawl with tens of thousands in one folder.
func object(area, hex string) string { return area + hex[:2] + "/" + hex }

const (
	maxRecordBytes = 64 << 20
	// maxBlobBytes stops a damaged object from unpacking without end.
	maxBlobBytes = 2 << 30
	// So many slow look-ups in a row mean that the cache costs more than it saves.
	slowLookUps, slowLookUp = 8, 2 * time.Second
)

// These options cannot be refused.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithZeroFrames(true))
		return encoder
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxBlobBytes))
		return decoder
	})
)

// download gives an object's bytes, or ErrLost if they do not unpack.
func (s *Shared) download(ctx context.Context, object string, size int64) ([]byte, error) {
	packed, err := s.bucket.Get(ctx, object, int64(packer().MaxEncodedSize(int(size))))
	if errors.Is(err, ErrDenied) {
		s.denied.Store(true)
		return nil, fs.ErrNotExist
	} else if err != nil {
		return nil, err
	}
	s.read.Store(true)
	data, err := unpacker().DecodeAll(packed, nil)
	if err != nil {
		return nil, ErrLost
	}
	return data, nil
}

// settle notes how a download ended, and reports whether it was sound.
func (s *Shared) settle(object string, err error) bool {
	if err == nil {
		s.stored.LoadOrStore(object, func() bool { return true })
	} else if errors.Is(err, ErrLost) {
		s.damage.CompareAndSwap(nil, new(fmt.Errorf("%s is missing or damaged in the shared cache %s", object, s.bucket)))
	}
	return err == nil
}

// Record downloads a record and every blob that it mentions.
func (s *Shared) Record(k Key) (record []byte, ok bool) {
	err := s.down.carry(0, func(ctx context.Context) error {
		start := s.disk.Clock.Now()
		sealed, err := s.download(ctx, recordObject(k), maxRecordBytes)
		if s.disk.Clock.Now().Sub(start) < slowLookUp {
			s.slow.Store(0)
		} else if s.slow.Add(1) >= slowLookUps {
			return fmt.Errorf("%d look-ups in a row each took over %v", slowLookUps, slowLookUp)
		}
		record, ok = Unseal(k, sealed)
		if err == nil && !ok {
			return ErrLost
		}
		return err
	})
	if err == nil && !s.Fetch(Mentioned(record)...) {
		return nil, false
	}
	return record, s.settle(recordObject(k), err)
}

// Fetch downloads the blobs that the disk lacks, and reports whether it now has them all.
func (s *Shared) Fetch(blobs ...Blob) bool {
	return all(blobs, func(b Blob) bool { return s.disk.Has(b) || s.fetch(b) })
}

func (s *Shared) fetch(b Blob) bool {
	err := s.down.carry(b.Size, func(ctx context.Context) error {
		data, err := s.download(ctx, blobObject(b), b.Size)
		if errors.Is(err, fs.ErrNotExist) || err == nil && BlobOf(data) != b {
			return ErrLost
		} else if err != nil {
			return err
		}
		_, err = s.disk.Put(data)
		return err
	})
	return s.settle(blobObject(b), err)
}

// upload sends an object once in a build, over whatever has its name, and so mends damage.
func (s *Shared) upload(object string, size int64, read func() ([]byte, error)) bool {
	sent, _ := s.stored.LoadOrStore(object, sync.OnceValue(func() bool {
		err := s.up.carry(size, func(ctx context.Context) error {
			data, err := read()
			if err != nil {
				return err
			}
			return s.bucket.Put(ctx, object, packer().EncodeAll(data, nil), Headers{ContentType: "application/zstd"})
		})
		return err == nil
	}))
	return sent.(func() bool)()
}

// holds reports whether the bucket has an object, which may yet be damaged.
func (s *Shared) holds(object string) (found bool) {
	if sent, known := s.stored.Load(object); known {
		return sent.(func() bool)()
	}
	err := s.up.carry(0, func(ctx context.Context) (err error) {
		found, err = s.bucket.Has(ctx, object)
		return err
	})
	return err == nil && found
}

// Send uploads blobs from the disk, and reports whether all arrived.
func (s *Shared) Send(blobs ...Blob) bool {
	return all(blobs, func(b Blob) bool {
		return s.upload(blobObject(b), b.Size, func() ([]byte, error) { return s.disk.Read(b) })
	})
}

// Offer is Send for a blob that the bucket is likely to have.
func (s *Shared) Offer(b Blob) bool { return s.holds(blobObject(b)) || s.Send(b) }

// SendRecord uploads a record in the background, after every blob that it mentions.
func (s *Shared) SendRecord(k Key, record []byte) {
	s.background.Go(func() { s.sendRecord(k, record) })
}

func (s *Shared) sendRecord(k Key, record []byte) {
	if s.Send(Mentioned(record)...) {
		s.upload(recordObject(k), 0, func() ([]byte, error) { return Seal(k, record), nil })
		s.upload(probeObject, 0, func() ([]byte, error) { return nil, nil })
	}
}

// OfferRecords uploads those of the disk's records that the bucket lacks.
func (s *Shared) OfferRecords(keys []Key) {
	all(keys, func(k Key) bool {
		if s.up.ctx.Err() == nil && !s.holds(recordObject(k)) {
			if record, ok := s.disk.Record(k); ok {
				s.sendRecord(k, record)
			}
		}
		return true
	})
}

// all tries every item, in parallel, and reports whether each succeeded.
func all[T any](items []T, try func(T) bool) bool {
	var group errgroup.Group
	group.SetLimit(Transfers)
	for _, item := range items {
		group.Go(func() error {
			if try(item) {
				return nil
			}
			return ErrLost
		})
	}
	return group.Wait() == nil
}
