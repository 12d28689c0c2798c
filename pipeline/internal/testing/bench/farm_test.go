//go:build unix

package bench

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// BenchmarkFarm sends trivial steps, a cell with one box each, through two workers. All that it takes beyond a
// local build is overhead. The servers and the workers share this machine's processors.
func BenchmarkFarm(b *testing.B) {
	farm, kiln := kilntest.Binary(b, "kiln-farm"), kilnBinary(b)
	for _, steps := range []int{1, 2000, 50_000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			const remote = "s3://test/farm"
			kilntest.S3(b)
			kilntest.Temporal(b)
			kilntest.Worker(b, farm, remote)
			kilntest.Worker(b, farm, remote)
			for b.Loop() {
				text := []byte("model: box\nparts: {a: {box: [1, 1, 1]}}\n---\nlevel: a\nminimap: 0\nbatch: {cell: 4, far: false}\nplace:\n")
				for i := range steps {
					text = fmt.Appendf(text, "  p%d: {use: box, at: [%d, %d]}\n", i, 2+i%250*4, 2+i/250*4)
				}
				p := kilntest.New(b, map[string]string{"a.yaml": string(text)})
				start := time.Now()
				said, err := exec.Command(farm, "-C", p.Dir, "build", "--remote-cache", remote, "--cheap", "0").CombinedOutput()
				took, manifest := time.Since(start), p.Manifest()
				local := coldBuild(b, kiln, p.Dir)
				if err != nil || strings.Contains(string(said), "warning") || manifest != p.Manifest() {
					b.Fatalf("%v:\n%s", err, said)
				}
				b.ReportMetric((took-local.Wall).Seconds()*1000/float64(steps), "overhead-ms/step")
				b.Logf("farm %v, local %v\n%s", took, local.Wall, said)
			}
		})
	}
}
