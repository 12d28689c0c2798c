package model_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

func withPoster(t *testing.T, source string) *kilntest.Project {
	var file bytes.Buffer
	kilntest.Must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 4, 2))))
	return kilntest.New(t, map[string]string{"a.png": file.String(), "a.yaml": source})
}

func TestAPictureLiesOnItsSideTheRightWayRound(t *testing.T) {
	// Each wants where the top left corner of the picture is, to the nearest 5 cm.
	for part, want := range map[string]string{
		"{box: [4, 4, 2], picture: a.png}":                                      "[[-2 3 1]]",
		"{box: [4, 4, 2], picture: a.png, turn: 180, at: [10, 0]}":              "[[12 3 -1]]",
		"{box: [2, 4, 4], picture: {file: a.png, side: sides}}":                 "[[-1 3 -2] [1 3 2]]",
		"{box: [4, 1, 4], picture: {file: a.png, side: top}}":                   "[[-2 1 -1]]",
		"{box: [4, 4, 2], picture: {file: a.png, size: [1, 1], at: [1, -0.5]}}": "[[0.5 2 1]]",
		"{picture: {file: a.png, size: [2, 3]}}":                                "[[-1 3 0]]",
	} {
		p := withPoster(t, "model: a\nparts: {a: "+part+"}")
		out := p.Build()
		near, err := p.Game().Mesh(t.Context(), content.Ref(out.File("model/a", "mesh")))
		kilntest.Must(t, err)
		picture := near.Nodes[len(near.Nodes)-1].Primitives[0]
		var corners [][3]float64
		for i := range len(picture.UVs) / 2 {
			if math.Abs(float64(picture.UVs[2*i]))+math.Abs(float64(picture.UVs[2*i+1])) < 1e-4 {
				round := func(axis int) float64 { return math.Round(20*float64(picture.Positions[3*i+axis]))/20 + 0 }
				corners = append(corners, [3]float64{round(0), round(1), round(2)})
			}
		}
		if got := fmt.Sprint(slices.Compact(corners)); got != want || picture.Material.Texture == nil {
			t.Errorf("%s: the corner is at %s, want %s", part, got, want)
		}
	}
}

func TestAPictureThatWouldNotShowIsRefused(t *testing.T) {
	withPoster(t, "model: a\nparts:\n  a: {box: [1, 1, 1], picture: {file: a.png, at: [5, 0]}}").Fails("a.yaml:3", "falls on nothing")
	withPoster(t, "kit: a\ntiles:\n  a: {parts: {a: {picture: a.png}}}").Fails("a.yaml:3", "a tile cannot hold a picture")
}
