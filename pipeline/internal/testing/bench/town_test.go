//go:build unix

package bench

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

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

// BenchmarkSaveToPage edits a building that the harbour town uses, while the viewer shows the town. Both
// binaries serve the released sample. The goal is 0.2.
func BenchmarkSaveToPage(b *testing.B) {
	timesOf := func(kiln string) map[string]float64 {
		b.Setenv("KILN", kiln)
		return nodeFigures(b, "save-to-page.mjs", releasedSample(b).Dir)
	}
	kiln, released := kilnBinary(b), releasedBinary(b)
	for b.Loop() {
		theirs := timesOf(released)
		for name, ours := range timesOf(kiln) {
			b.ReportMetric(ours/theirs[name], name+"/released")
		}
	}
}

// BenchmarkDriving streams the harbour round a moving camera. The goal is 2.
func BenchmarkDriving(b *testing.B) {
	reportNode(b, "driving.mjs", filepath.Dir(kilntest.Sample(b).Build("level/harbour").Dir))
}

// BenchmarkHarbourMove moves the church by a metre, in a new process and in one that is watching. The goal is 0.1 of a cold build.
func BenchmarkHarbourMove(b *testing.B) {
	kiln, p := kilnBinary(b), kilntest.Sample(b)
	for _, other := range []string{"canyon", "downtown", "eight", "foundry", "pass", "raceway", "showcase", "street"} {
		kilntest.Must(b, os.Remove(filepath.Join(p.Dir, "levels", other+".yaml")))
	}
	p.Write("kiln.yaml", []byte("sources: [levels]\nlook: detailed"))
	at := 140
	move := func() {
		p.Edit("levels/harbour.yaml", fmt.Sprint("church, along: high-street, at: ", at), fmt.Sprint("church, along: high-street, at: ", at+1))
		at++
	}
	for b.Loop() {
		cold := median(func() cost { return coldBuild(b, kiln, p.Dir) })
		fresh := median(func() cost {
			move()
			took, _ := build(b, kiln, p.Dir)
			return took
		})
		watching := exec.Command(kiln, "-C", p.Dir, "build", "--watch", "--json")
		printed, err := watching.StdoutPipe()
		kilntest.Must(b, err)
		kilntest.Start(b, watching)
		reports := json.NewDecoder(printed)
		kilntest.Must(b, reports.Decode(new(any)))
		watched := median(func() cost {
			start := time.Now()
			move()
			kilntest.Must(b, reports.Decode(new(any)))
			return cost{Wall: time.Since(start)}
		})
		b.ReportMetric(float64(fresh.Wall)/float64(cold.Wall), "fresh/cold")
		b.ReportMetric(float64(watched.Wall)/float64(cold.Wall), "watched/cold")
		b.Logf("cold %v, fresh %v, watched %v", cold, fresh, watched.Wall)
	}
}

// BenchmarkSpheres finishes eight overlapping spheres of 64 sides, and of 128, which is four times the faces. The goal is 6.
func BenchmarkSpheres(b *testing.B) {
	kiln := kilnBinary(b)
	timeOf := func(sides int) float64 {
		text := fmt.Sprintf("model: a\nparts: {a: {sphere: {radius: 1, sides: %d}, repeat: {count: 8, step: [0.3, 0, 0]}}}", sides)
		p := kilntest.New(b, map[string]string{"a.yaml": text})
		return median(func() cost { return coldBuild(b, kiln, p.Dir) }).CPU.Seconds()
	}
	for b.Loop() {
		b.ReportMetric(timeOf(128)/timeOf(64), "cpu/quarter")
	}
}

// BenchmarkFirstView loads the city's first view, beside three.js merging its placements at load. The goal is 0.25 at the default reach.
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
