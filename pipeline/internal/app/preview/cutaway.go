package preview

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// upTo is a scene without what lies above a storey, so that its rooms can be seen from the air.
func upTo(scene *prefab.Scene, storey int) *prefab.Scene {
	cut, lowered := *scene, map[*prefab.Prefab]*prefab.Prefab{}
	cut.Instances = slices.Clone(scene.Instances)
	for i, instance := range cut.Instances {
		if lowered[instance.Prefab] == nil {
			p := *instance.Prefab
			p.Near = slices.DeleteFunc(slices.Clone(p.Near), func(part prefab.Part) bool { return part.Storey > storey })
			p.Signs = slices.DeleteFunc(slices.Clone(p.Signs), func(sign prefab.Sign) bool { return sign.Storey > storey })
			lowered[instance.Prefab] = &p
		}
		cut.Instances[i].Prefab = lowered[instance.Prefab]
	}
	return &cut
}
