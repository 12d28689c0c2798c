package importer

import (
	"bytes"

	"github.com/kiln/kiln/pipeline/internal/model/importer/gltf"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// formats are tried in order.
var formats = []scene.Format{
	gltf.Format,
}

// foreign are the formats that people name in place of glTF, by how their files start.
var foreign = []struct{ start, name string }{
	{"Kaydara FBX", "an FBX file"}, {"; FBX", "an FBX file"}, {"BLENDER", "a Blender file"}, {"\x28\xb5\x2f\xfd", "a compressed file, such as Blender's"},
	{"PK\x03\x04", "a ZIP archive"}, {"PXR-USDC", "a USD file"}, {"#usda", "a USD file"}, {"ply", "a PLY file"}, {"solid", "an STL file"},
	{"<", "XML or a web page"},
}

// formatOf knows a file by its bytes, whatever its name.
func formatOf(data []byte) (scene.Format, error) {
	for _, format := range formats {
		if format.Matches(data) {
			return format, nil
		}
	}
	return scene.Format{}, source.Fault("it is %s", otherFormat(data)).
		WithHint("export the model as glTF 2.0; in Blender, import it and choose File > Export > glTF 2.0")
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
