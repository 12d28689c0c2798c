// Package kit finds what kits define, by name: materials, tiles, and the sections that other packages add.
package kit

import (
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The sections that every kit may have.
const (
	Materials = "materials"
	Tiles     = "tiles"
	Models    = "models"
)

// Standard is the place to give for a name that a generator chose, and the author never wrote. One kit of the
// project may replace such an entry. Where several define it, the library's serves, since nobody can be asked which.
const Standard source.Where = project.LibraryPrefix

// Tile finds the definition of a tile, as name or kit/name.
func Tile(c *project.Context, name string, where source.Where) (*source.Node, error) {
	return c.KitEntry(Tiles, name, where)
}
