package circuit

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// paintLift keeps paint clear of the deck, in metres.
const paintLift = 0.015

// drawStart paints the grid and the lines, and puts up their gantries.
func (b *builder) drawStart() {
	lines := []float64{b.startLine()}
	if !b.route.closed {
		lines = append(lines, b.startLine()+b.lap())
	}
	for _, line := range lines {
		b.drawChequers(line)
		if b.def.Start.Gantry {
			b.drawGantry(line)
		}
	}
	const ahead, bar, arm, half = 2.4, 0.2, 1.2, slotWidth / 2
	for slot := range b.def.Start.Slots {
		distance, offset := b.slot(slot)
		front := distance + ahead
		b.paint(b.palette.line, front, front+bar, offset-half, offset+half)
		b.paint(b.palette.line, front-arm, front, offset-half, offset-half+bar)
		b.paint(b.palette.line, front-arm, front, offset+half-bar, offset+half)
	}
}

// paint lays a rectangle on the route, between two distances and two offsets.
func (b *builder) paint(material prefab.Material, from, to, leftmost, rightmost float64) {
	s, next, lift := b.route.at(from), b.route.at(to), geom.Vec3{Y: paintLift}
	b.surfaces.Face(layout.Near, material,
		s.point(leftmost).Add(lift), s.point(rightmost).Add(lift), next.point(rightmost).Add(lift), next.point(leftmost).Add(lift))
}

func (b *builder) drawChequers(line float64) {
	const square, rows = 0.8, 3
	s := b.route.at(line)
	count := math.Round(s.width() / square)
	offset := func(column int) float64 { return exact.Lerp(-s.half[left], s.half[right], float64(column)/count) }
	for row := range rows {
		for column := range int(count) {
			material := [2]prefab.Material{b.palette.line, b.palette.dark}[(row+column)%2]
			from := line + float64(square*(float64(row)-rows/2.0))
			b.paint(material, from, from+square, offset(column), offset(column+1))
		}
	}
}

// drawGantry spans the deck with a chequered beam, and hangs five lights on the side that the grid sees.
func (b *builder) drawGantry(line float64) {
	const clearance, depth, post, lights = 7.0, 1.8, 0.4, 5
	s := b.route.at(line)
	pose := geom.Placed(s.point(b.route.middle(line)), s.heading.Heading())
	reach, sink := float64(s.width()/2)+wallThickness+post, float64(math.Abs(s.across().Y)*s.width()/2)+2*deckThickness
	box := func(material prefab.Material, x, y, halfWidth, height, halfDepth float64) geom.Bounds {
		box := geom.Bounds{Min: geom.Vec3{X: float64(x) - halfWidth, Y: y, Z: -halfDepth}, Max: geom.Vec3{X: float64(x) + halfWidth, Y: float64(y) + height, Z: halfDepth}}
		b.surfaces.Box(layout.Both, material, box, pose)
		return box
	}
	for _, side := range outwards {
		leg := box(b.palette.trim, side*reach, -sink, post, sink+clearance+depth+post, post)
		b.surfaces.Collider(prefab.BoxCollider(leg, pose, b.palette.trim.Name))
	}
	count := math.Round(2 * (reach - post) / (depth / 2))
	half := (reach - post) / count
	for n := range 2 * int(count) {
		material := [2]prefab.Material{b.palette.line, b.palette.dark}[(n/2+n)%2]
		box(material, post-reach+float64(half*float64(n/2*2+1)), clearance+float64(float64(n%2)*depth/2), half, depth/2, post/2)
	}
	box(b.palette.dark, 0, clearance-0.9, lights*0.45, 0.9, post/2)
	for n := range lights {
		box(b.palette.lamp, (float64(n)-(lights-1)/2.0)*0.85, clearance-0.7, 0.25, 0.5, post/2+0.05)
	}
}
