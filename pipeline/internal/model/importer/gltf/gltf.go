// Package gltf reads glTF and GLB files into a scene.
package gltf

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Format is glTF 2.0, as JSON or as a GLB.
var Format = scene.Format{Matches: func(data []byte) bool { return document(data) != nil }, Links: links, Read: read}

// The extensions that are read here.
const (
	textureTransform = "KHR_texture_transform"
	textureWebP      = "EXT_texture_webp"
	emissiveStrength = "KHR_materials_emissive_strength"
	unlit            = "KHR_materials_unlit"
	glossiness       = "KHR_materials_pbrSpecularGlossiness"
	transmission     = "KHR_materials_transmission"
	lights           = "KHR_lights_punctual"
)

// understood are the extensions that need no warning. Those of metadata change nothing that is drawn, and Blender
// writes the specular colour and index of refraction of every material.
var understood = []string{
	accessor.Quantization, accessor.Instancing, meshopt.Extension, meshopt.Ratified,
	textureTransform, textureWebP, emissiveStrength, unlit, glossiness, transmission, lights,
	"KHR_xmp", "KHR_xmp_json_ld", "KHR_materials_specular", "KHR_materials_ior",
}

// cosmetic matches the extensions that leave a model its shape, so that it is imported even if it requires them.
var cosmetic = regexp.MustCompile(`^[A-Z0-9]+_(materials|textures?|lights|animation|node)_`)

// document is a GLB as it is, or the JSON of a .gltf file as any editor may have saved it, or else nil.
func document(data []byte) []byte {
	if bytes.HasPrefix(data, []byte(accessor.GLBMagic)) {
		return data
	}
	const head = 1024
	start := bytes.TrimLeft(data[:min(len(data), head)], "\ufeff\xff\xfe\x00 \t\r\n")
	if !bytes.HasPrefix(start, []byte("{")) {
		return nil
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
		if !slices.Contains(understood, name) && !cosmetic.MatchString(name) && name != Draco {
			return nil, source.Fault("it requires the extension %s, which Kiln does not read", name).WithHint("export it again without that extension")
		}
	}
	f.Tolerant = true
	return f, nil
}

// links leaves out what is never read, so that such a file may be missing.
func links(in scene.Input) (found []scene.Link, err error) {
	f, err := parse(in.Data)
	if err != nil {
		return nil, err
	}
	add := func(uri string, needed bool) {
		if uri != "" && !accessor.IsEmbedded(uri) {
			found = append(found, scene.Link{Name: uri, Needed: needed, Relative: true})
		}
	}
	for _, buffer := range f.Buffers {
		var compression struct{ Fallback bool }
		if _, err := accessor.Compression(buffer.Extensions, &compression); err != nil || !compression.Fallback {
			add(buffer.URI, true)
		}
	}
	for _, material := range f.Materials {
		for _, info := range mapsOf(material) {
			if info == nil {
				continue
			}
			if index, err := imageOf(f, info.Index); err == nil && index != nil {
				add(f.Images[*index].URI, false)
			}
		}
	}
	return found, nil
}

// A reader fills one scene. Its maps hold what it has read, by index in the file.
type reader struct {
	scene.Scene
	scene.Input
	file *accessor.File
	// parents gives a parent of each node that has one, within the scene or not.
	parents   map[int]int
	nodes     map[int]*scene.Node
	meshes    map[int][]*scene.Mesh
	materials map[int]*material
	pictures  map[int]*scene.Picture
}

func read(in scene.Input) (*scene.Scene, error) {
	f, err := parse(in.Data)
	if err != nil {
		return nil, err
	}
	if slices.Contains(f.ExtensionsRequired, Draco) {
		return nil, errors.New("it requires the extension " + Draco)
	}
	if len(f.Nodes) > scene.MaxNodes {
		return nil, scene.TooMany("nodes", scene.MaxNodes)
	}
	f.Open = in.Open
	r := &reader{
		Scene: scene.Scene{Frame: geom.Identity()}, Input: in, file: f, parents: map[int]int{}, nodes: map[int]*scene.Node{},
		meshes: map[int][]*scene.Mesh{}, materials: map[int]*material{}, pictures: map[int]*scene.Picture{},
	}
	r.noteUnread()
	if err := r.addNodes(); err != nil {
		return nil, err
	}
	return &r.Scene, r.addClips()
}

func (r *reader) noteUnread() {
	for _, name := range r.file.ExtensionsUsed {
		if !slices.Contains(understood, name) {
			r.Warn(fmt.Sprintf("the extension %s is ignored", name), "export it again without that extension")
		}
	}
	if slices.ContainsFunc(r.file.Nodes, func(n *gltf.Node) bool { return n.Camera != nil }) {
		r.Warn("its cameras are dropped", "leave them out of the export")
	}
	if scenes := len(r.file.Scenes); scenes > 1 {
		r.Warn(fmt.Sprintf("it has %d scenes, and only the default one is imported", scenes), "export each scene to a file of its own")
	}
}
