//go:build unix

package bench

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// BenchmarkImport takes a dense model from an empty cache, beside `assimp export` making a GLB of the same file. It
// reports importing alone, from bytes to a prefab, and the whole build. The goal is half of assimp's CPU time.
func BenchmarkImport(b *testing.B) {
	binary, folder := kilnBinary(b), b.TempDir()
	kilntest.Must(b, os.WriteFile(filepath.Join(folder, "m.obj"), dunes(), 0o666))
	kilntest.Run(b, exec.Command("assimp", "export", filepath.Join(folder, "m.obj"), filepath.Join(folder, "m.fbx"), "-ffbx", "-jiv"))
	for _, name := range []string{"m.fbx", "m.obj"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		kilntest.Must(b, err)
		b.Run(name[2:], func(b *testing.B) {
			const runs = 5
			var imports, builds, theirs time.Duration
			for b.Loop() {
				for range runs {
					p := kilntest.New(b, map[string]string{"a.yaml": "model: m\nfile: " + name, name: string(data)})
					builds += measure(b, exec.Command(binary, "-C", p.Dir, "build")).CPU
					theirs += measure(b, exec.Command("assimp", "export", filepath.Join(p.Dir, name), filepath.Join(p.Dir, "m.glb"), "-fglb2")).CPU
					start := ownCPU(b)
					_, _, err := importer.Read(data, func(string) ([]byte, error) { return nil, fs.ErrNotExist })
					imports += ownCPU(b) - start
					kilntest.Must(b, err)
				}
			}
			b.ReportMetric(theirs.Seconds()/runs/float64(b.N), "assimp-cpu-s")
			b.ReportMetric(imports.Seconds()/theirs.Seconds(), "import/assimp")
			b.ReportMetric(builds.Seconds()/theirs.Seconds(), "build/assimp")
		})
	}
}

// dunes is an OBJ of 125,316 smooth, textured quads.
func dunes() []byte {
	const side = 355
	var text bytes.Buffer
	for i := range side * side {
		x, z := float64(i%side)/10, float64(i/side)/10
		normal := geom.Vec3{X: -math.Cos(x) * math.Cos(z), Y: 1, Z: math.Sin(x) * math.Sin(z)}.Unit()
		fmt.Fprintf(&text, "v %f %f %f\nvt %f %f\nvn %.4f %.4f %.4f\n", x, math.Sin(x)*math.Cos(z), z, x/36, z/36, normal.X, normal.Y, normal.Z)
	}
	for i := range side * (side - 1) {
		if i%side < side-1 {
			fmt.Fprintf(&text, "f %d/%[1]d/%[1]d %d/%[2]d/%[2]d %d/%[3]d/%[3]d %d/%[4]d/%[4]d\n", i+1, i+side+1, i+side+2, i+2)
		}
	}
	return text.Bytes()
}
