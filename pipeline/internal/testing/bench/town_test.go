//go:build unix

package bench

import (
	"fmt"
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func reportCold(b *testing.B, p *kilntest.Project) {
	kiln := kilnBinary(b)
	for b.Loop() {
		cold := coldBuild(b, kiln, p.Dir)
		b.ReportMetric(cold.Wall.Seconds(), "wall-s")
		b.ReportMetric(cold.CPU.Seconds(), "cpu-s")
		b.ReportMetric(cold.PeakMB, "MB")
	}
}

// BenchmarkLibrary builds every variant of every building.
func BenchmarkLibrary(b *testing.B) {
	p := kilntest.Sample(b)
	p.Write("kiln.yaml", []byte("sources: [buildings]"))
	reportCold(b, p)
}

// BenchmarkSample builds the whole sample project.
func BenchmarkSample(b *testing.B) { reportCold(b, kilntest.Sample(b)) }

func BenchmarkHelsinki(b *testing.B) {
	p := kilntest.New(b, map[string]string{"a.yaml": "level: helsinki\nosm: {file: a.osm}"})
	p.CopyCorpus("maps/osm/helsinki-centre.osm", "a.osm")
	reportCold(b, p)
}

// gridTown is a town of some blocks each way, on hills, with houses, lamps and trees.
func gridTown(b *testing.B, across, down int, fill string) *kilntest.Project {
	const block = 96
	text := fmt.Sprintf("level: town\nterrain: {size: [%d, %d], step: 2, noise: {height: 6, size: 300}}\nroads:\n", (across+1)*block, (down+1)*block)
	points := "points:\n"
	for x := range across + 1 {
		for z := range down + 1 {
			points += fmt.Sprintf("  p%d-%d: [%g, %g]\n", x, z, (float64(x)+0.5)*block+8*math.Sin(float64(x*z)), (float64(z)+0.5)*block)
			if x > 0 {
				text += fmt.Sprintf("  e%d-%d: {through: [p%d-%[2]d, p%[1]d-%[2]d]}\n", x, z, x-1)
			}
			if z > 0 {
				text += fmt.Sprintf("  s%d-%d: {through: [p%[1]d-%[3]d, p%[1]d-%[2]d]}\n", x, z, z-1)
			}
		}
	}
	text += points + "blocks:\n"
	for i := range across * down {
		text += fmt.Sprintf("  b%d: {around: [%d, %d], %s}\n", i, (i%across+1)*block, (i/across+1)*block, fill)
	}
	text += "props:\n  lamps: {use: street/lamp, along: all}\n  trees: {use: nature/oak, spacing: 16, avoid: [roads, buildings]}\n"
	return kilntest.New(b, map[string]string{"a.yaml": text})
}

// BenchmarkTownTenfold builds towns of 48 and 480 blocks. The goals are time ≤ 12 and memory ≤ 3.
func BenchmarkTownTenfold(b *testing.B) {
	kiln := kilnBinary(b)
	for _, town := range [][2]string{{"rows", "fill: [terrace, shop, townhouse]"}, {"lots", "fill: [city-house, city-block], middle: garden"}} {
		b.Run(town[0], func(b *testing.B) {
			for b.Loop() {
				small, large := coldBuild(b, kiln, gridTown(b, 8, 6, town[1]).Dir), coldBuild(b, kiln, gridTown(b, 24, 20, town[1]).Dir)
				b.ReportMetric(float64(large.Wall)/float64(small.Wall), "time/small")
				b.ReportMetric(float64(large.CPU)/float64(small.CPU), "cpu/small")
				b.ReportMetric(large.PeakMB/small.PeakMB, "memory/small")
				b.Logf("small %v, large %v", small, large)
			}
		})
	}
}

func reportNode(b *testing.B, script string, args ...string) {
	for b.Loop() {
		nodeFigures(b, script, args...)
	}
}

// BenchmarkSaveToPage edits a building that the harbour town uses, while the viewer shows the town.
func BenchmarkSaveToPage(b *testing.B) {
	b.Setenv("KILN", kilnBinary(b))
	reportNode(b, "save-to-page.mjs", kilntest.Sample(b).Dir)
}

// BenchmarkFirstView loads the city's first view, beside three.js merging its placements at load. The goal is a tenth.
func BenchmarkFirstView(b *testing.B) {
	for _, profile := range []string{"quantized", "compressed"} {
		b.Run(profile, func(b *testing.B) {
			c := newCity(b, 10_000, profile)
			c.Build()
			scene(b, c.Dir+"/generated/unbaked.glb", c.placements)
			reportNode(b, "first-view.mjs", c.Dir)
		})
	}
}
