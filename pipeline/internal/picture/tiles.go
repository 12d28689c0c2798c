package picture

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// groundTiles is the part of an atlas that a tile game lays its map with.
type groundTiles struct {
	Where  source.Where
	Size   int      `default:"128" min:"8" max:"1024" doc:"The side of a tile, in pixels."`
	Metres float64  `default:"24" min:"1" max:"256" doc:"The side of a tile on the ground."`
	Ground []string `doc:"Materials that each get a plain tile of their name."`
	Roads  []string `doc:"Road classes that each get 16 tiles, from class-0 to class-15. The number adds 1, 2, 4 and 8 for a road to the north, east, south and west."`
	On     string   `default:"grass" doc:"The material beside the roads."`
}

func (def *atlasDefinition) tileEntries(c *project.Context) ([]entry, error) {
	t := def.Tiles
	if t == nil {
		return nil, nil
	}
	var entries []entry
	var drawings []*prefab.Prefab
	add := func(name string, where source.Where, drawing *prefab.Prefab, ground prefab.Material) {
		entries = append(entries, entry{name: name, pivot: def.Pivot, from: source.Path{Text: "the tile " + name, Where: where}})
		square := prefab.Part{Material: ground}
		square.Mesh.Face(geom.Vec3{}, geom.Vec3{Z: t.Metres}, geom.Vec3{X: t.Metres, Z: t.Metres}, geom.Vec3{X: t.Metres})
		drawings = append(drawings, &prefab.Prefab{Near: fitted(append(drawing.Near, square), t.Metres)})
	}
	beside, err := kit.Material(c, t.On, t.Where.Field("on"))
	errs := []error{err}
	for k, name := range t.Ground {
		where := t.Where.Field("ground").Index(k)
		material, err := kit.Material(c, name, where)
		errs = append(errs, err)
		add(name, where, &prefab.Prefab{}, material)
	}
	for k, class := range t.Roads {
		where := t.Where.Field("roads").Index(k)
		tiles, err := project.Given[Scenery](c).RoadTiles(c, class, t.Metres, where)
		errs = append(errs, err)
		for number := 0; err == nil && number < len(tiles); number++ {
			add(fmt.Sprintf("%s-%d", class, number), where, tiles[number], beside)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return entries, c.Each(len(entries), func(i int) (err error) {
		entries[i].packSource, err = t.draw(c, drawings[i])
		return err
	})
}

// fitted gives each texture a whole number of repeats across a tile, so that tiles join.
func fitted(parts []prefab.Part, metres float64) []prefab.Part {
	for i := range parts {
		if material := &parts[i].Material; material.Coated() {
			for axis, size := range material.Coat.Size {
				material.Coat.Size[axis] = metres / max(1, math.Round(metres/size))
			}
		}
	}
	return parts
}

func (t *groundTiles) draw(c *project.Context, drawing *prefab.Prefab) (packSource, error) {
	blob, err := drawing.Store(c.Put)
	if err != nil {
		return packSource{}, err
	}
	drawn, err := tileStep.Run(c, tileParams{blob, prefab.Images(drawing.Near), t.Size})
	return packSource{Layers: layers{imageRole: drawn}, Part: image.Rect(0, 0, t.Size, t.Size)}, err
}

type tileParams struct {
	Prefab store.Blob
	Images []store.Blob `json:",omitempty"`
	Size   int
}

var tileStep = engine.Define("picture.tile", func(t *engine.Task, p tileParams) (store.Blob, error) {
	drawing, err := prefab.Load(t.Read, p.Prefab)
	if err != nil {
		return store.Blob{}, err
	}
	scene := &prefab.Scene{Instances: []prefab.Instance{{Prefab: drawing, Transform: geom.Identity()}}}
	plan, err := render.Plan(t.Context(), scene, p.Size, false, t.Read)
	if err != nil {
		return store.Blob{}, err
	}
	return putPixels(t, plan.Image)
})
