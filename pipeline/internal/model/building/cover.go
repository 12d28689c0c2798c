package building

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Mass is something large enough that the bays it stands against become plain wall.
type Mass struct {
	Bounds geom.Bounds
	Holds  func(point geom.Vec3) bool
	// Plan is set when the mass is a block. Only a block takes away doors.
	Plan *Plan
}

// eavesDepth is how far under the top of its walls a block's overhang still counts as part of it.
const eavesDepth = 0.4

// Mass is the space under the plan's roof.
func (p *Plan) Mass() Mass {
	inverse, top := p.Pose.Inverse(), p.Height()
	return Mass{Plan: p, Bounds: p.Bounds().Transformed(p.Pose), Holds: func(point geom.Vec3) bool {
		point = inverse.Point(point)
		if point.Y < top && point.Y > 0 && p.Footprint.Contains(point.Plan()) {
			return true
		}
		roof, roofed := p.roofAt(point.Plan())
		return roofed && point.Y < roof && point.Y > min(top, roof)-eavesDepth
	}}
}

// Cover makes plain wall of each bay whose opening a mass stands against, wholly or in part.
func (p *Plan) Cover(mass Mass) {
	if mass.Plan == p || !mass.Bounds.Grown(1).Touches(p.Bounds().Transformed(p.Pose)) {
		return
	}
	for _, floor := range slices.Concat(p.Floors, p.Gables) {
		for wall, bays := range floor.Bays {
			for i, bay := range bays {
				if !bay.Covered && p.covers(mass, &floor, wall, bay) {
					bays[i].Tile, bays[i].Covered = 0, true
				}
			}
		}
	}
}

func (p *Plan) covers(mass Mass, floor *Floor, wall int, bay Bay) bool {
	// A bay with no opening is judged by its middle half.
	box := geom.Bounds{Min: geom.Vec3{X: (bay.From - bay.To) / 4, Y: floor.Height / 4}, Max: geom.Vec3{X: (bay.To - bay.From) / 4, Y: 0.75 * floor.Height}}
	if tile := p.tileOf(bay); tile != nil && tile.Opening != nil {
		if mass.Plan == nil && tile.Opening.Kind == Door {
			return false
		}
		box = tile.Opening.box()
	}
	const gap, steps = 0.15, 4
	box = box.Grown(-0.03)
	box.Min.Z, box.Max.Z = gap, gap
	frame := p.bayFrame(floor, wall, bay)
	if !box.Transformed(frame).Touches(mass.Bounds) {
		return false
	}
	for i := range (steps + 1) * (steps + 1) {
		across, up := float64(i%(steps+1))/steps, float64(i/(steps+1))/steps
		if mass.Holds(frame.Point(geom.Vec3{X: exact.Lerp(box.Min.X, box.Max.X, across), Y: exact.Lerp(box.Min.Y, box.Max.Y, up), Z: gap})) {
			return true
		}
	}
	return false
}

// StoreyAt is the number of the storey that holds a point of the building, the roof's included, or zero.
func (p *Plan) StoreyAt(point geom.Vec3) int {
	point = p.Pose.Inverse().Point(point)
	if point.Y < -0.1 || !p.Footprint.Contains(point.Plan()) {
		return 0
	}
	for i, floor := range p.Floors {
		if point.Y < floor.Base+floor.Height-0.05 {
			return p.First + i
		}
	}
	return p.RoofStorey()
}

// overlap is the area of ground that two plans share.
func (p *Plan) overlap(other *Plan) float64 {
	return geom.Overlap(p.groundFrom(geom.Identity()), other.groundFrom(geom.Identity()))
}

// groundFrom is the footprint as seen from some frame of the building.
func (p *Plan) groundFrom(frame geom.Transform) geom.Polygon {
	pose := p.Pose.Then(frame.Inverse())
	var rings []geom.Ring
	for _, ring := range p.Footprint.Rings() {
		rings = append(rings, posed(ring, pose))
	}
	return geom.Polygon{Outline: rings[0], Holes: rings[1:]}
}

// posed is a moved copy of a ring, which runs the same way round even when the pose mirrors.
func posed(ring geom.Ring, pose geom.Transform) geom.Ring {
	moved := make(geom.Ring, len(ring))
	for i, corner := range ring {
		moved[i] = pose.Point(corner.Up(0)).Plan()
	}
	if pose.Determinant() < 0 {
		slices.Reverse(moved)
	}
	return moved
}

// StandOn numbers the plan's storeys on from those of a lower plan, if it stands over that one.
func (p *Plan) StandOn(lower *Plan) {
	rise := p.Pose.At.Y - lower.Pose.At.Y
	if rise < 1 || p.overlap(lower) < 0.01 {
		return
	}
	first := lower.First
	for _, floor := range lower.Floors {
		if floor.Base+floor.Height < rise+0.5 {
			first++
		}
	}
	p.First = max(p.First, first)
}
