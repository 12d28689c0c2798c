package picture

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type renderDefinition struct {
	render.Definition
	staging
}

// staging turns a render into source art, to be painted over or handed to an image model.
type staging struct {
	Background *source.Color `doc:"Stands the model on a plain backdrop with a margin, and writes no layer but the image."`
	Mask       string        `doc:"A paint group to show flat magenta, as a mask picture does."`
}

func (def *renderDefinition) draw(c *project.Context, doc *source.Doc, scale float64) (original, error) {
	scope := source.NewScope(exact.Key(0).With(doc.ID))
	built, err := project.Given[Scenery](c).Model(c, def.Definition, scope)
	if err != nil {
		return original{}, err
	}
	dress, err := def.Dress(built.Prefab)
	if err := cmp.Or(err, def.Check(built.Prefab, def.Where)); err != nil {
		return original{}, err
	}
	factory := render.FactoryColors(built.Prefab, dress)
	groups := slices.Sorted(maps.Keys(factory))
	if def.Mask != "" && !slices.Contains(groups, def.Mask) {
		return original{}, source.Unknown(def.Where.Field("mask"), "paint group", def.Mask, groups)
	}
	p := renderParams{Prefab: built.Blob, Images: prefab.Images(built.Near), Dress: dress, Shot: def.Shot, Roles: map[string]string{}, staging: def.staging}
	p.Shot.PixelsPerMetre *= scale
	p.Shot.Shadow = def.Shadow && def.Background == nil
	o := original{View: def.View, PixelsPerMetre: p.Shot.PixelsPerMetre}
	if def.Background == nil {
		for k, group := range mainFirst(groups) {
			if p.Roles[group] = paintRole; k > 0 {
				p.Roles[group] += "." + group
			}
			o.Paints = append(o.Paints, paintOf(group, p.Roles[group], pixels.RGBOf(factory[group])))
		}
	}
	result, err := renderStep.Run(c, p)
	o.Frames, o.Kept = result.Frames, image.Rectangle{Max: result.Size}
	return o, source.Join(source.Diagnostics(err, def.Where))
}

// mainFirst moves a vehicle's body, or else a building's walls, to the front.
func mainFirst(groups []string) []string {
	for _, main := range []string{mainGroup, "walls"} {
		if k := slices.Index(groups, main); k >= 0 {
			return slices.Concat(groups[k:k+1], groups[:k], groups[k+1:])
		}
	}
	return groups
}

type renderParams struct {
	Prefab store.Blob
	// Images are named here so that they travel with the step.
	Images []store.Blob `json:",omitempty"`
	Dress  prefab.Dress
	Shot   render.Shot
	// Roles holds the role of each paint group that is wanted.
	Roles map[string]string
	staging
}

type renderResult struct {
	Frames []frame
	Size   image.Point
}

var renderStep = engine.Define("picture.render", func(t *engine.Task, p renderParams) (result renderResult, err error) {
	subject, err := prefab.Load(t.Read, p.Prefab)
	if err != nil {
		return result, err
	}
	drawn, err := render.Sprite(t.Context(), subject, p.Dress, p.Shot, t.Read)
	if err != nil {
		return result, err
	}
	for _, view := range drawn {
		pictures, pivot := p.pictures(view)
		stored := frame{Layers: layers{}, Pivot: new(pivot.Array()), Turn: view.Turn, Time: view.Time}
		for role, picture := range pictures {
			if stored.Layers[role], err = putPixels(t, picture); err != nil {
				return result, err
			}
		}
		result = renderResult{append(result.Frames, stored), pictures[imageRole].Rect.Size()}
	}
	return result, nil
})

// pictures gives a frame's layers by role.
func (p renderParams) pictures(view render.Frame) (map[string]*image.NRGBA, pixels.Point) {
	picture, pivot := view.Image, pixels.PointOf(view.Pivot)
	if panels := view.Paint[p.Mask]; panels != nil {
		picture = pixels.Clone(picture)
		for i := range pixels.Count(picture) {
			share := min(float64(pixels.Alpha(panels, i))/max(float64(pixels.Alpha(picture, i)), 1), 1)
			pixels.Set(picture, i, pixels.Color(picture, i).Lerp(pixels.RGB{R: 255, B: 255}, share), pixels.Alpha(picture, i))
		}
	}
	if p.Background != nil {
		margin := min(picture.Rect.Dy()/8+4, 64)
		staged := pixels.Filled(picture.Rect.Dx()+2*margin, picture.Rect.Dy()+2*margin, pixels.RGBOf(*p.Background))
		pixels.Draw(staged, picture, image.Pt(margin, margin))
		return map[string]*image.NRGBA{imageRole: staged}, pivot.Add(pixels.Point{X: float64(margin), Y: float64(margin)})
	}
	pictures := map[string]*image.NRGBA{imageRole: picture, shadowRole: view.Shadow, lightsRole: view.Lights}
	for group, role := range p.Roles {
		if pictures[role] = view.Paint[group]; view.Paint[group] == nil {
			pictures[role] = pixels.New(picture.Rect.Dx(), picture.Rect.Dy())
		}
	}
	maps.DeleteFunc(pictures, func(_ string, layer *image.NRGBA) bool { return layer == nil })
	return pictures, pivot
}
