package review

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/jpeg"
	"regexp"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/build/release"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// pageOf reviews a source before and after some replacements.
func pageOf(t *testing.T, text string, replacements ...string) string {
	t.Helper()
	var builds [2]*release.Release
	for i, version := range []string{text, strings.NewReplacer(replacements...).Replace(text)} {
		var err error
		builds[i], err = release.Open(t.Context(), kilntest.New(t, map[string]string{"a.yaml": version}).Build().Dir)
		kilntest.Must(t, err)
		t.Cleanup(builds[i].Close)
	}
	found, err := Compare(builds[0], builds[1])
	kilntest.Must(t, err)
	var page bytes.Buffer
	kilntest.Must(t, found.WritePage(t.Context(), &page))
	return html.UnescapeString(page.String())
}

// blueShare is how much of a picture is plainly blue.
func blueShare(picture image.Image) float64 {
	blue, size := 0, picture.Bounds().Size()
	for i := range size.X * size.Y {
		if r, g, b, _ := picture.At(i%size.X, i/size.X).RGBA(); b > 2*r && b > 2*g {
			blue++
		}
	}
	return float64(blue) / float64(size.X*size.Y)
}

func TestTheCameraIsAimedAtTheChange(t *testing.T) {
	page := pageOf(t, "model: hut\nparts:\n  walls: {box: [8, 6, 8], material: white}\n  plate: {box: [1, 1, 0.1], at: [1, 1, -4.05], material: '#c00000'}\n", "#c00000", "#0000c0")
	var shares []float64
	for _, match := range regexp.MustCompile(`image/jpeg;base64,([^"]*)`).FindAllStringSubmatch(page, 2) {
		picture, err := jpeg.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(match[1])))
		kilntest.Must(t, err)
		shares = append(shares, blueShare(picture))
	}
	// Framed with the whole hut, the plate would fill under half a percent.
	if len(shares) != 2 || shares[0] > 0 || shares[1] < 0.02 {
		t.Errorf("the plate on the back wall fills %v of the pictures", shares)
	}
}

func TestTheCellsThatChangedMostArePictured(t *testing.T) {
	text := "model: post\nparts: {p: {box: [1, 1, 1]}}\n---\nlevel: row\nminimap: 0\nbatch: {cell: 16}\nplace:\n"
	for i := range viewsPerAsset + 1 {
		text += fmt.Sprintf("  p%d: {use: post, at: [%d, 8], turn: 10}\n", i, 8+16*i)
	}
	page := pageOf(t, text+"  z: {use: street/lamp, at: [152, 8], turn: 10}\n", "turn: 10", "turn: 40")
	if first := regexp.MustCompile(`cell \d+, 0`).FindString(page); first != "cell 9, 0" || !strings.Contains(page, "Not pictured: 2 more") {
		t.Errorf("the first picture is of %s", first)
	}
}

func TestChangedValuesAreListed(t *testing.T) {
	page := pageOf(t, `level: ring
minimap: 0
circuit:
  laps: 3
  route: {a: {at: [0, -80], straight: true}, b: {at: [0, 0], straight: true}, c: [0, 60], d: [90, 110], e: [170, 0], f: [90, -140]}
place: {lamp: {use: street/lamp, at: [60, 0]}}
spawns: {player: [50, 7]}
`, "laps: 3", "laps: 5", "[50, 7]", "[52, 7]", "[60, 0]", "[70, 0]")
	for _, want := range []string{"circuit.laps: 3 → 5", "spawns.player.at: [50, 0, 7] → [52, 0, 7]", "placements.lamp.at: [60, 0, 0] → [70, 0, 0]"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q, and has %q", want, regexp.MustCompile(`<li>.*`).FindAllString(page, -1))
		}
	}
}
