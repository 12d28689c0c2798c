//go:build full

package kinds_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestTheSampleBuildsCleanlyWithALeanFarForm(t *testing.T) {
	p := kilntest.Sample(t)
	out := p.Build()
	var kinds, near, far float64
	for id, asset := range out.Manifest.Assets {
		if strings.HasPrefix(id, "building/") {
			kinds, near, far = kinds+1, near+asset.Stats["triangles"], far+asset.Stats["far_triangles"]
		}
	}
	if kinds < 40 || far == 0 || far > near/3 || len(out.Warnings) > 0 {
		t.Errorf("%g kinds have %g triangles near and %g far, with the warnings %v", kinds, near, far, out.Warnings)
	}
	out.File("sprite/cafe", "paint.awning")
	p.Edit("buildings/lighthouse.yaml", "\nparts:\n", "\nparts:\n  post: {box: [0.2, 2, 0.2], at: [8.8, 6.8]}\n")
	if changed := p.Build().Changed; !slices.Equal(changed, []string{"building/lighthouse", "level/harbour", "level/showcase"}) {
		t.Errorf("editing the lighthouse changed %v", changed)
	}
}
