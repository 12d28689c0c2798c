package bake_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// corners lists the points of a placement's ranges.
func corners(mesh *content.Mesh, ranges []content.Range) (points []geom.Vec3) {
	for _, r := range ranges {
		p := mesh.Nodes[r.Node].Primitives[r.Primitive]
		for _, i := range p.Indices[r.First : r.First+r.Count] {
			points = append(points, geom.Vec3{X: float64(p.Positions[3*i]), Y: float64(p.Positions[3*i+1]), Z: float64(p.Positions[3*i+2])})
		}
	}
	return points
}

func TestRangesHoldTheirPlacementOnTheGridInEveryProfile(t *testing.T) {
	for _, profile := range []string{"quantized", "compressed", "plain"} {
		p := kilntest.New(t, map[string]string{"kiln.yaml": "sources: [.]\nmeshes: " + profile, "a.yaml": `model: crate
parts: {box: {box: [2, 2, 4]}, knob: {box: [1, 1, 1], above: box, detail: near}}
---
model: pier
parts: {deck: {box: [300, 1, 2]}}
---
level: a
batch: {cell: 256}
place:
  turned: {use: crate, at: [10.0003, 10], turn: 90}
  distant: {use: crate, at: [250, 5, 250]}
  long: {use: pier, at: [100, 40]}
  loose: {use: crate, at: [30, 10], loose: true}
`})
		level, placed := p.Level("a")
		near, err := p.Game().Mesh(t.Context(), level.Cells[0].Mesh)
		kilntest.Must(t, err)
		far, err := p.Game().Mesh(t.Context(), level.Cells[0].Far)
		kilntest.Must(t, err)
		for name, want := range map[string]string{"turned": "{{8 0 9} {12 3 11}} 2", "distant": "{{249 5 248} {251 8 252}} 7", "long": "{{-50 0 39} {250 1 41}} 1"} {
			if got := fmt.Sprint(geom.BoundsOf(corners(near, placed[name].Ranges)...), geom.BoundsOf(corners(far, placed[name].FarRanges)...).Max.Y); got != want {
				t.Errorf("%s: %s is in %s, want %s", profile, name, got, want)
			}
		}
		if slots := placed["loose"].Slots; len(slots) != 1 || len(placed["loose"].Ranges) != 0 || level.Cells[0].Bounds.Min[0] != -50 {
			t.Errorf("%s: the loose crate is %+v, in %v", profile, placed["loose"], level.Cells[0].Bounds)
		} else if node := near.Nodes[slots[0].Node]; profile != "plain" && math.Abs(node.Instances[slots[0].Instance].Translation[0]-30) > 1e-6 {
			t.Errorf("%s: the loose crate's instance is %+v", profile, node.Instances)
		}
	}
}

func TestMovingAPlacementRebakesOnlyTheCellsThatItLeftAndEntered(t *testing.T) {
	level := "model: a\nparts: {box: {box: [2, 2, 2]}}\n---\nlevel: l\nplace:\n"
	for i := range 20 {
		level += fmt.Sprintf("  p%d: {use: a, at: [%d, 10]}\n", i, 10+32*i)
	}
	p := kilntest.New(t, map[string]string{"a.yaml": level})
	before, _ := p.Level("l")
	p.Edit("a.yaml", "[10, 10]", "[400, 20]")
	ran := p.Build().Ran
	after, _ := p.Level("l")
	changed := slices.DeleteFunc(after.Cells, func(c content.Cell) bool { return slices.Contains(before.Cells, c) })
	if ran != 2 || len(changed) != 2 || changed[0].At != [2]int{0, 0} || changed[1].At != [2]int{6, 0} {
		t.Errorf("%d steps ran, and changed %+v", ran, changed)
	}
}
