package sign

import (
	"fmt"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// typeface is a parsed font with the atlases drawn from it so far. It is safe for concurrent use.
type typeface struct {
	font  *sfnt.Font
	pages sync.Map // block → func() (page, error)
}

// typefaces maps a font's blob to its *typeface. An atlas is a pure function of font and block, and
// drawing it again for every cell of a town would cost more than baking the cell.
var typefaces sync.Map

func (p *Printer) typeface(blob store.Blob) (*typeface, error) {
	if known, ok := typefaces.Load(blob); ok {
		return known.(*typeface), nil
	}
	file := gobold.TTF
	if !blob.IsZero() {
		var err error
		if file, err = p.read(blob); err != nil {
			return nil, err
		}
	}
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("the sign's font is not a TrueType or OpenType file: %w", err)
	}
	known, _ := typefaces.LoadOrStore(blob, &typeface{font: parsed})
	return known.(*typeface), nil
}

// glyph is a character's measures in atlas pixels, from its origin on the baseline, with y down.
type glyph struct {
	index                    sfnt.GlyphIndex
	left, top, right, bottom float64
	advance                  float64
}

func (g glyph) blank() bool { return g.left >= g.right || g.top >= g.bottom }

func (t *typeface) glyph(r rune) (glyph, bool) {
	index, err := t.font.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return glyph{advance: em / 3.0}, false
	}
	box, advance, err := t.font.GlyphBounds(nil, index, fixed.I(em), font.HintingNone)
	return glyph{index, pixels(box.Min.X), pixels(box.Min.Y), pixels(box.Max.X), pixels(box.Max.Y), pixels(advance)}, err == nil
}

func (t *typeface) has(r rune) bool {
	_, ok := t.glyph(r)
	return ok
}

func pixels(length fixed.Int26_6) float64 { return float64(float64(length) / 64) }
