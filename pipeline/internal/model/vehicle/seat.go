package vehicle

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// In metres.
const (
	eyeHeight = 0.7
	// standOff is how far from a door a person stands, and elbowRoom how far from the widest point.
	standOff  = 0.6
	elbowRoom = 0.3
)

// addSeats takes the seats that a file's empties mark, and lays the written ones over them.
func (r *rigger) addSeats() error {
	var seats []wire.Seat
	find := func(name string) int {
		return slices.IndexFunc(seats, func(s wire.Seat) bool { return s.Name == name })
	}
	for _, node := range r.empties() {
		if match := seatName.FindStringSubmatch(node.Name); match != nil {
			seat := wire.Seat{Name: "seat-" + match[1], Spot: spotOf(node)}
			if find(seat.Name) >= 0 {
				seat.Name = node.Name
			}
			seats = append(seats, seat)
		}
	}
	slices.SortFunc(seats, func(a, b wire.Seat) int { return cmp.Or(len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name)) })
	if len(seats) > 0 {
		seats[0].Pose = "drive"
	}
	var problems []error
	for _, entry := range r.def.Seats.Sorted() {
		if find(entry.Name) >= 0 {
			continue
		}
		seats = append(seats, wire.Seat{Name: entry.Name})
		if entry.Value.At == nil {
			problems = append(problems, source.Errorf(entry.Where, "the seat %q needs an `at`", entry.Name).
				WithHint("only a seat that an imported empty marks, such as seat-1 for car-seat-1, can do without"))
		}
	}
	for i := range seats {
		written, _ := r.def.Seats.Get(seats[i].Name)
		problems = append(problems, r.furnish(&seats[i], written))
	}
	r.Rig.Seats = seats
	return errors.Join(problems...)
}

func (r *rigger) furnish(seat *wire.Seat, def Seat) error {
	seat.At = *cmp.Or(def.At, &seat.At)
	seat.Turn = *cmp.Or(def.Turn, &seat.Turn)
	seat.Pose = cmp.Or(def.Pose, seat.Pose, "sit")
	eyes := geom.V3(seat.At).Add(geom.Vec3{Y: eyeHeight}).Rounded()
	seat.View = *cmp.Or(def.View, &eyes)
	doors := r.jointNames(wire.JointDoor)
	if def.Doors == nil {
		distance := func(door string) float64 { return geom.BoundsOf(r.moved(door)...).Centre().Distance(geom.V3(seat.At)) }
		if len(doors) > 0 {
			seat.Doors = []string{slices.MinFunc(doors, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })}
		}
		return nil
	}
	var problems []error
	for i, door := range *def.Doors {
		if !slices.Contains(doors, door) {
			problem := source.Unknown(def.Where.Field("doors").Index(i), "door", door, doors)
			if len(doors) == 0 {
				problem = problem.WithHint("a part becomes a door with `joint: door`")
			}
			problems = append(problems, problem)
		}
	}
	seat.Doors = *def.Doors
	return errors.Join(problems...)
}

// addEntries finds the spot for each door: on the ground, facing in, and towards the edge that opens,
// where the swinging door is not in the way.
func (r *rigger) addEntries() {
	whole := r.Bounds()
	for _, name := range r.jointNames(wire.JointDoor) {
		joint, door := r.joint(name), body{points: r.moved(name), centre: whole.Centre()}
		if len(door.points) == 0 {
			door.points = []geom.Vec3{geom.V3(joint.Pivot)}
		}
		out, middle := door.outwards(), door.bounds().Centre().Plan()
		widest := whole.Centre().Plan().Sub(middle).Dot(out) + float64(math.Abs(whole.Size().Plan().Dot(out))/2)
		free := out.Left().Scale(middle.Sub(geom.V3(joint.Pivot).Plan()).Dot(out.Left()) * 0.8)
		at := middle.Add(free).Add(out.Scale(max(standOff, widest+elbowRoom)))
		if written, _ := r.def.Joints.Get(name); written.Entry != nil {
			at = geom.V2(*written.Entry)
		}
		joint.Entry = &wire.Spot{At: at.Up(min(0, whole.Min.Y)).Rounded(), Turn: exact.Round(geom.Vec2{}.Sub(out).Heading(), 3)}
	}
}
