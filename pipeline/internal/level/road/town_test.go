package road_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// A town is terrain and roads before baking, with their triangles filed by place.
type town struct {
	*layout.Layout
	graph    *wire.RoadGraph
	pieces   []*prefab.Prefab
	warnings []string
	faces    *geom.Buckets[face]
}

type face struct {
	corners [3]geom.Vec3
	part    *prefab.Part
	far     bool
}

type townDefinition struct {
	Drive   string `default:"right"`
	Terrain *terrain.Definition
	road.Definition
}

// newTown lays out the terrain and the roads of a level. The YAML lacks its first line.
func newTown(t testing.TB, yaml string) *town {
	t.Helper()
	p, made := townProject(t, yaml, nil)
	made.warnings = p.Build().Warnings
	return made
}

// townProject has a kind that stops short of baking, and fills in the town when it is built.
func townProject(t testing.TB, yaml string, more func(*project.Context, *layout.Layout) error) (*kilntest.Project, *town) {
	p := kilntest.New(t, map[string]string{"a.yaml": "town: a\n" + yaml})
	made := &town{Layout: layout.New("a", 7, layout.Batch{Cell: 64}), faces: geom.NewBuckets[face](4)}
	build := func(c *project.Context, doc *source.Doc) (wire.Asset, error) {
		var def townDefinition
		err := doc.Decode(&def)
		made.Drive = def.Drive
		if err == nil && def.Terrain != nil {
			err = terrain.Add(c, made.Layout, *def.Terrain)
		}
		if err == nil {
			err = road.Add(c, made.Layout, def.Definition)
		}
		if err == nil && more != nil {
			err = more(c, made.Layout)
		}
		if err == nil {
			err = made.finish(c)
		}
		return wire.Asset{}, err
	}
	p.Options.Modules = append(p.Options.Modules, project.Module{Kinds: []project.Kind{{Name: "town", Definition: townDefinition{}, Build: build}}})
	return p, made
}

func (w *town) finish(c *project.Context) error {
	w.graph = w.Traffic
	if err := terrain.Mesh(c, w.Layout); err != nil {
		return err
	}
	for _, piece := range w.Pieces {
		decoded, err := prefab.Load(c.Read, piece.Prefab)
		if err != nil {
			return err
		}
		w.file(decoded)
	}
	return nil
}

func (w *town) file(p *prefab.Prefab) {
	w.pieces = append(w.pieces, p)
	for form, parts := range [][]prefab.Part{p.Near, p.Far} {
		for i := range parts {
			for k := range parts[i].Mesh.Triangles() {
				a, b, c := parts[i].Mesh.Triangle(k)
				if b.Sub(a).Cross(c.Sub(a)).Y > 1e-9 {
					w.faces.Add(geom.BoundsOf(a, b, c), face{[3]geom.Vec3{a, b, c}, &parts[i], form == 1})
				}
			}
		}
	}
}

// height is the face's height over p, if it lies over p or within a tenth of a millimetre.
func (f face) height(p geom.Vec2) (float64, bool) {
	height, area := 0.0, 0.0
	for i, corner := range f.corners {
		a, b := f.corners[(i+1)%3].Plan(), f.corners[(i+2)%3].Plan()
		weight := b.Sub(a).Cross(p.Sub(a))
		if weight < -1e-4*a.Distance(b) {
			return 0, false
		}
		height, area = height+max(0, weight)*corner.Y, area+max(0, weight)
	}
	return height / area, true
}

// heights lists the upward faces of some parts that lie over p, in one form.
func (w *town) heights(p geom.Vec2, far bool, parts ...string) (heights []float64) {
	for _, f := range w.faces.At(p) {
		for _, name := range parts {
			if f.far == far && f.part.Name == name {
				if height, over := f.height(p); over {
					heights = append(heights, height)
				}
			}
		}
	}
	return heights
}

// has reports whether some part has an upward face within a distance of a point, straight above or below.
func (w *town) has(p geom.Vec3, within float64, parts ...string) bool {
	for _, height := range w.heights(p.Plan(), false, parts...) {
		if math.Abs(height-p.Y) <= within {
			return true
		}
	}
	return false
}

// parts lists the near parts of a name.
func (w *town) parts(name string) (parts []prefab.Part) {
	for _, piece := range w.pieces {
		for _, part := range piece.Near {
			if part.Name == name {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

func (w *town) traffic() *kilntest.Traffic {
	var colliders []wire.Collider
	for _, piece := range w.pieces {
		colliders = append(colliders, piece.Colliders...)
	}
	return kilntest.NewTraffic(*w.graph, colliders)
}
