package kit

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit/pattern"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// MaterialEntry is an entry in a kit's materials.
type MaterialEntry struct {
	Where     source.Where
	Color     *source.Color `is:"short" doc:"Its colour, in sRGB, which multiplies any texture or pattern. With a texture, the default is white."`
	Surface   string        `default:"paved" enum:"paved,loose,glass,emissive,water" doc:"How it is drawn. paved is anything hard and opaque, and loose is soft ground."`
	Texture   *source.Path  `doc:"A picture that repeats over whatever is made of it. Clear pixels are cut out."`
	Pattern   patternName   `doc:"A grey texture that Kiln draws itself, in place of a file."`
	Detailed  patternName   `doc:"A pattern that it shows only in a project with 'look: detailed'."`
	Size      *repeatSize   `doc:"The metres to a repeat: [across, down], or one number for both. By default a picture is 1 m across, and a pattern is life size."`
	Normal    *source.Path  `doc:"A normal map, with green up as in OpenGL and glTF."`
	Roughness *shareOrMap   `doc:"From 0, a mirror, to 1; or a grey picture of it. The default is its surface's."`
	Metallic  *shareOrMap   `doc:"From 0, the default, to 1; or a grey picture of it."`
	Emissive  *colorOrMap   `doc:"The light that it gives off: a colour, or a picture."`
	Cover     string        `enum:"tufts,pebbles" doc:"What a runtime strews on ground of this material, near the camera, with 'look: detailed'."`
}

// Material finds a kit's material, as name or kit/name, or makes a paved one of a colour such as #aa3311.
func Material(c *project.Context, name string, where source.Where) (prefab.Material, error) {
	if strings.HasPrefix(name, "#") {
		color, ok := source.ParseColor(name)
		if !ok {
			return prefab.Material{}, source.Errorf(where, "%q is not a colour", name).WithHint(`write six hexadecimal digits, as in "#aa3311"`)
		}
		return prefab.Material{Name: color.Hex(), Surface: prefab.Paved, Color: prefab.FromSRGB(color)}, nil
	}
	node, err := c.KitEntry(Materials, name, where)
	if err != nil {
		return prefab.Material{}, err
	}
	return readMaterial(c, node)
}

func checkMaterial(c *project.Context, node *source.Node) error {
	_, err := readMaterial(c, node)
	return err
}

func readMaterial(c *project.Context, node *source.Node) (prefab.Material, error) {
	return project.Memo(c, "kit.material "+string(node.Where()), func(c *project.Context) (prefab.Material, error) {
		var entry MaterialEntry
		if err := source.Decode(node, source.NewScope(0).Keyed(node.Key), &entry); err != nil {
			return prefab.Material{}, err
		}
		if err := entry.check(node.Key); err != nil {
			return prefab.Material{}, err
		}
		color := cmp.Or(entry.Color, &source.Color{255, 255, 255, 255})
		material := prefab.Material{Name: node.Key, Surface: prefab.Surface(entry.Surface), Color: prefab.FromSRGB(*color)}
		if entry.Cover != "" && c.Detailed() {
			material.Cover = entry.Cover
		}
		err := entry.addCoat(c, &material)
		return material, err
	})
}

func (e *MaterialEntry) check(name string) error {
	patterned := e.Pattern != "" || e.Detailed != ""
	switch {
	case e.Color == nil && e.Texture == nil:
		return source.Errorf(e.Where, "%q needs the field \"color\"", name).WithHint(`add a colour, as in color: "#aa3311", or a texture`)
	case e.Texture != nil && patterned || e.Pattern != "" && e.Detailed != "":
		return source.Errorf(e.Where, "%q has more than one of texture, pattern and detailed", name).WithHint("keep one of them")
	case e.Size != nil && !patterned && e.maps() == [5]*source.Path{}:
		return source.Errorf(e.Where.Field("size"), "%q has a size, but nothing that repeats", name).WithHint("add a texture or a pattern, or remove the size")
	}
	return nil
}

type patternName string

// Choices lists the patterns.
func (patternName) Choices() []string { return slices.Sorted(maps.Keys(pattern.All)) }

type repeatSize [2]float64

// DecodeYAML reads one length or two.
func (r *repeatSize) DecodeYAML(n *source.Node, s *source.Scope) error {
	var one struct {
		Size float64 `is:"short,required" min:"0.01" max:"10000"`
	}
	var two struct {
		Size [2]float64 `is:"short,required" min:"0.01" max:"10000"`
	}
	if n.Kind == source.List {
		err := source.Decode(n, s, &two)
		*r = two.Size
		return err
	}
	err := source.Decode(n, s, &one)
	*r = repeatSize{one.Size, one.Size}
	return err
}

// Forms is for the schema.
func (repeatSize) Forms() []any { return []any{0.0, [2]float64{}} }

// shareOrMap is a number from 0 to 1, or a picture of such numbers.
type shareOrMap struct {
	share float64
	file  *source.Path
}

// DecodeYAML takes whatever ends in an extension for a file.
func (m *shareOrMap) DecodeYAML(n *source.Node, s *source.Scope) error {
	if isFileName(n.Text) {
		m.share = 1
		return source.Decode(n, s, &m.file)
	}
	var number struct {
		Share float64 `is:"short,percent,required" min:"0" max:"1"`
	}
	err := source.Decode(n, s, &number)
	m.share = number.Share
	return err
}

// Forms is for the schema.
func (shareOrMap) Forms() []any { return []any{0.0, ""} }

type colorOrMap struct {
	color source.Color
	file  *source.Path
}

// DecodeYAML takes whatever ends in an extension for a file.
func (m *colorOrMap) DecodeYAML(n *source.Node, s *source.Scope) error {
	if isFileName(n.Text) {
		m.color = source.Color{255, 255, 255, 255}
		return source.Decode(n, s, &m.file)
	}
	return source.Decode(n, s, &m.color)
}

// Forms is for the schema.
func (colorOrMap) Forms() []any { return []any{""} }

func isFileName(text string) bool { return strings.ContainsFunc(path.Ext(text), unicode.IsLetter) }
