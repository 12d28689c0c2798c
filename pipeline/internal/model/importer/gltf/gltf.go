// Package gltf reads glTF and GLB files into a scene.
package gltf

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Format is glTF 2.0, as JSON or as a GLB.
var Format = scene.Format{Matches: func(data []byte) bool { return document(data) != nil }, Links: links, Read: read}

// The extensions of materials that are read.
const (
	textureTransform = "KHR_texture_transform"
	textureWebP      = "EXT_texture_webp"
	emissiveStrength = "KHR_materials_emissive_strength"
	unlit            = "KHR_materials_unlit"
)

// understood are the extensions that a file may require. Those of metadata change nothing that is drawn.
var understood = []string{
	accessor.Quantization, accessor.Instancing, meshopt.Extension, textureTransform, textureWebP, emissiveStrength, unlit,
	"KHR_xmp", "KHR_xmp_json_ld",
}

// remedy says how to export a file without an extension.
func remedy(extension string) string {
	switch extension {
	case "KHR_draco_mesh_compression":
		return "export it again without Draco: in Blender, untick Data > Compression. Or run `npx @gltf-transform/cli copy in.glb out.glb`"
	case "KHR_texture_basisu":
		return "export it again with PNG or JPEG textures in place of KTX2"
	case "KHR_materials_pbrSpecularGlossiness":
		return "export it again with metallic-roughness materials, or run `npx @gltf-transform/cli metalrough in.glb out.glb`"
	}
	return "export it again without that extension"
}

// document is a GLB as it is, or the JSON of a .gltf file as any editor may have saved it, or else nil.
func document(data []byte) []byte {
	if bytes.HasPrefix(data, []byte(accessor.GLBMagic)) {
		return data
	}
	text, err := source.Text(data)
	trimmed := bytes.TrimSpace([]byte(text))
	if err != nil || !bytes.HasPrefix(trimmed, []byte("{")) {
		return nil
	}
	return trimmed
}

func parse(data []byte) (*accessor.File, error) {
	f, err := accessor.Parse(document(data))
	if err != nil {
		return nil, err
	}
	for _, name := range f.ExtensionsRequired {
		if !slices.Contains(understood, name) {
			return nil, source.Fault("it requires the extension %s, which Kiln does not read", name).WithHint("%s", remedy(name))
		}
	}
	return f, nil
}

// links leaves out what is never read, so that such a file may be missing.
func links(data []byte) (uris []string, err error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	for _, buffer := range f.Buffers {
		var compression struct{ Fallback bool }
		if _, err := accessor.Extension(buffer.Extensions, meshopt.Extension, &compression); err != nil || !compression.Fallback {
			uris = append(uris, buffer.URI)
		}
	}
	for _, material := range f.Materials {
		for _, info := range mapsOf(material) {
			if info == nil {
				continue
			}
			if index, err := imageOf(f, info.Index); err == nil {
				uris = append(uris, f.Images[index].URI)
			}
		}
	}
	slices.Sort(uris)
	return slices.DeleteFunc(slices.Compact(uris), func(uri string) bool { return uri == "" || accessor.IsEmbedded(uri) }), nil
}

// A reader fills one scene. Its maps hold what it has read, by index in the file.
type reader struct {
	scene.Scene
	scene.Budget
	file      *accessor.File
	nodes     map[int]*scene.Node
	meshes    map[int][]*scene.Mesh
	materials map[int]*material
	pictures  map[int]*scene.Picture
}

func read(data []byte, open scene.Open) (*scene.Scene, error) {
	f, err := parse(data)
	if err != nil {
		return nil, err
	}
	f.Open = open
	r := &reader{file: f, nodes: map[int]*scene.Node{}, meshes: map[int][]*scene.Mesh{}, materials: map[int]*material{}, pictures: map[int]*scene.Picture{}}
	r.noteUnread()
	if err := r.addNodes(); err != nil {
		return nil, err
	}
	return &r.Scene, r.addClips()
}

func (r *reader) noteUnread() {
	for _, name := range r.file.ExtensionsUsed {
		if !slices.Contains(understood, name) {
			r.Warn(fmt.Sprintf("the extension %s is ignored", name), remedy(name))
		}
	}
	if slices.ContainsFunc(r.file.Nodes, func(n *gltf.Node) bool { return n.Camera != nil }) {
		r.Warn("its cameras are dropped", "leave them out of the export")
	}
	if scenes := len(r.file.Scenes); scenes > 1 {
		r.Warn(fmt.Sprintf("it has %d scenes, and only the default one is imported", scenes), "export each scene to a file of its own")
	}
}
