// Package land is the land kind: terrain with no edges. Nothing is meshed. The artifact holds the rules and the
// props' models, and a runtime works out whatever part a game looks at.
package land

import (
	"errors"
	"fmt"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxScatters bounds the work of a prop, which must keep clear of those of every earlier scatter.
const maxScatters = 16

// Module gives the kind.
func Module() project.Module {
	return project.Module{Kinds: []project.Kind{{
		Name: "land", Doc: "Terrain with no edges, which a game works out as it goes.", Definition: Definition{}, Build: build,
	}}}
}

// Definition is a land document. A level with the same fields, and a size, bakes the same ground and props.
type Definition struct {
	Where   source.Where
	Seed    int                         `doc:"Keys every draw."`
	Terrain terrain.Endless             `default:"{}" doc:"The ground."`
	Props   source.Named[place.Endless] `doc:"Trees, rocks and the like, scattered everywhere."`
}

func build(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	var def Definition
	if err := doc.Decode(&def); err != nil {
		return wire.Asset{}, err
	}
	key := exact.Key(0).With("level").At(def.Seed)
	land := wire.Land{Name: doc.Name, Key: uint64(key)}
	errs := []error{def.checkLimits(), def.Terrain.Describe(c, &land)}
	site := place.NewSite(c, layout.New(doc.Name, key, layout.Batch{}), source.NewScope(key))
	for _, entry := range def.Props.Sorted() {
		errs = append(errs, site.Describe(entry.Name, entry.Value, &land))
	}
	if err := errors.Join(errs...); err != nil {
		return wire.Asset{}, err
	}
	swatches, err := bakeSwatches(c, doc.ID)
	if err != nil {
		return wire.Asset{}, err
	}
	land.Swatches = swatches
	ref, err := c.ShipJSON(doc.ID+".json", land)
	return wire.Asset{Files: map[string]wire.Ref{"land": ref}, Stats: wire.Stats{"models": float64(len(land.Models))}}, err
}

func (def Definition) checkLimits() error {
	if fraction, _ := math.Frexp(def.Terrain.Step); fraction != 0.5 {
		return source.Errorf(def.Terrain.Where.Field("step"), "a land's step cannot be %g m", def.Terrain.Step).WithHint("write 0.5, 1, 2, 4, 8 or 16")
	}
	if len(def.Props) > maxScatters {
		return source.Errorf(def.Where.Field("props"), "a land has %d scatters, and the limit is %d", len(def.Props), maxScatters).
			WithHint("give one scatter several models to pick from")
	}
	return nil
}

// bakeSwatches gives an adapter the materials that a level would have. The triangle of each is a storey of its own, which its range names.
func bakeSwatches(c *project.Context, id string) (wire.Meshes, error) {
	swatches := &prefab.Prefab{SameFar: true}
	for i, name := range []string{"grass", "water", wire.Lava} {
		material, err := kit.Material(c, name, kit.Standard)
		if err != nil {
			return wire.Meshes{}, err
		}
		part := prefab.Part{Name: name, Storey: i + 1, Material: prefab.Material{Name: name, Surface: material.Surface, Color: material.Distant()}}
		part.Mesh.Face(geom.Vec3{}, geom.Vec3{Z: 1}, geom.Vec3{X: 1})
		swatches.Near = append(swatches.Near, part)
	}
	blob, err := swatches.Store(c.Put)
	if err != nil {
		return wire.Meshes{}, err
	}
	meshes, _, err := bake.Model(c, id+".swatches", &prefab.Built{Blob: blob, Prefab: swatches})
	return meshes, err
}

// pictured is the side of the square round the origin that stands for a land, in metres.
const pictured = 384

// AsLevel is a level that bakes the middle of a land, once the land is known to be sound.
func AsLevel(c *project.Context, doc *source.Doc) (*source.Doc, error) {
	if _, err := c.Asset(doc.Kind, doc.Name, doc.Where); err != nil {
		return nil, err
	}
	square, err := source.Made(doc.Root, fmt.Appendf(nil, `{"origin": [%d, %[1]d], "size": [%d, %[2]d]}`, -pictured/2, pictured))
	if err != nil {
		return nil, err
	}
	level := *doc
	for _, field := range square.Keys() {
		level.Root = level.Root.With([]string{"terrain", field}, square.Get(field))
	}
	return &level, nil
}
