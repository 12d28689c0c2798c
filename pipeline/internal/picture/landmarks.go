package picture

import (
	"cmp"
	"image"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/picture/livery"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/picture/wheel"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// landmarks are the geometry of a pictured vehicle, in its source's pixels.
type landmarks struct {
	Wheels []wheel.Wheel
	Ground *[2]pixels.Point
	Slots  []wire.DecalSlot
}

func (def *spriteDefinition) landmarksOf(c *project.Context, o original) (s landmarks, err error) {
	if len(o.Frames) == 1 && (o.View == sideView || o.View == threeQuarterView || def.Wheels != nil) {
		if s, err = def.measure(c, o); err != nil {
			return s, err
		}
	}
	if def.Match != nil {
		if s.Slots, err = def.Match.slots(c); err != nil {
			return s, err
		}
	}
	if len(def.Hood) > 0 {
		rows := make([][3]pixels.Point, len(def.Hood))
		for k, row := range def.Hood {
			rows[k] = [3]pixels.Point{pixels.PointOf(row[0]), pixels.PointOf(row[1]), pixels.PointOf(row[2])}
		}
		s.Slots = append(s.Slots, livery.Hood(rows))
	}
	return s, nil
}

func (def *spriteDefinition) measure(c *project.Context, o original) (landmarks, error) {
	where := def.Where.Field("wheels")
	p := landmarkParams{
		Image: o.Frames[0].Layers[imageRole], Paint: o.Frames[0].Layers[paintRole], Kept: o.Kept, Sloping: o.View == threeQuarterView,
		Search: def.Wheels != nil && def.Wheels.guesses == nil, RearOnRight: def.Flip == (def.Facing == "right"),
	}
	if def.Wheels != nil {
		for k, guess := range def.Wheels.guesses {
			x, y, radius, kept := guess[0], guess[1], guess[2], o.Kept
			if x < float64(kept.Min.X) || x > float64(kept.Max.X) || y < float64(kept.Min.Y) || y > float64(kept.Max.Y) || radius < 2 || radius > float64(kept.Dy()) {
				return landmarks{}, source.Errorf(where.Index(k), "%s: this wheel does not fit in the picture, which runs from %v to %v", def.File.Text, kept.Min, kept.Max).
					WithHint("write [x, y, radius] in the source's pixels, before any flip")
			}
			p.Guesses = append(p.Guesses, wheel.Wheel{Hub: pixels.Point{X: x, Y: y}, Radius: radius})
		}
	}
	s, err := landmarkStep.Run(c, p)
	if err == nil && p.Search && len(s.Wheels) < 2 {
		err = source.Errorf(where, "%s: two wheels were not found", cmp.Or(def.File.Text, "the render")).
			WithHint("auto needs a side view with a clear or keyed backdrop; otherwise give rough guesses, [[x, y, radius], …]")
	}
	return s, err
}

// slots carries the side view's slots across.
func (m *matchDefinition) slots(c *project.Context) ([]wire.DecalSlot, error) {
	where := m.Where.Field("sprite")
	doc, err := namedSprite(c, m.Sprite, where)
	if err != nil {
		return nil, err
	}
	def, err := decodeSprite(doc)
	if err != nil {
		return nil, err
	}
	var slots []wire.DecalSlot
	if def.Match == nil {
		side, err := originalOf(c, doc, def, 1)
		if err != nil {
			return nil, err
		}
		slots = slices.DeleteFunc(slices.Clone(side.Slots), func(slot wire.DecalSlot) bool { return slot.Name == livery.HoodSlot })
	}
	if len(slots) == 0 {
		return nil, source.Errorf(where, "sprite %q has no side slots to carry over", m.Sprite).WithHint("name a side view that has `paint` and `wheels`")
	}
	pairs := make([][2]pixels.Point, len(m.Points))
	for k, pair := range m.Points {
		pairs[k] = [2]pixels.Point{pixels.PointOf(pair[0]), pixels.PointOf(pair[1])}
	}
	if slots, err = livery.Carry(slots, pairs); err != nil {
		return nil, source.Errorf(m.Where.Field("points"), "%v", err).WithHint("spread them over the car's side: both hubs, and points along the top of the door")
	}
	return slots, nil
}

type landmarkParams struct {
	Image   store.Blob
	Paint   store.Blob `json:",omitzero"`
	Kept    image.Rectangle
	Guesses []wheel.Wheel
	// RearOnRight is said of the source.
	Search, RearOnRight, Sloping bool
}

var landmarkStep = engine.Define("picture.landmarks", func(t *engine.Task, p landmarkParams) (s landmarks, err error) {
	picture, err := readKept(t, p.Image, p.Kept)
	if err != nil || pixels.Content(picture).Empty() {
		return s, err
	}
	if p.Search {
		if s.Wheels = wheel.Find(picture); p.RearOnRight {
			slices.Reverse(s.Wheels)
		}
	}
	for _, guess := range p.Guesses {
		s.Wheels = append(s.Wheels, wheel.Snap(picture, guess))
	}
	if p.Sloping {
		s.Ground = new(wheel.SlopingGround(picture))
		return s, nil
	}
	s.Ground = new(wheel.LevelGround(picture, s.Wheels))
	if p.Paint.IsZero() {
		return s, nil
	}
	layer, err := readKept(t, p.Paint, p.Kept)
	if err == nil {
		s.Slots = livery.SideSlots(layer, s.Wheels)
	}
	return s, err
})

// readKept clears what the recipe crops away, and moves nothing.
func readKept(t *engine.Task, blob store.Blob, kept image.Rectangle) (*image.NRGBA, error) {
	picture, err := readPixels(t, blob)
	if err != nil || kept == picture.Rect {
		return picture, err
	}
	return pixels.Crop(pixels.Crop(picture, kept), picture.Rect.Sub(kept.Min)), nil
}
