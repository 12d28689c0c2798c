package terrain

import (
	"encoding/binary"
	"image/color"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type heightmapParams struct {
	File  store.Blob
	Where source.Where
}

// greys is a heightmap's pixels, as 16-bit little-endian words.
type greys struct {
	Width, Height     int
	Darkest, Lightest uint16
	Pixels            store.Blob
}

var heightmapStep = engine.Define("terrain.heightmap", func(t *engine.Task, p heightmapParams) (greys, error) {
	file, err := t.Read(p.File)
	if err != nil {
		return greys{}, err
	}
	picture, err := imagefile.DecodeDeep(file)
	if err != nil {
		return greys{}, source.Errorf(p.Where, "cannot read the heightmap: %v", err).WithHint("save it as a greyscale PNG of 8 or 16 bits")
	}
	box := picture.Bounds()
	g := greys{Width: box.Dx(), Height: box.Dy(), Darkest: 0xffff}
	pixels := make([]byte, 0, 2*g.Width*g.Height)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			grey, _ := color.Gray16Model.Convert(picture.At(x, y)).(color.Gray16)
			g.Darkest, g.Lightest = min(g.Darkest, grey.Y), max(g.Lightest, grey.Y)
			pixels = binary.LittleEndian.AppendUint16(pixels, grey.Y)
		}
	}
	if g.Darkest == g.Lightest {
		t.Warn(source.Errorf(p.Where, "the heightmap is all one shade, so the ground is flat").WithHint("paint high ground lighter than low ground"))
	}
	g.Pixels, err = t.Put(pixels)
	return g, err
})

// loadHeightmap stretches the picture so that its corner pixels lie on the terrain's corners.
func loadHeightmap(c *project.Context, def Definition) (relief, error) {
	switch {
	case def.Heightmap == nil && def.Heights == nil:
		return nil, nil
	case def.Heightmap == nil:
		return nil, source.Errorf(def.Where.Field("heights"), "heights has no heightmap to apply to").
			WithHint("add `heightmap: FILE`, or use `noise` for generated hills")
	case def.Heights == nil:
		return nil, source.Errorf(def.Where.Field("heightmap"), "a heightmap needs heights").
			WithHint("give the heights of its darkest and lightest pixels, as in `heights: [0, 30]`")
	}
	file, err := c.File(*def.Heightmap)
	if err != nil {
		return nil, err
	}
	g, err := heightmapStep.Run(c, heightmapParams{file, def.Where.Field("heightmap")})
	if err != nil {
		return nil, err
	}
	pixels, err := c.Read(g.Pixels)
	if err != nil {
		return nil, err
	}
	grey := func(x, y int) float64 {
		return float64(binary.LittleEndian.Uint16(pixels[2*(min(y, g.Height-1)*g.Width+min(x, g.Width-1)):]) - g.Darkest)
	}
	return func(p geom.Vec2) float64 {
		u := float64(exact.Clamp((p.X-def.Origin[0])/def.Size[0], 0, 1) * float64(g.Width-1))
		v := float64(exact.Clamp((p.Z-def.Origin[1])/def.Size[1], 0, 1) * float64(g.Height-1))
		x, y := int(u), int(v)
		row := func(y int) float64 { return exact.Lerp(grey(x, y), grey(x+1, y), u-float64(x)) }
		shade := exact.Lerp(row(y), row(y+1), v-float64(y)) / float64(max(1, g.Lightest-g.Darkest))
		return exact.Lerp(def.Heights[0], def.Heights[1], shade)
	}, nil
}
