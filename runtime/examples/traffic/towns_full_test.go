//go:build full

package main

import (
	"os"
	"path/filepath"
	"testing"
)

// This reads the sample as `make` built it.
func TestTheSampleTowns(t *testing.T) {
	for _, name := range []string{"harbour", "downtown"} {
		t.Run(name, func(t *testing.T) {
			roads, err := loadRoads(t.Context(), "../../../generated", name)
			if err != nil {
				t.Fatal(err)
			}
			driveSafely(t, roads)
		})
	}
}

func TestAMappedTown(t *testing.T) {
	corpus := os.Getenv("KILN_CORPUS")
	if corpus == "" {
		t.Skip("KILN_CORPUS is not set")
	}
	extract, err := os.ReadFile(filepath.Join(corpus, "maps/osm/berlin-neukoelln.osm"))
	if err != nil {
		t.Fatal(err)
	}
	driveSafely(t, roadsOf(t, map[string]string{"town.yaml": "level: town\nminimap: 0\nosm: {file: a.osm, tree: none}", "a.osm": string(extract)}))
}
