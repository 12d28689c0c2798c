//go:build unix

package bench

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// sampleLevel is a project with one level of the sample, built with no navigation mesh.
func sampleLevel(b *testing.B, kiln, name string) *kilntest.Project {
	p := kilntest.Sample(b)
	p.Write("kiln.yaml", []byte("sources: [levels/"+name+".yaml]"))
	p.Edit("levels/"+name+".yaml", "\nnavigation:", "\nx-navigation:")
	kilntest.Run(b, exec.Command(kiln, "-C", p.Dir, "build"))
	return p
}

func nodeFigures(b *testing.B, script string, args ...string) (figures map[string]float64) {
	kilntest.Must(b, json.Unmarshal(kilntest.Node(b, script, args...), &figures))
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
	return figures
}

// BenchmarkNavigation switches the mesh on in a built level, beside recast-navigation on the same colliders and grid.
// The goals are no disputed pair, no path through a collider, lengths of at most 1.05, and CPU time of at most 1.
func BenchmarkNavigation(b *testing.B) {
	kiln := kilnBinary(b)
	for _, name := range []string{"harbour", "foundry"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := sampleLevel(b, kiln, name)
				p.Edit("levels/"+name+".yaml", "\nx-navigation:", "\nnavigation:")
				ours := measure(b, exec.Command(kiln, "-C", p.Dir, "build")).CPU.Seconds()
				theirs := nodeFigures(b, "recast.mjs", filepath.Join(p.Dir, "generated"), "level/"+name)
				b.ReportMetric(ours, "kiln-cpu-s")
				b.ReportMetric(ours/theirs["recast-cpu-s"], "cpu/recast")
			}
		})
	}
}

// streetRays start at eye height over the lanes, and look all round and a little up or down.
func streetRays(b *testing.B, level *content.Level, reach float64) (rays []collide.Ray) {
	roads, err := level.Roads(b.Context())
	kilntest.Must(b, err)
	for i := range 5000 {
		key := exact.Key(3).At(i)
		lane := key.Int(0, len(roads.Lanes)-1)
		from := geom.V3(roads.On(lane, key.Range(0, roads.Lanes[lane].Length)).At).Add(geom.Vec3{Y: 1.7})
		way := geom.Vec2{Z: 1}.Turned(key.With("turn").Range(0, 360)).Up(key.With("up").Range(-3/reach, 0.05))
		rays = append(rays, collide.Ray{From: from.Array(), Direction: way.Unit().Array(), Reach: reach})
	}
	return rays
}

func ownCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	kilntest.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkCast casts rays in the harbour, beside Rapier in Node. The goals are at most its time, and no allocation.
func BenchmarkCast(b *testing.B) {
	const rounds = 50
	p := sampleLevel(b, kilnBinary(b), "harbour")
	level, err := p.Game().Level(b.Context(), "harbour")
	kilntest.Must(b, err)
	for _, reach := range []float64{3, 200} {
		b.Run(fmt.Sprint(reach, "m"), func(b *testing.B) {
			ctx, rays := b.Context(), streetRays(b, level, reach)
			text, err := json.Marshal(rays)
			kilntest.Must(b, err)
			p.Write("rays.json", text)
			castAll := func() {
				for _, ray := range rays {
					_, _, err = level.Cast(ctx, ray.From, ray.Direction, ray.Reach)
				}
			}
			for b.Loop() {
				castAll()
				runtime.GC()
				start := ownCPU(b)
				b.ReportMetric(testing.AllocsPerRun(rounds-1, castAll)/float64(len(rays)), "allocs/ray")
				ours := float64(ownCPU(b)-start) / float64(rounds*len(rays))
				kilntest.Must(b, err)
				theirs := nodeFigures(b, "rapier-rays.mjs", filepath.Join(p.Dir, "generated"), "level/harbour", filepath.Join(p.Dir, "rays.json"))
				b.ReportMetric(ours, "go-ns")
				b.ReportMetric(ours/theirs["rapier-ns"], "go/rapier")
			}
		})
	}
}
