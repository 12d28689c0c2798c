// Package wire defines the formats of the artifacts, once, for the pipeline that writes them and the
// runtime that reads them. docs/artifacts.md specifies every field.
package wire

import "encoding/json"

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

// Ref names an immutable file. Path is relative to the manifest and uses forward slashes.
type Ref struct {
	Path   string `json:"path"`
	SHA256 string `json:"sha256"`
	Bytes  int64  `json:"bytes"`
}
