package importer

import (
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Read imports a GLB outside any project, as for picturing one that kiln wrote. open gives the files
// that it names. It also gives the picture files that the prefab names.
func Read(data []byte, open func(uri string) ([]byte, error)) (*prefab.Prefab, [][]byte, error) {
	f, err := parse(data)
	if err != nil {
		return nil, nil, err
	}
	linked := map[string][]byte{}
	for _, uri := range links(f) {
		if linked[uri], err = open(uri); err != nil {
			return nil, nil, err
		}
	}
	im, err := convert(data, linked, options{Scale: source.Scale{1, 1, 1}, Collider: "none"})
	if err != nil {
		return nil, nil, err
	}
	return &im.Prefab, im.shipped, nil
}
