package layout

import (
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Load reads a piece's prefab back.
func (p Piece) Load(read func(store.Blob) ([]byte, error)) (*prefab.Prefab, error) {
	data, err := read(p.Prefab)
	if err != nil {
		return nil, err
	}
	return prefab.Decode(data)
}
