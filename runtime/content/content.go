// Package content loads what kiln builds, for a game or its server.
//
// Every file is checked against its hash as it is read. Everything here is safe for concurrent use.
// Treat what is returned as read-only, since a level shares its cells among all who ask for them.
//
// Lengths are in metres and angles in degrees. Space is right-handed with +Y up, and a turn is
// anticlockwise seen from above, starting from +Z.
package content

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

var (
	// ErrNotFound means that the manifest has no such asset, or that the asset has no such file.
	ErrNotFound = errors.New("not in the manifest")
	// ErrDamaged means that a file does not match its hash.
	ErrDamaged = errors.New("does not match its hash")
	// ErrNewerFormat means that a later release of kiln wrote the content.
	ErrNewerFormat = wire.ErrNewerFormat
)

// Content is one build: a manifest and the files that it names.
type Content struct {
	open     func(ctx context.Context, path string) (io.ReadCloser, error)
	manifest wire.Manifest
}

// Ref names a file by its content. Path is relative to the manifest.
type Ref struct {
	Path   string
	SHA256 string
	Bytes  int64
}

// Asset is an entry of the manifest.
type Asset struct {
	// Files holds the asset's files by role.
	Files map[string]Ref
	Stats map[string]float64
}

// Open reads the manifest at the top of a file system: os.DirFS("generated"), an embed.FS, or the
// zip.Reader of an archive from `kiln publish`.
func Open(files fs.FS) (*Content, error) {
	return load(context.Background(), func(_ context.Context, path string) (io.ReadCloser, error) { return files.Open(path) })
}

const maxManifestBytes = 256 << 20

func load(ctx context.Context, open func(context.Context, string) (io.ReadCloser, error)) (*Content, error) {
	c := &Content{open: open}
	text, err := c.fetch(ctx, wire.ManifestName, maxManifestBytes)
	if err == nil {
		c.manifest, err = wire.ParseManifest(text)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Content) fetch(ctx context.Context, path string, limit int64) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	file, err := c.open(ctx, path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// IDs lists the assets, sorted. An ID is <kind>/<name>, as in "level/harbour".
func (c *Content) IDs() []string { return slices.Sorted(maps.Keys(c.manifest.Assets)) }

// Asset finds an asset of any kind by its ID.
func (c *Content) Asset(id string) (Asset, error) {
	entry, found := c.manifest.Assets[id]
	if !found {
		return Asset{}, fmt.Errorf("%s is %w", id, ErrNotFound)
	}
	asset := Asset{Files: map[string]Ref{}, Stats: maps.Clone(entry.Stats)}
	for role, ref := range entry.Files {
		asset.Files[role] = Ref(ref)
	}
	return asset, nil
}

// Read gives a file's bytes, checked against its hash.
func (c *Content) Read(ctx context.Context, ref Ref) ([]byte, error) {
	if err := wire.Ref(ref).Check(); err != nil {
		return nil, err
	}
	data, err := c.fetch(ctx, ref.Path, ref.Bytes+1)
	if err != nil {
		return nil, err
	}
	if sum := sha256.Sum256(data); int64(len(data)) != ref.Bytes || hex.EncodeToString(sum[:]) != ref.SHA256 {
		return nil, fmt.Errorf("%s %w", ref.Path, ErrDamaged)
	}
	return data, nil
}

// Verify reads every file that the manifest reaches, and reports those that are missing or damaged.
func (c *Content) Verify(ctx context.Context) error {
	read := func(ref wire.Ref) ([]byte, error) { return c.Read(ctx, Ref(ref)) }
	var errs []error
	failed := map[wire.Ref]bool{}
	for _, id := range c.IDs() {
		for ref, err := range wire.Walk(id, c.manifest.Assets[id], read) {
			if err == nil {
				_, err = read(ref)
			}
			if err != nil && !failed[ref] {
				errs, failed[ref] = append(errs, err), true
			}
		}
	}
	return cmp.Or(ctx.Err(), errors.Join(errs...))
}

func (c *Content) readJSON(ctx context.Context, ref wire.Ref, into any) error {
	text, err := c.Read(ctx, Ref(ref))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s: %w", ref.Path, err)
	}
	return nil
}

// readRole decodes the JSON file in one of an asset's roles.
func (c *Content) readRole(ctx context.Context, id, role string, into any) error {
	ref, found := c.manifest.Assets[id].Files[role]
	if !found {
		return fmt.Errorf("%s is %w", id, ErrNotFound)
	}
	return c.readJSON(ctx, ref, into)
}

// converted maps a list of the wire format to the types of this package, which outlive any one format.
func converted[From, To any](list []From, convert func(From) To) []To {
	if list == nil {
		return nil
	}
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

// orZero is the value of an optional field.
func orZero[T any](field *T) (value T) {
	if field != nil {
		value = *field
	}
	return value
}

func find[T any](list []T, wanted func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i], true
	}
	return item, false
}
