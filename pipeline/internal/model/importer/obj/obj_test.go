package obj

import (
	"context"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func load(text string, files map[string]string) (*scene.Scene, error) {
	open := func(link string) ([]byte, error) {
		if data, found := files[link]; found {
			return []byte(data), nil
		}
		return nil, fs.ErrNotExist
	}
	return read(scene.Input{Data: []byte(text), Open: open, Budget: scene.NewBudget(context.Background())})
}

const house = `# A wall and a roof.
mtllib my house.mtl
o House
v 0 0 0
v 2 0 0
v 2 1 0
v 0 1 0
v 1 2 -1
vt 0.5 0.25
vn 0 0 1
usemtl old brick
f 1/1/1 2/1/1 3/1/1 4/1/1
g Roof
usemtl tiles
f 4//1 3//1 5//1
`

var houseFiles = map[string]string{"a b.png": "picture", "my house.mtl": `newmtl old brick
Kd 0 0 0
Ns 360
map_Kd -s 2 2 1 -clamp on a b.png
newmtl tiles
	Kd 0.5 0.25 0
	Ke 1 0 0
	Tr 0.25
`}

func TestObjectsGroupsAndMaterials(t *testing.T) {
	s, err := load(house, houseFiles)
	if err != nil || len(s.Warnings) > 0 || len(s.Nodes) != 2 || s.Nodes[1].Name != "Roof" || s.Nodes[1].Parent.Name != "House" {
		t.Fatalf("%+v: %v", s, err)
	}
	wall, roof := s.Nodes[0].Meshes[0], s.Nodes[1].Meshes[0].Material
	base := wall.Material.Maps[scene.BaseMap]
	if wall.Material.Color != (prefab.Color{1, 1, 1, 1}) || wall.Material.PBR.Roughness != 0.4 || string(base.Picture.File) != "picture" || base.WrapS != scene.ClampToEdge {
		t.Errorf("the wall is %+v, with %+v", wall.Material, base)
	}
	// 0.5, 0.25 from the bottom, doubled, is 1, 0.5 from either edge.
	if uv := base.Transform.Apply([2]float32(wall.UVs)); uv != [2]float32{1, 0.5} {
		t.Errorf("the wall's first UV is %v", uv)
	}
	if roof.Color != (prefab.Color{0.5, 0.25, 0, 0.75}) || roof.PBR.Emissive != [3]float64{1} || roof.PBR.AlphaMode != "BLEND" {
		t.Errorf("the roof is %+v", roof)
	}
}

func TestAFileAsPeopleSaveItIsTheSame(t *testing.T) {
	want, _ := load(house, houseFiles)
	wide := []byte("\xff\xfe")
	for _, c := range []byte(house) {
		wide = append(wide, c, 0)
	}
	for _, text := range []string{
		"\ufeff" + house, string(wide), strings.ReplaceAll(house, "\n", "\r\n"), strings.ReplaceAll(house, "\n", "\r"), strings.ReplaceAll(house, "\n", " \t\n\n"),
		strings.Replace(house, "4//1 3//1 5//1", "-2//-1 -3//-1 \\\n  -1//-1 # the last", 1), strings.Replace(house, "v 2 0 0", "v\t+2.0e0  .0 0. 1", 1),
	} {
		if got, err := load(text, houseFiles); !matches([]byte(text)) || !reflect.DeepEqual(got, want) {
			t.Errorf("%q differs: %v", text, err)
		}
	}
}

func TestSmoothingGroupsAndVertexColours(t *testing.T) {
	s, err := load("v 0 0 0\nv 0 0 1 255 0 0\nv 1 -1 0\nv -1 -1 0\ns 1\nf 1 2 3\nf 2 1 4\ns off\nf 1 3 4\n", nil)
	if err != nil {
		t.Fatal(err)
	}
	mesh := s.Nodes[0].Meshes[0]
	if ridge, flat := mesh.Normals[:3], mesh.Normals[3*mesh.Indices[6]:][:3]; !slices.Equal(ridge, []float32{0, 1, 0}) || slices.Max(flat) != 0 {
		t.Errorf("the ridge has the normal %v, and the flat face %v", ridge, flat)
	}
	if !slices.Equal(mesh.Colors[:8], []float32{1, 1, 1, 1, 1, 0, 0, 1}) {
		t.Errorf("the colours are %v", mesh.Colors)
	}
}

func TestMistakesHaveTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"v 2 0 0", "v 2,5 0 0", "line 5"}, {"v 2 0 0", "v 2 nan 0", "line 5"}, {"vt 0.5", "vt 0,5", "line 9"},
		{"5//1", "6//1", "vertex 6"}, {"5//1", "0//1", "vertex 0"}, {"5//1", "5//2", "normal 2"}, {"5//1", "99999999999999999999//1", "line 15"},
	} {
		if _, err := load(strings.Replace(house, c[0], c[1], 1), houseFiles); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s, wanted %q and got %v", c[1], c[2], err)
		}
	}
	if _, err := load(house, map[string]string{"my house.mtl": "newmtl a\nKd 0,5 0 0\n"}); err == nil || !strings.Contains(err.Error(), "my house.mtl: line 2") {
		t.Errorf("a mistake in the materials gave %v", err)
	}
}

// OBJ has no end mark, so a file that stops at the end of a line after a face is a whole one.
func TestNoOtherTruncationIsSilent(t *testing.T) {
	firstFace := strings.Index(house, "g Roof")
	for length := strings.Index(house, "v 0"); length < len(house); length++ {
		s, err := load(house[:length], houseFiles)
		if whole := length >= firstFace && house[length-1] == '\n'; !whole && err == nil && len(s.Warnings) == 0 && len(s.Nodes) > 0 {
			t.Errorf("%q passes in silence", house[:length])
		}
	}
}

func FuzzOBJ(f *testing.F) {
	f.Add(house, houseFiles["my house.mtl"])
	f.Fuzz(func(t *testing.T, text, materials string) {
		s, err := load(text, map[string]string{"my house.mtl": materials})
		if err != nil {
			return
		}
		for _, n := range s.Nodes {
			for _, mesh := range n.Meshes {
				infinite := func(x float32) bool { return !exact.Finite(float64(x)) }
				if slices.ContainsFunc(slices.Concat(mesh.Positions, mesh.Normals), infinite) || int(slices.Max(mesh.Indices)) >= len(mesh.Positions)/3 {
					t.Fatalf("the mesh of %s is inconsistent", n.Name)
				}
			}
		}
	})
}

func TestABumpMapLeavesANormalMapAlone(t *testing.T) {
	for _, maps := range []string{"norm n.png\nbump h.png", "bump h.png\nnorm n.png"} {
		s, err := load("mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl a\nf 1 2 3\n", map[string]string{"a.mtl": "newmtl a\n" + maps, "n.png": "n", "h.png": "h"})
		if err != nil {
			t.Fatal(err)
		}
		if m := s.Nodes[0].Meshes[0].Material; m.Bump || string(m.Maps[scene.NormalMap].Picture.File) != "n" {
			t.Errorf("%q gives %+v", maps, m)
		}
	}
}
