// Package terrain makes a level's ground: its shape, its cuttings and embankments, its colours and its water.
package terrain

import "github.com/kiln/kiln/pipeline/internal/source"

// Definition is a level's `terrain`.
type Definition struct {
	Where     source.Where
	Size      [2]float64            `is:"required,positive" doc:"The extent along X and Z, in metres."`
	Origin    [2]float64            `doc:"The north-west corner."`
	Step      *source.About         `doc:"The distance between height samples. The default is 2 metres, or a thousandth of a larger terrain's side."`
	Material  string                `doc:"One material for all the ground. Without it or biomes, flat ground is grass, and other ground has beaches and cliffs too."`
	Heightmap *source.Path          `doc:"An 8 or 16-bit picture or an elevation TIFF, north up, stretched over the terrain."`
	Heights   *[2]float64           `min:"-8000" max:"9000" doc:"The heights of the heightmap's darkest and lightest pixels. An elevation TIFF in floats or signed integers has its own."`
	Noise     *Noise                `doc:"Rolling ground, added to the heightmap if there is one."`
	Features  source.Named[Feature] `doc:"Hills, ridges, basins, rivers and volcanoes, by name."`
	Biomes    []Biome               `doc:"Materials by height and slope. Each covers those before it."`
	Horizon   float64               `min:"0" max:"16000" doc:"How many metres the land and the sea run on past the edges, as scenery."`
	Water     *float64              `min:"-8000" max:"9000" doc:"The height of the sea, which covers all lower ground."`
	Lava      *float64              `min:"-8000" max:"9000" doc:"The height of a sheet of lava, which covers all lower ground."`
}

// Noise is seeded hills.
type Noise struct {
	Height    float64 `is:"required,short" min:"0" max:"4000" doc:"How far the ground may rise above zero and sink below it."`
	Size      float64 `default:"160" min:"1" doc:"The distance from one large hill to the next."`
	Octaves   int     `default:"4" min:"1" max:"8" doc:"How many layers of ever finer detail there are."`
	Roughness float64 `default:"0.45" min:"0" max:"1" doc:"The height of each layer, as a share of the one before."`
	Rugged    float64 `min:"0" max:"1" doc:"Sharpens the hills into ridges, and cuts gullies down them. 0 is smooth."`
	Seed      int     `doc:"Gives other hills with the same level seed."`
}

// Feature is a landform.
type Feature struct {
	Where   source.Where
	Shape   string       `is:"required" enum:"hill,ridge,basin,river,volcano" doc:"The kind of landform."`
	At      *[2]float64  `min:"-32000" max:"32000" doc:"The centre of a hill, a basin or a volcano."`
	Radius  float64      `is:"positive" max:"32000" doc:"How far a hill, a basin or a volcano reaches."`
	Through [][2]float64 `min:"-32000" max:"32000" doc:"The line of a ridge, or the course of a river from its source."`
	Width   float64      `is:"positive" max:"32000" doc:"The width of a ridge at its foot, or of a river's water."`
	Height  float64      `is:"positive" max:"9000" doc:"How much a hill, a ridge or a volcano raises the ground."`
	Depth   float64      `is:"positive" max:"8000" doc:"The depth of a basin, of a river (2 by default) or of a crater (half its radius by default)."`
	Crater  float64      `is:"positive" doc:"The radius of a volcano's crater. The default is a fifth of the volcano's."`
	Rugged  float64      `min:"0" max:"1" doc:"Cuts gullies down it, and breaks a ridge into peaks. 0 is smooth."`
	Fill    string       `enum:"water,lava,none" doc:"What lies in a basin, a crater or a river. The default is water in a river, and none elsewhere."`
}

// Biome is a material, with the ground that it covers.
type Biome struct {
	Where    source.Where
	Material string   `is:"required,short" doc:"A kit material or a colour."`
	Above    *float64 `doc:"Covers only ground above this height."`
	Below    *float64 `doc:"Covers only ground below this height."`
	Steeper  *float64 `min:"0" max:"90" doc:"Covers only ground steeper than this many degrees."`
	Flatter  *float64 `min:"0" max:"90" doc:"Covers only ground flatter than this many degrees."`
}
