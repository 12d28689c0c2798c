package sign

import (
	"bytes"
	"image/png"
	"math"
	"reflect"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func board(text string) prefab.Sign {
	return prefab.Sign{Name: "board", Centre: geom.Vec3{X: 5, Y: 3}, Normal: geom.Vec3{X: 1}, Size: [2]float64{4, 0.6}, Texts: map[string]float64{text: 1}}
}

func letter(t *testing.T, p *Printer, s prefab.Sign) []prefab.Part {
	t.Helper()
	parts, err := p.Parts([]prefab.Sign{s}, prefab.Dress{})
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

func atlasOf(part prefab.Part) store.Blob { return part.Material.PBR.BaseMap.Image }

func TestAnAtlasDependsOnlyOnFontAndBlock(t *testing.T) {
	p := NewPrinter(func(store.Blob) ([]byte, error) { return gomono.TTF, nil })
	mono := board("Bakery")
	mono.Font = store.BlobOf(gomono.TTF)
	latin, mixed := letter(t, p, board("Bakery")), letter(t, p, board("Café Хлеб"))
	if len(mixed) != 2 || atlasOf(latin[0]) != atlasOf(mixed[0]) || atlasOf(letter(t, p, mono)[0]) == atlasOf(latin[0]) || len(p.Atlases()) != 3 {
		t.Errorf("got %d parts over %d atlases", len(mixed), len(p.Atlases()))
	}
}

func TestLettersStayOnTheBoardAndReadLeftToRight(t *testing.T) {
	for _, text := range []string{"Jg", "The Very Long Name of a Grocer & Sons", "Two\nlines"} {
		mesh := letter(t, NewPrinter(nil), board(text))[0].Mesh
		for i, p := range mesh.Positions {
			if math.Abs(p.Z) > 2 || math.Abs(p.Y-3) > 0.3 || p.X <= 5 || mesh.Normals[i].X < 0.99 {
				t.Fatalf("%q: a corner at %v faces %v", text, p, mesh.Normals[i])
			}
		}
		// Seen from +X, right is -Z.
		if mesh.Positions[4].Z >= mesh.Positions[0].Z || mesh.UVs[1][0] <= mesh.UVs[0][0] {
			t.Errorf("%q is mirrored", text)
		}
	}
}

func TestAQuadFramesItsGlyph(t *testing.T) {
	p := NewPrinter(nil)
	part := letter(t, p, board("L"))[0]
	atlas, err := png.Decode(bytes.NewReader(p.Atlases()[atlasOf(part)]))
	if err != nil {
		t.Fatal(err)
	}
	inked := func(across, down float32) bool {
		lo, hi := part.Mesh.UVs[3], part.Mesh.UVs[1]
		_, _, _, alpha := atlas.At(int((lo[0]+across*(hi[0]-lo[0]))*atlasSize), int((lo[1]+down*(hi[1]-lo[1]))*atlasSize)).RGBA()
		return alpha > 0x8000
	}
	if !inked(0.15, 0.15) || !inked(0.85, 0.9) || inked(0.85, 0.15) {
		t.Error("the quad does not show an L")
	}
}

func TestAccentsMayBeTypedEitherWay(t *testing.T) {
	if p := NewPrinter(nil); !reflect.DeepEqual(letter(t, p, board("Caf\u00e9")), letter(t, p, board("Cafe\u0301"))) {
		t.Error("the two spellings differ")
	}
}

func TestMissingGlyphsAreListedAndLeftBlank(t *testing.T) {
	p, s := NewPrinter(nil), board("寿司 Bar\t寿")
	if missing, err := p.Missing(s); err != nil || string(missing) != "司寿" || prefab.Triangles(letter(t, p, s)) != 6 {
		t.Errorf("missing %q, %v", string(missing), err)
	}
}

func TestTextIsDrawnForEachPlacementByWeight(t *testing.T) {
	s, bakeries := prefab.Sign{Texts: map[string]float64{"Bakery": 3, "Hardware": 1}}, 0
	for i := range 1000 {
		if Text(s, prefab.Dress{Key: exact.Key(i)}) == "Bakery" {
			bakeries++
		}
	}
	if number := Text(prefab.Sign{}, prefab.Dress{Number: 42}); bakeries < 700 || bakeries > 800 || number != "42" {
		t.Errorf("%d bakeries in 1000; number %s", bakeries, number)
	}
}
