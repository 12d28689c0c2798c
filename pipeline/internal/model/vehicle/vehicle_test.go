package vehicle_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const cart = `model: cart
parts:
  body: {box: [1.7, 0.6, 3.6], at: [0, 0.35, 0], material: red, paint: body}
  bonnet: {box: [1.5, 0.1, 1], at: [0, 0.95, 1.3], material: red, paint: body}
  screen: {box: [1.5, 0.5, 0.04], at: [0, 0.95, 0.7], material: glass}
  door: {box: [0.05, 0.5, 1], at: [0.88, 0.42, 0], material: red, paint: body, joint: door}
  window: {box: [0.02, 0.4, 0.9], at: [0.88, 0.92, 0], material: glass, joint: {with: door}}
  helm: {cylinder: {radius: 0.2, height: 0.03}, at: [0.4, 1.2, 0.4], tilt: -60, joint: steering}
  front: {wheel: {radius: 0.34, width: 0.22}, at: [0.85, 0, 1.2], joint: {kind: wheel, steers: true}}
  rear: {wheel: {radius: 0.4, width: 0.3}, at: [-0.85, 0, -1.2], joint: wheel}
seats:
  driver: {at: [0.4, 0.6, -0.1], pose: drive}
`

func project(t *testing.T, text string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": text})
}

func modelOf(out *kilntest.Output, name string) (model wire.Model) {
	out.JSON("model/"+name, "data", &model)
	return model
}

func near(a, b [3]float64, tolerance float64) bool {
	return geom.V3(a).Distance(geom.V3(b)) <= tolerance
}

func jointsOf(model wire.Model, kind string) (joints []wire.Joint) {
	return slices.DeleteFunc(slices.Clone(model.Joints), func(j wire.Joint) bool { return j.Kind != kind })
}

func TestJointsAreMeasuredFromTheirParts(t *testing.T) {
	model := modelOf(project(t, cart).Build(), "cart")
	wheels := jointsOf(model, wire.JointWheel)
	if len(wheels) != 2 || !wheels[0].Steers || wheels[1].Steers || !near(wheels[1].Pivot, [3]float64{-0.85, 0.4, -1.2}, 0.005) || math.Abs(wheels[1].Radius-0.4) > 0.005 {
		t.Errorf("the wheels are %+v", wheels)
	}
	if helm := jointsOf(model, wire.JointSteering)[0]; !near(helm.Axis, [3]float64{0, -0.5, 0.866}, 0.01) {
		t.Errorf("the column runs along %v", helm.Axis)
	}
	door := jointsOf(model, wire.JointDoor)[0]
	if !near(door.Pivot, [3]float64{0.88, 0.42, 0.5}, 0.005) || *door.Range != [2]float64{-70, 0} {
		t.Errorf("the door is hinged at %v, and opens by %v", door.Pivot, door.Range)
	}
	if at := door.Entry.At; at[0] < model.Bounds.Max[0]+0.25 || at[1] != 0 || at[2] > 0 || door.Entry.Turn != -90 {
		t.Errorf("a person gets in from %+v", door.Entry)
	}
	if seat := model.Seats[0]; seat.Pose != "drive" || seat.View != [3]float64{0.4, 1.3, -0.1} || !slices.Equal(seat.Doors, []string{"door"}) {
		t.Errorf("the seat is %+v", seat)
	}
}

func TestEachSheetOfGlassIsOnePaneThatFacesOut(t *testing.T) {
	panes := modelOf(project(t, cart).Build(), "cart").Panes
	if len(panes) != 2 || panes[0].Normal != [3]float64{0, 0, 1} || panes[1].Normal != [3]float64{1, 0, 0} || panes[0].Joint != "" || panes[1].Joint != "door" {
		t.Fatalf("the panes are %+v", panes)
	}
	corner := func(i int) geom.Vec3 { return geom.V3(panes[0].Outline[i]) }
	if area := corner(1).Sub(corner(0)).Cross(corner(2).Sub(corner(1))).Z; len(panes[0].Outline) != 4 || math.Abs(area-1.5*0.5) > 0.01 {
		t.Errorf("the screen's outline is %v", panes[0].Outline)
	}
}

func TestTheKitIsRigged(t *testing.T) {
	// Each has this many wheels, doors, limbs, seats and nozzles.
	want := map[string][5]int{
		"sedan": {4, 4, 0, 4, 0}, "van": {4, 4, 0, 2, 0}, "truck": {6, 2, 0, 2, 0}, "bus": {4, 1, 0, 9, 0},
		"motorbike": {2, 0, 0, 2, 0}, "hovership": {0, 0, 0, 1, 2}, "person": {0, 0, 10, 0, 0},
	}
	text := ""
	for name := range want {
		text += fmt.Sprintf("---\nmodel: my-%s\nuse: vehicles/%[1]s\n", name)
	}
	out := project(t, text).Build()
	clips := modelOf(out, "my-person").Animations
	for name, counts := range want {
		m := modelOf(out, "my-"+name)
		if got := [5]int{len(jointsOf(m, wire.JointWheel)), len(jointsOf(m, wire.JointDoor)), len(jointsOf(m, wire.JointLimb)), len(m.Seats), len(m.Nozzles)}; got != counts {
			t.Errorf("%s has %v, and not %v", name, got, counts)
		}
		for _, wheel := range jointsOf(m, wire.JointWheel) {
			if math.Abs(wheel.Pivot[1]-wheel.Radius) > 0.005 {
				t.Errorf("%s: %s does not touch the ground", name, wheel.Name)
			}
		}
		for _, seat := range m.Seats {
			if !slices.ContainsFunc(clips, func(c wire.Animation) bool { return c.Name == seat.Pose }) {
				t.Errorf("%s: the person has no clip for the pose %q", name, seat.Pose)
			}
		}
	}
	if len(out.Warnings) > 0 {
		t.Errorf("the kit warns: %v", out.Warnings)
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	const arm = "model: m\nparts:\n  body: {box: [1, 1, 1]}\n  arm: {box: [0.2, 1, 0.2], at: [1, 0, 0], joint: limb}\n"
	for text, want := range map[string]string{
		"joints: {bodi: door}":                                     `did you mean "body"`,
		"joints: {body: {with: leg}}":                              `"leg"`,
		"joints: {body: {kind: limb, parent: body}}":               "carried by itself",
		"joints: {body: {kind: door, range: [70, 0]}}":             "runs backwards",
		"joints: {body: {kind: door, steers: true}}":               "a field of another kind",
		"joints: {body: {kind: door, axis: [0, 0, 0]}}":            "not a direction",
		"seats: {driver: {pose: drive}}":                           "needs an `at`",
		"seats: {driver: {at: [0, 1, 0], doors: [arm]}}":           "`joint: door`",
		"clips: {wave: {parts: {armm: [0, 9]}}}":                   `did you mean "arm"`,
		"clips: {wave: {parts: {body: [0, 9]}}}":                   "no joint of its own",
		"clips: {wave: {duration: 2}}":                             "needs either `parts` or a `file`",
		"clips: {wave: {parts: {arm: {turn: [0], times: [3]}}}}":   "after the end",
		"clips: {wave: {parts: {arm: {turn: [0], times: [0,1]}}}}": "keys do not match",
		"hull: {beam: 0}":                                          "0.1",
	} {
		project(t, arm+text).Fails("a.yaml:5", want)
	}
}
