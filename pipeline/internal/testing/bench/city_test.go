//go:build unix

package bench

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// median runs something five times, and gives the middle cost by wall time.
func median(run func() cost) cost {
	costs := []cost{run(), run(), run(), run(), run()}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.Wall, b.Wall) })
	return costs[2]
}

// build runs kiln in a project, and says how many steps ran.
func build(b *testing.B, kiln, dir string) (cost, int) {
	var printed bytes.Buffer
	command := exec.Command(kiln, "-C", dir, "build", "--json")
	command.Env = append(os.Environ(), "KILN_CACHE=")
	command.Stdout = &printed
	took := measure(b, command)
	var result struct{ Ran int }
	kilntest.Must(b, json.Unmarshal(printed.Bytes(), &result))
	return took, result.Ran
}

// coldBuild builds a project with no cache and no output.
func coldBuild(b *testing.B, kiln, dir string) cost {
	for _, folder := range []string{".kiln", "generated"} {
		kilntest.Must(b, os.RemoveAll(filepath.Join(dir, folder)))
	}
	took, _ := build(b, kiln, dir)
	return took
}

// BenchmarkCity builds 10,000 placements beside `gltfpack -mm`. The goals are cold-cpu ≤ 0.125 under 100 MB,
// moved-time ≤ 0.02 and idle-time ≤ 0.005.
func BenchmarkCity(b *testing.B) {
	kiln := kilnBinary(b)
	for b.Loop() {
		c, whole := newCity(b, 10_000, "quantized"), filepath.Join(b.TempDir(), "city.glb")
		scene(b, whole, c.placements)
		peer := median(func() cost { return measure(b, exec.Command("gltfpack", "-mm", "-i", whole, "-o", whole+".out.glb")) })
		cold := median(func() cost { return coldBuild(b, kiln, c.Dir) })
		idle := median(func() cost {
			took, ran := build(b, kiln, c.Dir)
			if ran > 0 {
				b.Fatalf("%d steps ran with nothing to do", ran)
			}
			return took
		})
		n := 0
		moved := median(func() cost {
			n += 404
			c.placements[n].x -= 9
			c.save()
			took, _ := build(b, kiln, c.Dir)
			return took
		})
		b.ReportMetric(float64(cold.CPU)/float64(peer.CPU), "cold-cpu/gltfpack")
		b.ReportMetric(cold.PeakMB, "cold-MB")
		b.ReportMetric(float64(moved.Wall)/float64(peer.Wall), "moved-time/gltfpack")
		b.ReportMetric(float64(idle.Wall)/float64(peer.Wall), "idle-time/gltfpack")
		b.Logf("gltfpack %v; kiln: cold %v, moved %v, idle %v; %v", peer, cold, moved, idle, c.Build().Manifest.Assets["level/city"].Stats)
	}
}

// BenchmarkCityTenfold holds 100,000 placements beside 10,000. The goals are time ≤ 12, under 400 MB.
func BenchmarkCityTenfold(b *testing.B) {
	kiln := kilnBinary(b)
	for b.Loop() {
		few := newCity(b, 10_000, "quantized")
		small := median(func() cost { return coldBuild(b, kiln, few.Dir) })
		many := newCity(b, 100_000, "quantized")
		large := coldBuild(b, kiln, many.Dir)
		b.ReportMetric(float64(large.Wall)/float64(small.Wall), "time/10000")
		b.ReportMetric(large.PeakMB, "MB")
		b.Logf("10,000: %v; 100,000: %v", small, large)
	}
}

func gzipped(b *testing.B, file string) float64 {
	data, err := os.ReadFile(file)
	kilntest.Must(b, err)
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(data)
	kilntest.Must(b, cmp.Or(err, writer.Close()))
	return float64(packed.Len())
}

// BenchmarkCityCompressed runs `gltfpack -mm -cc -vp 16` once for each cell. The goals are bytes ≤ 1 and cpu ≤ 0.333.
func BenchmarkCityCompressed(b *testing.B) {
	kiln := kilnBinary(b)
	for b.Loop() {
		c, folder := newCity(b, 10_000, "compressed"), b.TempDir()
		ours := median(func() cost { return coldBuild(b, kiln, c.Dir) })
		var level wire.Level
		out := c.Build()
		out.JSON("level/city", "level", &level)
		var ourBytes, peerBytes float64
		for i, cell := range level.Cells {
			ourBytes += gzipped(b, out.Path(*cell.Mesh))
			scene(b, filepath.Join(folder, fmt.Sprint(i, ".glb")), slices.DeleteFunc(slices.Clone(c.placements), func(p placement) bool { return [2]int{int(p.x / 64), int(p.z / 64)} != cell.At }))
		}
		each := exec.Command("sh", "-ec", `for f in *.glb; do gltfpack -mm -cc -vp 16 -i "$f" -o "$f.out.glb"; done`)
		each.Dir = folder
		peer := measure(b, each)
		for i := range level.Cells {
			peerBytes += gzipped(b, filepath.Join(folder, fmt.Sprint(i, ".glb.out.glb")))
		}
		b.ReportMetric(ourBytes/peerBytes, "bytes/gltfpack")
		b.ReportMetric(float64(ours.CPU)/float64(peer.CPU), "cpu/gltfpack")
		b.Logf("gltfpack %v for %.2f MB; kiln %v for %.2f MB", peer, peerBytes/1e6, ours, ourBytes/1e6)
	}
}
