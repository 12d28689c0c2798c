// Package assimp has the program of that name turn the formats that Kiln does not read itself into GLB.
package assimp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Program is what must be on the PATH.
const Program = "assimp"

// The formats, by the endings that the program knows them by.
const (
	DAE  = "dae"
	STL  = "stl"
	PLY  = "ply"
	GLTF = "gltf"
)

// patience bounds a conversion, since the program can loop for ever on a damaged file.
const patience = 5 * time.Minute

// FormatOf is DAE, STL or PLY, or blank for any other file. Only a damaged binary STL needs the ending of its name.
func FormatOf(data []byte, ending string) string {
	head := bytes.TrimSpace(scene.Plain(data[:min(len(data), 2048)]))
	switch {
	case bytes.HasPrefix(head, []byte("<")) && bytes.Contains(head, []byte("<COLLADA")):
		return DAE
	case bytes.HasPrefix(head, []byte("ply")):
		return PLY
	case bytes.HasPrefix(head, []byte("solid")), isBinarySTL(data), strings.EqualFold(ending, "."+STL) && len(data) > 0:
		return STL
	}
	return ""
}

// Convert gives a GLB that names the file's pictures as the file does.
func Convert(ctx context.Context, data []byte, format string) ([]byte, error) {
	if err := checkWhole(data, format); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "kiln-assimp-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	input := "model." + format
	if err := os.WriteFile(filepath.Join(folder, input), data, 0o600); err != nil {
		return nil, err
	}
	limited, stop := context.WithTimeout(ctx, patience)
	defer stop()
	command := exec.CommandContext(limited, Program, "export", input, "output.glb", "-fglb2", "--triangulate", "--sort-by-ptype")
	command.Dir = folder
	said, err := command.CombinedOutput()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, source.Fault("%s cannot convert it: %s", Program, cmp.Or(string(complaint.Find(said)), err.Error())).
			WithHint("it may be damaged, or hold an animation that assimp fails on: export it again as glTF or FBX")
	}
	glb, err := os.ReadFile(filepath.Join(folder, "output.glb"))
	if err != nil {
		return nil, fmt.Errorf("%s made nothing of it", Program)
	}
	names := map[string]string{}
	if format == DAE {
		names = nodeNames(data)
	}
	return tidied(glb, names)
}

// nodeNames gives the name of each node of a DAE file by its id, which is what the program calls it.
func nodeNames(data []byte) map[string]string {
	names := map[string]string{}
	for _, tag := range nodeTag.FindAll(scene.Plain(data), -1) {
		token, _ := xml.NewDecoder(bytes.NewReader(tag)).RawToken()
		start, _ := token.(xml.StartElement)
		attributes := map[string]string{}
		for _, attribute := range start.Attr {
			attributes[attribute.Name.Local] = attribute.Value
		}
		names[attributes["id"]] = attributes["name"]
	}
	return names
}

var nodeTag = regexp.MustCompile(`<node\s[^>]*>`)

// tidied gives a GLB's nodes their names, and takes out the program's own extensions, which no artist could remove.
func tidied(glb []byte, names map[string]string) ([]byte, error) {
	const header = 20
	if len(glb) < header || int64(binary.LittleEndian.Uint32(glb[12:])) > int64(len(glb)-header) {
		return nil, fmt.Errorf("%s made no GLB of it", Program)
	}
	end := header + binary.LittleEndian.Uint32(glb[12:])
	var document map[string]any
	if err := json.Unmarshal(glb[header:end], &document); err != nil {
		return nil, err
	}
	delete(document, "extensionsUsed")
	nodes, _ := document["nodes"].([]any)
	for _, each := range nodes {
		node, _ := each.(map[string]any)
		if id, _ := node["name"].(string); id != "" && names[id] != "" {
			node["name"] = names[id]
		}
	}
	text, err := json.Marshal(document)
	out := slices.Concat(glb[:header], text, glb[end:])
	binary.LittleEndian.PutUint32(out[8:], uint32(len(out)))
	binary.LittleEndian.PutUint32(out[12:], uint32(len(text)))
	return out, err
}

var complaint = regexp.MustCompile(`(ERROR: \w|Failed to write)[^\r\n]{0,200}`)
