package circuit

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// paintLift keeps paint clear of the deck, in metres.
const paintLift = 0.015

// addStart paints the grid and the lines, and puts up their gantries.
func (b drafter) addStart() {
	lines := []float64{b.startLine()}
	if !b.route.closed {
		lines = append(lines, b.startLine()+b.lap())
	}
	for _, line := range lines {
		b.addChequers(b.route, line)
		if b.def.Start.Gantry {
			b.addGantry(line)
		}
	}
	for d, at := range b.pitLanes {
		b.addChequers(d, at.distance)
	}
	b.addBoxes()
	const ahead, bar, arm, half = 2.4, 0.2, 1.2, slotWidth / 2
	for slot := range b.def.Start.Slots {
		distance, offset := b.slot(slot)
		front := distance + ahead
		b.addMark(b.route, paint, front, front+bar, offset-half, offset+half)
		b.addMark(b.route, paint, front-arm, front, offset-half, offset-half+bar)
		b.addMark(b.route, paint, front-arm, front, offset+half-bar, offset+half)
	}
}

// addMark paints a rectangle on a deck, between two distances and two offsets.
func (b drafter) addMark(d *deck, material string, from, to, leftmost, rightmost float64) {
	s, next := d.at(from), d.at(to)
	corners := geom.Raised([]geom.Vec3{s.point(leftmost), s.point(rightmost), next.point(rightmost), next.point(leftmost)}, paintLift)
	for _, cell := range b.Touching(geom.BoundsOf(corners...)) {
		cell.Marks = append(cell.Marks, mark{material, corners})
	}
}

func (b drafter) addChequers(d *deck, line float64) {
	const square, rows = 0.8, 3
	s := d.at(line)
	count := math.Round(s.width() / square)
	offset := func(column int) float64 { return exact.Lerp(-s.half[left], s.half[right], float64(column)/count) }
	for row := range rows {
		for column := range int(count) {
			material := [2]string{paint, dark}[(row+column)%2]
			from := line + float64(square*(float64(row)-rows/2.0))
			b.addMark(d, material, from, from+square, offset(column), offset(column+1))
		}
	}
}

// addGantry spans the deck with a chequered beam, and hangs five lights on the side that the grid sees.
func (b drafter) addGantry(line float64) {
	const clearance, depth, post, lights = 7.0, 1.8, 0.4, 5
	s := b.route.at(line)
	verges := [2]float64{s.aprons[left].reach(), s.aprons[right].reach()}
	pose := geom.Placed(s.point(b.route.middle(line)+float64((verges[right]-verges[left])/2)), s.heading.Heading())
	reach := float64((s.width()+verges[left]+verges[right])/2) + wallThickness + post
	sink := float64(math.Abs(s.across().Y)*s.width()/2) + 2*deckThickness
	box := func(material string, x, y, halfWidth, height, halfDepth float64) {
		least := geom.Vec3{X: float64(x) - halfWidth, Y: y, Z: -halfDepth}
		most := geom.Vec3{X: float64(x) + halfWidth, Y: float64(y) + height, Z: halfDepth}
		onGround := y < 0
		b.addBlock(block{Material: material, Box: geom.Bounds{Min: least, Max: most}, Pose: pose, Seen: true, Solid: onGround})
	}
	for _, side := range outwards {
		box(trim, side*reach, -sink, post, sink+clearance+depth+post, post)
	}
	count := math.Round(2 * (reach - post) / (depth / 2))
	half := (reach - post) / count
	for n := range 2 * int(count) {
		material := [2]string{paint, dark}[(n/2+n)%2]
		box(material, post-reach+float64(half*float64(n/2*2+1)), clearance+float64(float64(n%2)*depth/2), half, depth/2, post/2)
	}
	box(dark, 0, clearance-0.9, lights*0.45, 0.9, post/2)
	for n := range lights {
		box(lamp, (float64(n)-(lights-1)/2.0)*0.85, clearance-0.7, 0.25, 0.5, post/2+0.05)
	}
}
