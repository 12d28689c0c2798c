//go:build full

package osm_test

import (
	"math"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestEveryExtractBuildsWithItsBuildingsAndItsCredit(t *testing.T) {
	for name, want := range map[string]float64{
		"helsinki-centre": 444, "finland-suburb": 2171, "berlin-neukoelln": 126, "london-borough": 29, "arizona-interchange": 8, "seattle-roundabout": 40,
	} {
		t.Run(name, func(t *testing.T) {
			p := kilntest.New(t, map[string]string{"a.yaml": "level: a\nosm: {file: a.osm}"})
			p.CopyCorpus("maps/osm/"+name+".osm", "a.osm")
			got := p.Build().Manifest.Assets["level/a"].Stats["buildings"]
			if level, _ := p.Level("a"); math.Abs(got-want) > want/100 || !strings.Contains(strings.Join(level.Credits, " "), "OpenStreetMap") {
				t.Errorf("it has %g buildings, not %g, and credits %q", got, want, level.Credits)
			}
			if name == "seattle-roundabout" {
				p.SameOnARM()
			}
		})
	}
}
