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
			out := p.Build()
			got := out.Manifest.Assets["level/a"].Stats["buildings"]
			if level, _ := p.Level("a"); math.Abs(got-want) > want/100 || !strings.Contains(strings.Join(level.Credits, " "), "OpenStreetMap") {
				t.Errorf("it has %g buildings, not %g, and credits %q", got, want, level.Credits)
			}
			traffic := out.Traffic("a")
			// At one junction, three lanes of one approach funnel through the same gap. The right of way keeps them apart.
			funnelled := map[string]int{"arizona-interchange": 2}
			if crossing, _ := traffic.CrossingGreens(); len(crossing) > funnelled[name] {
				t.Errorf("these have green together:\n%s", strings.Join(crossing, "\n"))
			}
			blocked, paths := traffic.Blocked()
			t.Logf("%d of %d lanes and turns are blocked", len(blocked), paths)
			// docs/maps.md gives each map's share.
			if len(blocked) > paths*8/100 {
				t.Errorf("these are blocked:\n%s", strings.Join(blocked, "\n"))
			}
			if name == "seattle-roundabout" {
				p.SameOnARM()
			}
		})
	}
}
