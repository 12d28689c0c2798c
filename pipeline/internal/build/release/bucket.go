package release

import (
	"context"
	"io/fs"
	"math"
	"strings"
	"testing/fstest"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// IsBucket reports whether a place is a bucket's address, and not a path.
func IsBucket(place string) bool { return strings.HasPrefix(place, store.BucketScheme) }

func openBucket(address string) (*store.Bucket, error) {
	bucket, err := store.OpenBucket(address)
	if err == nil {
		// Unlike a cache, a release has no other way to go, so it is worth waiting for.
		bucket.Patience = time.Minute
	}
	return bucket, err
}

// bucketFS downloads each file whole when it is opened.
type bucketFS struct {
	ctx    context.Context
	bucket *store.Bucket
}

func (b bucketFS) Open(name string) (fs.File, error) {
	data, err := b.bucket.Get(b.ctx, name, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{name: {Data: data}}.Open(name)
}

// bucketTarget knows what is there from one listing, which costs far less than a question for each file.
type bucketTarget struct {
	*store.Bucket
	sizes map[string]int64
}

func (b bucketTarget) has(name string, blob store.Blob) bool {
	size, found := b.sizes[name]
	return found && (blob.IsZero() || size == blob.Size)
}

func (b bucketTarget) manifest(ctx context.Context) ([]byte, error) {
	if !b.has(wire.ManifestName, store.Blob{}) {
		return nil, fs.ErrNotExist
	}
	return b.Get(ctx, wire.ManifestName, maxManifestBytes)
}

func (bucketTarget) Close() error { return nil }
