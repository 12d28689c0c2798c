package release

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io"
	"path"
	"strings"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/atomicfile"
)

// Archive writes the release as one zip file, whose bytes follow from the manifest alone.
func (r *Release) Archive(ctx context.Context, file string, options Options) error {
	// Whatever else has the name was named by the user to be replaced.
	if live, err := Open(ctx, file); err == nil {
		live.Close()
		if err := r.checkNotEmptied(live.Manifest, file, options); err != nil {
			return err
		}
	}
	defer atomicfile.SweepBeside(file)
	return atomicfile.File{Fill: func(out io.Writer) error { return r.zip(ctx, out) }, Sync: true}.Write(file)
}

func (r *Release) zip(ctx context.Context, out io.Writer) error {
	files, err := r.Files()
	if err != nil {
		return err
	}
	archive := zip.NewWriter(out)
	add := func(name string, data []byte) error {
		header := &zip.FileHeader{Name: name, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		if compressible[strings.ToLower(path.Ext(name))] {
			header.Method = zip.Deflate
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(data)
		}
		return cmp.Or(err, ctx.Err())
	}
	for _, ref := range files {
		data, err := r.Read(ref)
		if err != nil {
			return fmt.Errorf("%s: %w", ref.Path, err)
		}
		if err := add(ref.Path, data); err != nil {
			return err
		}
	}
	return cmp.Or(add(wire.ManifestName, r.text), archive.Close())
}
