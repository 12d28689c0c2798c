package sign

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// An atlas is a grid of slots in code point order. Lengths are in its pixels.
const (
	slotsAcross = 16
	blockSize   = slotsAcross * slotsAcross
	slotSize    = 64
	atlasSize   = slotsAcross * slotSize
	em          = 48
	// gutter keeps glyphs apart in the first few mipmaps.
	gutter = 4
	// curveSteps leaves a curve within a tenth of a pixel of its chords at this size.
	curveSteps = 8
)

type page struct {
	file []byte
	blob store.Blob
}

// slot is the top left corner of a character's square in its block's atlas.
func slot(r rune) image.Point {
	place := int(r % blockSize)
	return image.Pt(place%slotsAcross, place/slotsAcross).Mul(slotSize)
}

// shrink is the scale at which the glyph is stored. It is below 1 only for one too large for a slot.
func (g glyph) shrink() float64 {
	return min(1, (slotSize-2*gutter)/max(g.right-g.left, g.bottom-g.top))
}

func (t *typeface) atlas(block rune) (page, error) {
	draw, _ := t.pages.LoadOrStore(block, sync.OnceValues(func() (page, error) { return t.drawAtlas(block) }))
	return draw.(func() (page, error))()
}

// drawAtlas makes a white picture whose alpha is the glyphs, so that a vertex colour gives the ink.
func (t *typeface) drawAtlas(block rune) (page, error) {
	cover := image.NewAlpha(image.Rect(0, 0, atlasSize, atlasSize))
	for r := block * blockSize; r < (block+1)*blockSize; r++ {
		g, ok := t.glyph(r)
		if !ok || g.blank() {
			continue
		}
		outline, err := t.font.LoadGlyph(nil, g.index, fixed.I(em), nil)
		if err != nil {
			return page{}, err
		}
		square := image.Rectangle{slot(r), slot(r).Add(image.Pt(slotSize, slotSize))}
		trace(g, outline).Draw(cover, square, image.Opaque, image.Point{})
	}
	whites := make(color.Palette, 256)
	for alpha := range whites {
		whites[alpha] = color.NRGBA{R: 255, G: 255, B: 255, A: uint8(alpha)}
	}
	var file bytes.Buffer
	err := png.Encode(&file, &image.Paletted{Pix: cover.Pix, Stride: cover.Stride, Rect: cover.Rect, Palette: whites})
	return page{file.Bytes(), store.BlobOf(file.Bytes())}, err
}

// trace follows a glyph's outline within its slot. It flattens the curves itself, because the
// rasteriser's own flattening is fused on arm64 and would give other bytes there.
func trace(g glyph, outline sfnt.Segments) *vector.Rasterizer {
	pen := vector.NewRasterizer(slotSize, slotSize)
	var at geom.Vec2
	for _, segment := range outline {
		controls := []geom.Vec2{at}
		for _, p := range segment.Args[:max(1, int(segment.Op))] {
			offset := geom.Vec2{X: pixels(p.X) - g.left, Z: pixels(p.Y) - g.top}
			controls = append(controls, offset.Scale(g.shrink()).Add(geom.Vec2{X: gutter, Z: gutter}))
		}
		at = controls[len(controls)-1]
		if segment.Op == sfnt.SegmentOpMoveTo {
			pen.MoveTo(float32(at.X), float32(at.Z))
			continue
		}
		for step := 1; step <= curveSteps; step++ {
			p := bezier(controls, float64(step)/curveSteps)
			pen.LineTo(float32(p.X), float32(p.Z))
		}
	}
	return pen
}

func bezier(controls []geom.Vec2, t float64) geom.Vec2 {
	if len(controls) == 1 {
		return controls[0]
	}
	return bezier(controls[:len(controls)-1], t).Lerp(bezier(controls[1:], t), t)
}
