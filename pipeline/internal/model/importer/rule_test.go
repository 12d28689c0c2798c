package importer

import (
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func TestAPatternMatchesAcrossASlash(t *testing.T) {
	for pattern, fits := range map[string]bool{"*": true, "car*": true, "Car/*": true, "*glass": true, "bus*": false} {
		if got := (&rule{Name: pattern}).fit("Car/Body/Glass") > 0; got != fits {
			t.Errorf("%s fits: %v", pattern, got)
		}
	}
}

func TestAColourRuleSeesSRGBVertexColoursAsTheyAreWritten(t *testing.T) {
	c := converter{options: options{SRGBVertexColors: true}}
	mesh := &scene.Mesh{Colors: []float32{0.5, 0.25, 1, 1}}
	seen := c.colorsOf(&material{ownColor: prefab.Color{1, 1, 1, 1}}, mesh, []uint32{0, 0, 0})[0]
	if seen.Distance(geom.Vec3{X: 0.5, Y: 0.25, Z: 1}) > 0.001 {
		t.Errorf("it sees %v", seen)
	}
}
