package importer

import (
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// An importer fills one prefab from one file.
type importer struct {
	prefab.Prefab
	options
	file *accessor.File

	// nodes has an entry for each of the file's nodes. Those outside the scene have no name.
	nodes     []node
	materials map[int]*material
	pictures  map[int]*picture
	// work counts the vertices and triangles that have been read or placed.
	work int

	// shipped are the picture files that the prefab names.
	shipped [][]byte
	dropped []source.Diagnostic
}

// convert imports a file, given the bytes of those that it names.
func convert(data []byte, linked map[string][]byte, with options) (*importer, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	f.Open = func(uri string) ([]byte, error) {
		if data, found := linked[uri]; found {
			return data, nil
		}
		return nil, fmt.Errorf("%q is only a fallback, and holds no data", uri)
	}
	im := &importer{options: with, file: f, materials: map[int]*material{}, pictures: map[int]*picture{}}
	im.SameFar = true
	order := im.addNodes()
	if err := im.addClips(); err != nil || with.OnlyClips {
		return im, err
	}
	im.noteUnread()
	return im, im.addParts(order)
}

// drop warns, once, of something in the file that the prefab lacks.
func (im *importer) drop(message, hint string) {
	warning := source.Diagnostic{Severity: source.Warning, Message: message, Hint: hint}
	if !slices.Contains(im.dropped, warning) {
		im.dropped = append(im.dropped, warning)
	}
}

func (im *importer) noteUnread() {
	for _, name := range im.file.ExtensionsUsed {
		if !slices.Contains(understood, name) {
			im.drop(fmt.Sprintf("the extension %s is ignored", name), remedy(name))
		}
	}
	if slices.ContainsFunc(im.file.Nodes, func(n *gltf.Node) bool { return n.Camera != nil }) {
		im.drop("its cameras are dropped", "leave them out of the export")
	}
	if scenes := len(im.file.Scenes); scenes > 1 {
		im.drop(fmt.Sprintf("it has %d scenes, and only the default one is imported", scenes), "export each scene to a file of its own")
	}
}
