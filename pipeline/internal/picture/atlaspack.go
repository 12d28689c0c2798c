package picture

import (
	"crypto/sha256"
	"errors"
	"image"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/picture/pack"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxAtlasPixels bounds the frames of one atlas, which are all held in memory to be packed.
const maxAtlasPixels = 2 * imagefile.MaxPixels

// A packSource is a picture file, or a part of some layers.
type packSource struct {
	File   store.Blob      `json:",omitzero"`
	Layers layers          `json:",omitempty"`
	Part   image.Rectangle `json:",omitzero"`
}

type packParams struct {
	Sources []packSource
	// Animations lists the sources of each, which are to share a page.
	Animations [][]int `json:",omitempty"`
	packing
}

type packed struct {
	Pages []page
	// Places has one place for each source. Refused and Doubts are keyed by the source's index.
	Places  []place
	Refused map[int]*source.Diagnostic `json:",omitempty"`
	Doubts  map[int]*source.Diagnostic `json:",omitempty"`
	// Used counts the pixels of the stored frames.
	Used int
}

// A page has every role that any frame of the atlas has.
type page struct {
	Size   image.Point
	Layers layers
}

type place struct {
	Page int
	At   image.Point
	// Shown is what trimming left of a picture of the size Whole.
	Shown image.Rectangle
	Whole image.Point
}

// A tile is a frame as it is stored, by role, with the sources that look just like it.
type tile struct {
	pictures map[string]*image.NRGBA
	sources  []int
}

var packStep = engine.Define("picture.pack", func(t *engine.Task, p packParams) (packed, error) {
	result := packed{Places: make([]place, len(p.Sources)), Refused: map[int]*source.Diagnostic{}, Doubts: map[int]*source.Diagnostic{}}
	tiles, err := p.tiles(t, &result)
	if err != nil || len(result.Refused) > 0 {
		return result, err
	}
	roles := layers{}
	for _, tile := range tiles {
		for role := range tile.pictures {
			roles[role] = store.Blob{}
		}
	}
	pages := pack.Pages(p.sizes(tiles), p.MaxSize, p.Padding)
	if p.splitsAnimation(pages, tiles) {
		var groups [][]int
		tiles, groups = p.byAnimation(tiles)
		pages = pack.Grouped(p.sizes(tiles), groups, p.MaxSize, p.Padding)
	}
	for number, laid := range pages {
		made := page{laid.Size, layers{}}
		for _, role := range roles.roles() {
			if made.Layers[role], err = putPixels(t, p.draw(laid, tiles, role)); err != nil {
				return result, err
			}
		}
		for _, spot := range laid.Places {
			for _, k := range tiles[spot.Index].sources {
				result.Places[k].Page, result.Places[k].At = number, spot.At.Add(image.Pt(p.Extrude, p.Extrude))
			}
		}
		result.Pages = append(result.Pages, made)
	}
	return result, nil
})

func (p packing) sizes(tiles []*tile) []image.Point {
	sizes := make([]image.Point, len(tiles))
	for k, tile := range tiles {
		sizes[k] = tile.pictures[imageRole].Rect.Inset(-p.Extrude).Size()
	}
	return sizes
}

func (p packParams) splitsAnimation(pages []pack.Page, tiles []*tile) bool {
	pageOf := make([]int, len(p.Sources))
	for number, laid := range pages {
		for _, spot := range laid.Places {
			for _, k := range tiles[spot.Index].sources {
				pageOf[k] = number
			}
		}
	}
	return slices.ContainsFunc(p.Animations, func(frames []int) bool {
		return slices.ContainsFunc(frames, func(k int) bool { return pageOf[k] != pageOf[frames[0]] })
	})
}

// byAnimation groups the tiles. One that several animations share is stored for each, since their pages may differ.
func (p packParams) byAnimation(shared []*tile) (tiles []*tile, groups [][]int) {
	groups = make([][]int, len(p.Animations))
	groupOf := map[int]int{}
	for group, frames := range p.Animations {
		for _, k := range frames {
			groupOf[k] = group
		}
	}
	for _, original := range shared {
		copies := map[int]*tile{}
		var stills []int
		for _, k := range original.sources {
			group, animated := groupOf[k]
			if !animated {
				stills = append(stills, k)
				continue
			}
			if copies[group] == nil {
				copies[group] = &tile{pictures: original.pictures}
				groups[group] = append(groups[group], len(tiles))
				tiles = append(tiles, copies[group])
			}
			copies[group].sources = append(copies[group].sources, k)
		}
		if len(copies) == 0 {
			groups = append(groups, []int{len(tiles)})
			tiles = append(tiles, &tile{pictures: original.pictures})
		}
		last := tiles[len(tiles)-1]
		last.sources = append(last.sources, stills...)
	}
	return tiles, groups
}

// tiles reads and trims every source, and keeps one tile for those that look the same in every layer.
func (p packParams) tiles(t *engine.Task, result *packed) ([]*tile, error) {
	var tiles []*tile
	byLooks := map[[sha256.Size]byte]*tile{}
	for k, from := range p.Sources {
		pictures, doubt, err := from.read(t)
		if doubt != nil {
			result.Doubts[k] = doubt
		}
		if err == nil {
			result.Places[k], err = p.trim(pictures)
		}
		if fault, ok := errors.AsType[*source.Diagnostic](err); ok {
			result.Refused[k] = fault
			continue
		} else if err != nil {
			return nil, err
		}
		key := looks(pictures)
		if byLooks[key] == nil {
			byLooks[key] = &tile{pictures: pictures}
			tiles, result.Used = append(tiles, byLooks[key]), result.Used+pixels.Count(pictures[imageRole])
		}
		byLooks[key].sources = append(byLooks[key].sources, k)
		if result.Used > maxAtlasPixels {
			result.Refused[k] = source.Fault("with this frame the atlas passes the limit of %d pixels", maxAtlasPixels).
				WithHint("split it into several atlases")
			break
		}
	}
	return tiles, nil
}

func (from packSource) read(t *engine.Task) (pictures map[string]*image.NRGBA, doubt *source.Diagnostic, err error) {
	pictures = map[string]*image.NRGBA{}
	for _, role := range from.Layers.roles() {
		whole, err := readPixels(t, from.Layers[role])
		if err != nil {
			return nil, nil, err
		}
		pictures[role] = pixels.Crop(whole, from.Part)
	}
	if !from.File.IsZero() {
		file, err := t.Read(from.File)
		if err != nil {
			return nil, nil, err
		}
		if pictures[imageRole], err = imagefile.Decode(file); err != nil {
			return nil, nil, unreadable(err)
		}
		pixels.BlankClear(pictures[imageRole])
		doubt = imagefile.GamutWarning(file)
	}
	return pictures, doubt, nil
}

// trim cuts every layer to what the image, its shadow and its lights show. A blank frame keeps one pixel.
func (p packing) trim(pictures map[string]*image.NRGBA) (place, error) {
	whole := pictures[imageRole].Rect
	shown := whole
	if p.Trim {
		shown = image.Rectangle{}
		for role, picture := range pictures {
			if !isPaintRole(role) {
				shown = shown.Union(pixels.Content(picture))
			}
		}
		if shown.Empty() {
			shown = image.Rect(0, 0, 1, 1)
		}
	}
	if size := shown.Inset(-p.Extrude).Size(); max(size.X, size.Y) > p.MaxSize {
		return place{}, source.Fault("the frame needs %d × %d pixels, and is larger than a page of %d × %[3]d", size.X, size.Y, p.MaxSize).
			WithHint("raise `max_size`, or shrink the picture in a sprite with `resize`")
	}
	for role, picture := range pictures {
		pictures[role] = pixels.Crop(picture, shown)
	}
	return place{Shown: shown, Whole: whole.Size()}, nil
}

func looks(pictures map[string]*image.NRGBA) [sha256.Size]byte {
	var all []byte
	for _, role := range slices.Sorted(maps.Keys(pictures)) {
		all = append(append(all, role...), imagefile.Pack(pictures[role])...)
	}
	return sha256.Sum256(all)
}

func (p packing) draw(laid pack.Page, tiles []*tile, role string) *image.NRGBA {
	canvas := pixels.New(laid.Size.X, laid.Size.Y)
	for _, spot := range laid.Places {
		if picture := tiles[spot.Index].pictures[role]; picture != nil {
			pixels.Paste(canvas, pixels.Extrude(picture, p.Extrude), spot.At)
		}
	}
	return canvas
}
