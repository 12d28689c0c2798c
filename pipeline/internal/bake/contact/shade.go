package contact

import (
	"image"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// bulk is how much a column darkens the ground beside it, from 0 to 255. Low things count for less, and so do high canopies.
func (c column) bulk() int32 {
	if c.owner == 0 {
		return 0
	}
	tall := exact.Smoothstep(0.15, 1.5, float64(c.high-c.base))
	near := exact.Lerp(1, 0.45, exact.Smoothstep(0.5, 4, float64(c.low-c.base)))
	return int32(255 * tall * near)
}

// lightColumns is how many white columns lie along the right of a ground picture, for whatever is not ground.
const lightColumns = 2

// Ground is the share of the sky that each sample of the cell sees, or nil when nothing darkens it.
func (m *Map) Ground() *image.Gray {
	bulks := make([]int32, len(m.columns))
	for i, c := range m.columns {
		bulks[i] = c.bulk()
	}
	if slices.Max(bulks) == 0 {
		return nil
	}
	// A crease where the two meet, and a wide, faint pool.
	crease, pool := m.blurred(bulks, 1), m.blurred(bulks, Reach)
	picture := image.NewGray(image.Rect(0, 0, m.side+1+lightColumns, m.side+1))
	dark := false
	for i := range picture.Pix {
		x, z := i%picture.Stride, i/picture.Stride
		picture.Pix[i] = 255
		if sample := (z+m.margin)*m.width() + x + m.margin; x <= m.side {
			// Steps of three levels cannot be seen, and make the picture half the size.
			picture.Pix[i] -= uint8(min(190, (crease[sample]+pool[sample])/2) / 3 * 3)
			dark = dark || picture.Pix[i] < 255
		}
	}
	if !dark {
		return nil
	}
	return picture
}

// GroundUV is where a point lies in the ground's picture. What is not ground gets a white part of it.
func (m *Map) GroundUV(p geom.Vec3, isGround bool) [2]float64 {
	if !isGround {
		return [2]float64{1, 0.5}
	}
	share := func(metres float64, pixels int) float64 {
		return (exact.Clamp(metres/m.step, 0, float64(m.side)) + 0.5) / float64(pixels)
	}
	return [2]float64{share(p.X-m.corner.X, m.side+1+lightColumns), share(p.Z-m.corner.Z, m.side+1)}
}

// blurred spreads each value up to some metres, with two passes of a box along each axis.
func (m *Map) blurred(values []int32, metres float64) []int32 {
	width, radius := m.width(), min(7, int(metres/m.step/2))
	from, to := slices.Clone(values), make([]int32, len(values))
	for range 4 {
		for z := range width {
			row, sum := from[z*width:][:width], int32(0)
			for x := -radius; x < width; x++ {
				if x+radius < width {
					sum += row[x+radius]
				}
				if x > radius {
					sum -= row[x-radius-1]
				}
				// Writing rows as columns lets the next pass blur the other way.
				if x >= 0 {
					to[x*width+z] = sum
				}
			}
		}
		from, to = to, from
	}
	// No box is more than 15 samples wide, so the sums fit.
	box := float64(2*radius + 1)
	scale := 1 / (box * box * box * box)
	for i, sum := range from {
		from[i] = int32(float64(sum) * scale)
	}
	return from
}

// probes are where a face looks for other things: metres ahead of it, and to its side.
var probes = [...][2]float64{{0.4, 0}, {0.7, -0.7}, {0.7, 0.7}, {1.2, 0}, {1.6, -1.4}, {1.6, 1.4}, {2.4, 0}, {3, -2}, {3, 2}, {4, 0}}

// Open is the share of light that other things leave to a point of one thing, from 0.6 to 1.
func (m *Map) Open(thing int32, at, normal geom.Vec3) float32 {
	ahead, left, hidden := normal.Plan(), normal.Plan().Left(), 0.0
	from, level := m.grid(at).Plan(), math.Abs(normal.Y) > 0.8
	if level {
		ahead, left = geom.Vec2{X: 1}, geom.Vec2{Z: 1}
	}
	ahead, left = ahead.Scale(1/m.step), left.Scale(1/m.step)
	for _, probe := range probes {
		// A roof looks all round.
		if level {
			ahead = ahead.Scale(-1)
		}
		i := m.index(from.Add(ahead.Scale(probe[0])).Add(left.Scale(probe[1])).Up(0))
		if i < 0 {
			continue
		}
		if c := &m.columns[i]; c.owner != 0 && c.owner != thing {
			over, under := float64(c.high)-at.Y, float64(c.low)-at.Y
			hidden += float64(exact.Smoothstep(0, 3, over) * exact.Lerp(1, 0.4, exact.Smoothstep(0, 4, under)))
		}
	}
	return float32(1 - float64(0.4*hidden/float64(len(probes))))
}
