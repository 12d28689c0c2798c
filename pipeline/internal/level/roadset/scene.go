package roadset

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Scene sets out every piece in rows, a little apart, to be pictured.
func Scene(c *project.Context, doc *source.Doc, _ prefab.Choice) (*prefab.Scene, error) {
	const spacing = 1.25
	s, err := open(c, doc, true, 0)
	if err != nil {
		return nil, err
	}
	shapes := shapesOf(s.classes)
	all, err := s.draw(c, shapes)
	if err != nil {
		return nil, err
	}
	scene, columns := new(prefab.Scene), int(math.Ceil(math.Sqrt(float64(len(all)))))
	for i, piece := range all {
		at := geom.Vec3{X: float64(i % columns), Z: float64(i / columns)}.Scale(spacing * s.Tile)
		scene.Instances = append(scene.Instances, prefab.Instance{Name: nameOf(shapes[i]), Prefab: piece.built.Prefab, Transform: geom.Moved(at)})
	}
	return scene, nil
}
