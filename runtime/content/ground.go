package content

import (
	"context"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

var down = [3]float64{0, -1, 0}

// overhead is a point above all of the level, and the depth that takes a ray from there below it.
func (l *Level) overhead(x, z float64) (from [3]float64, depth float64) {
	top := l.Bounds.Max[1] + wire.CellMargin
	return [3]float64{x, top, z}, top - l.Bounds.Min[1] + wire.CellMargin
}

// Height is the height of the terrain at x and z, if there is terrain there. Whatever stands on it or
// spans it, such as a kerb or a bridge, is found by casting a ray down.
func (l *Level) Height(ctx context.Context, x, z float64) (height float64, found bool, err error) {
	from, depth := l.overhead(x, z)
	hit, found, err := l.Sweep(ctx, Sphere(from, 0), down, depth, func(c *Collider) bool { return c.Heightfield != nil })
	return hit.At[1], found, err
}

// Water is the height of the water's surface at x and z, if water covers the terrain there. It does under
// a bridge. Lava is not water: Material tells of it.
func (l *Level) Water(ctx context.Context, x, z float64) (height float64, found bool, err error) {
	height, material, err := l.liquid(ctx, x, z)
	if material == "" || material == wire.Lava {
		return 0, false, err
	}
	return height, true, nil
}

// Material names what lies under a point: the collider that a ray from half a metre above it lands on,
// or the water or lava that covers that.
func (l *Level) Material(ctx context.Context, point [3]float64) (material string, found bool, err error) {
	point[1] += 0.5
	hit, found, err := l.Cast(ctx, point, down, point[1]-l.Bounds.Min[1]+wire.CellMargin)
	if !found {
		return "", false, err
	}
	height, liquid, err := l.liquid(ctx, point[0], point[2])
	// The floor of a tunnel under a river is dry.
	if liquid != "" && (hit.Collider.Heightfield != nil || hit.At[1] < height && height <= point[1]) {
		return liquid, true, nil
	}
	return hit.Collider.Material, err == nil, err
}

// liquid gives the highest liquid over the terrain at a place. Its material is empty where that is dry.
func (l *Level) liquid(ctx context.Context, x, z float64) (height float64, material string, err error) {
	// Mapped water is inlaid in the drawn ground, which strays by up to 2 cm from its collider.
	const shallows = 0.025
	from, depth := l.overhead(x, z)
	probe := collide.NewProbe(collide.Ray{From: from, Direction: down, Reach: depth}, [3]float64{})
	err = l.walk(ctx, &probe, func(_ int, data *CellData) {
		if contact, meets := data.liquids().Cast(&probe, func(int) bool { return true }); meets {
			height, material = contact.At[1], data.wire.Liquids[contact.Collider].Material
		}
	})
	if err != nil || material == "" {
		return 0, "", err
	}
	if ground, found, err := l.Height(ctx, x, z); err != nil || found && ground > height+shallows {
		return 0, "", err
	}
	return height, material, nil
}
