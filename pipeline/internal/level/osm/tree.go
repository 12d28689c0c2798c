package osm

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/osm/survey"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// addTrees leaves out those that would stand in a road, since a road's width is mostly a guess.
func (def Definition) addTrees(c *project.Context, l *layout.Layout, trees []survey.Tree) error {
	if def.Tree == "none" || len(trees) == 0 {
		return nil
	}
	where := def.Where.Field("tree")
	family, err := model.Find(c, def.Tree, where)
	if err != nil {
		return err
	}
	roads := carriageways(l)
	for _, tree := range trees {
		if slices.ContainsFunc(roads.At(tree.At), func(r carriageway) bool { return r.holds(tree.At) }) {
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

// carriageway is the road between two stations.
type carriageway struct {
	from, to geom.Vec2
	kerb     float64
}

func (r carriageway) holds(p geom.Vec2) bool {
	nearest, _ := geom.Nearest(r.from, r.to, p)
	return nearest.Distance(p) < r.kerb
}

func carriageways(l *layout.Layout) *geom.Buckets[carriageway] {
	buckets := geom.NewBuckets[carriageway](32)
	for _, route := range l.Routes {
		for i, to := range route.Stations[1:] {
			if from := route.Stations[i]; !from.Buried {
				buckets.Add(geom.BoundsOf(from.At, to.At).Grown(from.Kerb), carriageway{from.At.Plan(), to.At.Plan(), from.Kerb})
			}
		}
	}
	return buckets
}
