//go:build full

package road_test

import (
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestACarPassesEverywhereInTheSampleTowns(t *testing.T) {
	p := kilntest.Sample(t)
	// The detailed look changes no collider, and takes much longer.
	p.Write("kiln.yaml", nil)
	for _, name := range []string{"street", "harbour", "downtown"} {
		t.Run(name, func(t *testing.T) { p.Build("level/" + name).Traffic(name).Check(t) })
	}
}
