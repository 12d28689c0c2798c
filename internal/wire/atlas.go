package wire

// Atlas is the file in an atlas's role "atlas". Its form and its keys are those of Phaser's multiatlas.
type Atlas struct {
	Textures   []AtlasTexture      `json:"textures"`
	Animations map[string][]string `json:"animations"`
	Meta       AtlasMeta           `json:"meta"`
}

// AtlasTexture is one page. Image is the name of a file in the same folder as the JSON.
type AtlasTexture struct {
	Image  string       `json:"image"`
	Format string       `json:"format"`
	Size   AtlasSize    `json:"size"`
	Scale  float64      `json:"scale"`
	Frames []AtlasFrame `json:"frames"`
}

// PixiSheet is one page in the form of a PixiJS spritesheet.
type PixiSheet struct {
	Frames     map[string]AtlasFrame `json:"frames"`
	Animations map[string][]string   `json:"animations"`
	Meta       AtlasMeta             `json:"meta"`
}

// AtlasMeta has only App in Phaser's form. Related names the JSON of the other pages, from the first.
type AtlasMeta struct {
	App     string     `json:"app"`
	Image   string     `json:"image,omitempty"`
	Format  string     `json:"format,omitempty"`
	Size    *AtlasSize `json:"size,omitempty"`
	Scale   float64    `json:"scale,omitempty"`
	Related []string   `json:"related_multi_packs,omitempty"`
}

// AtlasFrame lies at Frame on its page, and at SpriteSourceSize in the untrimmed picture.
// Anchor and Pivot are two names for one point, in fractions of the untrimmed picture.
type AtlasFrame struct {
	Filename         string      `json:"filename,omitempty"`
	Frame            AtlasRect   `json:"frame"`
	Rotated          bool        `json:"rotated"`
	Trimmed          bool        `json:"trimmed"`
	SpriteSourceSize AtlasRect   `json:"spriteSourceSize"`
	SourceSize       AtlasSize   `json:"sourceSize"`
	Anchor           AtlasPoint  `json:"anchor"`
	Pivot            *AtlasPoint `json:"pivot,omitempty"`
}

// AtlasRect is in pixels.
type AtlasRect struct {
	X int `json:"x"`
	Y int `json:"y"`
	AtlasSize
}

// AtlasSize is in pixels.
type AtlasSize struct {
	W int `json:"w"`
	H int `json:"h"`
}

// AtlasPoint is in fractions of a picture.
type AtlasPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}
