// Package fbx reads FBX files of version 7, binary and text, into a scene.
//
// The format has no public specification. A file is a tree of records, whose Objects are joined into a graph
// by its Connections. The order of a node's transforms is that of Autodesk's SDK manual.
package fbx

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Format is FBX.
var Format = scene.Format{Matches: matches, Links: links, Read: read}

var textStart = regexp.MustCompile(`^\s*; ?FBX|(?m)^\s*FBXHeaderExtension:`)

func isBinary(data []byte) bool { return bytes.HasPrefix(data, []byte(binaryMagic[:len("Kaydara")])) }

func matches(data []byte) bool {
	const head = 2048
	return isBinary(data) || textStart.Match(scene.Plain(data[:min(len(data), head)]))
}

func checkVersion(version int) error {
	if version/1000 == 7 {
		return nil
	}
	return source.Fault("it is FBX version %d, and Kiln reads version 7000 to 7999", version).
		WithHint("export it again as FBX 2011 or later, or convert it: `assimp export old.fbx new.glb` reads some, and Autodesk's FBX Converter reads all")
}

// A reader fills one scene. It goes on after an error with whatever it has, and reports the first.
type reader struct {
	scene.Scene
	scene.Input
	root    *record
	objects []*object
	err     error

	models     map[*object]*model
	order      []*model
	geometries map[geometryKey]*geometry
	materials  map[*object]*scene.Material
	// pictures are by the path that the file gives.
	pictures map[string]*scene.Picture
}

// fail notes an error, and reports whether there has been any.
func (r *reader) fail(err error) bool {
	r.err = cmp.Or(r.err, err)
	return r.err != nil
}

func newReader(in scene.Input) (*reader, error) {
	parse := parseText
	if isBinary(in.Data) {
		parse = parseBinary
	}
	root, err := parse(in)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Input: in, root: root, models: map[*object]*model{}, geometries: map[geometryKey]*geometry{},
		materials: map[*object]*scene.Material{}, pictures: map[string]*scene.Picture{},
	}
	if r.objects, err = objectsOf(root); err != nil {
		return nil, err
	}
	r.addEmbedded()
	return r, r.err
}

func links(in scene.Input) (found []scene.Link, err error) {
	r, err := newReader(in)
	if err != nil {
		return nil, err
	}
	for _, o := range r.objects {
		if o.name != "Material" {
			continue
		}
		for _, texture := range texturesOf(o) {
			if link := linkOf(texture.object); slotOf(texture.property) != unread && link != "" && r.pictures[link] == nil {
				found = append(found, scene.Link{Name: link})
			}
		}
	}
	return found, nil
}

func read(in scene.Input) (*scene.Scene, error) {
	r, err := newReader(in)
	if err != nil {
		return nil, err
	}
	settings := &object{own: propertiesOf(r.root.child("GlobalSettings"))}
	if r.Frame, err = frameOf(settings); err != nil {
		return nil, err
	}
	r.addModels()
	for _, m := range r.order {
		r.fill(m)
		if r.fail(r.Spend(len(m.inputs))) {
			return nil, fmt.Errorf("the node %q: %w", m.title, r.err)
		}
	}
	r.addTakes(settings)
	return &r.Scene, r.err
}

// frameOf maps the file's axes and units onto Kiln's.
func frameOf(settings *object) (geom.Transform, error) {
	const metresPerCentimetre = 0.01
	unit := settings.scalar("UnitScaleFactor", 1) * metresPerCentimetre
	var columns [3][3]float64
	for to, name := range []string{"CoordAxis", "UpAxis", "FrontAxis"} {
		if from := settings.choice(name, float64(to)); from >= 0 && from < 3 {
			columns[from][to] = math.Copysign(unit, settings.scalar(name+"Sign", 1))
		}
	}
	frame := geom.Transform{X: geom.V3(columns[0]), Y: geom.V3(columns[1]), Z: geom.V3(columns[2])}
	if unit <= 0 || frame.Determinant() == 0 {
		return frame, errors.New("its GlobalSettings do not give a unit and three axes")
	}
	return frame, nil
}
