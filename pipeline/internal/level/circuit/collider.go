package circuit

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

const (
	// boxOverlap keeps a ray from slipping between two boxes, and covers the chords of the drawn edge.
	boxOverlap = 0.04
	// boxOverhang is how far a box may reach past the patch of deck that it stands for.
	boxOverhang = 0.3
)

// patch is some rows of a deck's paved points, or some columns of them.
type patch [][]geom.Vec3

// addPatches cuts a deck into patches that each lie within one span.
func (b drafter) addPatches(d *deck) {
	for first := 0; first < d.last(); {
		s, last := &d.stations[first], first+1
		for last < d.last() && last-first < longestQuad && d.stations[last].span == s.span && d.stations[last].gap == s.gap {
			last++
		}
		var rows patch
		for _, each := range d.stations[first : last+1] {
			rows = append(rows, each.row)
		}
		first = last
		if s.gap {
			continue
		}
		for _, cell := range b.Touching(geom.BoundsOf(slices.Concat(rows...)...).Grown(deckThickness)) {
			cell.Patches = append(cell.Patches, rows)
		}
	}
}

// cover halves a patch until one box fits each part, with its top flush with the deck.
func (p patch) cover(pen layout.Pen) {
	box, pose, misfit := p.fit()
	long, wide := len(p) > 2, len(p[0]) > 2
	if misfit <= 1 || !long && !wide {
		pen.SolidBox(box, pose)
		return
	}
	worse := func(halves [2]patch) float64 {
		_, _, first := halves[0].fit()
		_, _, second := halves[1].fit()
		return max(first, second)
	}
	row, column := (len(p)-1)/2, (len(p[0])-1)/2
	halves := [2]patch{p[:row+1], p[row:]}
	var strips [2]patch
	for _, points := range p {
		strips[left] = append(strips[left], points[:column+1])
		strips[right] = append(strips[right], points[column:])
	}
	if !long || wide && worse(strips) < 0.9*worse(halves) {
		halves = strips
	}
	halves[0].cover(pen)
	halves[1].cover(pen)
}

// fit is the box that holds a patch in its top. Its misfit is at most 1 when it is good enough.
func (p patch) fit() (box geom.Bounds, pose geom.Transform, misfit float64) {
	first, last := p[0], p[len(p)-1]
	corners := [4]geom.Vec3{first[0], first[len(first)-1], last[0], last[len(last)-1]}
	along := corners[2].Add(corners[3]).Sub(corners[0].Add(corners[1]))
	leftwards := corners[0].Add(corners[2]).Sub(corners[1].Add(corners[3])).Unit()
	up := along.Cross(leftwards).Unit()
	pose = geom.Transform{X: leftwards, Y: up, Z: leftwards.Cross(up), At: corners[0]}
	local := func(p geom.Vec3) geom.Vec3 {
		p = p.Sub(pose.At)
		return geom.Vec3{X: p.Dot(pose.X), Y: p.Dot(pose.Y), Z: p.Dot(pose.Z)}
	}
	box = geom.NoBounds()
	for _, row := range p {
		for _, point := range row {
			box = box.With(local(point))
		}
	}
	overhang := 0.0
	for _, corner := range corners {
		at := local(corner)
		overhang = max(overhang, min(at.X-box.Min.X, box.Max.X-at.X), min(at.Z-box.Min.Z, box.Max.Z-at.Z))
	}
	misfit = max(box.Size().Y/2/math.Abs(up.Y)/colliderTolerance, overhang/boxOverhang)
	top := box.Centre().Y
	box = box.Grown(boxOverlap)
	box.Min.Y, box.Max.Y = top-deckThickness, top
	return box, pose, misfit
}

// wallCollider is the box of the wall on one side, from station from to station to.
func (d *deck) wallCollider(from, to *station, side int) block {
	start, end := from.rim(side, wallThickness/2), to.rim(side, wallThickness/2)
	along := end.Sub(start).Unit()
	leftwards := along.Plan().Left().Unit().Up(0)
	up := along.Cross(leftwards)
	box := geom.Bounds{
		Min: geom.Vec3{X: -wallThickness / 2, Y: -deckThickness, Z: -boxOverlap},
		Max: geom.Vec3{X: wallThickness / 2, Y: d.wallHeights[side] * up.Y, Z: start.Distance(end) + boxOverlap},
	}
	return block{Material: wall, Box: box, Pose: geom.Transform{X: leftwards, Y: up, Z: along, At: start}, Solid: true}
}

// addWallColliders lines a deck's walls with boxes, as long as its corners allow.
func (b drafter) addWallColliders(d *deck) {
	const stray = 0.05
	for side := range 2 {
		rows := d.thin(func(from, to int) bool {
			start, end := d.stations[from].rim(side, 0), d.stations[to].rim(side, 0)
			for i := from + 1; i < to; i++ {
				if d.stations[i].rim(side, 0).Sub(start).Cross(end.Sub(start).Unit()).Length() > stray {
					return false
				}
			}
			return d.stations[from].look() == d.stations[to-1].look()
		})
		for n, from := range rows[:len(rows)-1] {
			if d.hasWall(from, side) {
				b.addBlock(d.wallCollider(&d.stations[from], &d.stations[rows[n+1]], side))
			}
		}
	}
}
