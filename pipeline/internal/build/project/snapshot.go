package project

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// SnapshotName is the file in the output folder that `kiln check` compares with.
const SnapshotName = "snapshot.txt"

var encodedExtensions = []string{".png", ".webp", ".jpg", ".wav", ".mp3", ".ogg", ".opus"}

// takeSnapshot hashes each asset's content. Encoded pictures and sounds count by what went into the
// encoder, and JSON counts without its refs, which hold the hashes of what came out.
func (b *builder) takeSnapshot() error {
	b.Snapshot = map[string]string{}
	c := b.newContext()
	for id := range b.Manifest.Assets {
		record := b.records[id]
		var parts []string
		for _, blob := range record.Unencoded {
			parts = append(parts, blob.Digest.String())
		}
		for _, ref := range record.Files {
			switch extension := path.Ext(ref.Path); {
			case extension == ".json":
				text, err := c.ReadRef(ref)
				if err != nil {
					return err
				}
				parts = append(parts, store.Sum(output.WithoutHashes(text)).String())
			case len(record.Unencoded) == 0 || !slices.Contains(encodedExtensions, extension):
				parts = append(parts, ref.SHA256)
			default:
				parts = append(parts, extension)
			}
		}
		slices.Sort(parts)
		b.Snapshot[id] = listDigest(parts)[:16]
	}
	return nil
}

// SnapshotLine is an asset's line in the stored snapshot.
type SnapshotLine struct {
	Line int
	Hash string
}

// ReadSnapshot gives the stored snapshot by asset, or nil when there is none.
func (p *Project) ReadSnapshot() (map[string]SnapshotLine, error) {
	name := path.Join(output.Name, SnapshotName)
	var raw []byte
	folder, err := p.OpenGenerated()
	if err == nil {
		defer folder.Close()
		raw, err = folder.ReadFile(SnapshotName)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	text, err := source.Text(raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	snapshot := map[string]SnapshotLine{}
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if cut := strings.LastIndexByte(line, ' '); cut > 0 && strings.Contains(line[:cut], "/") {
			snapshot[strings.TrimSpace(line[:cut])] = SnapshotLine{i + 1, line[cut+1:]}
		} else if line != "" {
			return nil, fmt.Errorf("%s:%d: this is not an asset and its hash; `kiln check --update` rewrites the file", name, i+1)
		}
	}
	return snapshot, nil
}

// WriteSnapshot stores a snapshot, one line to an asset.
func (p *Project) WriteSnapshot(ctx context.Context, snapshot map[string]string) error {
	var text []byte
	for _, id := range sortedKeys(snapshot) {
		text = fmt.Appendf(text, "%s %s\n", id, snapshot[id])
	}
	folder, err := output.Lock(ctx, p.root, p.Store)
	if err != nil {
		return err
	}
	return errors.Join(folder.Replace(SnapshotName, text), folder.Close())
}
