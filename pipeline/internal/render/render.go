// Package render pictures a scene without a GPU, with the same bytes on every machine.
//
// Triangles go into a depth buffer of eight samples a pixel, a band of rows at a time, and each
// triangle left showing in a pixel is lit once. The sun casts shadows through depth maps.
package render

import (
	"context"
	"fmt"
	"image"

	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// MaxSide is the greatest width or height of a picture, in pixels.
const MaxSide = 8192

// Options say how a scene is pictured.
type Options struct {
	Width, Height int
	Camera        Camera
	Night         bool
	// Hour puts the sun where a runtime would at that time of day.
	Hour *float64
	// Far draws the far forms.
	Far bool
}

// Picture draws a level under the sky, and any other scene on a studio floor. It is opaque.
func Picture(ctx context.Context, scene *prefab.Scene, o Options, read Reader) (*image.NRGBA, error) {
	if err := checkSize(float64(o.Width), float64(o.Height)); err != nil {
		return nil, err
	}
	s, err := newSet(scene, o.Far, read)
	if err != nil {
		return nil, err
	}
	l := o.Camera.lens(s, o.Width, o.Height)
	now := o.moment()
	if scene.Level != nil && scene.Level.Environment != nil {
		now.takeSky(scene.Level.Environment)
	}
	sh := &shader{daylight: newDaylight(s, angleOf(now.toSun), &l), hour: now.hour, dark: now.dark, clock: o.Hour, lens: &l, floor: s.floor()}
	sh.lamps = newLamps(s, now.dark > 0)
	if level := scene.Level; level != nil {
		sh.outdoors = true
		if l.perspective {
			nearest := max(0, s.bounds.Transformed(l.toView).Min.Z)
			sh.fog = haze{sh.horizon, nearest + 60, nearest + 60 + max(900, s.bounds.Size().Length()), 0.4}
		}
		// A level's fog is meant for a player, and would hide the whole of it from the air.
		if e := level.Environment; e != nil && e.Fog != nil && o.Camera.Eye != nil {
			sh.fog = haze{sh.horizon, e.Fog.Near, e.Fog.Far, 1}
		}
		// Cover comes after the shadows, since it casts none.
		if o.Camera.Eye != nil && !o.Far && level.CellSize > 0 {
			s.strew(*o.Camera.Eye, level.CellSize)
		}
	}
	return sh.picture(ctx, s)
}

func checkSize(width, height float64) error {
	if !(width >= 1 && height >= 1 && width <= MaxSide && height <= MaxSide) {
		return fmt.Errorf("the picture would be %.0f×%.0f pixels; each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

func (sh *shader) picture(ctx context.Context, s *set) (*image.NRGBA, error) {
	picture := image.NewNRGBA(image.Rect(0, 0, sh.lens.width, sh.lens.height))
	halo := newGlow(sh.lens.width, sh.lens.height)
	err := scan(ctx, s, sh.lens, func(x, y int, patches []patch) {
		var sum rgb
		for i := range patches {
			color, emitted := sh.shade(&patches[i])
			sum = sum.Add(shoulder(color).Scale(patches[i].cover))
			if emitted != (rgb{}) {
				halo.add(x, y, emitted.Scale(patches[i].cover))
			}
		}
		(&blend{encode(sum), 1}).write(picture, x, y)
	})
	if sh.dark > 0 {
		halo.spread(picture)
	}
	return picture, err
}
