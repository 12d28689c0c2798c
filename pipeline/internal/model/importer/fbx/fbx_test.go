package fbx

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func input(data []byte) scene.Input {
	return scene.Input{Data: data, Open: func(string) ([]byte, error) { return nil, fs.ErrNotExist }, Budget: scene.NewBudget(context.Background())}
}

func must[T any](t testing.TB) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func arm(t testing.TB) []byte {
	return bytes.TrimSpace(must[[]byte](t)(os.ReadFile("testdata/arm.fbx")))
}

// asBinary writes a text file in the binary form of a version, with its arrays deflated.
func asBinary(t testing.TB, text []byte, version uint32) []byte {
	out := binary.LittleEndian.AppendUint32([]byte(binaryMagic+"\x1a\x00"), version)
	word := 4
	if version >= wideVersion {
		word = 8
	}
	var write func(r *record)
	write = func(r *record) {
		start := len(out)
		out = append(append(out, make([]byte, 3*word)...), append([]byte{byte(len(r.name))}, r.name...)...)
		for _, v := range r.values {
			out = appendValue(out, v)
		}
		for _, child := range r.children {
			write(child)
		}
		out = append(out, make([]byte, 3*word+1)...)
		binary.LittleEndian.PutUint32(out[start:], uint32(len(out)))
		binary.LittleEndian.PutUint32(out[start+word:], uint32(len(r.values)))
	}
	for _, r := range must[*record](t)(parseText(input(text))).children {
		write(r)
	}
	return append(append(out, make([]byte, 3*word+1+144)...), footerMagic...)
}

func appendValue(out []byte, v value) []byte {
	le := binary.LittleEndian
	switch v.kind {
	case wholeValue:
		return le.AppendUint64(append(out, 'L'), uint64(v.whole))
	case realValue:
		return le.AppendUint64(append(out, 'D'), math.Float64bits(v.real))
	case textValue:
		return append(le.AppendUint32(append(out, 'S'), uint32(len(v.data))), v.data...)
	}
	numbers, _, _ := scan[float64](v)
	var deflated bytes.Buffer
	w := zlib.NewWriter(&deflated)
	_ = binary.Write(w, le, numbers)
	_ = w.Close()
	return append(le.AppendUint32(le.AppendUint32(le.AppendUint32(append(out, 'd'), uint32(v.whole)), 1), uint32(deflated.Len())), deflated.Bytes()...)
}

func TestEveryFormOfAFileGivesOneScene(t *testing.T) {
	s := must[*scene.Scene](t)(read(input(arm(t))))
	if up := s.Frame.Point(geom.Vec3{Z: 100}); up != (geom.Vec3{Y: 1}) || s.Frame.Determinant() < 0 {
		t.Errorf("100 cm up the file's Z is %v", up)
	}
	plate := s.Nodes[0]
	body, tip := plate.Meshes[0], plate.Meshes[1]
	if body.Material.Name != "Body" || len(body.Indices) != 12 || tip.Material.Color != (prefab.Color{1, 0, 0, 0.5}) {
		t.Errorf("the meshes are %+v and %+v", body, tip)
	}
	if uv, red := tip.UVs[4:], tip.Colors[0]; uv[0] != 0.75 || uv[1] != 0 || math.Abs(float64(red)-0.214) > 0.001 {
		t.Errorf("the tip has the UV %v and the red %g", uv, red)
	}
	if turn := s.Clips[0].Tracks[1]; plate.Morphs[0].Name != "wide" || turn.Times[len(turn.Times)-1] != 2 || len(turn.Times) != 61 {
		t.Errorf("the morphs are %v, and the turn has the times %v", plate.Morphs, turn.Times)
	}
	windows := append([]byte("\ufeff"), bytes.ReplaceAll(arm(t), []byte("\n"), []byte("\r\n"))...)
	for i, data := range [][]byte{windows, asBinary(t, arm(t), 7400), asBinary(t, arm(t), 7700)} {
		if !matches(data) || !reflect.DeepEqual(s, must[*scene.Scene](t)(read(input(data)))) {
			t.Errorf("form %d differs", i)
		}
	}
}

func TestEveryTruncationIsAnError(t *testing.T) {
	for _, whole := range [][]byte{arm(t), asBinary(t, arm(t), 7400), asBinary(t, arm(t), 7500)} {
		for length := len(binaryMagic); length < len(whole); length++ {
			if _, err := read(input(whole[:length])); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%d of %d bytes gave %v", length, len(whole), err)
			}
		}
	}
}

func TestMistakesAndLimitsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"FBXVersion: 7400", "FBXVersion: 6100", "version 6100"},
		{"5,4,-7", "5,4,-8", "vertex 7, of only 7"},
		{"5,4,-7", "5,4,6", "no end"},
		{"*21", "*22", "21 of its 22"},
		{"*21", "*2100000000", "limit of 48000000"},
		{"50,0,300", "50,nan,300", "not finite"},
		{`"OO",21,0`, `"OO",21,22`, "cycle"},
		{`"",2`, `"",0`, "three axes"},
		{"138558474000", "138558474000000000", "limit of 3600 seconds"},
		{"Shading: T", strings.Repeat("A: {", 40), "limit of 32"},
	} {
		if _, err := read(input(bytes.Replace(arm(t), []byte(c[0]), []byte(c[1]), 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %.30s, wanted %q and got %v", c[1], c[2], err)
		}
	}
	if _, _, err := unpack[float64](value{kind: deflatedArray, element: 'd', whole: maxArray, data: make([]byte, 9)}); err == nil || !strings.Contains(err.Error(), "could hold") {
		t.Errorf("a count that its bytes cannot hold gave %v", err)
	}
}

func TestNodesFollowPivotsOrdersAndInheritance(t *testing.T) {
	const active = `P: "RotationActive","","","",1 `
	const turned = `P: "Lcl Rotation","","","",0,0,90 `
	for _, c := range []struct {
		parent, child string
		// want is where the child's point 1, 0, 0 goes.
		want geom.Vec3
	}{
		{"", turned + `P: "RotationPivot","","","",2,0,0`, geom.Vec3{X: 2, Y: -1}},
		{"", `P: "Lcl Scaling","","","",3,3,3 P: "ScalingPivot","","","",2,0,0 P: "ScalingOffset","","","",0,1,0`, geom.Vec3{X: -1, Y: 1}},
		{"", `P: "Lcl Rotation","","","",90,0,90`, geom.Vec3{Y: 1}},
		{"", active + `P: "Lcl Rotation","","","",90,0,90 P: "RotationOrder","","","",5`, geom.Vec3{Z: 1}},
		{"", active + turned + `P: "PreRotation","","","",90,0,0`, geom.Vec3{Z: 1}},
		{"", active + turned + `P: "PostRotation","","","",0,90,0`, geom.Vec3{Z: 1}},
		{`P: "Lcl Scaling","","","",2,5,1`, turned + `P: "InheritType","","","",1`, geom.Vec3{Y: 5}},
		{`P: "Lcl Scaling","","","",2,5,1`, turned + `P: "InheritType","","","",0`, geom.Vec3{Y: 2}},
		{`P: "Lcl Scaling","","","",2,5,1`, turned + `P: "InheritType","","","",2 P: "Lcl Translation","","","",1,0,0`, geom.Vec3{X: 2, Y: 1}},
	} {
		text := fmt.Sprintf(`Objects: { Model: 1,"a","" { Properties70: { %s } } Model: 2,"b","" { Properties70: { %s } } } Connections: { C: "OO",2,1 }`, c.parent, c.child)
		nodes := must[*scene.Scene](t)(read(input([]byte(text)))).Nodes
		if got := nodes[1].Local.Then(nodes[0].Local).Point(geom.Vec3{X: 1}); got.Distance(c.want) > 1e-9 {
			t.Errorf("%s under %s gives %v, not %v", c.child, c.parent, got, c.want)
		}
	}
}

func TestCurvesHoldAndEase(t *testing.T) {
	for interpolation, want := range map[int32]float64{held: 0, 0: 2, cubic: 1.25} {
		if got := (curve{[]key{{interpolation: interpolation}, {time: 4, value: 8}}}).at(1); got != want {
			t.Errorf("interpolation %d gives %g, not %g", interpolation, got, want)
		}
	}
}

func TestAnEmbeddedFileMayBeInPieces(t *testing.T) {
	for _, pieces := range []string{`"a2ls", "bg=="`, `"a2k=", "bG4="`, `"a2l", "sbg=="`} {
		root := must[*record](t)(parseText(input([]byte("Video: { Content: ,\n" + pieces + " }"))))
		if got := must[[]byte](t)(root.child("Video").child("Content").bytes()); string(got) != "kiln" {
			t.Errorf("%s gives %q", pieces, got)
		}
	}
}

func TestABumpMapLeavesANormalMapAlone(t *testing.T) {
	const objects = `Objects: { Model: 1,"a","Mesh" { } Geometry: 2,"","Mesh" { Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 } PolygonVertexIndex: *3 { a: 0,1,-3 } }
Material: 3,"m","" { } Texture: 4,"","" { FileName: "normal.png" } Texture: 5,"","" { FileName: "bump.png" } }`
	const normal, bump = `C: "OP",4,3,"NormalMap" `, `C: "OP",5,3,"Bump" `
	for maps, want := range map[string]string{normal + bump: "normal.png", bump + normal: "normal.png", bump: "bump.png"} {
		text := objects + ` Connections: { C: "OO",1,0 C: "OO",2,1 C: "OO",3,1 ` + maps + "}"
		m := must[*scene.Scene](t)(read(input([]byte(text)))).Nodes[0].Meshes[0].Material
		if got := m.Maps[scene.NormalMap].Picture.Name; got != want || m.Bump != (want == "bump.png") {
			t.Errorf("%s gives %s, with Bump %v", maps, got, m.Bump)
		}
	}
}

func FuzzFBX(f *testing.F) {
	f.Add(arm(f))
	f.Add(asBinary(f, arm(f), 7400))
	f.Add(asBinary(f, arm(f), 7500))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := read(input(data))
		if err != nil {
			return
		}
		for _, n := range s.Nodes {
			for _, mesh := range n.Meshes {
				if len(mesh.Targets) != len(n.Morphs) || slices.ContainsFunc(mesh.Indices, func(i uint32) bool { return int(i) >= len(mesh.Positions)/3 }) {
					t.Fatalf("the mesh of %s is inconsistent", n.Name)
				}
			}
		}
	})
}
