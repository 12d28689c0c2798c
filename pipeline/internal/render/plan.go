package render

import (
	"context"
	"image"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Map is a picture from straight above, with north at the top.
type Map struct {
	Image *image.NRGBA
	// Origin is the world x and z of the picture's top left corner.
	Origin         geom.Vec2
	MetresPerPixel float64
}

// Plan maps the whole of a scene, with side pixels along its longer side. far draws the far forms.
func Plan(ctx context.Context, scene *prefab.Scene, side int, far bool, read Reader) (Map, error) {
	if err := checkSize(float64(side), float64(side)); err != nil {
		return Map{}, err
	}
	s, err := newSet(scene, far, read)
	if err != nil {
		return Map{}, err
	}
	size := s.bounds.Size()
	metres := max(size.X, size.Z, 1) / float64(side)
	pixels := func(length float64) int { return max(1, min(side, int(math.Ceil(length/metres)))) }
	l := newLens(Views["top"], s.bounds.Min)
	l.scale, l.width, l.height = 1/metres, pixels(size.X), pixels(size.Z)
	// Maps are lit from the north-west. The sun is high, so that shadows hide no street.
	sh := &shader{daylight: newDaylight(s, Angle{-135, 62}, &l), hour: day, lens: &l, outdoors: true}
	picture, err := sh.picture(ctx, s)
	return Map{picture, s.bounds.Min.Plan(), metres}, err
}
