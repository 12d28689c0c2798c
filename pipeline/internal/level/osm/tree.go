package osm

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// addTrees leaves out those that would stand in a road, since a road's width is mostly a guess.
func (def Definition) addTrees(c *project.Context, l *layout.Layout, trees []townplan.Tree) error {
	if def.Tree == "none" || len(trees) == 0 {
		return nil
	}
	where := def.Where.Field("tree")
	family, err := model.Find(c, def.Tree, where)
	if err != nil {
		return err
	}
	roads := l.Decks()
	for _, tree := range trees {
		holds := func(d layout.Deck) bool {
			nearest, _ := geom.Nearest(d.From.At.Plan(), d.To.At.Plan(), tree.At)
			return nearest.Distance(tree.At) < d.From.Kerb
		}
		if slices.ContainsFunc(roads.At(tree.At), holds) {
			continue
		}
		key := l.Key.With(tree.Name)
		built, err := family.Resolve(c, model.Request{Key: key, Where: where})
		if err != nil {
			return err
		}
		size := key.With("size").Range(0.85, 1.3)
		l.Placements = append(l.Placements, layout.Placement{
			Name: tree.Name, Built: built, At: tree.At.Up(l.Ground.Height(tree.At)), Turn: float64(key.With("turn").Int(0, 359)),
			Scale: geom.Vec3{X: size, Y: size, Z: size}, Dress: prefab.Dress{Key: key}, Data: built.Data,
		})
	}
	return nil
}
