package wire

// Land is the file in the role "land": terrain with no edges, which a runtime works out from these rules.
type Land struct {
	Name string `json:"name"`
	// Key is 64 bits, in decimal, since JavaScript's numbers hold only 53.
	Key    uint64   `json:"key,string"`
	Step   float64  `json:"step"`
	Noise  *Noise   `json:"noise,omitempty"`
	Water  *float64 `json:"water,omitempty"`
	Lava   *float64 `json:"lava,omitempty"`
	Biomes []Biome  `json:"biomes"`
	// Scatters are in the order in which they take their ground.
	Scatters []Scatter   `json:"scatters,omitempty"`
	Models   []LandModel `json:"models,omitempty"`
	// Swatches has a triangle in the material of the ground, of water and of lava, as the storeys 1, 2 and 3.
	Swatches Meshes `json:"swatches"`
}

// Noise is seeded hills.
type Noise struct {
	Height    float64 `json:"height"`
	Size      float64 `json:"size"`
	Octaves   int     `json:"octaves"`
	Roughness float64 `json:"roughness"`
	Rugged    float64 `json:"rugged"`
	Seed      int     `json:"seed"`
}

// Biome covers the ground between some heights and slopes. Color is linear.
type Biome struct {
	Material string     `json:"material"`
	Color    [3]float32 `json:"color"`
	Heights  [2]float64 `json:"heights"`
	Slopes   [2]float64 `json:"slopes"`
}

// Scatter puts at most one prop in each square of a grid.
type Scatter struct {
	Name    string   `json:"name"`
	Spacing float64  `json:"spacing"`
	Clumps  float64  `json:"clumps,omitempty"`
	Chance  float64  `json:"chance"`
	Above   *float64 `json:"above,omitempty"`
	Below   *float64 `json:"below,omitempty"`
	Flatter *float64 `json:"flatter,omitempty"`
	// Dry keeps them out of water and lava.
	Dry   bool   `json:"dry"`
	Scale Spread `json:"scale"`
	// Without a Turn, each has a whole number of degrees at random.
	Turn *Spread   `json:"turn,omitempty"`
	Uses []LandUse `json:"uses"`
}

// Spread is a number that each prop draws by a name, between two ends.
type Spread struct {
	Name string     `json:"name"`
	Ends [2]float64 `json:"ends"`
}

// LandUse is a weighted choice of a scatter, with an index into the land's models for each of its variants.
type LandUse struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Models []int   `json:"models"`
}

// LandModel is one variant of a prop. Foot is the least and the greatest x and z of what stands on the ground.
// One that is Solid keeps others off its foot.
type LandModel struct {
	Model
	Use   string        `json:"use"`
	Foot  [2][2]float64 `json:"foot"`
	Solid bool          `json:"solid"`
}
