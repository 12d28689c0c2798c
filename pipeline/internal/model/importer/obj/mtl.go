package obj

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A library is the materials of the MTL files that an OBJ file names.
type library struct {
	scene.Input
	scene.Warnings
	materials map[string]*scene.Material
	pictures  map[string]*scene.Picture
	// links are the MTL files and their pictures.
	links []scene.Link
	// complete is set when every MTL file was found.
	complete bool
}

// maxLibraries is the most MTL files that one OBJ file may name.
const maxLibraries = 256

func links(in scene.Input) ([]scene.Link, error) {
	l, err := readLibrary(in)
	if err != nil {
		return nil, err
	}
	return l.links, nil
}

// libraryNames lists what follows each mtllib. A name may hold spaces, so only its ending parts it from the next.
func libraryNames(text []byte) (names []string) {
	const keyword = "mtllib"
	for len(names) <= maxLibraries {
		at := bytes.Index(text, []byte(keyword))
		if at < 0 {
			break
		}
		before := bytes.TrimRight(text[:at], " \t")
		text = text[at+len(keyword):]
		if len(before) > 0 && before[len(before)-1] >= ' ' {
			continue
		}
		line := text
		if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
			line = text[:end]
		}
		for name := range strings.SplitAfterSeq(string(line), ".mtl ") {
			if name = strings.Trim(name, " \t\""); name != "" && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func readLibrary(in scene.Input) (*library, error) {
	l := &library{Input: in, materials: map[string]*scene.Material{}, pictures: map[string]*scene.Picture{}, complete: true}
	names := libraryNames(scene.Plain(in.Data))
	if len(names) > maxLibraries {
		return nil, scene.TooMany("MTL files", maxLibraries)
	}
	for _, name := range names {
		l.links = append(l.links, scene.Link{Name: name, NamesMore: true})
		data, err := in.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			l.complete = false
			l.Warn(fmt.Sprintf("its materials are plain white, since %s is not found", name), "put that file beside the model")
			continue
		}
		if err == nil {
			err = l.add(newLines(data))
		}
		if fault, ok := errors.AsType[*source.Diagnostic](err); ok {
			return nil, source.Fault("%s: %v", name, fault).WithHint("%s", fault.Hint)
		} else if err != nil {
			return nil, err
		}
	}
	return l, nil
}

// material is plain white for a name that no MTL file defines.
func (l *library) material(name string) *scene.Material {
	if l.materials[name] == nil {
		l.materials[name] = scene.NewMaterial(name)
		if len(l.links) > 0 && l.complete && !slices.Contains([]string{"", "None", "(null)", "default"}, name) {
			l.Warn(fmt.Sprintf("the material %q is plain white, since no MTL file defines it", name), "export the model again, with its materials")
		}
	}
	return l.materials[name]
}

// An entry is a material while its statements are read.
type entry struct {
	*scene.Material
	// factors are by keyword, in lower case.
	factors map[string][3]float64
}

func (l *library) add(text *lines) error {
	var entries []*entry
	for text.next() {
		keyword := strings.ToLower(string(text.word()))
		if keyword == "newmtl" {
			entries = append(entries, &entry{scene.NewMaterial(text.name()), map[string][3]float64{}})
		}
		if len(l.materials)+len(entries) > scene.MaxNodes {
			return scene.TooMany("materials", scene.MaxNodes)
		}
		if len(entries) == 0 {
			continue
		}
		if err := cmp.Or(l.Spend(1), l.statement(entries[len(entries)-1], keyword, text)); err != nil {
			return err
		}
	}
	for _, e := range entries {
		e.finish(&l.Warnings)
		l.materials[e.Name] = e.Material
	}
	return nil
}

func (l *library) statement(e *entry, keyword string, text *lines) (err error) {
	switch keyword {
	case "kd", "ke", "tf", "ns", "d", "tr", "pr", "pm", "illum":
		var values [3]float64
		text.rest = bytes.TrimPrefix(bytes.TrimSpace(text.rest), []byte("-halo"))
		switch text.numbers(values[:]) {
		case 0, 2:
			return text.fault("%s needs one number or three, with a point for decimals", keyword)
		case 1:
			values[1], values[2] = values[0], values[0]
		}
		e.factors[keyword] = values
	case "map_kd":
		e.Maps[scene.BaseMap], err = l.texture(text)
	case "map_ke":
		e.Maps[scene.EmissiveMap], err = l.texture(text)
	case "norm", "map_kn", "map_bump", "bump":
		if e.TakeNormalSlot(strings.HasSuffix(keyword, "bump")) {
			e.Maps[scene.NormalMap], err = l.texture(text)
		}
	case "map_d":
		var laid *scene.Map
		if laid, err = l.texture(text); laid != nil {
			e.Opacity = laid.Picture
		}
	case "map_ks", "map_ns", "map_pr", "map_pm", "map_refl", "refl", "disp":
		l.Warn(fmt.Sprintf("the %s of the material %q is dropped", keyword, e.Name), "export the model as glTF to keep its roughness and metal maps")
	}
	return err
}

// texture reads a map's options, and then the name of its picture. It gives nil if there is no name.
func (l *library) texture(text *lines) (*scene.Map, error) {
	scale, offset := [3]float64{1, 1, 1}, [3]float64{}
	clamped := false
	option := func() string {
		if word := optionStart.Find(text.rest); word != nil {
			return string(text.word())
		}
		return ""
	}
	for word := option(); word != ""; word = option() {
		switch word {
		case "-s":
			text.numbers(scale[:])
		case "-o":
			text.numbers(offset[:])
		case "-t", "-mm":
			text.numbers(make([]float64, 3))
		case "-clamp":
			clamped = string(text.word()) == "on"
		default:
			text.word()
		}
	}
	name := text.name()
	// Blender writes a dot for a picture that was never saved.
	if name == "" || name == "." {
		return nil, nil
	}
	if l.pictures[name] == nil {
		picture, err := l.Picture(name)
		if err != nil {
			return nil, err
		}
		l.pictures[name] = picture
		l.links = append(l.links, scene.Link{Name: name})
	}
	laid := scene.NewMap(l.pictures[name], [2]float64(scale[:2]), [2]float64(offset[:2]))
	if clamped {
		laid.WrapS, laid.WrapT = scene.ClampToEdge, scene.ClampToEdge
	}
	return laid, nil
}

var optionStart = regexp.MustCompile(`^\s*-(s|o|t|mm|bm|clamp|blend[uv]|boost|cc|texres|imfchan|type)\s`)

func (e *entry) finish(w *scene.Warnings) {
	// Maya writes black beside a map, and Blender a grey that it does not show.
	if color, has := e.factors["kd"]; has && (e.Maps[scene.BaseMap] == nil || e.Maps[scene.BaseMap].Picture.File == nil) {
		e.SetColor(color)
	}
	for i, level := range e.factors["ke"] {
		e.PBR.Emissive[i] = scene.Fraction(level)
	}
	if e.Maps[scene.EmissiveMap] != nil {
		e.PBR.Emissive = [3]float64{1, 1, 1}
	}
	const shiniest = 1000
	e.SetShininess(e.factors["ns"][0] / shiniest)
	if roughness, has := e.factors["pr"]; has {
		e.PBR.Roughness = scene.Fraction(roughness[0])
	}
	e.PBR.Metallic = scene.Fraction(e.factors["pm"][0])
	if e.Opacity == nil {
		e.SetOpacity(e.opacity(), w)
	}
}

func (e *entry) opacity() float64 {
	if dissolve, has := e.factors["d"]; has {
		return dissolve[0]
	}
	if transparency, has := e.factors["tr"]; has {
		return 1 - transparency[0]
	}
	// Maya writes opacity as a filter, with this model of lighting.
	const maya = 4
	if filter, has := e.factors["tf"]; has && e.factors["illum"][0] == maya {
		return (filter[0] + filter[1] + filter[2]) / 3
	}
	return 1
}
