package importer

import (
	"bytes"
	"slices"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The extensions of materials that import reads.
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

// remedies say how to export a file without an extension.
var remedies = map[string]string{
	"KHR_draco_mesh_compression":          "export it again without Draco: in Blender, untick Data > Compression. Or run `npx @gltf-transform/cli copy in.glb out.glb`",
	"KHR_texture_basisu":                  "export it again with PNG or JPEG textures in place of KTX2",
	"KHR_materials_pbrSpecularGlossiness": "export it again with metallic-roughness materials, or run `npx @gltf-transform/cli metalrough in.glb out.glb`",
}

// foreign are the formats that people name in place of glTF, by how their files start.
var foreign = []struct{ start, name string }{
	{"Kaydara FBX", "an FBX file"}, {"; FBX", "an FBX file"}, {"BLENDER", "a Blender file"}, {"\x28\xb5\x2f\xfd", "a compressed file, such as Blender's"},
	{"PK\x03\x04", "a ZIP archive"}, {"PXR-USDC", "a USD file"}, {"#usda", "a USD file"}, {"ply", "a PLY file"}, {"solid", "an STL file"},
	{"<", "XML or a web page"},
}

// parse reads a GLB, or a .gltf file as any editor may have saved it, and refuses what cannot be imported.
func parse(data []byte) (*accessor.File, error) {
	if !bytes.HasPrefix(data, []byte(accessor.GLBMagic)) {
		text, err := source.Text(data)
		if trimmed := bytes.TrimSpace([]byte(text)); err == nil && bytes.HasPrefix(trimmed, []byte("{")) {
			data = trimmed
		} else {
			return nil, source.Errorf("", "it is %s", otherFormat(data)).
				WithHint("export the model as glTF 2.0; in Blender, import it and choose File > Export > glTF 2.0")
		}
	}
	f, err := accessor.Parse(data)
	if err != nil {
		return nil, err
	}
	for _, name := range f.ExtensionsRequired {
		if !slices.Contains(understood, name) {
			return nil, source.Errorf("", "it requires the extension %s, which Kiln does not read", name).WithHint("%s", remedy(name))
		}
	}
	return f, nil
}

func otherFormat(data []byte) string {
	if len(data) == 0 {
		return "empty"
	}
	for _, format := range foreign {
		if bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte(format.start)) {
			return format.name + ", not glTF"
		}
	}
	return "not a glTF or GLB file"
}

func remedy(extension string) string {
	if remedy, known := remedies[extension]; known {
		return remedy
	}
	return "export it again without that extension"
}
