package kit

import (
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// MaterialEntry is an entry in a kit's materials.
type MaterialEntry struct {
	Color   source.Color `is:"required,short" doc:"Its colour, in sRGB."`
	Surface string       `default:"paved" enum:"paved,loose,glass,emissive,water" doc:"How it is drawn. paved is anything hard and opaque, and loose is soft ground."`
}

// Material finds a kit's material, as name or kit/name, or makes a paved one of a colour such as #aa3311.
func Material(c *project.Context, name string, where source.Where) (prefab.Material, error) {
	if strings.HasPrefix(name, "#") {
		color, ok := source.ParseColor(name)
		if !ok {
			return prefab.Material{}, source.Errorf(where, "%q is not a colour", name).WithHint(`write six hexadecimal digits, as in "#aa3311"`)
		}
		return prefab.Material{Name: color.Hex(), Surface: prefab.Paved, Color: prefab.FromSRGB(color)}, nil
	}
	node, err := c.KitEntry(Materials, name, where)
	if err != nil {
		return prefab.Material{}, err
	}
	var entry MaterialEntry
	err = source.Decode(node, source.NewScope(0).Keyed(node.Key), &entry)
	return prefab.Material{Name: node.Key, Surface: prefab.Surface(entry.Surface), Color: prefab.FromSRGB(entry.Color)}, err
}
