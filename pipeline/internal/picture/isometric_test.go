package picture_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

const hut = `building: hut
lot: [8, 6]
variants: 2
stages: 2
params: {floors: 1, wall: {pick: [brick, cream, sage, rose]}}
parts:
  main: {footprint: [6, 4], material: $wall, paint: walls, storeys: {all: {height: 3, count: $floors, all: [sash*]}}, roof: hip}
tiers: {1: {}, 2: {params: {floors: 2}, data: {jobs: 2}}}
designs: {old: {}, new: {set: {main.roof: flat}}}
---
`

// isometricSet is isometric/a as a game sees it.
type isometricSet struct {
	*content.Isometric
	t     *testing.T
	out   *kilntest.Output
	pages map[content.Ref]*image.NRGBA
}

func buildSet(t *testing.T, recipes string) isometricSet {
	t.Helper()
	p := kilntest.New(t, map[string]string{"a.yaml": recipes})
	out := p.Build()
	set, err := p.Game().Isometric(t.Context(), "a")
	kilntest.Must(t, err)
	return isometricSet{set, t, out, map[content.Ref]*image.NRGBA{}}
}

func (s isometricSet) cut(frame content.IsometricFrame, page content.Ref) *image.NRGBA {
	if s.pages[page] == nil {
		s.pages[page] = draw.Decode(s.t, s.out.Read(wire.Ref(page)))
	}
	return pixels.Crop(s.pages[page], frame.Bounds)
}

// sceneSide is the size of a picture whose middle is the world's origin.
const sceneSide = 400

func (s isometricSet) pixelOf(at [3]float64) image.Point {
	position := s.ToPixels(at)
	return image.Pt(sceneSide/2+int(math.Round(position[0])), sceneSide/2+int(math.Round(position[1])))
}

func (s isometricSet) place(scene *image.NRGBA, frame content.IsometricFrame, x, z float64) {
	pixels.Draw(scene, s.cut(frame, frame.Image), s.pixelOf([3]float64{x, 0, z}).Sub(frame.Pivot))
}

func TestAnIsometricSetHasEveryVariantAsASpriteShowsIt(t *testing.T) {
	sprite := "sprite: %s\nrender: {use: hut, tier: 2, design: old, variant: 2, turn: 90, pixels_per_metre: %v%s}\n---\n"
	scale := 64 / (8 * math.Sqrt2)
	set := buildSet(t, hut+fmt.Sprintf(sprite, "built", scale, "")+fmt.Sprintf(sprite, "rising", scale, ", stage: 2")+
		"isometric: a\nbuildings: [hut]\nmetres: 8\nsize: 64\nturns: [90, 0]\nmax_size: 128")
	var building wire.Building
	set.out.JSON("building/hut", "building", &building)
	variants := set.Things["building/hut"]
	if len(variants) != 8 || len(building.Variants) != 8 || set.out.Manifest.Assets["isometric/a"].Stats["pages"] < 2 {
		t.Fatalf("%d variants show %d, with the stats %v", len(variants), len(building.Variants), set.out.Manifest.Assets["isometric/a"].Stats)
	}
	for i, v := range variants {
		want := building.Variants[i]
		if v.Name != want.Name || v.Lot != want.Lot || string(v.Data) != string(want.Data) || len(v.Stages) != 2 || v.Stages[1].Progress != want.Stages[1].Progress {
			t.Errorf("%s is listed as %+v", want.Name, v)
		}
		if v.Frames[0].Lot != [2]float64{8, 6} || v.Frames[1].Lot != [2]float64{6, 8} || v.Frames[1].Turn != 90 {
			t.Errorf("%s has the frames %+v", v.Name, v.Frames)
		}
	}
	chosen := variants[slices.IndexFunc(variants, func(v content.IsometricVariant) bool { return v.Name == "2-old-2" })]
	built, rising := chosen.Frames[1], chosen.Stages[1].Frames[1]
	for _, c := range []struct {
		sprite, role string
		frame        content.IsometricFrame
		page         content.Ref
	}{
		{"sprite/built", "image", built, built.Image},
		{"sprite/built", "paint", built, built.Layers["paint.walls"]},
		{"sprite/built", "shadow", built, built.Layers["shadow"]},
		{"sprite/built", "lights", built, built.Layers["lights"]},
		{"sprite/rising", "image", rising, rising.Image},
	} {
		want, pivot := pictureOf(t, set.out, c.sprite, c.role), spriteData(set.out, c.sprite, "data").Frames[0].Pivot
		got := pixels.New(want.Rect.Dx(), want.Rect.Dy())
		pixels.Paste(got, set.cut(c.frame, c.page), image.Pt(int(pivot[0]), int(pivot[1])).Sub(c.frame.Pivot))
		if _, worst := draw.Difference(got, want); worst > 1 || pixels.Content(got).Empty() {
			t.Errorf("the %s of %s is off by %.0f", c.role, c.sprite, worst)
		}
	}
}

