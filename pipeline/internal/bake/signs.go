package bake

import (
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/project"
	"github.com/kiln/kiln/pipeline/internal/store"
)

func signParts(*project.Context, *prefab.Prefab, prefab.Dress) ([]prefab.Part, error) { return nil, nil }

// putParts stores lettering as a prefab of its own. With no parts there is no blob.
func putParts(c *project.Context, parts []prefab.Part) (store.Blob, error) {
	if len(parts) == 0 {
		return store.Blob{}, nil
	}
	data, err := (&prefab.Prefab{Near: parts}).Encode()
	if err != nil {
		return store.Blob{}, err
	}
	return c.Put(data)
}

// weldSigns reads what putParts stored.
func weldSigns(blobs blobReader, blob store.Blob) ([]*chunk, error) {
	if blob.IsZero() {
		return nil, nil
	}
	signs, err := weld(blobs, blob, false)
	if err != nil {
		return nil, err
	}
	return signs.near, nil
}
