package terrain_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func slope(t *testing.T, shades ...uint8) []byte {
	var file bytes.Buffer
	kilntest.Must(t, png.Encode(&file, &image.Gray{Pix: shades, Stride: 2, Rect: image.Rect(0, 0, 2, 2)}))
	return file.Bytes()
}

func TestKeptMeshesFollowEveryEdit(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.png": string(slope(t, 0, 90, 200, 255)), "a.yaml": `kit: own
materials: {turf: "#448833"}
---
level: a
seed: 1
minimap: 0
batch: {cell: 32}
terrain:
  size: [64, 64]
  material: turf
  horizon: 60
  water: 1
  noise: 2
  heightmap: a.png
  heights: [0, 6]
  features: {knoll: {shape: hill, at: [20, 20], radius: 15, height: 4}}
pads: {yard: {outline: [[40, 40], [50, 40], [50, 50], [40, 50]], height: 7, material: gravel}}
roads: {lane: {class: lane, through: [[0, 4], [64, 4]], max_slope: 30%}}
`})
	edits := []func(){func() { p.Write("a.png", slope(t, 255, 90, 200, 0)) }}
	for _, change := range [][2]string{
		{"seed: 1", "seed: 2"}, {"#448833", "#886633"}, {"horizon: 60", "horizon: 70"}, {"water: 1", "water: 3"}, {"height: 4", "height: 5"},
		{"height: 7", "height: 8"}, {"gravel", "sand"}, {"[64, 4]", "[64, 9]"}, {"cell: 32", "cell: 40"},
	} {
		edits = append(edits, func() { p.Edit("a.yaml", change[0], change[1]) })
	}
	p.Build()
	for i, edit := range edits {
		before := p.Manifest()
		edit()
		p.Options.Force = false
		p.Build()
		kept := p.Manifest()
		p.Options.Force = true
		p.Build()
		if forced := p.Manifest(); kept != forced || kept == before {
			t.Errorf("edit %d: the same as a forced build: %v; the same as before: %v", i, kept == forced, kept == before)
		}
	}
}
