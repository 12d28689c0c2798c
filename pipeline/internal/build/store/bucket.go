package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"
	"sync/atomic"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/minio/minio-go/v7/pkg/s3utils"
)

// BucketScheme starts the address of a Bucket.
const BucketScheme = "s3://"

// Transfers is how many requests are worth having under way at once, in each direction.
const Transfers = 32

// Bucket is a prefix in an S3-compatible store. It depends on no conditional write, which some stores ignore.
type Bucket struct {
	// Patience is how long a request may take to move its next 64 KB.
	Patience time.Duration

	client       minio.Core
	name, prefix string
	// signer names the credentials, for messages.
	signer string
	// unusable is what is wrong with the profile. Every request gives it, and sends nothing.
	unusable error
}

// ErrDenied is a bucket's answer to a key that lacks a permission. On AWS it is also the answer for
// an absent object, to a key that may not list the bucket.
var ErrDenied = errors.New("access is denied")

// OpenBucket reads an address such as s3://bucket/prefix, the AWS_* variables and the profile. It sends nothing.
func OpenBucket(address string) (*Bucket, error) {
	rest, isBucket := strings.CutPrefix(address, BucketScheme)
	name, prefix, _ := strings.Cut(rest, "/")
	if !isBucket || s3utils.CheckValidBucketName(name) != nil {
		return nil, fmt.Errorf("%q is not the address of a bucket; write s3://bucket or s3://bucket/prefix", address)
	}
	b := &Bucket{Patience: 10 * time.Second, name: name, prefix: path.Clean("/" + prefix)[1:]}
	settings, errProfile := readProfile()
	provider, signer, errKey := settings.credentials()
	b.signer, b.unusable = signer, cmp.Or(errProfile, errKey)
	if b.unusable != nil {
		return b, nil //nolint:nilerr // A build goes on without its cache, so the fault is kept for the first request.
	}
	options := &minio.Options{Creds: credentials.New(provider), MaxRetries: 3, Region: settings.region()}
	server := settings.endpoint()
	endpoint, err := url.Parse(server)
	if err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https" || endpoint.Host == "" || strings.Trim(endpoint.Path, "/") != "" {
		return nil, fmt.Errorf("AWS_ENDPOINT_URL, or the profile's endpoint_url, is %q; write it as https://host or http://host:port", server)
	}
	options.Secure = endpoint.Scheme == "https"
	transport, err := minio.DefaultTransport(options.Secure)
	if err != nil {
		return nil, err
	}
	transport.MaxIdleConnsPerHost = 2 * Transfers
	options.Transport = transport
	client, err := minio.NewCore(endpoint.Host, options)
	if err != nil {
		return nil, err
	}
	b.client = *client
	return b, nil
}

func (b *Bucket) String() string { return BucketScheme + path.Join(b.name, b.prefix) }

func (b *Bucket) object(name string) string { return path.Join(b.prefix, name) }

// pace restarts a request's timer for each stride of bytes that it is shown, so that a trickle ends as a stall does.
type pace struct {
	timer    *time.Timer
	patience time.Duration
	moved    atomic.Int64
}

func (p *pace) Write(data []byte) (int, error) {
	const stride = 64 << 10
	if p.moved.Add(int64(len(data))) >= stride {
		p.moved.Store(0)
		p.timer.Reset(p.patience)
	}
	return len(data), nil
}

// Read is how minio tells of an upload's progress.
func (p *pace) Read(data []byte) (int, error) { return p.Write(data) }

// request does some work until it stalls. An absent object gives fs.ErrNotExist.
func (b *Bucket) request(ctx context.Context, work func(ctx context.Context, p *pace) error) error {
	if b.unusable != nil {
		return b.unusable
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	timer := time.AfterFunc(b.Patience, func() { cancel(fmt.Errorf("the server kept a request waiting for %v", b.Patience)) })
	defer timer.Stop()
	err := work(ctx, &pace{timer: timer, patience: b.Patience})
	answer := minio.ToErrorResponse(err)
	switch {
	case err == nil:
		return nil
	case answer.Code == minio.NoSuchKey:
		return fs.ErrNotExist
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case answer.Code == minio.AccessDenied:
		return fmt.Errorf("%w, using %s", ErrDenied, b.signer)
	}
	return fmt.Errorf("%w (using %s)", err, b.signer)
}

// Get downloads an object, or its first bytes up to a limit.
func (b *Bucket) Get(ctx context.Context, name string, limit int64) (data []byte, err error) {
	err = b.request(ctx, func(ctx context.Context, p *pace) error {
		body, _, _, err := b.client.GetObject(ctx, b.name, b.object(name), minio.GetObjectOptions{})
		if err != nil {
			return err
		}
		defer body.Close()
		data, err = io.ReadAll(io.TeeReader(io.LimitReader(body, limit), p))
		return err
	})
	return data, err
}

// Has reports whether an object is there for this key to read.
func (b *Bucket) Has(ctx context.Context, name string) (bool, error) {
	err := b.request(ctx, func(ctx context.Context, _ *pace) error {
		_, err := b.client.StatObject(ctx, b.name, b.object(name), minio.StatObjectOptions{})
		return err
	})
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDenied) {
		return false, nil
	}
	return err == nil, err
}

// Headers are what a bucket says of an object when it serves it.
type Headers struct{ ContentType, ContentEncoding, CacheControl string }

// Put uploads an object, with a hash that lets the server refuse what was damaged on the way.
func (b *Bucket) Put(ctx context.Context, name string, data []byte, h Headers) error {
	digest := Sum(data).String()
	return b.request(ctx, func(ctx context.Context, p *pace) error {
		_, err := b.client.PutObject(ctx, b.name, b.object(name), bytes.NewReader(data), int64(len(data)), "", digest, minio.PutObjectOptions{
			ContentType: h.ContentType, ContentEncoding: h.ContentEncoding, CacheControl: h.CacheControl, Progress: p, DisableContentSha256: true,
		})
		return err
	})
}

// Sizes lists every object under the prefix, by name.
func (b *Bucket) Sizes(ctx context.Context) (map[string]int64, error) {
	sizes := map[string]int64{}
	prefix := strings.TrimPrefix(b.prefix+"/", "/")
	return sizes, b.request(ctx, func(ctx context.Context, p *pace) error {
		for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: prefix, Recursive: true}) {
			if object.Err != nil {
				return object.Err
			}
			sizes[strings.TrimPrefix(object.Key, prefix)] = object.Size
			p.timer.Reset(b.Patience)
		}
		return ctx.Err()
	})
}
