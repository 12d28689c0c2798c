package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// dormerOut is where something stands on a roof's slope when it does not say.
const dormerOut = -0.6

// seat is one place that a siting gives: the origin, a stretch of wall, or the top of a part.
type seat struct {
	frame geom.Transform
	// mount is set on a wall, and on the slope over one.
	mount *building.Mount
	// plan is the block that the seat is on, if it is on one.
	plan *building.Plan
	// surface gives the height of a roof over a point. It is nil where the frame's own height serves.
	surface func(geom.Vec2) (float64, bool)
	onRoof  bool
	// values are the params that the seat offers.
	values source.Params
}

func value(name string, v any) source.Entry[source.Later[any]] {
	return source.Entry[source.Later[any]]{Name: name, Value: source.Later[any]{Node: source.Literal(v)}}
}

// scope adds the seat's values, but never in place of a param that the author defined.
func (st seat) scope(outer *source.Scope) *source.Scope {
	if len(st.values) == 0 {
		return outer
	}
	taken := outer.Names()
	scope := outer.WithParams(slices.DeleteFunc(slices.Clone(st.values), func(v source.Entry[source.Later[any]]) bool { return slices.Contains(taken, v.Name) }))
	if st.mount != nil {
		return scope.Keyed(st.mount.Name)
	}
	return scope
}

// seats finds the places of a part or an anchor. There are none when its host was left out.
func (s *sheet) seats(at Siting) ([]seat, error) {
	name, target, _ := strings.Cut(at.Attach.Text, ".")
	named := cmp.Or(at.Attach, at.Above)
	if err := at.check(target); err != nil || named.Where == "" {
		return []seat{{frame: geom.Identity()}}, err
	}
	h := s.parts[cmp.Or(name, at.Above.Text)]
	switch {
	case h == nil:
		return nil, source.Unknown(named.Where, "part", cmp.Or(name, at.Above.Text), s.names)
	case h.state == placing:
		return nil, source.Errorf(named.Where, "%q rests on itself, by way of this part", h.name).WithHint("one part of the chain must stand on the ground")
	}
	if err := s.place(h); err != nil || len(h.items) == 0 {
		return nil, err
	}
	if plans := h.items[0].Plans; len(plans) > 0 && h.node.Get("footprint") != nil {
		if s.covered < len(s.items) {
			cover(s.items)
			s.covered = len(s.items)
		}
		return blockSeats(plans[0], at, target)
	}
	return h.seats(at, target)
}

// check refuses fields that mean nothing together.
func (at Siting) check(target string) error {
	onFace := target != "" && target != "roof"
	switch {
	case at.Above.Where != "" && at.Attach.Where != "":
		return source.Errorf(at.Above.Where, "above and attach cannot both say where it is").WithHint("keep one of them")
	case at.Attach.Where != "" && target == "":
		return source.Errorf(at.Attach.Where, "attach needs a part and its face").WithHint("write %[1]s.front, or %[1]s.roof", cmp.Or(at.Attach.Text, "main"))
	case !onFace && (at.Storey != nil || at.Bays != nil || at.Each || at.Out != nil):
		return source.Errorf(at.Where, "storey, bays, each and out need a face to be measured on").WithHint("add one, as in `attach: main.front`")
	}
	return nil
}

func blockSeats(plan *building.Plan, at Siting, target string) (seats []seat, err error) {
	face, onRoof := strings.CutPrefix(cmp.Or(target, "roof"), "roof")
	site := building.Site{Where: at.Where, Face: target, Storeys: at.Storey, Bays: at.Bays, Each: at.Each}
	base, out := seat{plan: plan}, 0.0
	if onRoof && (face == "" || face[0] == '.') {
		base.onRoof, base.surface = true, plan.SurfaceAt
		base.values = source.Params{value("roof_material", plan.Roof.Covering.Material.Name)}
		base.frame = geom.Moved(geom.Vec3{Y: plan.Height()}).Then(plan.Pose)
		if face == "" {
			return []seat{base}, nil
		}
		site.Face, site.Storeys, out = face[1:], []string{"last"}, dormerOut
	}
	mounts, err := plan.Mounts(site)
	for _, mount := range mounts {
		seats = append(seats, base.on(mount, *cmp.Or(at.Out, &out)))
	}
	return seats, err
}

