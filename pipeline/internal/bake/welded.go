package bake

import (
	"encoding/json"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// welded is a stored prefab made ready for placing.
type welded struct {
	near, far []*chunk
	sameFar   bool
	// outline is the far form, which stands for the whole in the shade between things.
	outline  []prefab.Part
	fixtures wire.Fixtures
	data     json.RawMessage
}

func weld(blobs blobReader, blob store.Blob, occlusion bool) (*welded, error) {
	p, err := prefab.Load(blobs.Read, blob)
	if err != nil {
		return nil, err
	}
	return weldPrefab(p, occlusion), nil
}

func weldPrefab(p *prefab.Prefab, occlusion bool) *welded {
	w := &welded{outline: p.Form(true), near: chunksOf(p.Near, occlusion), sameFar: p.SameFar, fixtures: p.Fixtures, data: p.Data}
	w.fixtures.Anchors = append(w.fixtures.Anchors, p.Doors...)
	w.far = w.near
	if !p.SameFar {
		w.far = chunksOf(p.Far, occlusion)
	}
	return w
}

func (w *welded) form(far bool) []*chunk {
	if far {
		return w.far
	}
	return w.near
}

type weldKey struct {
	blob      store.Blob
	occlusion bool
}

// heldWelds serves the cells, which would otherwise weld the same few prefabs over and over.
var heldWelds = store.Held[weldKey, *welded]{Limit: 48 << 20}

func weldShared(blobs blobReader, blob store.Blob, occlusion bool) (*welded, error) {
	return heldWelds.Get(weldKey{blob, occlusion}, blob, func() (*welded, error) { return weld(blobs, blob, occlusion) })
}
