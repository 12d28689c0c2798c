package terrain

import (
	"math"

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
func (l *liquid) part(p *cellParams) prefab.Part {
	part := prefab.Part{Name: l.Name, Material: l.Material}
	for _, b := range p.whole().divide(func(b block) bool {
		wet, dry := l.wetness(p, b)
		return !wet || !dry && p.planar(b, 0, func(i int) float64 { return metres(l.steps(i)) })
	}) {
		if wet, _ := l.wetness(p, b); !wet {
			continue
		}
		faces, _ := p.carve([][]geom.Vec3{l.quad(p, b)})
		for _, face := range faces {
			part.Mesh.Face(face...)
		}
	}
	return part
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
