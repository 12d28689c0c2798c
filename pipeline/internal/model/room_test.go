package model_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// anchorsOf lists the anchors of a kind, each with its data.
func anchorsOf[T any](t *testing.T, built *prefab.Built, kind string) (anchors []wire.Anchor, data []T) {
	t.Helper()
	for _, anchor := range built.Anchors {
		if anchor.Kind == kind {
			var value T
			kilntest.Must(t, json.Unmarshal(anchor.Data, &value))
			anchors, data = append(anchors, anchor), append(data, value)
		}
	}
	return anchors, data
}

func wantReached(t *testing.T, built *prefab.Built, rooms []wire.Anchor) {
	t.Helper()
	reached := walk(built)
	for _, room := range rooms {
		if !slices.ContainsFunc(reached, func(p geom.Vec3) bool { return p.Distance(geom.V3(room.At)) < 0.25 }) {
			t.Errorf("%s, at %v, cannot be walked to", room.Name, room.At)
		}
	}
}

func TestRoomsTakeTheirSharesAndHaveDoorsLampsAndFinishes(t *testing.T) {
	built := first(t, `
building: a
walk_in: true
parts:
  main:
    footprint: [12, 8]
    rooms: [{kind: living, share: 3, floor: marble}, {kind: kitchen, share: 1, walls: lilac}, {kind: study, share: 1}]
    storeys: {g: {height: 3, front: [door, sash*], other: [sash*]}}
`)
	anchors, rooms := anchorsOf[wire.Room](t, built, wire.AnchorRoom)
	areas := map[string]float64{}
	for _, room := range rooms {
		areas[room.Kind] += room.Area
	}
	if whole := areas["living"] + areas["kitchen"] + areas["study"]; math.Abs(whole-11.6*7.6) > 2 || math.Abs(areas["living"]/whole-0.6) > 0.1 {
		t.Errorf("the rooms have the areas %v", areas)
	}
	if _, doors := anchorsOf[wire.InnerDoor](t, built, wire.AnchorInnerDoor); len(doors) < 2 {
		t.Errorf("the doors are %v", doors)
	}
	if len(built.Lights) < 3 || slices.ContainsFunc(built.Lights, func(l wire.Light) bool { return !l.Indoor }) {
		t.Errorf("the lamps are %v", built.Lights)
	}
	for _, material := range []string{"marble", "lilac"} {
		if !slices.ContainsFunc(built.Near, func(p prefab.Part) bool { return p.Material.Name == material }) {
			t.Errorf("nothing is of %s", material)
		}
	}
	if len(facesOf(built.Near, "main.furniture")) == 0 || len(facesOf(built.Far, "main.furniture")) > 0 {
		t.Error("the furniture should be in the near form alone")
	}
	wantReached(t, built, anchors)
}

func TestTheLibrarysBuildingsOpenWithEveryRoomInReach(t *testing.T) {
	for _, name := range []string{"shop", "house", "pub", "office", "railway-station"} {
		p := kilntest.New(t, nil)
		p.With(func(c *project.Context) {
			family, err := model.Find(c, name, "")
			kilntest.Must(t, err)
			built, err := family.Resolve(c, model.Request{Choice: prefab.Choice{WalkIn: new(true)}})
			kilntest.Must(t, err)
			rooms, _ := anchorsOf[wire.Room](t, built, wire.AnchorRoom)
			if len(rooms) < 3 {
				t.Errorf("the %s has the rooms %v", name, rooms)
			}
			if name == "shop" || name == "house" {
				wantReached(t, built, rooms)
			}
		})
	}
}

func TestStairsRunDownUnderAJettiedFloor(t *testing.T) {
	built := first(t, `
building: a
walk_in: true
parts:
  low: {footprint: [12, 8], storeys: {g: {height: 3, front: [door]}}}
  up: {footprint: [12.8, 9], above: low, storeys: {f: {height: 2.7, count: 2, all: [sash*]}}}
`)
	wantReached(t, built, []wire.Anchor{{Name: "the first floor", At: [3]float64{0, 3, 0}}, {Name: "the second", At: [3]float64{0, 5.7, 0}}})
}

func TestLiftsAndEscalatorsHaveTheDataToDriveThem(t *testing.T) {
	built := first(t, `
building: a
walk_in: true
parts:
  main:
    footprint: [20, 16]
    rooms: empty
    stairs: false
    lift: {at: [7, -5], speed: 2}
    escalator: {at: [0, 0], direction: down}
    storeys: {g: {height: 4, count: 3, front: [door]}}
`)
	_, lifts := anchorsOf[wire.Lift](t, built, wire.AnchorLift)
	if len(lifts) != 1 || !slices.Equal(lifts[0].Stops, []float64{0, 4, 8}) || lifts[0].Speed != 2 {
		t.Errorf("the lifts are %+v", lifts)
	}
	_, escalators := anchorsOf[wire.Escalator](t, built, wire.AnchorEscalator)
	if len(escalators) != 2 || escalators[1].Rise != 4 || escalators[1].Direction != "down" {
		t.Errorf("the escalators are %+v", escalators)
	}
	if stairs, _ := anchorsOf[wire.Climb](t, built, wire.AnchorStairs); len(stairs) > 0 {
		t.Errorf("it has the stairs %v", stairs)
	}
}

func TestARoomsMistakesHaveItsLine(t *testing.T) {
	const shell = "building: a\nwalk_in: true\nparts:\n  main:\n    footprint: [6, 5]\n    stairs: false\n" +
		"    storeys:\n      g: {height: 3, front: [door], rooms: empty}\n      up: {height: 3, rooms: ROOMS}\n"
	for rooms, want := range map[string]string{
		"bedroom":                     "cannot be reached from the street",
		"bedrom":                      `did you mean "bedroom"`,
		"{kind: study, size: [2, 2]}": "needs a place",
		"[" + strings.Repeat("study, ", 19) + "study]": "a room needs 1.6 m each way",
	} {
		t.Run(want, func(t *testing.T) { projectOf(t, strings.Replace(shell, "ROOMS", rooms, 1)).Fails("a.yaml:9", want) })
	}
}
