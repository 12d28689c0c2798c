// Package key cuts a subject out of a plain backdrop, with no thresholds to tune. It fits the backdrop's
// colour, and then places each edge pixel on the line between that and the subject's colour nearby.
package key

import (
	"encoding/binary"
	"errors"
	"image"

	"github.com/kiln/kiln/internal/bulk"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// The ways in which keying fails.
var (
	ErrNoBackdrop  = errors.New("no backdrop found")
	ErrNothingLeft = errors.New("the key leaves nothing: the whole picture is backdrop")
)

// A profile suits the keyer to how a file was saved. The figures gave the least error on scenes of known alpha.
type profile struct {
	// band is how many pixels in from the backdrop are always treated as a mix.
	band float64
	// straight is the least cosine between the steps of a soft edge.
	straight float64
	// luma is the extra weight of brightness over colour.
	luma float64
	// misfit is how far, in levels, a pixel may lie from the line to a neighbour's colour.
	misfit float64
	// blotch is how far, in levels, the encoder moves the colour of a smooth area.
	blotch float64
	// clear and full are the alphas that round to 0 and to 1.
	clear, full float64
}

var (
	clean = profile{band: 1.5, straight: 0.95, misfit: 24, clear: 0.02, full: 0.98}
	// A lossy file keeps colour at half resolution, so the backdrop bleeds a pixel or two each way.
	lossy = profile{band: 3.2, straight: 0.97, luma: 12, misfit: 70, blotch: 14, clear: 0.15, full: 0.85}
)

type keyer struct {
	source    *image.NRGBA
	grid      pixels.Grid
	backdrop  *backdrop
	tint      tint
	profile   profile
	distances []float32
	zones     []zone
	// outside and inside hold each pixel's nearest empty and nearest solid pixel.
	outside, inside []int32
}

// BytesPerPixel is the most that Cut holds, with its input.
const BytesPerPixel = 13

// Cutout is a keyed picture.
type Cutout struct {
	Picture *image.NRGBA
	// Kept is the share of the subject that is like the key colour and was left in place. Cleared is the
	// share, of the subject with its gaps, that is enclosed gaps.
	Kept, Cleared float64
}

// Options say what is known of a picture.
type Options struct {
	// Color is roughly the backdrop's.
	Color pixels.RGB
	// Lossy says that the picture was a lossy file.
	Lossy bool
	// Crop is a second place to look for the backdrop, for a picture with a frame or a margin.
	Crop image.Rectangle
}

// Cut removes the backdrop. Pixels away from the subject's edges are returned as they came.
func Cut(p *image.NRGBA, o Options) (Cutout, error) {
	backdrop, err := findBackdrop(p, p.Rect, o.Color)
	if crop := o.Crop.Intersect(p.Rect); err != nil && !crop.Empty() {
		backdrop, err = findBackdrop(p, crop, o.Color)
	}
	if err != nil {
		return Cutout{}, err
	}
	k := keyer{
		source: p, grid: backdrop.grid, backdrop: backdrop, tint: tintOf(backdrop.terms[0]), profile: clean,
		distances: bulk.Make[float32](pixels.Count(p)), zones: make([]zone, pixels.Count(p)),
	}
	if k.findEmpty(); o.Lossy || k.rings() {
		k.profile = lossy
	}
	k.distances = nil
	shore := k.grid.Rim(k.is(empty))
	if len(shore) == 0 {
		if k.zones[0] == empty {
			return Cutout{}, ErrNothingLeft
		}
		return Cutout{}, ErrNoBackdrop
	}
	k.findMixed(shore)
	out := k.cutOut()
	if pixels.Content(out).Empty() {
		return Cutout{}, ErrNothingLeft
	}
	kept, cleared := k.keyColoured()
	return Cutout{out, kept, cleared}, nil
}

// cutOut gives each pixel its own colour and alpha. A picture may be large, so it never holds more than three
// numbers for each: a result takes the place of its pixel's entry in inside, which no other pixel reads.
func (k *keyer) cutOut() *image.NRGBA {
	one := pixels.New(1, 1)
	for i, zone := range k.zones {
		switch zone {
		case solid:
			pixels.Set(one, 0, k.despilled(i), pixels.Alpha(k.source, i))
		case mixed:
			c, alpha := k.unmix(i)
			pixels.Set(one, 0, c, pixels.Level(alpha*float64(pixels.Alpha(k.source, i))))
		case empty:
			clear(one.Pix)
		}
		k.inside[i] = int32(binary.LittleEndian.Uint32(one.Pix))
	}
	k.outside = nil
	out := pixels.New(k.grid.Width, k.grid.Height)
	for i, result := range k.inside {
		binary.LittleEndian.PutUint32(out.Pix[4*i:], uint32(result))
	}
	k.inside = nil
	return out
}

// despilled takes the backdrop's glow off the subject's rim.
func (k *keyer) despilled(i int) pixels.RGB {
	c := pixels.Color(k.source, i)
	if k.tint.of(c) <= k.backdrop.tolerance || k.depth(i) > k.profile.band+3 {
		return c
	}
	return k.tint.limit(c, pixels.Color(k.source, k.inward(i, 4)))
}

func (k *keyer) dot(a, b pixels.RGB) float64 {
	return a.Dot(b) + float64(k.profile.luma*a.Luma()*b.Luma())
}

// unmix finds the subject's colour and alpha in a mixed pixel.
func (k *keyer) unmix(i int) (pixels.RGB, float64) {
	c, behind := pixels.Color(k.source, i), k.backdrop.at(i)
	if darkness, shaded := k.shadow(i); shaded && !k.besideSubject(i) {
		// Faint darkness is noise, and is eased out so that a true shadow has no rim.
		return pixels.RGB{}, darkness * exact.Smoothstep(0.75*k.profile.clear, 1.5*k.profile.clear, darkness)
	}
	own, alpha, found := k.bestNeighbour(i, c.Sub(behind), behind)
	if !found && k.tint != (tint{}) {
		// A wire or a wisp has no solid colour to go by, so all its tint is taken for backdrop showing through.
		alpha = exact.Clamp(1-k.tint.of(c)/max(k.tint.of(behind), 1), 0, 1)
		own = k.tint.limit(behind.Lerp(c, 1/max(alpha, 0.1)), pixels.RGB{})
	}
	// What the mix does not explain is the subject's own detail.
	detail := c.Sub(behind.Lerp(own, alpha))
	if k.profile.luma > 0 {
		detail = pixels.White.Scale(detail.Luma() / 255)
	}
	return k.tint.limit(own.Add(detail), own), exact.Clamp((alpha-k.profile.clear)/(k.profile.full-k.profile.clear), 0, 1)
}

// shadow reports whether pixel i is the backdrop and only darker, and by how much.
func (k *keyer) shadow(i int) (darkness float64, shaded bool) {
	c, behind := pixels.Color(k.source, i), k.backdrop.at(i)
	if k.tint == (tint{}) {
		return 0, false
	}
	light := min(k.dot(c, behind)/k.dot(behind, behind), 1)
	return 1 - light, c.Distance(behind.Scale(light)) <= k.backdrop.tolerance+k.profile.blotch
}

// besideSubject reports whether pixel i is near enough to a solid one to hold some of its colour.
func (k *keyer) besideSubject(i int) bool {
	return k.inside[i] >= 0 && k.grid.Centre(i).Distance(k.grid.Centre(int(k.inside[i]))) <= 2*k.profile.band
}

// bestNeighbour tries the solid colours nearby, for the one whose mix with the backdrop best explains
// what pixel i shows. With none, it gives the pixel's own colour, opaque.
func (k *keyer) bestNeighbour(i int, shown, behind pixels.RGB) (own pixels.RGB, alpha float64, found bool) {
	own, alpha = behind.Add(shown), 1
	if k.inside[i] < 0 {
		return own, alpha, false
	}
	best, at := k.profile.misfit*k.profile.misfit, k.grid.Centre(i)
	nearest := at.Distance(k.grid.Centre(int(k.inside[i])))
	for j := range k.grid.Around(int(k.inside[i]), 2) {
		// A far neighbour that is tinted itself is likely to be deeper haze.
		if k.zones[j] != solid || !k.besideSubject(i) && k.tint.of(pixels.Color(k.source, j)) > k.backdrop.tolerance {
			continue
		}
		line := k.despilled(j).Sub(behind)
		along := exact.Clamp(k.dot(shown, line)/k.dot(line, line), 0, 1)
		miss, further := shown.Sub(line.Scale(along)), at.Distance(k.grid.Centre(j))-nearest
		if cost := k.dot(miss, miss) + float64(9*further*further); cost < best {
			best, own, alpha, found = cost, behind.Add(line), along, true
		}
	}
	return own, alpha, found
}

// keyColoured measures how much of the subject could be mistaken for backdrop.
func (k *keyer) keyColoured() (kept, cleared float64) {
	var subject, alike, enclosed int
	colour := k.backdrop.terms[0]
	vivid := 0.4 * colour.Chroma().Length()
	for i, zone := range k.zones {
		if zone != empty {
			subject++
		}
		// A pale tint, such as a window's blue, comes to no harm.
		if c := pixels.Color(k.source, i); zone == solid && c.Chroma().Length() >= vivid && resembles(c, colour) {
			alike++
		}
	}
	_, gaps := k.grid.Pieces(k.is(empty))
	for _, gap := range gaps {
		if gap.Bounds.In(k.source.Rect.Inset(1)) {
			enclosed += gap.Area
		}
	}
	return float64(alike) / float64(subject), float64(enclosed) / float64(subject+enclosed)
}
