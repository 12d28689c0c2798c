package release

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Options say how to publish.
type Options struct {
	// Encodings are the precompressed copies to write.
	Encodings []Encoding
	// AllowEmpty lets a release with no assets replace one that has some.
	AllowEmpty bool
}

// checkTarget refuses to replace a manifest that is someone else's, or that an empty release would wipe out.
func (r *Release) checkTarget(ctx context.Context, to target, place string, options Options) error {
	text, err := to.manifest(ctx)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("reading the %s in %s, to see whether it may be replaced: %w", wire.ManifestName, place, err)
	}
	if !output.IsKilns(text) {
		return source.Errorf("", "%s has a %s that is not kiln's, so nothing is published", place, wire.ManifestName).
			WithHint("publish to a folder of its own, such as %s/content", place)
	}
	// A damaged manifest has no assets to lose.
	live, _ := wire.ParseManifest(text)
	return r.checkNotEmptied(live, place, options)
}

func (r *Release) checkNotEmptied(live wire.Manifest, place string, options Options) error {
	if len(r.Assets) > 0 || len(live.Assets) == 0 || options.AllowEmpty {
		return nil
	}
	return source.Errorf("", "the last build has no assets, and would replace the release in %s, which has %d", place, len(live.Assets)).
		WithHint("check `sources` in kiln.yaml and build again, or add --allow-empty if you mean it")
}
