package assembly

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// MaxWalked is the most ground and floor, in square metres, that a building may have and still be walked through.
	MaxWalked = 60_000
	// foothold is how many squares of a room must be stood on. Its doorway alone has fewer.
	foothold = 5
	// cupboard is the area under which a room need not be reached.
	cupboard = 2
)

// checkReach finds the rooms that cannot be walked to from the street. One that was written is a mistake. For the
// others it warns, since nobody asked for them.
func (a *assembler) checkReach() {
	if !slices.ContainsFunc(a.plans, func(p *building.Plan) bool { return p.WalkIn }) {
		return
	}
	yard := a.Prefab.Bounds().Grown(1)
	ground := float64(yard.Size().X * yard.Size().Z)
	for _, plan := range a.plans {
		ground += float64(plan.Footprint.Area() * float64(len(plan.Floors)-1))
	}
	if ground > MaxWalked {
		a.warn(source.Errorf(a.Where, "the building has %.0f m² of ground and floors, so its rooms are not checked for a way in", ground).
			WithHint("the limit is %d m²; split it into several buildings", MaxWalked))
		return
	}
	w := newWalker(a.Prefab.Colliders, yard)
	w.walk(a.Prefab.Anchors)
	for _, item := range a.items {
		for _, plan := range item.Plans {
			if plan.WalkIn && !slices.Contains(item.Allow, Unreachable) {
				a.checkRooms(w, item.Where, plan)
			}
		}
	}
}

// checkRooms reports the lowest floor that has a room out of reach, since those above mostly follow from it.
func (a *assembler) checkRooms(w *walker, where source.Where, plan *building.Plan) {
	// A narrower way may fall between the squares of the walker's grid.
	const hint = "it needs a door on the ground, or stairs or a lift, and a way 0.8 m wide and 1.8 m high; or add `allow: %s` to its part"
	found := len(a.Findings)
	for f := 0; f < len(plan.Floors) && len(a.Findings) == found; f++ {
		floor := plan.Floors[f]
		rooms := floor.Rooms
		if rooms == nil && floor.Height >= building.LowestRoom {
			rooms = []building.Room{{Area: plan.Space(f)}}
		}
		for _, room := range rooms {
			switch {
			case room.Area.Size() < cupboard || w.enters(room, plan.Pose, plan.Standing(f)):
			case room.Where != "":
				a.fail(source.Errorf(room.Where, "the %s on floor %d of %q cannot be reached from the street", room.Kind, f+1, plan.Name).WithHint(hint, Unreachable))
			case len(a.Findings) == found:
				a.warn(source.Errorf(where.Field("storeys").Field(floor.Storey), "floor %d of %q, or a room on it, cannot be reached from the street", f+1, plan.Name).WithHint(hint, Unreachable))
			}
		}
	}
}

func (w *walker) enters(room building.Room, pose geom.Transform, standing float64) bool {
	bounds := room.Area.Bounds().Transformed(geom.Moved(geom.Vec3{Y: standing}).Then(pose))
	low, high, inverse := squareOf(bounds.Min.Plan()), squareOf(bounds.Max.Plan()), pose.Inverse()
	stood := 0
	for x := low[0]; x <= high[0]; x++ {
		for z := low[1]; z <= high[1] && stood < foothold; z++ {
			square := [2]int{x, z}
			if w.stoodOn(square, bounds.Min.Y) && room.Area.Contains(inverse.Point(middleOf(square).Up(bounds.Min.Y)).Plan()) {
				stood++
			}
		}
	}
	return stood >= foothold
}
