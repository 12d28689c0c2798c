package kilntest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/runtime/content"
)

// Town is a small project with something of each sort: generated meshes, a level, a picture and a sound.
func Town(t testing.TB) *Project {
	t.Helper()
	return New(t, map[string]string{
		"kit.yaml": "kit: own\nmaterials: {ochre: \"#c08030\"}\n",
		"hut.yaml": `building: hut
stages: 0
params: {height: {range: [2.6, 3.2]}}
variants: 2
parts:
  walls: {box: [6, $height, 5], material: ochre, paint: walls}
  roof: {prism: [6.6, 2, 5.6], above: walls, material: slate}
anchors: {entrance: [0, 0, 3]}
`,
		"yard.yaml": `level: yard
minimap: 32
terrain: {size: [192, 64], noise: 2, step: 4}
roads: {lane: {class: lane, through: [[0, 50], [192, 50]]}}
place:
  home: {use: hut, at: [20, 24], turn: 90}
  barn: {use: hut, at: [100, 24]}
  lamp: {use: street/lamp, at: [30, 32], loose: true}
spawns: {player: home.entrance}
`,
		"art.yaml": "sprite: hut\nrender: {use: hut, directions: 1, pixels_per_metre: 4}\n---\nsound: click\nsynth: click\n",
	})
}

// Manifest is the text of the manifest as it stands.
func (p *Project) Manifest() string {
	p.t.Helper()
	text, err := os.ReadFile(filepath.Join(p.Dir, "generated", wire.ManifestName))
	Must(p.t, err)
	return string(text)
}

// Game opens the output as a game does, and holds that every file of it is whole.
func (p *Project) Game() *content.Content {
	p.t.Helper()
	game, err := content.Open(os.DirFS(filepath.Join(p.Dir, "generated")))
	Must(p.t, err)
	Must(p.t, game.Verify(p.t.Context()))
	return game
}

// Level builds the project, and loads a level with all of its placements by name.
func (p *Project) Level(name string) (*content.Level, map[string]content.Placement) {
	p.t.Helper()
	p.Build()
	level, err := p.Game().Level(p.t.Context(), name)
	Must(p.t, err)
	placements := map[string]content.Placement{}
	for _, cell := range level.Cells {
		data, err := level.Cell(p.t.Context(), cell)
		Must(p.t, err)
		for _, placement := range data.Placements {
			if _, twice := placements[placement.Name]; twice {
				p.t.Errorf("two placements are named %s", placement.Name)
			}
			placements[placement.Name] = placement
		}
	}
	return level, placements
}
