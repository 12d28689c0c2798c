package circuit

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// boxOverlap keeps a ray from slipping between two boxes, and covers the chords of the drawn edge.
	boxOverlap = 0.04
	// boxOverhang is how far a box may reach past the patch of deck that it stands for.
	boxOverhang = 0.3
)

// patch is a block of a deck's paved points: its first and last row, and its first and last column.
type patch struct{ rows, columns [2]int }

// deckColliders covers a deck with boxes whose tops are flush with it.
func (b *builder) deckColliders(d *deck) {
	for first := 0; first < d.last(); {
		s, last := &d.stations[first], first+1
		for last < d.last() && last-first < longestQuad && d.stations[last].span == s.span && d.stations[last].gap == s.gap {
			last++
		}
		if !s.gap {
			b.cover(d, patch{[2]int{first, last}, [2]int{0, len(s.row) - 1}})
		}
		first = last
	}
}

// cover halves a patch until one box fits each part.
func (b *builder) cover(d *deck, p patch) {
	box, pose, misfit := d.fit(p)
	long, wide := p.rows[1]-p.rows[0] > 1, p.columns[1]-p.columns[0] > 1
	if misfit <= 1 || !long && !wide {
		b.surfaces.Collider(prefab.BoxCollider(box, pose, b.palette.deck.Name))
		return
	}
	worse := func(halves [2]patch) float64 {
		_, _, first := d.fit(halves[0])
		_, _, second := d.fit(halves[1])
		return max(first, second)
	}
	row, column := (p.rows[0]+p.rows[1])/2, (p.columns[0]+p.columns[1])/2
	halves := [2]patch{{[2]int{p.rows[0], row}, p.columns}, {[2]int{row, p.rows[1]}, p.columns}}
	strips := [2]patch{{p.rows, [2]int{p.columns[0], column}}, {p.rows, [2]int{column, p.columns[1]}}}
	if !long || wide && worse(strips) < 0.9*worse(halves) {
		halves = strips
	}
	b.cover(d, halves[0])
	b.cover(d, halves[1])
}

// fit is the box that holds a patch in its top. Its misfit is at most 1 when it is good enough.
func (d *deck) fit(p patch) (box geom.Bounds, pose geom.Transform, misfit float64) {
	first, last := d.stations[p.rows[0]].row, d.stations[p.rows[1]].row
	corners := [4]geom.Vec3{first[p.columns[0]], first[p.columns[1]], last[p.columns[0]], last[p.columns[1]]}
	along := corners[2].Add(corners[3]).Sub(corners[0].Add(corners[1]))
	leftwards := corners[0].Add(corners[2]).Sub(corners[1].Add(corners[3])).Unit()
	up := along.Cross(leftwards).Unit()
	pose = geom.Transform{X: leftwards, Y: up, Z: leftwards.Cross(up), At: corners[0]}
	local := func(p geom.Vec3) geom.Vec3 {
		p = p.Sub(pose.At)
		return geom.Vec3{X: p.Dot(pose.X), Y: p.Dot(pose.Y), Z: p.Dot(pose.Z)}
	}
	box = geom.NoBounds()
	for _, s := range d.stations[p.rows[0] : p.rows[1]+1] {
		for _, point := range s.row[p.columns[0] : p.columns[1]+1] {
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
func (b *builder) wallCollider(from, to *station, side int) {
	start, end := from.edge(side, wallThickness/2), to.edge(side, wallThickness/2)
	along := end.Sub(start).Unit()
	leftwards := along.Plan().Left().Unit().Up(0)
	up := along.Cross(leftwards)
	box := geom.Bounds{
		Min: geom.Vec3{X: -wallThickness / 2, Y: -deckThickness, Z: -boxOverlap},
		Max: geom.Vec3{X: wallThickness / 2, Y: b.def.Walls.Height * up.Y, Z: start.Distance(end) + boxOverlap},
	}
	b.surfaces.Collider(prefab.BoxCollider(box, geom.Transform{X: leftwards, Y: up, Z: along, At: start}, b.palette.wall.Name))
}

// wallColliders lines a deck's walls with boxes, as long as its corners allow.
func (b *builder) wallColliders(d *deck) {
	const stray = 0.05
	for side := range 2 {
		rows := d.thin(func(from, to int) bool {
			start, end := d.stations[from].edge(side, 0), d.stations[to].edge(side, 0)
			for i := from + 1; i < to; i++ {
				if d.stations[i].edge(side, 0).Sub(start).Cross(end.Sub(start).Unit()).Length() > stray {
					return false
				}
			}
			return d.stations[from].look() == d.stations[to-1].look()
		})
		for n, from := range rows[:len(rows)-1] {
			if d.hasWall(from, side) {
				b.wallCollider(&d.stations[from], &d.stations[rows[n+1]], side)
			}
		}
	}
}
