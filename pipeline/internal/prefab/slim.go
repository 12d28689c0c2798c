package prefab

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Slim lets go of the triangles and the windows of a prefab that is placed only once, since a town has thousands.
// What placing and baking ask of it stays: its paint groups, colliders, anchors and signs, and whether it has windows.
func (b *Built) Slim() {
	slim := *b.Prefab
	slim.Near, slim.Far = nil, nil
	for _, part := range b.Near {
		if part.Paint != "" && !slices.ContainsFunc(slim.Near, func(kept Part) bool { return kept.Paint == part.Paint }) {
			slim.Near = append(slim.Near, Part{Paint: part.Paint})
		}
	}
	slim.Windows = slices.Clone(b.Windows[:min(len(b.Windows), 1)])
	b.Prefab, b.Slimmed = &slim, true
}

// Whole is the prefab with all that Slim let go of.
func (b *Built) Whole(read func(store.Blob) ([]byte, error)) (*Prefab, error) {
	if b.Slimmed || b.lightened {
		return Load(read, b.Blob)
	}
	return b.Prefab, nil
}

// denseBytes is the stored size past which a prefab is too large to hold whole beside a step's copy.
const denseBytes = 32 << 20

// Lighten drops a dense prefab's normals, which only drawing needs. Whatever draws it must ask for it Whole.
func (b *Built) Lighten() {
	if b.lightened = b.Blob.Size > denseBytes; b.lightened {
		for _, mesh := range b.meshes() {
			mesh.Normals = nil
		}
	}
}
