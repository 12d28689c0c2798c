// Package wire defines the formats of the artifacts, once, for the pipeline that writes them and the
// runtime that reads them. docs/artifacts.md specifies every field.
package wire

import (
	"encoding/json"
	"errors"
	"fmt"
)

// Format is the newest manifest format. Adding a key does not change it.
const Format = 1

// ManifestName is the one file of an output folder that is ever replaced.
const ManifestName = "manifest.json"

// Manifest lists every asset by its ID, which is <kind>/<name>.
type Manifest struct {
	Format int              `json:"format"`
	Assets map[string]Asset `json:"assets"`
}

// Asset is one entry of the manifest.
type Asset struct {
	Files map[string]Ref `json:"files"`
	Stats Stats          `json:"stats,omitempty"`
	// Credits is the provenance of the asset's sources, which index/credits gathers.
	Credits []json.RawMessage `json:"credits,omitempty"`
}

// Stats are an asset's counts and measures by name, such as "triangles".
type Stats map[string]float64

// ParseManifest reads a manifest, and refuses one that is newer than this code.
func ParseManifest(text []byte) (Manifest, error) {
	var header struct{ Format int }
	var manifest Manifest
	err := json.Unmarshal(text, &header)
	switch {
	case err == nil && header.Format > Format:
		return manifest, fmt.Errorf("%w: it has format %d and this code reads up to %d, so upgrade kiln and its runtime", ErrNewerFormat, header.Format, Format)
	case err == nil && header.Format < 1:
		err = errors.New("it has no format")
	case err == nil:
		err = json.Unmarshal(text, &manifest)
	}
	if err != nil {
		return Manifest{}, fmt.Errorf("%s is damaged, or is not kiln's: %w", ManifestName, err)
	}
	return manifest, nil
}

// ErrNewerFormat means that a later release of kiln wrote the manifest.
var ErrNewerFormat = errors.New(ManifestName + " is too new")
