//go:build unix

package bench

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// keyedDisc is a picture of the largest size: a striped disc on green.
func keyedDisc(b *testing.B, p *kilntest.Project) {
	const side = 8192
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y, shown := i%side, i/side, color.RGBA{G: 255, A: 255}
		if math.Hypot(float64(x-side/2), float64(y-side/2)) < 3500 {
			shown = color.RGBA{uint8(100 + x%100), 40, uint8(100 + y%150), 255}
		}
		picture.SetRGBA(x, y, shown)
	}
	var file bytes.Buffer
	kilntest.Must(b, png.Encode(&file, picture))
	p.Write("a.png", file.Bytes())
	p.Write("a.yaml", []byte("sprite: a\nfile: a.png\nkey: green"))
}

// denseSheet is one rippled mesh with no normals, of two triangles for each of some squares each way.
func denseSheet(b *testing.B, p *kilntest.Project, side int) {
	var positions [][3]float32
	var indices []uint32
	for i := range (side + 1) * (side + 1) {
		x, z := float64(i%(side+1)), float64(i/(side+1))
		positions = append(positions, [3]float32{float32(x / 20), float32(math.Sin(x/10) * math.Cos(z/10)), float32(z / 20)})
		if here, below := uint32(i), uint32(i+side+1); int(max(x, z)) < side {
			indices = append(indices, here, below, here+1, here+1, below, below+1)
		}
	}
	doc := gltf.NewDocument()
	attributes := gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, positions)}
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{Indices: new(modeler.WriteIndices(doc, indices)), Attributes: attributes}}}}
	doc.Nodes, doc.Scenes[0].Nodes = []*gltf.Node{{Mesh: new(0)}}, []int{0}
	kilntest.Must(b, gltf.SaveBinary(doc, filepath.Join(p.Dir, "a.glb")))
	p.Write("a.yaml", []byte("model: a\nfile: a.glb"))
}

func tenMinutes(b *testing.B, p *kilntest.Project) {
	kilntest.Run(b, exec.Command("ffmpeg", "-f", "lavfi", "-i", "sine=duration=600:sample_rate=48000", "-ac", "2", filepath.Join(p.Dir, "a.wav")))
	p.Write("a.yaml", []byte("sound: a\nfile: a.wav\nloudness: -16\nrate: 44100"))
}

// BenchmarkMemory builds the largest picture and mesh, and a long sound. The goal is under 1,000 MB for each.
func BenchmarkMemory(b *testing.B) {
	for name, write := range map[string]func(*testing.B, *kilntest.Project){
		"picture": keyedDisc, "sound": tenMinutes, "mesh": func(b *testing.B, p *kilntest.Project) { denseSheet(b, p, 999) },
	} {
		b.Run(name, func(b *testing.B) {
			p := kilntest.New(b, nil)
			write(b, p)
			reportCold(b, p)
		})
	}
}
