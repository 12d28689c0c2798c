package bake

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Export is the near form of a scene as one self-contained GLB with no extensions. Its positions are
// not rounded. A model keeps its joints and clips; a level is merged by surface.
func Export(c *project.Context, scene *prefab.Scene) ([]byte, error) {
	f := newFile(profile{}, c)
	defer f.release()
	chunks := map[*prefab.Prefab][]*chunk{}
	if scene.Level == nil && len(scene.Instances) == 1 {
		model := scene.Instances[0].Prefab
		f.addMotion(&model.Motion)
		chunks[model] = chunksOf(model.Bound(model.Near), true)
	}
	for _, instance := range scene.Instances {
		if chunks[instance.Prefab] == nil {
			chunks[instance.Prefab] = chunksOf(instance.Prefab.Near, true)
		}
		signs, err := signParts(c, instance.Prefab, instance.Dress)
		if err != nil {
			return nil, err
		}
		for _, chunk := range slices.Concat(chunks[instance.Prefab], chunksOf(signs, false)) {
			f.merge(f.place(chunk, instance.Transform, instance.Paint, 0))
		}
	}
	glb, err := f.encode()
	return slices.Clone(glb), err
}
