// Package minimap draws a level from above. It runs after every edit, so it casts no shadows: the
// level's surfaces are a step, and each placement is stamped from one small picture of its prefab.
package minimap

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// finest is the side of the smallest pixel, in metres.
const finest = 0.25

// Draw ships a layout's minimap, with at most side pixels along its longer side. It gives nil for none.
func Draw(c *project.Context, l *layout.Layout, side int) (*wire.Minimap, error) {
	if side == 0 || len(l.Pieces)+len(l.Placements) == 0 {
		return nil, nil
	}
	// The frame covers whole cells, so that most edits leave it as it is.
	whole := newCanvas(fit(l.Corners().Bounds(), finest, side))
	// Plinths lie under their buildings, and would redraw the ground whenever one moved.
	if pieces := slices.DeleteFunc(slices.Clone(l.Pieces), func(p layout.Piece) bool { return p.Name == place.Plinths || p.Name == layout.Horizon }); len(pieces) > 0 {
		if err := whole.drawGround(c, pieces); err != nil {
			return nil, err
		}
	}
	pictures := map[*prefab.Built]*canvas{}
	for i := range l.Placements {
		p := &l.Placements[i]
		if pictures[p.Built] == nil {
			drawn, err := p.Built.Whole(c.Read)
			if err != nil {
				return nil, err
			}
			pictures[p.Built] = pictureOf(drawn, whole.Metres/2)
		}
		whole.stamp(pictures[p.Built], p.Transform())
		// A building that has the shape of its lot is seldom seen twice.
		if p.Built.Slimmed {
			delete(pictures, p.Built)
		}
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, &image.NRGBA{Pix: whole.pixels, Stride: 4 * whole.Width, Rect: image.Rect(0, 0, whole.Width, whole.Height)}); err != nil {
		return nil, err
	}
	blob, err := c.Put(file.Bytes())
	return &wire.Minimap{
		Image: c.Ship("level/"+l.Level.Name+".minimap.png", blob), Width: whole.Width, Height: whole.Height,
		Origin: whole.Origin.Array(), MetresPerPixel: whole.Metres,
	}, err
}

func fit(bounds geom.Bounds, metres float64, side int) frame {
	size := bounds.Size()
	metres = max(metres, max(size.X, size.Z)/float64(side))
	pixels := func(length float64) int { return max(1, min(side, int(math.Ceil(length/metres)))) }
	return frame{bounds.Min.Plan(), metres, pixels(size.X), pixels(size.Z)}
}

func pictureOf(p *prefab.Prefab, metres float64) *canvas {
	const side = 256
	picture := newCanvas(fit(p.Bounds().With(geom.Vec3{}), metres, side))
	picture.draw(p.Near)
	return picture
}

type groundParams struct {
	Frame  frame
	Pieces []layout.Piece
}

// groundStep gives a canvas as its pixels and then its heights.
var groundStep = engine.Define("minimap.ground", func(t *engine.Task, params groundParams) (store.Blob, error) {
	ground := newCanvas(params.Frame)
	for _, piece := range params.Pieces {
		parts, err := prefab.LoadFar(t.Read, piece.Prefab)
		if err != nil {
			return store.Blob{}, err
		}
		ground.draw(parts)
	}
	data, err := binary.Append(ground.pixels, binary.LittleEndian, ground.heights)
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(data)
})

func (c *canvas) drawGround(from *project.Context, pieces []layout.Piece) error {
	blob, err := groundStep.Run(from, groundParams{c.frame, pieces})
	if err != nil {
		return err
	}
	data, err := from.Read(blob)
	if err != nil {
		return err
	}
	_, err = binary.Decode(data[copy(c.pixels, data):], binary.LittleEndian, c.heights)
	return err
}
