package importer

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/fbx"
	"github.com/kiln/kiln/pipeline/internal/model/importer/gltf"
	"github.com/kiln/kiln/pipeline/internal/model/importer/obj"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// formats are tried in order.
var formats = []scene.Format{
	gltf.Format,
	fbx.Format,
	obj.Format,
}

// foreign are the files that people name in place of a model, by how they start.
var foreign = []struct{ start, name string }{
	{"BLENDER", "a Blender file"}, {"\x28\xb5\x2f\xfd", "a compressed file, such as Blender's"}, {"PK\x03\x04", "a ZIP archive"},
	{"PXR-USDC", "a USD file"}, {"#usda", "a USD file"}, {"VOX ", "a MagicaVoxel file"}, {"//Maya", "a Maya scene"}, {"newmtl", "an MTL file"},
	{"<", "XML or a web page"},
}

// formatOf knows a file by its bytes, whatever its name.
func formatOf(data []byte) (scene.Format, error) {
	for _, format := range formats {
		if format.Matches(data) {
			return format, nil
		}
	}
	what := "cut short, or not a model"
	if len(data) == 0 {
		what = "empty"
	}
	for _, format := range foreign {
		if bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte(format.start)) {
			what = format.name + ", which Kiln does not read"
		}
	}
	return scene.Format{}, source.Fault("it is %s", what).WithHint("export the model as glTF 2.0, FBX or OBJ; DAE, STL and PLY are read too, with assimp")
}

func read(in scene.Input) (*scene.Scene, error) {
	format, err := formatOf(in.Data)
	if err != nil {
		return nil, err
	}
	return format.Read(in)
}

// NamesModel reports whether a file's name ends as a model's does.
func NamesModel(name string) bool {
	return slices.Contains([]string{".gltf", ".glb", ".fbx", ".obj", ".dae", ".stl", ".ply"}, strings.ToLower(path.Ext(name)))
}
