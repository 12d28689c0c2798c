package building

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// The kinds of opening that a game hears of. Any other is only drawn.
const (
	Window = "window"
	Door   = "door"
)

// Tile is what fills a bay, in the bay's frame: x along the wall from its middle, y up and z out.
type Tile struct {
	Name string
	// Width is zero for a tile that takes the width of a bay.
	Width float64 `json:",omitempty"`
	// Least is the smallest bay that the tile is drawn for. It is squeezed into a smaller one.
	Least [2]float64
	// Glazed is set when its opening is a window, which is known before it is drawn.
	Glazed bool `json:",omitempty"`
	// Size is the bay that it was drawn for.
	Size    [2]float64
	Opening *Opening `json:",omitempty"`
	// Solids with no material take the look of their wall.
	Solids []finish.Solid `json:",omitempty"`
	Signs  []prefab.Sign  `json:",omitempty"`
	Lights []wire.Light   `json:",omitempty"`
}

// Opening is a hole in the wall, with whatever closes it.
type Opening struct {
	Kind string
	// Class is a window's class, or the kind of a door's mark.
	Class string
	// At is the middle of the opening's foot.
	At, Size [2]float64
	Arch     bool `json:",omitempty"`
	// Depth is how far behind the face of the wall the fill lies.
	Depth float64
	Fill  finish.Look
	// Frame colours the reveal, a border of FrameWidth and the bars between panes. With none, the reveal is wall.
	Frame      *finish.Look `json:",omitempty"`
	FrameWidth float64
	// Panes counts columns and rows.
	Panes [2]int
}

// threshold is how far a floor lies above the foot of its storey, which keeps it clear of the ground.
const threshold = 0.02

// fits reports whether the opening lies within the tile, across and upwards.
func (t *Tile) fits() (across, upwards bool) {
	o := t.Opening
	if o == nil {
		return true, true
	}
	return float64(2*math.Abs(o.At[0]))+o.Size[0] <= t.Size[0]+1e-6, o.At[1]+o.Size[1] <= t.Size[1]+1e-6
}

// box is the rectangle that holds the opening, in the plane of the wall.
func (o *Opening) box() geom.Bounds {
	half := float64(o.Size[0] / 2)
	return geom.Bounds{
		Min: geom.Vec3{X: o.At[0] - half, Y: max(o.At[1], min(threshold, float64(o.Size[1]/2)))},
		Max: geom.Vec3{X: o.At[0] + half, Y: o.At[1] + o.Size[1]},
	}
}

// archSteps is how many straight pieces make each half of an arch.
const archSteps = 3

// outline runs anticlockwise from the lower left corner, some way inside the opening's edge.
func (o *Opening) outline(inset, z float64) []geom.Vec3 {
	box := o.box().Grown(-inset)
	corners := []geom.Vec3{{X: box.Min.X, Y: box.Min.Y, Z: z}, {X: box.Max.X, Y: box.Min.Y, Z: z}}
	if !o.Arch {
		return append(corners, geom.Vec3{X: box.Max.X, Y: box.Max.Y, Z: z}, geom.Vec3{X: box.Min.X, Y: box.Max.Y, Z: z})
	}
	half, rise := float64(box.Size().X/2), o.rise()-inset
	for step := range 2*archSteps + 1 {
		sin, cos := exact.SinCosDegrees(float64(90 * step / archSteps))
		corners = append(corners, geom.Vec3{X: o.At[0] + float64(half*cos), Y: box.Max.Y - rise + float64(rise*sin), Z: z})
	}
	return corners
}

// rise is the height of the arch above where it springs.
func (o *Opening) rise() float64 {
	if !o.Arch {
		return 0
	}
	return float64(min(o.Size[0], o.Size[1]) / 2)
}
