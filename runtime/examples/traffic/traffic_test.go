package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/runtime/content"
)

// A jam that lasts this long, which is several cycles of any lights, counts as a deadlock.
const deadlock = 180

// The two junctions in the north are too close for a car to wait between them.
const town = `level: town
minimap: 0
drive: left
points:
  a: [0, 0]
  b: {at: [120, 0]}
  c: {at: [134, 0]}
  d: {at: [260, 0], control: roundabout}
  e: [0, 140]
  f: {at: [120, 140], control: lights}
  g: [260, 140]
roads:
  north: {through: [a, b, c, d]}
  south: {through: [e, f, g], class: avenue}
  west: {through: [a, e], class: dirt}
  middle: {through: [b, f, [120, 220]]}
  spur: {through: [c, [134, -70]], class: lane}
  east: {through: [[260, -70], d, g]}
`

func roadsOf(t *testing.T, files map[string]string) *content.Roads {
	dir := t.TempDir()
	files["kiln.yaml"] = "sources: [.]"
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if result, err := pipeline.Build(t.Context(), pipeline.Options{Dir: dir}); err != nil {
		t.Fatal(err, result)
	}
	roads, err := loadRoads(t.Context(), filepath.Join(dir, "generated"), "town")
	if err != nil {
		t.Fatal(err)
	}
	return roads
}

func driveSafely(t *testing.T, roads *content.Roads) {
	for seed := range uint64(3) {
		seen := watch(newTraffic(roads, 50, seed), 600)
		t.Logf("%+v", seen)
		if seen.cars != 50 || seen.overlaps > 0 || seen.redLights > 0 || seen.longestWait > deadlock || seen.metres < 50*1000 {
			t.Errorf("the seed %d gave %+v", seed, seen)
		}
	}
}

func TestFiftyCarsNeitherTouchNorLock(t *testing.T) {
	roads := roadsOf(t, map[string]string{"town.yaml": town})
	driveSafely(t, roads)

	for _, lane := range roads.Lanes {
		for i := range lane.Turns {
			lane.Turns[i].Conflicts, lane.Turns[i].Yields = nil, nil
		}
	}
	if seen := watch(newTraffic(roads, 50, 0), 600); seen.overlaps == 0 {
		t.Error("the onlooker saw no overlap, though the right of way was wiped")
	}
}
