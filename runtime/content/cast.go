package content

import (
	"context"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// Hit is where a ray meets a collider.
type Hit struct {
	Distance   float64
	At, Normal [3]float64
	Collider   Collider
}

// Cast finds the first collider within reach along a ray, fetching the cells that the ray crosses.
// It passes out of any solid that it starts in.
func (l *Level) Cast(ctx context.Context, from, direction [3]float64, reach float64) (hit Hit, found bool, err error) {
	return l.cast(ctx, collide.Ray{From: from, Direction: collide.Unit(direction), Reach: reach}, false)
}

// Height is the height of the terrain at x and z, if there is terrain there. Whatever stands on it or
// spans it, such as a kerb or a bridge, is found by casting a ray down.
func (l *Level) Height(ctx context.Context, x, z float64) (height float64, found bool, err error) {
	ray := collide.Ray{From: [3]float64{x, l.Bounds.Max[1] + cellMargin, z}, Direction: [3]float64{0, -1, 0}}
	ray.Reach = ray.From[1] - l.Bounds.Min[1] + cellMargin
	hit, found, err := l.cast(ctx, ray, true)
	return hit.At[1], found, err
}

// cellMargin is how far a collider may stand out from its cell's bounds, which hold only what is drawn.
const cellMargin = 8

func (l *Level) cast(ctx context.Context, ray collide.Ray, terrainOnly bool) (hit Hit, found bool, err error) {
	for _, cell := range l.Cells {
		if !crosses(ray, cell.Bounds) {
			continue
		}
		data, err := l.Cell(ctx, cell)
		if err != nil {
			return Hit{}, false, err
		}
		for i, collider := range data.Colliders {
			next, meets := Hit{Collider: collider}, false
			if collider.Heightfield != nil {
				next.Distance, next.Normal, meets = collide.CastField((*wire.Heightfield)(collider.Heightfield), ray)
			} else if !terrainOnly {
				next.Distance, _, next.Normal, meets = data.solids()[i].Clip(ray)
			}
			if meets && next.Normal != [3]float64{} {
				next.At = collide.Along(ray.From, ray.Direction, next.Distance)
				hit, found, ray.Reach = next, true, next.Distance
			}
		}
	}
	return hit, found, nil
}

// crosses is the slab test. A ray along a slab gives infinities, which compare as they should.
func crosses(ray collide.Ray, b Bounds) bool {
	enter, leave := 0.0, ray.Reach
	for axis := range 3 {
		lo := (b.Min[axis] - cellMargin - ray.From[axis]) / ray.Direction[axis]
		hi := (b.Max[axis] + cellMargin - ray.From[axis]) / ray.Direction[axis]
		enter, leave = max(enter, min(lo, hi)), min(leave, max(lo, hi))
	}
	return enter <= leave
}
