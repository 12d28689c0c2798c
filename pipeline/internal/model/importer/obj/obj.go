// Package obj reads Wavefront OBJ files and their MTL materials into a scene. Each object or group becomes a node.
package obj

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// Format is OBJ. It has no units or axes of its own, so its numbers are taken as metres with +Y up.
var Format = scene.Format{Matches: matches, Links: links, Read: read}

// maxValues is the most points, the most normals and the most texture coordinates in a file.
const maxValues = 3 * scene.MaxTriangles

// matches looks at the first statement.
func matches(data []byte) bool {
	for l := newLines(data); l.next(); {
		if word := l.word(); len(word) > 0 {
			return slices.Contains([]string{"v", "vn", "vt", "f", "o", "g", "s", "mtllib", "usemtl"}, string(word))
		}
	}
	return false
}

// A reader fills one scene.
type reader struct {
	scene.Scene
	scene.Input
	*lines
	library *library

	points, normals, uvs []float32
	// colors has four numbers for each point, once any point has a colour.
	colors []float32
	faces  scene.Polygons
	face   scene.Face

	// node takes the faces. It is nil until the first face after a new name.
	node          *scene.Node
	nodes         map[within]*scene.Node
	object, group string
	material      string
	// own holds a stand-in for each material in each node, which keeps their faces in meshes of their own.
	own    map[within]*scene.Material
	owners map[*scene.Material]within

	smoothing smoothing
	// unused counts the points since the last face or line.
	unused int
}

// within is the name of a group or of a material, in one node.
type within struct {
	node *scene.Node
	name string
}

func read(in scene.Input) (*scene.Scene, error) {
	library, err := readLibrary(in)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Scene: scene.Scene{Frame: geom.Identity()}, Input: in, lines: newLines(in.Data), library: library,
		faces: scene.Polygons{Budget: in.Budget}, nodes: map[within]*scene.Node{},
		own: map[within]*scene.Material{}, owners: map[*scene.Material]within{},
	}
	ended := bytes.HasSuffix(r.text, []byte{r.ending})
	r.noteUnit()
	for r.next() {
		if err := r.statement(); err != nil {
			return nil, err
		}
		if r.number%4096 == 0 {
			if err := r.Spend(4096); err != nil {
				return nil, err
			}
		}
	}
	// OBJ has no end mark or count, so these are the only signs of a file that stops between two values.
	if !ended || r.unused > 0 {
		r.Warn("it may be cut short, since it does not end with a whole line of a face", "check that the model is whole; if it is, end the file with a line break after its faces")
	}
	r.smoothing.finish(&r.faces)
	for _, mesh := range r.faces.Meshes {
		owner := r.owners[mesh.Material]
		mesh.Material = library.material(owner.name)
		owner.node.Meshes = append(owner.node.Meshes, mesh)
	}
	r.Warnings = append(r.Warnings, library.Warnings...)
	return &r.Scene, nil
}

// noteUnit reads the comment that Maya starts a file with.
func (r *reader) noteUnit() {
	for unit, metres := range map[string]float64{"millimeters": 0.001, "centimeters": 0.01, "inches": 0.0254, "feet": 0.3048} {
		if bytes.HasPrefix(r.text, []byte("# This file uses "+unit)) {
			r.Unit = metres
		}
	}
}

func (r *reader) statement() error {
	switch keyword := r.word(); string(keyword) {
	case "v":
		return r.addPoint()
	case "vn":
		return r.addValue(&r.normals, 3)
	case "vt":
		return r.addValue(&r.uvs, 2)
	case "f":
		return r.addFace()
	case "o":
		r.object, r.group, r.node = r.name(), "", nil
	case "g":
		r.group, r.node = r.name(), nil
	case "usemtl":
		r.material, r.face.Material = r.name(), nil
	case "s":
		r.smoothing.choose(string(r.word()))
	case "l", "p":
		r.unused = 0
		r.WarnOfLines()
	case "curv", "surf":
		r.unused = 0
		r.Warn("its curves and NURBS surfaces are dropped", "convert them to polygons before exporting")
	case "", "mtllib", "usemap", "maplib", "vp", "mg", "cstype", "deg", "parm", "end", "curv2", "trim", "hole":
	default:
		r.Warn(fmt.Sprintf("the statement %.20q is ignored", keyword), "it is not part of OBJ as Kiln knows it")
	}
	return nil
}

func (r *reader) addPoint() error {
	var values [7]float64
	count := r.numbers(values[:])
	if count < 3 || len(r.word()) > 0 {
		return r.fault("a vertex needs three finite numbers, with a point for decimals")
	}
	if len(r.points) == 3*maxValues {
		return scene.TooMany("vertices", maxValues)
	}
	color := [4]float32{1, 1, 1, 1}
	if count >= 6 {
		color = vertexColor(values[3:6])
		if r.colors == nil {
			r.colors = slices.Repeat([]float32{1}, len(r.points)/3*4)
		}
	}
	if r.colors != nil {
		r.colors = append(r.colors, color[:]...)
	}
	r.points = append(scene.Roomy(r.points, 3), float32(values[0]), float32(values[1]), float32(values[2]))
	r.unused++
	return nil
}

// vertexColor reads sRGB levels, which some scanners write up to 255.
func vertexColor(levels []float64) [4]float32 {
	full := 1.0
	if slices.Max(levels) > 1.5 {
		full = 255
	}
	return scene.Linear([4]float32{float32(levels[0] / full), float32(levels[1] / full), float32(levels[2] / full), 1})
}

// notFinite matches how C libraries print what is no number.
var notFinite = regexp.MustCompile(`(?i)^[-+]?(nan|inf|1\.#)`)

// addValue reads a normal or a texture coordinate. Exporters write "nan" for a face with no area, which reads as zero.
func (r *reader) addValue(list *[]float32, width int) error {
	if len(*list) == width*maxValues {
		return scene.TooMany("normals or texture coordinates", maxValues)
	}
	for i := range width {
		word := r.word()
		x, ok := scene.Number(word)
		if !ok {
			x = 0
		}
		omitted := width == 2 && i == 1 && (len(word) == 0 || word[0] == '#')
		if !ok && !omitted && !notFinite.Match(word) {
			return r.fault("this needs %d numbers, with a point for decimals", width)
		}
		*list = append(scene.Roomy(*list, 1), float32(x))
	}
	return nil
}
