package parking_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestKerbsideCarsFaceWithTheTrafficAndBlockNoLane(t *testing.T) {
	for drive, side := range map[string]float64{"right": 1, "left": -1} {
		p := kilntest.OneLevel(t, "drive: "+drive+`
roads: {s: {through: [[0, 0], [60, 0], [100, 0], [100, -40]], shoulder: 2.4}, t: {through: [[60, 0], [60, 40]]}}
parking: {kerb: {along: all, chance: 1}}`)
		out := p.Build()
		if blocked, _ := out.Traffic("l").Blocked(); len(blocked)+len(out.Warnings) > 0 {
			t.Error(blocked, out.Warnings)
		}
		level, placed := p.Level("l")
		if len(placed) < 16 || len(placed) != len(level.Markers) {
			t.Errorf("%d cars fill %d bays", len(placed), len(level.Markers))
		}
		for name, car := range placed {
			if car.At[0] < 90 && (math.Abs(math.Abs(car.At[2])-4.4) > 0.1 || math.Abs(car.Turn-math.Copysign(90, side*car.At[2])) > 2) {
				t.Errorf("keeping %s, %s stands at %v, turned by %g", drive, name, car.At, car.Turn)
			}
		}
	}
}

func TestEveryBayOfACarParkIsInItAndHasAnAisle(t *testing.T) {
	level, placed := kilntest.OneLevel(t, `terrain: {size: [96, 96]}
areas: {yard: {at: [48, 48], size: [60, 34], turn: 30}}
place: {kiosk: {use: downtown/kiosk, at: [40, 48]}}
parking: {yard: {in: yard, chance: 0.5}}`).Level("l")
	taken := 0
	for _, bay := range level.Markers {
		at := geom.V3(bay.At)
		if local := at.Plan().Sub(geom.Vec2{X: 48, Z: 48}).Turned(-30); math.Abs(local.X) > 28.76 || math.Abs(local.Z) > 14.51 {
			t.Errorf("%s is outside, at %v", bay.Name, local)
		}
		back := geom.Vec2{Z: -1}.Turned(bay.Turn)
		if hit, found, _ := level.Cast(t.Context(), at.Add(back.Scale(2.7).Up(0.6)).Array(), back.Up(0).Array(), 5.5); found {
			t.Errorf("%s shuts %s in", hit.Collider.Placement, bay.Name)
		}
		if _, parked := placed[bay.Name]; parked != (string(bay.Data) == `{"taken":true}`) {
			t.Errorf("%s says %s", bay.Name, bay.Data)
		} else if parked {
			taken++
		}
	}
	if bays := len(level.Markers); bays < 70 || bays >= 80 || taken < bays/3 || taken > 2*bays/3 {
		t.Errorf("%d of %d bays are taken", taken, bays)
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	const town = "roads: {s: {through: [[0, 0], [60, 0]]}}\nareas: {a: {radius: 20}}\n"
	for fields, want := range map[string]string{
		"along: s": "shoulder: 2.4", "chance: 1": "either", "in: b": "unknown", "in: a, side: left": "along", "in: a, fill: vehicles/bus": "raise `bay`",
	} {
		kilntest.OneLevel(t, town+"parking: {p: {"+fields+"}}").Fails("a.yaml:5", want)
	}
}
