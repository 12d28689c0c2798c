package bake

import (
	"encoding/json"
	"sync"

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

// cacheBytes bounds the stored size of the prefabs in a weldCache. Welded, they take about as much again.
const cacheBytes = 48 << 20

// A weldCache keeps welded prefabs between cells, which would otherwise weld the same few over and over.
// It is keyed by content, so it cannot change what a step makes.
type weldCache struct {
	mutex sync.Mutex
	kept  map[weldKey]*welded
	bytes int64
}

type weldKey struct {
	blob      store.Blob
	occlusion bool
}

var sharedPrefabs weldCache

func (s *weldCache) weld(blobs blobReader, blob store.Blob, occlusion bool) (*welded, error) {
	key := weldKey{blob, occlusion}
	s.mutex.Lock()
	w := s.kept[key]
	s.mutex.Unlock()
	if w != nil {
		return w, nil
	}
	w, err := weld(blobs, blob, occlusion)
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.kept == nil || s.bytes+blob.Size > cacheBytes {
		s.kept, s.bytes = map[weldKey]*welded{}, 0
	}
	s.kept[key] = w
	s.bytes += blob.Size
	return w, nil
}
