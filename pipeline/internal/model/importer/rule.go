package importer

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A rule is an entry of `materials`.
type rule struct {
	Name  string
	Where source.Where
	// Shared marks a rule of a whole pack, which need not apply to each of its files.
	Shared bool
	// Color is set for a rule that chooses triangles by their colour, in sRGB levels from 0 to 1.
	Color  *geom.Vec3
	Within float64

	Material      *prefab.Material
	Texture       store.Blob `json:",omitzero"`
	TextureName   string
	Paint, Window string
}

// PackField is the field of a kit that imports a whole pack.
const PackField = "import"

func ruleOf(c *project.Context, entry source.Entry[Finish]) (r rule, err error) {
	const usuallyWithin = 0.05
	f := entry.Value
	r = rule{Name: entry.Name, Where: entry.Where, Paint: f.Paint, Window: f.Window, Within: *cmp.Or(f.Within, new(usuallyWithin))}
	r.Shared = strings.Contains(string(entry.Where), "#/"+PackField+"/")
	if color, isColor := source.ParseColor(entry.Name); isColor {
		r.Color = new(geom.Vec3{X: float64(color[0]), Y: float64(color[1]), Z: float64(color[2])}.Scale(1.0 / 255))
	}
	switch {
	case f.Within != nil && r.Color == nil:
		return r, source.Errorf(entry.Where.Field("within").Name(), "within is for choosing by colour, and %q is a name", r.Name).WithHint(`write the colour in its place, as in "#4a90d9"`)
	case f.Material != "" && f.Texture != nil:
		return r, source.Errorf(entry.Where, "%q has both a material and a texture", r.Name).WithHint("keep one of them; a kit's material can have a texture of its own")
	case f.Material != "":
		material, err := kit.Material(c, f.Material, entry.Where)
		r.Material = &material
		return r, err
	case f.Texture != nil:
		r.TextureName = f.Texture.Text
		r.Texture, err = c.File(*f.Texture)
	case f.Paint == "" && f.Window == "":
		return r, source.Errorf(entry.Where.Name(), "%q changes nothing", r.Name).WithHint(`give it a material, a texture, a paint group or a window class; a colour needs quotes`)
	}
	return r, err
}

// copySuffix is what Blender ends the name of a copy with.
var copySuffix = regexp.MustCompile(`\.\d{3}$`)

// fit says how well a rule names a material: best by its very name, then in another letter case or as a copy,
// then by a longer pattern. With zero it does not.
func (r *rule) fit(name string) int {
	const best = math.MaxInt32
	// A slash in a name parts no folders, so * must match it.
	plain := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, "/", "\x00")) }
	switch matched, _ := path.Match(plain(r.Name), plain(name)); {
	case r.Color != nil:
		return 0
	case r.Name == name:
		return best
	case strings.EqualFold(r.Name, name), strings.EqualFold(r.Name, copySuffix.ReplaceAllString(name, "")):
		return best - 1
	case matched:
		return len(r.Name)
	}
	return 0
}

// ruleFor is the rule that best names a material, or nil.
func (c *converter) ruleFor(name string) (best *rule) {
	most := 0
	for i := range c.Rules {
		r := &c.Rules[i]
		fit := r.fit(name)
		c.applied[r] = c.applied[r] || fit > 0
		// A model's own rule comes before its pack's.
		if fit > 0 && (best == nil || best.Shared && !r.Shared || best.Shared == r.Shared && fit > most) {
			best, most = r, fit
		}
	}
	return best
}

// ruleNear is the rule whose colour is nearest to any of some in sRGB, if one is near enough.
func (c *converter) ruleNear(colors []geom.Vec3) (best *rule) {
	least := math.Inf(1)
	for i := range c.Rules {
		r := &c.Rules[i]
		if r.Color == nil {
			continue
		}
		const halfLevel = 0.5 / 255
		for _, color := range colors {
			if distance := r.Color.Distance(color) / math.Sqrt(3); distance <= r.Within+halfLevel && distance < least {
				best, least = r, distance
			}
		}
	}
	return best
}

// checkRules refuses a rule that found nothing to change.
func (c *converter) checkRules() error {
	var errs []error
	for i := range c.Rules {
		switch r := &c.Rules[i]; {
		case c.applied[r] || r.Shared:
		case r.Color == nil:
			errs = append(errs, source.Unknown(r.Where.Name(), "material", r.Name, c.materialNames))
		default:
			errs = append(errs, source.Errorf(r.Where.Name(), "no triangle is near the colour %s", r.Name).
				WithHint("the file's main colours are %s; or raise `within`", strings.Join(c.swatches.largest(), ", ")))
		}
	}
	return errors.Join(errs...)
}

// swatches adds up the area of each colour, taking near ones as one.
type swatches map[[3]uint8]swatch

type swatch struct {
	hex  string
	area float64
}

func (s swatches) add(color geom.Vec3, area float64) {
	levels := levelsOf(color)
	key := [3]uint8{levels[0] / 24, levels[1] / 24, levels[2] / 24}
	known, seen := s[key]
	if !seen {
		known.hex = levels.Hex()
	}
	s[key] = swatch{known.hex, known.area + area}
}

func (s swatches) largest() (colors []string) {
	const listed = 24
	sorted := slices.SortedFunc(maps.Values(s), func(a, b swatch) int { return cmp.Or(cmp.Compare(b.area, a.area), cmp.Compare(a.hex, b.hex)) })
	for _, swatch := range sorted[:min(len(sorted), listed)] {
		colors = append(colors, swatch.hex)
	}
	return colors
}

// srgb gives the levels of a linear colour, from 0 to 1.
func srgb(light geom.Vec3) geom.Vec3 {
	level := func(x float64) float64 { return exact.SRGB(scene.Fraction(x)) }
	return geom.Vec3{X: level(light.X), Y: level(light.Y), Z: level(light.Z)}
}

func levelsOf(color geom.Vec3) source.Color {
	color = color.Scale(255)
	return source.Color{uint8(math.Round(color.X)), uint8(math.Round(color.Y)), uint8(math.Round(color.Z)), 255}
}
