package content

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/internal/wire"
)

// Land is terrain with no edges. Its answers are a pure function of its seed and its pads, and equal those of a
// level with the same fields. Several goroutines may ask it while none levels it.
type Land struct {
	Name string
	// Models are the variants that its props use.
	Models []Model

	wire  wire.Land
	key   exact.Key
	hills func(relief.Point) float64
	pads  map[string]Pad
	// padsNear names the pads that may shape each square of padSquare metres.
	padsNear map[[2]int][]string
}

// Land loads land/<name>.
func (c *Content) Land(ctx context.Context, name string) (*Land, error) {
	l := &Land{Name: name, hills: func(relief.Point) float64 { return 0 }, pads: map[string]Pad{}, padsNear: map[[2]int][]string{}}
	if err := c.readRole(ctx, "land/"+name, "land", &l.wire); err != nil {
		return nil, err
	}
	if !soundLand(&l.wire) {
		return nil, fmt.Errorf("land/%s has no step or no biome, or a scatter with no spacing or no model", name)
	}
	l.key = exact.Key(l.wire.Key)
	if l.wire.Noise != nil {
		l.hills = relief.Hills(*l.wire.Noise, l.key.With("terrain"))
	}
	for _, m := range l.wire.Models {
		l.Models = append(l.Models, modelOf(m.Model))
	}
	return l, nil
}

func soundLand(w *wire.Land) bool {
	stray := func(index int) bool { return index < 0 || index >= len(w.Models) }
	empty := func(use wire.LandUse) bool { return len(use.Models) == 0 || slices.ContainsFunc(use.Models, stray) }
	weighs := func(use wire.LandUse) bool { return use.Weight > 0 }
	return w.Step > 0 && len(w.Biomes) > 0 && !slices.ContainsFunc(w.Scatters, func(s wire.Scatter) bool {
		return s.Spacing <= 0 || !slices.ContainsFunc(s.Uses, weighs) || slices.ContainsFunc(s.Uses, empty)
	})
}

// Height is the height of the ground, with its pads.
func (l *Land) Height(x, z float64) float64 {
	return l.interpolate(relief.Point{X: x, Z: z}, l.levelled)
}

// Water is the height of the water's surface, if water covers the ground there. Lava is not water.
func (l *Land) Water(x, z float64) (height float64, found bool) {
	if height, material := l.liquid(); material == "water" && l.Height(x, z) < height {
		return height, true
	}
	return 0, false
}

// liquid is the higher of the water and the lava. With neither, it lies infinitely deep.
func (l *Land) liquid() (height float64, material string) {
	height = math.Inf(-1)
	if l.wire.Water != nil {
		height, material = *l.wire.Water, "water"
	}
	if l.wire.Lava != nil && *l.wire.Lava > height {
		height, material = *l.wire.Lava, wire.Lava
	}
	return height, material
}

// Material names the water or the lava that covers a point, or else the ground of its square metre.
func (l *Land) Material(x, z float64) string {
	if height, material := l.liquid(); l.Height(x, z) < height {
		return material
	}
	column, row, u, v := l.locate(relief.Point{X: math.Floor(x) + 0.5, Z: math.Floor(z) + 0.5})
	mixed := func(value func(column, row float64) [4]float64) (mix [4]float64) {
		nw, ne, sw, se := value(column, row), value(column+1, row), value(column, row+1), value(column+1, row+1)
		for i := range mix {
			mix[i] = exact.Lerp(exact.Lerp(nw[i], ne[i], u), exact.Lerp(sw[i], se[i], u), v)
		}
		return mix
	}
	at := mixed(l.normalAndHeight)
	slope := exact.Degrees(exact.Atan2(exact.Hypot(at[0], at[2]), at[1]))
	for _, biome := range slices.Backward(l.wire.Biomes[1:]) {
		if relief.Share(biome.Heights, biome.Slopes, at[3], slope) >= 0.5 {
			return biome.Material
		}
	}
	return l.wire.Biomes[0].Material
}

func (l *Land) normalAndHeight(column, row float64) [4]float64 {
	height := func(right, down float64) float64 { return l.sample(column+right, row+down, l.levelled) }
	x, y, z := height(-1, 0)-height(1, 0), 2*l.wire.Step, height(0, -1)-height(0, 1)
	length := exact.Hypot(exact.Hypot(x, z), y)
	return [4]float64{x / length, y / length, z / length, height(0, 0)}
}

// locate gives the square of the lattice that holds a point, and how far across it the point lies.
func (l *Land) locate(p relief.Point) (column, row, u, v float64) {
	x, z := p.X/l.wire.Step, p.Z/l.wire.Step
	return math.Floor(x), math.Floor(z), x - math.Floor(x), z - math.Floor(z)
}

// sample is the height at a point of the lattice, rounded down to the grid that levels are baked on.
func (l *Land) sample(column, row float64, height func(relief.Point) float64) float64 {
	const gridSteps = 512
	return float64(math.Floor(float64(height(relief.Point{X: column, Z: row}.Scale(l.wire.Step))*gridSteps)+0.01) / gridSteps)
}

// interpolate gives the height between the points of the lattice.
func (l *Land) interpolate(p relief.Point, height func(relief.Point) float64) float64 {
	column, row, u, v := l.locate(p)
	return relief.HeightIn(u, v, func(right, down int) float64 {
		return l.sample(column+float64(right), row+float64(down), height)
	})
}
