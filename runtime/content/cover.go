package content

import (
	"context"

	"github.com/kiln/kiln/internal/wire"
)

// Cover is small things that lie about on one material of a cell's ground, for a game to draw near the camera.
type Cover struct {
	// Kind is tufts or pebbles.
	Kind string
	// Color is the ground's, in linear light.
	Color  [3]float64
	Points [][3]float64
}

// Cover fetches a cell's tufts and pebbles. Only a level built with `look: detailed` has any.
func (l *Level) Cover(ctx context.Context, cell Cell) ([]Cover, error) {
	i, own := l.index[cell.At]
	if !own || l.wire.Cells[i].Cover == nil {
		return nil, nil
	}
	var covers []wire.Cover
	err := l.content.readJSON(ctx, *l.wire.Cells[i].Cover, &covers)
	return converted(covers, func(c wire.Cover) Cover { return Cover(c) }), err
}
