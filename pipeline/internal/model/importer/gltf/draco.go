package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// Draco is the extension whose meshes only another program can expand.
const Draco = "KHR_draco_mesh_compression"

// NeedsDraco reports whether a file is glTF that holds its meshes only in Draco's form.
func NeedsDraco(data []byte) bool {
	if !bytes.Contains(data, []byte(Draco)) {
		return false
	}
	f, err := parse(data)
	return err == nil && slices.Contains(f.ExtensionsRequired, Draco)
}

// SelfContained is a file as JSON that holds its buffers, and names no other file but its pictures.
func SelfContained(in scene.Input) ([]byte, error) {
	f, err := parse(in.Data)
	if err != nil {
		return nil, err
	}
	f.Open = in.Open
	for i, buffer := range f.Buffers {
		data, err := f.Buffer(i)
		if err != nil {
			return nil, err
		}
		buffer.URI = "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(data)
	}
	return json.Marshal(f.Document)
}
