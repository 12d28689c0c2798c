package project

import "github.com/kiln/kiln/pipeline/internal/source"

// SettingsName is the file that marks a project's root.
const SettingsName = "kiln.yaml"

// Settings is kiln.yaml.
type Settings struct {
	Sources  []source.Path      `doc:"Folders or files to read, recursively, for .yaml and .yml. The default is kits, buildings, levels and art."`
	Meshes   string             `default:"quantized" enum:"quantized,compressed,plain" doc:"The GLB profile: quantized loads in three.js and Babylon.js with no set-up, compressed adds EXT_meshopt_compression, and plain uses no extension."`
	Look     string             `default:"flat" enum:"flat,detailed" doc:"detailed adds patterns, bevels, shade between things and ground cover, at the cost of some draw calls and triangles."`
	Ship     []source.Path      `doc:"Library buildings and kits' models to build as the project's own assets, such as building/house, building/s* or kit/street/lamp."`
	Generate map[string]Command `doc:"Commands that 'kiln generate' may run, by name: image, sound and speech."`
}

// Command makes a missing source file.
type Command struct {
	Where   source.Where
	Run     []string `is:"required,short" doc:"The program and its arguments, which may hold {output}, {text}, {prompt} and the like. No shell is used."`
	Model   string   `doc:"The model that it runs, for the sidecar of each file."`
	Licence string   `doc:"The licence of what it makes, for the sidecar of each file."`
	URL     string   `doc:"Where the model or its terms are found, for the sidecar of each file."`
}

var defaultSources = []string{"kits", "buildings", "levels", "art"}

// fingerprint holds the settings that can change an artifact.
func (s Settings) fingerprint() string { return "meshes: " + s.Meshes + ", look: " + s.Look }

// Detailed says whether the project asks for `look: detailed`.
func (c *Context) Detailed() bool { return c.Settings().Look == "detailed" }
