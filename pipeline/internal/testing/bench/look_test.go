//go:build unix

package bench

import (
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// BenchmarkLook builds the harbour cold in both looks. The goal is cpu-ratio ≤ 2.
func BenchmarkLook(b *testing.B) {
	kiln, p := kilnBinary(b), kilntest.Sample(b)
	cpu := func(look string) float64 {
		p.Write("kiln.yaml", []byte("sources: [levels/harbour.yaml]\nlook: "+look))
		return median(func() cost { return coldBuild(b, kiln, p.Dir) }).CPU.Seconds()
	}
	for b.Loop() {
		flat, detailed := cpu("flat"), cpu("detailed")
		b.ReportMetric(detailed, "cpu-s")
		b.ReportMetric(detailed/flat, "cpu-ratio")
	}
}
