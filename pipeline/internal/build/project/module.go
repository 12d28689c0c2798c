// Package project is the coordinator: it finds a project's sources, has each kind build its assets,
// records what each asset used, and commits the result. It knows no kind by name, apart from kits.
package project

import (
	"image"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Module is what one package adds to kiln.
type Module struct {
	Kinds   []Kind
	Indexes []Index
	// Steps are those that may run on another machine. Any other step runs where it is asked for.
	Steps []engine.Runner
	// KitAssets is set by the one module whose kit entries can be shipped.
	KitAssets KitAssets
	// Given is what the package was handed of the stages above it, which it may not import.
	Given any
}

// Given finds the Module.Given of type T.
func Given[T any](c *Context) (given T) {
	for _, module := range c.run.Modules {
		if given, ok := module.Given.(T); ok {
			return given
		}
	}
	return given
}

// PartGenerator is a step that a part may name.
type PartGenerator interface{ Params() source.Definition }

// Definitions lists kiln.yaml, and then every kind and the params of every part generator.
func Definitions(modules []Module) []source.Definition {
	all := []source.Definition{{Name: SettingsName, Doc: "The project's settings.", Zero: Settings{}}}
	for _, module := range modules {
		for _, kind := range module.Kinds {
			all = append(all, source.Definition{Name: kind.Name, Doc: kind.Doc, Zero: kind.Definition, Named: true})
		}
		for _, step := range module.Steps {
			if generator, ok := step.(PartGenerator); ok {
				all = append(all, generator.Params())
			}
		}
	}
	return all
}

// Kind is what a document can define. Only Name is required.
type Kind struct {
	Name, Doc string
	// Definition is a zero value of the type that documents decode into, for the schema.
	Definition any
	Build      func(c *Context, doc *source.Doc) (wire.Asset, error)
	// Check finds the mistakes in a document of a kind that makes no asset.
	Check func(c *Context, doc *source.Doc) error
	// Picture gives what `kiln render` shows of an asset that is not 3D.
	Picture func(c *Context, doc *source.Doc) (image.Image, error)
	// Wanted lists the source files that `kiln generate` may make.
	Wanted func(c *Context, doc *source.Doc) ([]Wanted, error)
}

// Wanted is a source file that a command from kiln.yaml can make.
type Wanted struct {
	Path source.Path
	// Command is a key of the `generate` setting.
	Command string
	// Values fill the command's placeholders, and go into the file's sidecar.
	Values map[string]string
}

// Index is the asset index/<Name>, which is derived from all the others.
type Index struct {
	Name string
	// Build gives nil when there is nothing to list. It may depend on nothing but the assets and their files.
	Build func(c *Context, assets map[string]wire.Asset) (*wire.Asset, error)
}

// IndexPrefix starts the ID of each Index.
const IndexPrefix = "index/"
