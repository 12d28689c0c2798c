package kit_test

import (
	"testing"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const twoKits = `kit: town
materials: {steel: "#888888", black: "#111111", asphalt: "#222222", water: "#0000ff", grass: "#00ff00", stone: "#ffffff"}
---
kit: farm
materials: {steel: "#999999", black: "#000000", asphalt: "#333333", water: "#0000ee", grass: "#00ee00"}
`

func TestNamesThatTheAuthorNeverWroteAreNeverAmbiguous(t *testing.T) {
	kilntest.New(t, map[string]string{"kits.yaml": twoKits, "a.yaml": `level: a
terrain: {size: [100, 100], water: -1}
roads: {main: {through: [[0, 0], [80, 0]]}}
---
level: b
circuit: {route: {a: {at: [0, 0], straight: true}, b: [200, 0], c: [260, 150], d: [-60, 150]}}
`}).Build()
}

func TestAWrittenNameInTwoKitsIsRefused(t *testing.T) {
	for _, source := range []string{
		"model: a\nparts: {a: {box: [1, 1, 1], material: steel}}\n",
		"level: a\nterrain: {size: [100, 100], material: grass}\n",
		"level: a\nterrain: {size: [100, 100], biomes: [{material: grass}]}\n",
	} {
		kilntest.New(t, map[string]string{"kits.yaml": twoKits, "a.yaml": source}).Fails("a.yaml:2", "both the kits")
	}
}

func TestOneKitReplacesAStandardMaterial(t *testing.T) {
	kilntest.New(t, map[string]string{"kits.yaml": twoKits}).With(func(c *project.Context) {
		stone, err := kit.Material(c, "stone", kit.Standard)
		if err != nil || stone.Color != (prefab.Color{1, 1, 1, 1}) {
			t.Errorf("stone is %v, %v", stone.Color, err)
		}
	})
}
