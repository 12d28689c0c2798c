//go:build full

package picture_test

import (
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// The native build has no tags, as after a plain `go install`, and so could reach a system libwebp.
func TestPicturesAreTheSameOnARM(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": `
{sprite: car, file: keying/noto-car.green.jpg, key: green, paint: keying/noto-car.mask.png, wheels: auto, resize: 160, fade: 5%,
 livery: {paint: teal, number: 7, stripes: [white], decals: [{use: items/1, colors: [red]}]}, format: webp}
---
{sheet: items, file: images/sheets/roundOutline.png, crop: [0, 0, 300, 300]}
---
{atlas: all, sprites: [car], sheets: [items]}
---
{backdrop: hills, layers: {clouds: {file: images/layers/cloudLayer1.png, height: 90, tile: crossfade, markings: [dash]}}}
`})
	p.CopyCorpus("keying", "keying")
	p.CopyCorpus("images", "images")
	p.SameOnARM()
}
