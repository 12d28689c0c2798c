package terrain

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A liquid is all the water, or all the lava, of a cell.
type liquid struct {
	Name     string
	Material prefab.Material
	// Levels is laid out like the cell's heights.
	Levels []int32
}

// sample fills in the levels over a cell, and reports whether any of its ground is under them.
func (l *liquid) sample(from *land, p *cellParams) bool {
	l.Levels = make([]int32, len(p.X)*len(p.Z))
	for i := range l.Levels {
		l.Levels[i] = steps(from.level(p.place(i), l.Name))
	}
	l.Levels = shortened(l.Levels)
	wet, _ := l.wetness(p, p.whole())
	return wet
}

func (l *liquid) steps(i int) int32 { return l.Levels[min(i, len(l.Levels)-1)] }

// wetness reports whether a block has any wet sample, and any dry one.
func (l *liquid) wetness(p *cellParams, b block) (wet, dry bool) {
	for i := range p.samples(b) {
		under := p.steps(i) < l.steps(i)
		wet, dry = wet || under, dry || !under
	}
	return wet, dry
}

// part covers every square that has a wet corner. The shore is where the ground rises through the sheet.
func (l *liquid) part(p *cellParams, near bool) prefab.Part {
	part := prefab.Part{Name: l.Name, Material: l.Material}
	tinted := p.Detailed && l.Material.Surface == prefab.Water
	if tinted {
		part.Material.Color = prefab.Color{1, 1, 1, l.Material.Color[3]}
	}
	for _, b := range p.whole().divide(func(b block) bool {
		wet, dry := l.wetness(p, b)
		if wet && tinted && near && !p.planar(b, 0.25, func(i int) float64 { return l.shallowness(p, i) }) {
			return false
		}
		return !wet || !dry && p.planar(b, 0, func(i int) float64 { return metres(l.steps(i)) })
	}) {
		if wet, _ := l.wetness(p, b); !wet {
			continue
		}
		faces, _ := p.carve([][]geom.Vec3{l.quad(p, b)})
		for _, face := range faces {
			part.Mesh.Face(face...)
		}
		if tinted {
			l.tint(&part.Mesh, p, b)
		}
	}
	return part
}

// Water pales towards the colour of the shallows, where it is less than shallowDepth metres deep.
const shallowDepth = 2.2

var shallows = [3]float64{0.3, 0.68, 0.66}

// shallowness is 1 at the shore, and 0 in deep water.
func (l *liquid) shallowness(p *cellParams, i int) float64 {
	return exact.Clamp(1-(metres(l.steps(i))-metres(p.steps(i)))/shallowDepth, 0, 1)
}

// tint colours the vertices that have just been added for a block, each as the nearest of its corners.
func (l *liquid) tint(mesh *prefab.Mesh, p *cellParams, b block) {
	corners := p.corners(b)
	for _, at := range mesh.Positions[len(mesh.Tints):] {
		nearest := slices.MinFunc(corners[:], func(i, k int) int {
			return cmp.Compare(p.place(i).Distance(at.Plan()), p.place(k).Distance(at.Plan()))
		})
		tint := prefab.Color{3: 1}
		for channel, pale := range shallows {
			tint[channel] = float32(exact.Lerp(float64(l.Material.Color[channel]), pale, 0.6*l.shallowness(p, nearest)))
		}
		mesh.Tints = append(mesh.Tints, tint)
	}
}

// quad is the sheet over a block. A corner beyond the sheet's reach takes the level of the others.
func (l *liquid) quad(p *cellParams, b block) []geom.Vec3 {
	corners := p.corners(b)
	top := max(l.steps(corners[0]), l.steps(corners[1]), l.steps(corners[2]), l.steps(corners[3]))
	quad := make([]geom.Vec3, len(corners))
	for n, i := range corners {
		level := l.steps(i)
		if level == steps(math.Inf(-1)) {
			level = top
		}
		quad[n] = p.place(i).Up(metres(level))
	}
	return quad
}
