//go:build unix

package bench

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/klauspost/compress/zlib"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// BenchmarkImport takes a dense model from an empty cache, beside `assimp export` making a GLB of the same file. It
// reports importing alone, from bytes to a prefab, and the whole build. The goal is half of assimp's CPU time.
func BenchmarkImport(b *testing.B) {
	kiln := kilnBinary(b)
	model := dunes()
	for _, name := range []string{"m.fbx", "m.obj"} {
		data := model.obj()
		if name == "m.fbx" {
			data = model.fbx()
		}
		b.Run(name[2:], func(b *testing.B) {
			const runs = 5
			var imports, builds, theirs time.Duration
			for b.Loop() {
				for range runs {
					p := kilntest.New(b, map[string]string{"a.yaml": "model: m\nfile: " + name, name: string(data)})
					builds += measure(b, exec.Command(kiln, "-C", p.Dir, "build")).CPU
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

// quads is a mesh whose points each have one normal and one UV.
type quads struct {
	points, normals, uvs []float64
	corners              []int32
}

// dunes is 125,316 smooth quads.
func dunes() (q quads) {
	const side = 355
	for i := range int32(side * side) {
		x, z := float64(i%side)/10, float64(i/side)/10
		normal := geom.Vec3{X: -math.Cos(x) * math.Cos(z), Y: 1, Z: math.Sin(x) * math.Sin(z)}.Unit()
		q.points = append(q.points, x, math.Sin(x)*math.Cos(z), z)
		q.normals = append(q.normals, normal.X, normal.Y, normal.Z)
		q.uvs = append(q.uvs, x/36, z/36)
		if i%side < side-1 && i/side < side-1 {
			q.corners = append(q.corners, i, i+side, i+side+1, i+1)
		}
	}
	return q
}

func (q quads) obj() []byte {
	var text bytes.Buffer
	for i := range len(q.points) / 3 {
		p, n, uv := q.points[3*i:], q.normals[3*i:], q.uvs[2*i:]
		fmt.Fprintf(&text, "v %f %f %f\nvt %f %f\nvn %.4f %.4f %.4f\n", p[0], p[1], p[2], uv[0], uv[1], n[0], n[1], n[2])
	}
	for c := range slices.Chunk(q.corners, 4) {
		fmt.Fprintf(&text, "f %d/%[1]d/%[1]d %d/%[2]d/%[2]d %d/%[3]d/%[3]d %d/%[4]d/%[4]d\n", c[0]+1, c[1]+1, c[2]+1, c[3]+1)
	}
	return text.Bytes()
}

// fbx is binary and deflated, with a normal for each corner, as Blender writes it. assimp cannot read back what it writes itself.
func (q quads) fbx() []byte {
	var normals []float64
	ends := slices.Clone(q.corners)
	for i, corner := range q.corners {
		normals = append(normals, q.normals[3*corner:][:3]...)
		if i%4 == 3 {
			ends[i] = ^corner
		}
	}
	byCorner := record{"MappingInformationType", "ByPolygonVertex"}
	layer := func(kind string) record {
		return record{"LayerElement", record{"Type", kind}, record{"TypedIndex", int32(0)}}
	}
	geometry := record{"Geometry", int64(1), "a\x00\x01Geometry", "Mesh", record{"Vertices", q.points}, record{"PolygonVertexIndex", ends},
		record{"LayerElementNormal", int32(0), byCorner, record{"ReferenceInformationType", "Direct"}, record{"Normals", normals}},
		record{"LayerElementUV", int32(0), byCorner, record{"ReferenceInformationType", "IndexToDirect"}, record{"UV", q.uvs}, record{"UVIndex", q.corners}},
		record{"Layer", int32(0), layer("LayerElementNormal"), layer("LayerElementUV")}}
	file := binary.LittleEndian.AppendUint32([]byte("Kaydara FBX Binary  \x00\x1a\x00"), 7400)
	file = record{"FBXHeaderExtension", record{"FBXVersion", int32(7400)}}.appendTo(file)
	file = record{"Objects", geometry, record{"Model", int64(2), "a\x00\x01Model", "Mesh", record{"Version", int32(232)}}}.appendTo(file)
	file = record{"Connections", record{"C", "OO", int64(2), int64(0)}, record{"C", "OO", int64(1), int64(2)}}.appendTo(file)
	return append(file, make([]byte, 200)...)
}

// A record of an FBX file is its name, its values and then its records.
type record []any

func (r record) appendTo(file []byte) []byte {
	le, name, start := binary.LittleEndian, r[0].(string), len(file)
	file = append(append(append(file, make([]byte, 12)...), byte(len(name))), name...)
	values, rest := len(file), r[1:]
	for ; len(rest) > 0 && reflect.TypeOf(rest[0]) != reflect.TypeOf(r); rest = rest[1:] {
		switch v := rest[0].(type) {
		case string:
			file = append(le.AppendUint32(append(file, 'S'), uint32(len(v))), v...)
		case int32:
			file = le.AppendUint32(append(file, 'I'), uint32(v))
		case int64:
			file = le.AppendUint64(append(file, 'L'), uint64(v))
		case []int32:
			file = appendDeflated(append(file, 'i'), v)
		case []float64:
			file = appendDeflated(append(file, 'd'), v)
		}
	}
	le.PutUint32(file[start+4:], uint32(len(r)-1-len(rest)))
	le.PutUint32(file[start+8:], uint32(len(file)-values))
	for _, child := range rest {
		file = child.(record).appendTo(file)
	}
	if len(rest) > 0 {
		file = append(file, make([]byte, 13)...)
	}
	le.PutUint32(file[start:], uint32(len(file)))
	return file
}

func appendDeflated[T int32 | float64](file []byte, numbers []T) []byte {
	var deflated bytes.Buffer
	w := zlib.NewWriter(&deflated)
	_ = binary.Write(w, binary.LittleEndian, numbers)
	_ = w.Close()
	file, _ = binary.Append(file, binary.LittleEndian, []uint32{uint32(len(numbers)), 1, uint32(deflated.Len())})
	return append(file, deflated.Bytes()...)
}
