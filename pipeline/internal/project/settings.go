package project

import "github.com/kiln/kiln/pipeline/internal/source"

// SettingsName is the file that marks a project's root.
const SettingsName = "kiln.yaml"

// Settings is kiln.yaml.
type Settings struct {
	Sources  []source.Path       `doc:"Folders or files to read, recursively, for .yaml and .yml. The default is kits, buildings, levels and art."`
	Meshes   string              `default:"quantized" enum:"quantized,compressed,plain" doc:"The GLB profile: quantized loads in three.js and Babylon.js with no set-up, compressed adds EXT_meshopt_compression, and plain uses no extension."`
	Generate map[string][]string `doc:"Commands that 'kiln generate' may run, by name. Each is a program and its arguments."`
}

var defaultSources = []string{"kits", "buildings", "levels", "art"}

// fingerprint holds the settings that can change an artifact.
func (s Settings) fingerprint() string { return "meshes: " + s.Meshes }
