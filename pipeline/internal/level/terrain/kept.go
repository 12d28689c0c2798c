package terrain

import (
	"encoding/json"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// finished is a ground that nothing grades any more. Sampling shaped land costs more than all else that an edit does to a level,
// so it keeps each mesh for as long as the land, and the grades and patches on that part of it, stay the same.
type finished struct {
	*ground
	// shape is a digest of the land's causes.
	shape string
}

func digestOf(causes ...any) (string, error) {
	text, err := json.Marshal(causes)
	return store.Sum(text).String(), err
}

// kept names a mesh, and says what part of the ground its work looks at.
func (g finished) kept(c *project.Context, name string, lo, hi geom.Vec2, work func(c *project.Context) (store.Blob, error)) (store.Blob, error) {
	if g.flat() {
		return work(c)
	}
	var grades []layout.Grade
	seen, part := map[*grade]bool{}, geom.BoundsOf(lo.Up(-1e6), hi.Up(1e6))
	g.grades.Near(part, func(each *grade) {
		if !seen[each] && each.bounds.Grown(g.reach+each.Blend).Touches(part) {
			seen[each] = true
			grades = append(grades, each.Grade)
		}
	})
	digest, err := digestOf(g.shape, grades, g.patchesIn(lo, hi))
	if err != nil {
		return store.Blob{}, err
	}
	return project.Kept(c, "terrain "+name+" "+digest, work)
}

// spanOf gives the corners of some samples.
func spanOf(x, z []float64) (lo, hi geom.Vec2) {
	return geom.Vec2{X: x[0], Z: z[0]}, geom.Vec2{X: x[len(x)-1], Z: z[len(z)-1]}
}
