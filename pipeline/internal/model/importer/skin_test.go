package importer_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// skinned plays the last keys of a model's first clip as a game would, from what the Go runtime reads.
func skinned(b built) geom.Bounds {
	poses, weight := map[int]prefab.Pose{}, 0.0
	for i, node := range b.mesh.Nodes {
		poses[i] = prefab.Pose(node.Rest)
	}
	for _, c := range b.mesh.Clips[0].Channels {
		pose, last := poses[c.Node], c.Values[len(c.Values)-len(c.Values)/len(c.Times):]
		for i, value := range last {
			map[string][]float64{"translation": pose.Translation[:], "rotation": pose.Rotation[:], "scale": pose.Scale[:], "weights": {0}}[c.Property][i] = float64(value)
		}
		if poses[c.Node] = pose; c.Property == "weights" {
			weight = float64(last[0])
		}
	}
	bounds := geom.NoBounds()
	for _, node := range b.mesh.Nodes {
		for _, p := range node.Primitives {
			for _, v := range p.Indices {
				var blend geom.Transform
				for k := 4 * v; k < 4*v+4; k++ {
					bone := scene.Matrix(node.Skin.InverseBinds[p.Joints[k]][:])
					for at := node.Skin.Bones[p.Joints[k]]; at >= 0; at = b.mesh.Nodes[at].Parent {
						bone = bone.Then(poses[at].Transform())
					}
					blend = blend.Plus(bone, float64(p.Weights[k]))
				}
				bounds = bounds.With(blend.Point(point(p.Positions, v).Add(point(p.Morphs[0].Positions, v).Scale(weight))))
			}
		}
	}
	return bounds
}

// bowed is where the arm is at the end of its take: the tip has swung from 3 m up to 1 m forward, and the morph has widened it by 0.9 m.
var bowed = geom.Bounds{Max: geom.Vec3{X: 2.9, Y: 2, Z: 1}}

func near(a, b geom.Bounds, within float64) bool {
	return max(a.Min.Distance(b.Min), a.Max.Distance(b.Max)) <= within
}

func TestASkinAndAMorphPlayFromAnyRestPoseAndAnyFile(t *testing.T) {
	arm := readFile(t, "fbx/testdata/arm.fbx")
	bent := strings.Replace(arm, `"A",0,0,200`, `"A",0,0,200 P: "Lcl Rotation","","","",-40,0,0`, 1)
	inMetres := strings.NewReplacer("mixamorig:", "mixamorig7:", `"Number", "",1`, `"Number", "",100`, `"A",0,0,200`, `"A",0,0,2`).Replace(arm)
	for _, c := range []struct {
		file, settings string
		moved          geom.Transform
	}{
		{arm, "", geom.Identity()},
		{bent, "", geom.Identity()},
		{arm, "origin: base\nscale: [-2, 2, 2]", geom.Scaled(geom.Vec3{X: -2, Y: 2, Z: 2}).Then(geom.Moved(geom.Vec3{X: 2}))},
		{arm, "turn: 90\nclips: {Rig|Bow: {file: moves.fbx}}", geom.Placed(geom.Vec3{}, 90)},
	} {
		p := kilntest.New(t, map[string]string{"m.fbx": c.file, "moves.fbx": inMetres, "a.yaml": "model: m\nfile: m.fbx\n" + c.settings +
			"\n---\nlevel: l\nplace: {a: {use: m, at: [0, 0], clip: Rig|Bow, time: 2}}"})
		b, want := load(t, p, "m"), bowed.Transformed(c.moved)
		if !near(skinned(b), want, 1e-4) || len(b.Bones) != 2 || !slices.Equal(b.Morphs, []string{"wide"}) || b.warnings != "" {
			t.Errorf("with %q it ends in %v, not %v\n%s", c.settings, skinned(b), want, b.warnings)
		}
		level, _ := p.Level("l")
		cell, err := p.Game().Mesh(t.Context(), level.Cells[0].Mesh)
		kilntest.Must(t, err)
		if still, _, _ := measure(t, p.Game(), level.Cells[0].Mesh); !near(still, want, 0.002) || cell.Nodes[0].Primitives[0].Joints != nil {
			t.Errorf("with %q its cell shows %v, not %v", c.settings, still, want)
		}
	}
}

func TestASpriteDrawsAClipToFrames(t *testing.T) {
	p := kilntest.New(t, map[string]string{"m.fbx": readFile(t, "fbx/testdata/arm.fbx"), "a.yaml": `model: m
file: m.fbx
---
sprite: s
render: {use: m, clip: Rig|Bow, frames: 4, directions: 2, view: front, pixels_per_metre: 8}
`})
	out := p.Build()
	var data wire.Sprite
	out.JSON("sprite/s", "data", &data)
	picture, err := imagefile.Decode(out.Read(out.File("sprite/s", "image")))
	kilntest.Must(t, err)
	top := func(f wire.SpriteFrame) (y int) {
		for picture.NRGBAAt(f.X+int(f.Pivot[0])+4, f.Y+y).A == 0 {
			y++
		}
		return y
	}
	if f := data.Frames; len(f) != 8 || f[3].Time != 1.5 || f[4].Turn != 180 || top(f[3]) < top(f[0])+3 {
		t.Errorf("the frames are %+v", f)
	}
	p.Edit("a.yaml", "frames: 4", "time: 3")
	p.Fails("a.yaml:5:39", "it lasts 2 seconds")
	p.Edit("a.yaml", "Rig|Bow", "Bow")
	p.Fails("a.yaml:5:24", "Rig|Bow")
}

func TestARigidPartIsScaledAlongItsOwnAxes(t *testing.T) {
	// The track that lifted the cube now scales it to 0, 1, 0, and the cube lies on its side.
	file := strings.NewReplacer(`"path": "translation"`, `"path": "scale"`, `"name": "A"`, `"name": "A", "rotation": [0, 0, 0.70710678, 0.70710678]`)
	p := kilntest.New(t, map[string]string{"m.gltf": file.Replace(readFile(t, "testdata/clip-still-track.gltf")), "a.yaml": `model: m
file: m.gltf
---
level: l
place: {a: {use: m, at: [0, 0], clip: lift, time: 0.5}}`})
	b := load(t, p, "m")
	level, _ := p.Level("l")
	bounds, _, _ := measure(t, p.Game(), level.Cells[0].Mesh)
	if c := b.mesh.Clips[0].Channels[0]; c.Property != "scale" || b.mesh.Nodes[c.Node].Rest.Rotation[2] < 0.7 || bounds.Min.X != -0.25 || bounds.Size().Y > 0.01 {
		t.Errorf("its channel is %+v, and half way it spans %v", c, bounds)
	}
}
