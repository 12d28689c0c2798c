//go:build unix

package bench

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const cityMeshes, citySpacing = 40, 16

// flatMesh gives each face four vertices of its own.
type flatMesh struct {
	positions, normals [][3]float32
	colors             [][4]uint8
	indices            []uint16
}

func (m *flatMesh) box(centre, size geom.Vec3, color [4]uint8) {
	axes := []geom.Vec3{{X: size.X / 2}, {Y: size.Y / 2}, {Z: size.Z / 2}}
	single := func(v geom.Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
	for face := range 6 {
		sign := float64(1 - face/3*2)
		out, u, v := axes[face%3].Scale(sign), axes[(face+1)%3].Scale(sign), axes[(face+2)%3]
		first := uint16(len(m.positions))
		for _, corner := range []geom.Vec3{u.Add(v), v.Sub(u), u.Add(v).Scale(-1), u.Sub(v)} {
			m.positions, m.normals, m.colors = append(m.positions, single(centre.Add(out).Add(corner))), append(m.normals, single(out.Unit())), append(m.colors, color)
		}
		m.indices = append(m.indices, first, first+1, first+2, first, first+2, first+3)
	}
}

// house is a block with windows. The forty of them average 462 triangles.
func house(n int) *flatMesh {
	random, m := rand.New(rand.NewPCG(1, uint64(n))), new(flatMesh)
	size := geom.Vec3{X: 7 + 4*random.Float64(), Y: 6 + 14*random.Float64(), Z: 7 + 3*random.Float64()}
	m.box(geom.Vec3{Y: size.Y / 2}, size, [4]uint8{uint8(random.IntN(256)), uint8(random.IntN(256)), uint8(random.IntN(256)), 255})
	windows := 18 + n
	for i := range windows {
		at := geom.Vec3{X: (float64(i/2%4) - 1.5) * size.X / 4, Y: (float64(i/8) + 0.5) * size.Y / float64(windows/8+1), Z: (float64(i%2) - 0.5) * size.Z}
		m.box(at, geom.Vec3{X: 1, Y: 0.6, Z: 0.3}, [4]uint8{30, 50, 80, 255})
	}
	return m
}

type placement struct {
	mesh       int
	x, z, turn float64
}

// scene writes some placements as a GLB whose nodes share their meshes.
func scene(b *testing.B, file string, placements []placement) {
	doc, meshes := gltf.NewDocument(), map[int]*int{}
	for i, p := range placements {
		if meshes[p.mesh] == nil {
			m := house(p.mesh)
			meshes[p.mesh], doc.Meshes = new(len(doc.Meshes)), append(doc.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{{
				Indices: new(modeler.WriteIndices(doc, m.indices)),
				Attributes: gltf.PrimitiveAttributes{
					gltf.POSITION: modeler.WritePosition(doc, m.positions), gltf.NORMAL: modeler.WriteNormal(doc, m.normals), gltf.COLOR_0: modeler.WriteColor(doc, m.colors),
				},
			}}})
		}
		sin, cos := math.Sincos(p.turn * math.Pi / 360)
		doc.Nodes = append(doc.Nodes, &gltf.Node{Mesh: meshes[p.mesh], Translation: [3]float64{p.x, 0, p.z}, Rotation: [4]float64{0, sin, 0, cos}})
		doc.Scenes[0].Nodes = append(doc.Scenes[0].Nodes, i)
	}
	kilntest.Must(b, os.MkdirAll(filepath.Dir(file), 0o777))
	kilntest.Must(b, gltf.SaveBinary(doc, file))
}

// city is a square of imported houses, sixteen to a cell, each with a random quarter turn.
type city struct {
	*kilntest.Project
	placements []placement
}

func newCity(b *testing.B, count int, profile string) *city {
	c := &city{Project: kilntest.New(b, map[string]string{"kiln.yaml": "meshes: " + profile})}
	var models []string
	for n := range cityMeshes {
		scene(b, filepath.Join(c.Dir, "art", fmt.Sprintf("house-%d.glb", n)), []placement{{mesh: n}})
		models = append(models, fmt.Sprintf("model: house-%d\nfile: house-%d.glb\n", n, n))
	}
	c.Write("art/houses.yaml", []byte(strings.Join(models, "---\n")))
	random, side := rand.New(rand.NewPCG(2, 2)), int(math.Ceil(math.Sqrt(float64(count))))
	for i := range count {
		c.placements = append(c.placements, placement{random.IntN(cityMeshes), (float64(i%side) + 0.5) * citySpacing, (float64(i/side) + 0.5) * citySpacing, 90 * float64(random.IntN(4))})
	}
	c.save()
	settle(b, c.Dir)
	return c
}

func (c *city) save() {
	text := []byte("level: city\nbatch: {instance: never, far: false, occlusion: false}\nplace:\n")
	for i, p := range c.placements {
		text = fmt.Appendf(text, "  p%d: {use: house-%d, at: [%g, %g], turn: %g}\n", i, p.mesh, p.x, p.z, p.turn)
	}
	c.Write("levels/city.yaml", text)
}

// settle backdates a project's sources, since kiln rehashes any that changed in the last few seconds.
func settle(b *testing.B, dir string) {
	kilntest.Must(b, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	}))
}
