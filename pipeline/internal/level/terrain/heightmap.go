package terrain

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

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

// heightmap is a file's samples, as little-endian floats.
type heightmap struct {
	Width, Height   int
	Lowest, Highest float64
	// Measured is set when the samples are heights, and not shades.
	Measured bool
	Samples  store.Blob
}

var heightmapStep = engine.Define("terrain.heightmap", func(t *engine.Task, p heightmapParams) (heightmap, error) {
	file, err := t.Read(p.File)
	if err != nil {
		return heightmap{}, err
	}
	e, err := imagefile.DecodeElevation(t.Context(), file)
	if err != nil {
		return heightmap{}, source.Errorf(p.Where, "cannot read the heightmap: %v", err).WithHint("save it as a greyscale PNG, or as a TIFF of one band")
	}
	if slices.ContainsFunc(e.Samples, isVoid) {
		filled := fillVoids(t.Context(), e)
		if slices.ContainsFunc(e.Samples, isVoid) {
			return heightmap{}, source.Errorf(p.Where, "the heightmap has no data in any sample").WithHint("export an area that the elevation model covers")
		}
		t.Warn(source.Errorf(p.Where, "%d of the heightmap's %d samples have no data, and are filled in from around them", filled, len(e.Samples)).
			WithHint("to choose their heights, fill or crop them in a GIS program"))
	}
	h := heightmap{Width: e.Width, Height: e.Height, Lowest: float64(slices.Min(e.Samples)), Highest: float64(slices.Max(e.Samples)), Measured: e.Measured}
	if h.Lowest == h.Highest {
		t.Warn(source.Errorf(p.Where, "the heightmap is all one shade, so the ground is flat").WithHint("paint high ground lighter than low ground"))
	}
	samples, err := binary.Append(nil, binary.LittleEndian, e.Samples)
	if err == nil {
		h.Samples, err = t.Put(samples)
	}
	return h, err
})

// heights gives those of the lowest and the highest sample. An elevation model brings its own.
func (h heightmap) heights(def Definition) ([2]float64, error) {
	const deepest, highest = -8000, 9000
	switch {
	case def.Heights != nil:
		return *def.Heights, nil
	case h.Measured && h.Lowest >= deepest && h.Highest <= highest:
		return [2]float64{h.Lowest, h.Highest}, nil
	}
	return [2]float64{}, source.Errorf(def.Where.Field("heightmap"), "a heightmap needs heights, unless it is a TIFF of metres in floats or signed integers").
		WithHint("give the heights of its darkest and lightest pixels, as in `heights: [0, 30]`")
}

// addHeightmap stretches the picture so that its corner pixels lie on the terrain's corners.
func (l *land) addHeightmap(c *project.Context, def Definition) error {
	switch {
	case def.Heightmap == nil && def.Heights == nil:
		return nil
	case def.Heightmap == nil:
		return source.Errorf(def.Where.Field("heights"), "heights has no heightmap to apply to").
			WithHint("add `heightmap: FILE`, or use `noise` for generated hills")
	}
	file, err := c.File(*def.Heightmap)
	if err != nil {
		return err
	}
	h, err := heightmapStep.Run(c, heightmapParams{file, def.Where.Field("heightmap")})
	if err != nil {
		return err
	}
	heights, err := h.heights(def)
	if err != nil {
		return err
	}
	samples, err := c.Read(h.Samples)
	if err != nil {
		return err
	}
	rise := func(x, y int) float64 {
		i := min(y, h.Height-1)*h.Width + min(x, h.Width-1)
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(samples[4*i:]))) - h.Lowest
	}
	l.causes = append(l.causes, h)
	l.reliefs = append(l.reliefs, func(p geom.Vec2) float64 {
		u := float64(exact.Clamp((p.X-def.Origin[0])/def.Size[0], 0, 1) * float64(h.Width-1))
		v := float64(exact.Clamp((p.Z-def.Origin[1])/def.Size[1], 0, 1) * float64(h.Height-1))
		x, y := int(u), int(v)
		row := func(y int) float64 { return exact.Lerp(rise(x, y), rise(x+1, y), u-float64(x)) }
		share := exact.Lerp(row(y), row(y+1), v-float64(y)) / cmp.Or(h.Highest-h.Lowest, 1)
		return exact.Lerp(heights[0], heights[1], share)
	})
	return nil
}
