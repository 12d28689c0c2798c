package store

import "sync"

// Held keeps in memory what was decoded from blobs. Its keys name content, so it can change no result.
// Once the blobs behind it pass its limit in bytes, it starts afresh.
type Held[K comparable, V any] struct {
	Limit int64

	mutex sync.Mutex
	kept  map[K]V
	bytes int64
}

// Get gives what is held under a key, or else decodes it from a blob. The value is shared, so nothing may change it.
func (h *Held[K, V]) Get(key K, from Blob, decode func() (V, error)) (V, error) {
	h.mutex.Lock()
	value, found := h.kept[key]
	h.mutex.Unlock()
	if found {
		return value, nil
	}
	value, err := decode()
	if err != nil {
		return value, err
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.kept == nil || h.bytes+from.Size > h.Limit {
		h.kept, h.bytes = map[K]V{}, 0
	}
	h.kept[key] = value
	h.bytes += from.Size
	return value, nil
}
