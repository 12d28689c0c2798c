package picture

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	maxGrounds = 16
	// bleed is how many pixels a tile reaches under its neighbours. Edges that only met would let the background
	// through wherever a game draws them off the pixel grid.
	bleed = 2
	// allCorners is the sum of the corners of a whole tile.
	allCorners = 15
)

// bleedShare is the bleed as a share of a tile's side. From one edge of the diamond to the other is its width over √5.
func bleedShare(size int) float64 { return bleed * math.Sqrt(5) / float64(size) }

func (set *isometricSet) addGround(c *project.Context) error {
	if len(set.Ground) > maxGrounds {
		return source.Errorf(set.Where.Field("ground"), "there are %d materials of ground, and the limit is %d", len(set.Ground), maxGrounds)
	}
	var errs []error
	for rank := range set.Ground {
		errs = append(errs, set.addMaterial(c, rank))
	}
	return errors.Join(errs...)
}

func (set *isometricSet) addMaterial(c *project.Context, rank int) error {
	name, where := set.Ground[rank], set.Where.Field("ground").Index(rank)
	if slices.Index(set.Ground, name) < rank {
		return source.Errorf(where, "%q is listed twice", name)
	}
	material, err := kit.Material(c, name, where)
	if err != nil {
		return err
	}
	reach := set.Metres * (0.5 + float64(2*bleedShare(set.Size)))
	square := prefab.Part{Material: material}
	square.Mesh.Face(geom.Vec3{X: -reach, Z: -reach}, geom.Vec3{X: -reach, Z: reach}, geom.Vec3{X: reach, Z: reach}, geom.Vec3{X: reach, Z: -reach})
	sheet := &prefab.Prefab{Near: fitted([]prefab.Part{square}, set.Metres)}
	blob, err := sheet.Store(c.Put)
	if err != nil {
		return err
	}
	ground := wire.IsometricGround{Material: name, Frames: make([]wire.IsometricFrame, allCorners)}
	// Each material draws back a little further than the one below, which then shows as a rim, such as a beach.
	edge := exact.Lerp(0.2, 0.8, float64(rank)/float64(len(set.Ground)))
	for i := range ground.Frames {
		ground.Frames[i].Lot = [2]float64{set.Metres, set.Metres}
		set.sitters = append(set.sitters, sitter{
			name: fmt.Sprintf("ground/%s/%s", name, cornerNames(i+1)), where: where, frame: &ground.Frames[i], extent: geom.Vec3{X: set.Metres, Z: set.Metres},
			draw: func(c *project.Context) (drawnFrame, error) {
				drawn, err := drawSprite(c, blob, sheet, set.shot(0))
				if err != nil {
					return drawn, err
				}
				cut, err := groundStep.Run(c, groundParams{drawn.Layers[imageRole], drawn.Pivot, set.Size, i + 1, edge})
				return drawnFrame{layers{imageRole: cut}, drawn.Size, drawn.Pivot}, err
			},
		})
	}
	set.index.Ground = append(set.index.Ground, ground)
	return nil
}

func cornerNames(corners int) (names string) {
	if corners == allCorners {
		return "all"
	}
	for bit, name := range []string{"nw", "ne", "se", "sw"} {
		if corners>>bit&1 == 1 {
			names += "-" + name
		}
	}
	return names[1:]
}

type groundParams struct {
	// Pixels shows more than the tile, whose middle is at Pivot.
	Pixels  store.Blob
	Pivot   image.Point
	Size    int
	Corners int
	// Edge is how far towards a covered corner the material starts, from 0 to 1.
	Edge float64
}

// groundStep cuts one tile out of a picture of the ground.
var groundStep = engine.Define("picture.ground", func(t *engine.Task, p groundParams) (store.Blob, error) {
	picture, err := readPixels(t, p.Pixels)
	if err != nil {
		return store.Blob{}, err
	}
	size, width := float64(p.Size), picture.Rect.Dx()
	for i := range pixels.Count(picture) {
		right, down := (float64(i%width-p.Pivot.X)+0.5)/size, (float64(i/width-p.Pivot.Y)+0.5)/size
		cover := p.cover(0.5+float64(2*down)+right, 0.5+float64(2*down)-right)
		picture.Pix[4*i+3] = pixels.Level(cover * float64(pixels.Alpha(picture, i)))
	}
	pixels.BlankClear(picture)
	return putPixels(t, picture)
})

// cover is the share of a pixel that the tile takes, at some shares of its side to the east and the south.
// On a side it depends on that side's corners alone, so that neighbours agree.
func (p groundParams) cover(east, south float64) float64 {
	if max(math.Abs(east-0.5), math.Abs(south-0.5)) > 0.5+bleedShare(p.Size) {
		return 0
	}
	corner := func(bit int) float64 { return float64(p.Corners >> bit & 1) }
	u, v := exact.Clamp(east, 0, 1), exact.Clamp(south, 0, 1)
	// Easing flattens the field at each side, so that an edge crosses it squarely and goes on with no kink.
	ease := func(x float64) float64 { return exact.Lerp(x, float64(x*x)*(3-float64(2*x)), 0.5) }
	field := exact.Lerp(exact.Lerp(corner(0), corner(1), ease(u)), exact.Lerp(corner(3), corner(2), ease(u)), ease(v))
	return exact.Clamp(0.5+float64((field+wobble(east, south)-p.Edge)*float64(p.Size)/4), 0, 1)
}

// wobble keeps an edge from running straight. It repeats with each tile.
func wobble(east, south float64) float64 {
	wave := func(eastwards, southwards, phase float64) float64 {
		sin, _ := exact.SinCosDegrees(float64(360*(float64(eastwards*east)+float64(southwards*south))) + phase)
		return sin
	}
	return float64(0.025*(wave(1, 1, 40)+wave(2, -1, 170))) + float64(0.01*(wave(-1, 3, 0)+wave(4, 3, 250)))
}