func TestAThingLiesWhereTheProjectionPutsIt(t *testing.T) {
	set := buildSet(t, "model: slab\nparts: {a: {box: [12, 5, 4]}}\n---\nisometric: a\nprops: [slab]\nmetres: 8\nsize: 128")
	for _, frame := range set.Things["model/slab"][0].Frames {
		scene, x, z := pixels.New(sceneSide, sceneSide), frame.Lot[0]/2, frame.Lot[1]/2
		set.place(scene, frame, 0, 0)
		want := image.Rect(set.pixelOf([3]float64{-x, 0, z}).X, set.pixelOf([3]float64{-x, 5, -z}).Y, set.pixelOf([3]float64{x, 0, -z}).X, set.pixelOf([3]float64{x, 0, z}).Y)
		if got := pixels.Content(scene); !got.In(want.Inset(-1)) || !want.Inset(1).In(got) {
			t.Errorf("at %g° it covers %v, and its box %v", frame.Turn, got, want)
		}
	}
	if x, z := set.ToGround(set.ToPixels([3]float64{3, 0, -7})); x != 3 || z != -7 {
		t.Errorf("3, -7 comes back as %g, %g", x, z)
	}
}

func TestGroundTilesMeetAndFollowTheirCorners(t *testing.T) {
	set := buildSet(t, "kit: k\nmaterials: {sea: {color: '#0000ff'}, shore: {color: '#ff0000'}}\n---\nisometric: a\nground: [sea, shore]\nmetres: 8\nsize: 64")
	random, dry := rand.New(rand.NewPCG(1, 2)), map[image.Point]bool{}
	for i := range 49 {
		dry[image.Pt(i%7-3, i/7-3)] = random.IntN(2) == 1
	}
	scene := pixels.New(sceneSide, sceneSide)
	for rank, ground := range set.Ground {
		for i := range 36 {
			tile, corners := image.Pt(i%6-3, i/6-3), 0
			for bit, corner := range []image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
				if rank == 0 || dry[tile.Add(corner)] {
					corners |= 1 << bit
				}
			}
			if corners > 0 {
				set.place(scene, ground.Frames[corners-1], float64(8*tile.X+4), float64(8*tile.Y+4))
			}
		}
	}
	for i := range pixels.Count(scene) {
		x, z := set.ToGround([2]float64{float64(i%sceneSide-sceneSide/2) + 0.5, float64(i/sceneSide-sceneSide/2) + 0.5})
		if max(math.Abs(x), math.Abs(z)) > 24 {
			continue
		}
		if pixels.Alpha(scene, i) != 255 {
			t.Fatalf("the ground has a crack at %g, %g", x, z)
		}
		// A side or a corner that is all of one material must show no trace of the other.
		nearest := func(metres float64) (from, to int) {
			return int(math.Floor((metres + 0.5) / 8)), int(math.Ceil((metres - 0.5) / 8))
		}
		west, east := nearest(x)
		north, south := nearest(z)
		all := []bool{dry[image.Pt(west, north)], dry[image.Pt(east, north)], dry[image.Pt(east, south)], dry[image.Pt(west, south)]}
		color := pixels.Color(scene, i)
		if len(slices.Compact(all)) == 1 && (color.R > color.B != all[0] || min(color.R, color.B) > 30) {
			t.Fatalf("at %g, %g the ground is %v", x, z, color)
		}
	}
}

func TestMistakesInAnIsometricSet(t *testing.T) {
	for _, c := range [][3]string{
		{"size: 64", "1", "has 0 frames"},
		{"ground: [grass]\nsize: 66", "3", "multiple of 4"},
		{"ground: [grass, gras]", "2", `did you mean "grass"`},
		{"ground: [grass, grass]", "2", "twice"},
		{"props: [nature/rok]", "2", "nature/rock"},
		{"props: [street/lamp, street/lamp]", "2", "twice"},
		{"props: [street/lamp]\nturns: []", "3", "no turn"},
		{"props: [street/lamp]\nmetres: 1\nsize: 64\nmax_size: 64", "2", "larger than a page"},
		{"props: [{use: wall}]\nmetres: 1\nsize: 1024\n---\nmodel: wall\nparts: {a: {box: [90, 9, 9]}}", "2", "passes the limit"},
	} {
		kilntest.New(t, map[string]string{"a.yaml": "isometric: a\n" + c[0]}).Fails("a.yaml:"+c[1], c[2])
	}
}