// on is the seat moved to a mount.
func (st seat) on(mount building.Mount, out float64) seat {
	st.mount, st.frame = &mount, geom.Moved(geom.Vec3{Z: out}).Then(mount.Frame)
	st.values = slices.Concat(st.values, source.Params{
		value("width", mount.Width), value("storey_height", mount.Height), value("sill", mount.Sill), value("head", mount.Head),
	})
	return st
}

// sideTurns gives the turn that looks out of each side of a plain part.
var sideTurns = map[string]float64{building.Front: 0, building.Right: 90, building.Back: 180, building.Left: 270}

// seats finds a place on a part that has no storeys, by the box that holds it.
func (h *host) seats(at Siting, target string) ([]seat, error) {
	copies := assembly.Merge(h.items)
	faces := copies.Outside()
	turn, isSide := sideTurns[target]
	frame := geom.Placed(geom.Vec3{}, turn).Then(h.frame)
	box := faces.Transformed(frame.Inverse()).Bounds()
	if box.Empty() {
		box = geom.Bounds{}
	}
	switch top := geom.Moved(geom.Vec3{Y: box.Max.Y}).Then(frame); {
	case target == "":
		return []seat{{frame: geom.Moved(top.At)}}, nil
	case target == "roof":
		return []seat{{frame: top, onRoof: true, surface: faces.Top}}, nil
	case !isSide:
		return nil, source.Unknown(at.Attach.Where, "face", target, []string{building.Front, building.Back, building.Left, building.Right, "roof"})
	case at.Storey != nil || at.Bays != nil:
		return nil, source.Errorf(at.Attach.Where, "%q has no storeys or bays", h.name).WithHint("only a part with a `footprint` has them; place it on this face with `at`")
	}
	size := box.Size()
	mount := building.Mount{
		Frame: geom.Moved(geom.Vec3{X: box.Centre().X, Y: box.Min.Y, Z: box.Max.Z}).Then(frame),
		Width: size.X, Height: size.Y, Head: float64(0.75 * size.Y), Name: target,
	}
	return []seat{seat{}.on(mount, *cmp.Or(at.Out, new(0.0)))}, nil
}

// put moves a group from its own frame to its place, and gives the frame that it stands in.
func (st seat) put(group *assembly.Group, at *source.Point, shift geom.Transform, where source.Where) (geom.Transform, error) {
	offset := geom.V3(cmp.Or(at, &source.Point{}).At)
	frame := geom.Moved(offset).Then(shift).Then(st.frame)
	// A block on a block stands on its walls, whatever the roof does.
	if st.surface != nil && (len(group.Plans) == 0 || st.mount != nil) {
		height, found := st.rest(group, frame)
		if !found {
			return frame, source.Errorf(where.Field("at"), "there is no roof under this point").WithHint("`at: [x, z]` is measured from the position of the part that it stands on")
		}
		frame.At.Y += height - st.frame.At.Y
	}
	group.Move(frame)
	switch {
	case st.onRoof && st.plan != nil:
		group.SetStorey(st.plan.RoofStorey())
	case st.plan != nil:
		group.SetStorey(st.mount.Storey)
	}
	return frame, nil
}

// rest is the height at which a group stands on a roof: the lowest under its foot, so that no corner is left in the air.
func (st seat) rest(group *assembly.Group, frame geom.Transform) (height float64, found bool) {
	height, found = st.surface(frame.At.Plan())
	for _, face := range group.Outside() {
		for _, corner := range face.Corners {
			if corner.Y > solid.Flush {
				continue
			}
			if under, over := st.surface(frame.Point(corner).Plan()); over && (!found || under < height) {
				height, found = under, true
			}
		}
	}
	return height, found
}
