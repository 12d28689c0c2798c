package wire

import "encoding/json"

// Everything here is in pixels of the picture that it describes, from its top left corner, with y down.
// Colours are sRGB, as #rrggbb.

// Sprite is the file in a sprite's role "data".
type Sprite struct {
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Scale  float64 `json:"scale"`
	// Scales lists the other sizes. Their roles end in @0.5x, @2x and so on.
	Scales         []float64     `json:"scales,omitempty"`
	View           string        `json:"view,omitempty"`
	PixelsPerMetre float64       `json:"pixels_per_metre,omitempty"`
	Frames         []SpriteFrame `json:"frames"`
	// Source is the part of the source picture that the sprite shows, in the source's pixels.
	Source  *Rect          `json:"source,omitempty"`
	Flipped bool           `json:"flipped,omitempty"`
	Paints  []SpritePaint  `json:"paints,omitempty"`
	Wheels  []SpriteWheel  `json:"wheels,omitempty"`
	Ground  *[2][2]float64 `json:"ground,omitempty"`
	Slots   []DecalSlot    `json:"slots,omitempty"`
	// Digits is the picture that race numbers are set from.
	Digits *Ref            `json:"digits,omitempty"`
	Livery *Livery         `json:"livery,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// Rect is a rectangle of whole pixels.
type Rect struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// SpriteFrame is one view of a sprite. Pivot counts from the frame's own corner.
type SpriteFrame struct {
	Rect
	Pivot [2]float64 `json:"pivot"`
	// Turn is how far the model is turned in this frame, in degrees anticlockwise from above.
	Turn float64 `json:"turn"`
	// Time is how far into its clip the model is, in seconds.
	Time float64 `json:"time,omitempty"`
}

// SpritePaint describes one paint layer.
type SpritePaint struct {
	Group string `json:"group"`
	Role  string `json:"role"`
	// Factory is the paint that gives back the image. Glow is the same hue, bright enough for underglow.
	Factory string `json:"factory"`
	Glow    string `json:"glow"`
}

// SpriteWheel is a wheel's hub and the outer radius of its tyre.
type SpriteWheel struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Radius float64 `json:"radius"`
}

// DecalSlot is a place for decals. Points is a grid laid evenly over the unit square: rows from the top of
// a decal to its bottom, each from its left to its right. Aspect is the slot's true width over its height.
type DecalSlot struct {
	Name   string         `json:"name"`
	Aspect float64        `json:"aspect"`
	Points [][][2]float64 `json:"points"`
}

// Livery is a paint job. Stripes lie on the paint, decals on the stripes, and numbers on top.
type Livery struct {
	Paint   string         `json:"paint"`
	Stripes []LiveryStripe `json:"stripes,omitempty"`
	Decals  []LiveryDecal  `json:"decals,omitempty"`
	Numbers []LiveryNumber `json:"numbers,omitempty"`
}

// LiveryStripe runs the length of a slot. At and Width are fractions of the slot's height, or of its
// width when the stripe is upright.
type LiveryStripe struct {
	Slot    string  `json:"slot"`
	Color   string  `json:"color"`
	At      float64 `json:"at"`
	Width   float64 `json:"width"`
	Upright bool    `json:"upright,omitempty"`
}

// SlotPlace puts a picture in a slot. At is its centre in the unit square. At size 1 it just fits.
type SlotPlace struct {
	Slot string     `json:"slot"`
	At   [2]float64 `json:"at"`
	Size float64    `json:"size"`
}

// LiveryDecal is an item of a sheet, named sheet/item. Colors replace those of its first regions.
type LiveryDecal struct {
	SlotPlace
	Use    string   `json:"use"`
	Colors []string `json:"colors,omitempty"`
}

// LiveryNumber is a race number, on a disc if that has a colour.
type LiveryNumber struct {
	SlotPlace
	Text  string `json:"text"`
	Color string `json:"color"`
	Disc  string `json:"disc,omitempty"`
}

// Sheet is the file in a sheet's role "data". Its items are in reading order.
type Sheet struct {
	Items []SheetItem     `json:"items"`
	Data  json.RawMessage `json:"data,omitempty"`
}

// SheetItem is one picture cut from a sheet. Its rectangle is where it lay in the source.
type SheetItem struct {
	Name string `json:"name"`
	Rect
	Image Ref `json:"image"`
	// RegionMap gives each pixel two regions, in red and green, and the weight of the second in blue.
	RegionMap *Ref          `json:"region_map,omitempty"`
	Regions   []SheetRegion `json:"regions,omitempty"`
}

// SheetRegion is one recolourable colour of an item, with the share of the item that it covers.
type SheetRegion struct {
	Color string  `json:"color"`
	Share float64 `json:"share"`
}

// Backdrop is the file in a backdrop's role "data". Its layers run from back to front, and are placed
// in pixels of a screen that is Height high.
type Backdrop struct {
	Height int             `json:"height"`
	Sky    string          `json:"sky,omitempty"`
	Layers []BackdropLayer `json:"layers"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// BackdropLayer is a picture that is drawn Width by Height, whatever its own size.
type BackdropLayer struct {
	Name       string           `json:"name"`
	Image      Ref              `json:"image"`
	Top        int              `json:"top"`
	Width      int              `json:"width"`
	Height     int              `json:"height"`
	Parallax   float64          `json:"parallax"`
	Reflection float64          `json:"reflection"`
	Tiles      bool             `json:"tiles"`
	Objects    []BackdropObject `json:"objects,omitempty"`
}

// BackdropObject is one thing of a split layer, with the place that it has in the drawn layer.
type BackdropObject struct {
	Rect
	Image Ref `json:"image"`
}

// Credits is the file in the role "credits" of index/credits.
type Credits struct {
	Sources []Credit `json:"sources"`
}

// Credit is one sidecar, as it was written, with the assets made from its source.
type Credit struct {
	Assets     []string        `json:"assets"`
	Provenance json.RawMessage `json:"provenance"`
}
