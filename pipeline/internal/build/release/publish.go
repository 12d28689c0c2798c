package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// target is where a release is published. A file appears there whole or not at all.
type target interface {
	// has reports whether a file is there. Given a blob, it checks what it cheaply can of the content.
	has(name string, blob store.Blob) bool
	Put(ctx context.Context, name string, data []byte, h store.Headers) error
	// manifest gives the file of that name which is there now, or fs.ErrNotExist.
	manifest(ctx context.Context) ([]byte, error)
	io.Closer
}

func openTarget(ctx context.Context, place string) (target, error) {
	if IsBucket(place) {
		bucket, err := openBucket(place)
		if err != nil {
			return nil, err
		}
		sizes, err := bucket.Sizes(ctx)
		if errors.Is(err, store.ErrDenied) {
			return nil, fmt.Errorf("%w; publishing needs s3:ListBucket, s3:GetObject and s3:PutObject", err)
		}
		return bucketTarget{bucket, sizes}, err
	}
	if err := os.MkdirAll(place, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(place)
	return folderTarget{root}, err
}

// Published counts the files that were written, with their bytes, and those that were there already.
type Published struct {
	Written, Present int
	Bytes            int64
}

// publishing is one call of Publish.
type publishing struct {
	*Release
	to        target
	encodings []Encoding

	written, present, bytes atomic.Int64
}

// Publish copies to a folder or a bucket what is missing there, and then the manifest. It deletes
// no release, so a game that has read an earlier manifest can go on loading.
func (r *Release) Publish(ctx context.Context, place string, options Options) (Published, error) {
	files, err := r.Files()
	if err != nil {
		return Published{}, err
	}
	to, err := openTarget(ctx, place)
	if err != nil {
		return Published{}, fmt.Errorf("%s: %w", place, err)
	}
	if err := r.checkTarget(ctx, to, place, options); err != nil {
		return Published{}, errors.Join(err, to.Close())
	}
	p := &publishing{Release: r, to: to, encodings: options.Encodings}
	// Each file in flight is held whole, so this is far fewer than a cache's transfers.
	const width = 8
	err = parallel(ctx, width, len(files), func(ctx context.Context, i int) error {
		if err := p.file(ctx, files[i]); err != nil {
			return fmt.Errorf("publishing %s: %w", files[i].Path, err)
		}
		return nil
	})
	if err == nil {
		err = to.Put(ctx, wire.ManifestName, r.text, store.Headers{ContentType: mediaTypes[".json"], CacheControl: "no-cache"})
	}
	return Published{int(p.written.Load()), int(p.present.Load()), p.bytes.Load()}, errors.Join(err, to.Close())
}

// file publishes a file and its precompressed copies.
func (p *publishing) file(ctx context.Context, ref wire.Ref) error {
	read := sync.OnceValues(func() ([]byte, error) { return p.Read(ref) })
	extension := strings.ToLower(path.Ext(ref.Path))
	headers := store.Headers{ContentType: cmp.Or(mediaTypes[extension], "application/octet-stream"), CacheControl: "public, max-age=31536000, immutable"}
	blob, err := output.BlobOf(ref)
	if err != nil {
		return err
	}
	err = p.put(ctx, ref.Path, blob, headers, read)
	for _, encoding := range p.encodings {
		if err == nil && compressible[extension] {
			headers.ContentEncoding = encoding.Name
			err = p.put(ctx, ref.Path+encoding.suffix, store.Blob{}, headers, func() ([]byte, error) { return encoding.compress(read) })
		}
	}
	return err
}

func (p *publishing) put(ctx context.Context, name string, blob store.Blob, headers store.Headers, read func() ([]byte, error)) error {
	if p.to.has(name, blob) {
		p.present.Add(1)
		return nil
	}
	data, err := read()
	if err != nil {
		return err
	}
	p.written.Add(1)
	p.bytes.Add(int64(len(data)))
	return p.to.Put(ctx, name, data, headers)
}

type folderTarget struct{ *os.Root }

func (f folderTarget) has(name string, blob store.Blob) bool {
	info, err := f.Lstat(name)
	return err == nil && info.Mode().IsRegular() && (blob.IsZero() || store.Verify(filepath.Join(f.Name(), name), blob))
}

// Put syncs the file, since a published file cannot be rebuilt as a cached one can.
func (f folderTarget) Put(_ context.Context, name string, data []byte, _ store.Headers) error {
	return atomicfile.File{Data: data, Sync: true}.WriteIn(f.Root, name)
}

func (f folderTarget) manifest(context.Context) ([]byte, error) { return f.ReadFile(wire.ManifestName) }

// Close also deletes what a killed publish left half written.
func (f folderTarget) Close() error {
	atomicfile.Sweep(f.Root)
	return f.Root.Close()
}
