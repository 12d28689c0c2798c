package terrain

import (
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Endless is the fields of a Definition that hold for ground with no edges.
type Endless struct {
	Where    source.Where
	Step     float64  `default:"2" min:"0.5" max:"16" doc:"The distance between height samples: 0.5, 1, 2, 4, 8 or 16 metres."`
	Material string   `doc:"One material for all the ground. Without it or biomes, flat ground is grass, and other ground has beaches and cliffs too."`
	Noise    *Noise   `doc:"Rolling ground."`
	Biomes   []Biome  `doc:"Materials by height and slope. Each covers those before it."`
	Water    *float64 `min:"-8000" max:"9000" doc:"The height of the sea, which covers all lower ground."`
	Lava     *float64 `min:"-8000" max:"9000" doc:"The height of a sheet of lava, which covers all lower ground."`
}

// Describe fills in a land's ground.
func (def Endless) Describe(c *project.Context, into *wire.Land) error {
	into.Step, into.Noise = def.Step, (*wire.Noise)(def.Noise)
	into.Water, into.Lava = def.Water, def.Lava
	biomes, err := Definition{Where: def.Where, Material: def.Material, Biomes: def.Biomes, Water: def.Water}.biomes(c, def.Noise == nil)
	for _, b := range biomes {
		color := b.Material.Distant()
		into.Biomes = append(into.Biomes, wire.Biome{Material: b.Material.Name, Color: [3]float32(color[:3]), Heights: b.Heights, Slopes: b.Slopes})
	}
	return err
}
