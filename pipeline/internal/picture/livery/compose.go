package livery

import (
	"image"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/picture/paint"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// The arithmetic in this file is specified in docs/artifacts/pictures.md, and runtimes copy it.

// samples is the number of samples along each side of a pixel.
const samples = 4

// A Mark is something drawn in a slot. Ink gives its colour at a place in the slot's unit square.
type Mark struct {
	Slot wire.DecalSlot
	Ink  func(at pixels.Point) pixels.Ink
}

// Stripe is a band of one colour.
func Stripe(slot wire.DecalSlot, stripe wire.LiveryStripe, c pixels.RGB) Mark {
	return Mark{slot, func(at pixels.Point) pixels.Ink {
		across := at.Y
		if stripe.Upright {
			across = at.X
		}
		if math.Abs(across-stripe.At) < stripe.Width/2 {
			return pixels.Ink{RGB: c, A: 1}
		}
		return pixels.Ink{}
	}}
}

// Decal is a picture that keeps its proportions.
func Decal(slot wire.DecalSlot, place wire.SlotPlace, picture *image.NRGBA) Mark {
	width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
	// The slot is this many of the picture's pixels high.
	high := max(height, width/slot.Aspect) / place.Size
	return Mark{slot, func(at pixels.Point) pixels.Ink {
		return pixels.Sample(picture, pixels.Point{X: float64(width/2) + float64((at.X-place.At[0])*high*slot.Aspect), Y: float64(height/2) + float64((at.Y-place.At[1])*high)})
	}}
}

// Compose repaints a sprite with a base paint and marks over it, in order. Marks are part of the paint,
// so the paint layer clips them and the car's own light shades them.
func Compose(sprite, layer *image.NRGBA, base pixels.RGB, marks []Mark) *image.NRGBA {
	coat := pixels.Filled(sprite.Rect.Dx(), sprite.Rect.Dy(), base)
	for _, mark := range marks {
		mark.lay(coat)
	}
	return paint.Repaint(sprite, layer, func(i int) pixels.RGB { return pixels.Color(coat, i) })
}

func (m Mark) lay(coat *image.NRGBA) {
	mesh := triangles(m.Slot)
	var bounds image.Rectangle
	for _, t := range mesh {
		bounds = bounds.Union(t.bounds)
	}
	bounds = bounds.Intersect(coat.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			i := y*coat.Rect.Dx() + x
			pixels.SetInk(coat, i, m.average(mesh, image.Pt(x, y)).Over(pixels.InkAt(coat, i)))
		}
	}
}

// average is the mark's ink over one pixel. Each sample is placed by the first triangle that holds it.
func (m Mark) average(mesh []triangle, pixel image.Point) (ink pixels.Ink) {
	var placed [samples * samples]bool
	for t := range mesh {
		if !pixel.In(mesh[t].bounds) {
			continue
		}
		for k := range placed {
			at := pixels.Point{X: float64(pixel.X) + float64((float64(k%samples)+0.5)/samples), Y: float64(pixel.Y) + float64((float64(k/samples)+0.5)/samples)}
			if place, inside := mesh[t].locate(at); inside && !placed[k] {
				placed[k], ink = true, ink.Plus(m.Ink(place), 1.0/(samples*samples))
			}
		}
	}
	return ink
}

// A triangle has corners in the sprite, and the same corners in the slot's unit square.
type triangle struct {
	corners, places [3]pixels.Point
	bounds          image.Rectangle
}

// triangles cuts each cell of a slot's grid from its top right corner to its bottom left.
func triangles(slot wire.DecalSlot) []triangle {
	var all []triangle
	rows, columns := len(slot.Points)-1, len(slot.Points[0])-1
	for cell := range rows * columns {
		for _, half := range [2][3]image.Point{{{0, 0}, {1, 0}, {0, 1}}, {{1, 1}, {0, 1}, {1, 0}}} {
			var t triangle
			for k, corner := range half {
				at := corner.Add(image.Pt(cell%columns, cell/columns))
				t.corners[k] = pixels.PointOf(slot.Points[at.Y][at.X])
				t.places[k] = pixels.Point{X: float64(at.X) / float64(columns), Y: float64(at.Y) / float64(rows)}
				x, y := int(exact.Clamp(t.corners[k].X, -1, 1<<30)), int(exact.Clamp(t.corners[k].Y, -1, 1<<30))
				t.bounds = t.bounds.Union(image.Rect(x, y, x+1, y+1))
			}
			all = append(all, t)
		}
	}
	return all
}

// area is doubled, and negative when the triangle is mirrored.
func (t *triangle) area() float64 {
	return t.corners[1].Sub(t.corners[0]).Cross(t.corners[2].Sub(t.corners[0]))
}

func (t *triangle) locate(at pixels.Point) (place pixels.Point, inside bool) {
	const slack = 1e-9
	d, area := at.Sub(t.corners[0]), t.area()
	b, c := d.Cross(t.corners[2].Sub(t.corners[0]))/area, t.corners[1].Sub(t.corners[0]).Cross(d)/area
	place = t.places[0].Add(t.places[1].Sub(t.places[0]).Scale(b)).Add(t.places[2].Sub(t.places[0]).Scale(c))
	return place, b >= -slack && c >= -slack && b+c <= 1+slack
}
