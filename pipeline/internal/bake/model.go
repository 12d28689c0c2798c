package bake

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Model bakes a prefab on its own, and ships it as name.glb and name.far.glb.
func Model(c *project.Context, name string, built *prefab.Built) (wire.Meshes, wire.Stats, error) {
	params := modelParams{Profile: c.Settings().Meshes, Prefab: built.Blob, PaintApart: built.Variant == ""}
	signs, err := signParts(c, built.Prefab, prefab.Dress{})
	if err == nil {
		params.Signs, err = putParts(c, signs)
	}
	if err != nil {
		return wire.Meshes{}, nil, err
	}
	params.Images = prefab.Images(built.Near, built.Far, signs)
	baked, err := modelStep.Run(c, params)
	if err != nil {
		return wire.Meshes{}, nil, err
	}
	meshes := wire.Meshes{Ranges: baked.Ranges, FarRanges: baked.FarRanges}
	meshes.Mesh, meshes.Far = shipForms(c, name, baked.Near.GLB, baked.Far.GLB)
	return meshes, statsOf(baked.Near.counts, baked.Far.counts), nil
}

// shipForms ships a far mesh only when it differs from the near one.
func shipForms(c *project.Context, name string, near, far store.Blob) (nearRef, farRef wire.Ref) {
	nearRef = c.Ship(name+".glb", near)
	if far == near || far.IsZero() {
		return nearRef, nearRef
	}
	return nearRef, c.Ship(name+".far.glb", far)
}

func statsOf(near, far counts) wire.Stats {
	return wire.Stats{
		"triangles": float64(near.Triangles), "vertices": float64(near.Vertices), "draw_calls": float64(near.DrawCalls),
		"far_triangles": float64(far.Triangles),
	}
}

type modelParams struct {
	Profile       string
	Prefab, Signs store.Blob
	// Images are named here so that they travel with the step.
	Images     []store.Blob
	PaintApart bool
}

type bakedModel struct {
	Near, Far         bakedMesh
	Ranges, FarRanges []wire.Range
}

type bakedMesh struct {
	GLB store.Blob
	counts
	// Textures are the images that it expects beside it.
	Textures []wire.Ref `json:",omitempty"`
}

// weldingGrowth is how many times its stored size a prefab takes while it is welded.
const weldingGrowth = 5

var modelStep = engine.Define("bake.model", func(t *engine.Task, p modelParams) (baked bakedModel, err error) {
	if err := t.Need(weldingGrowth * p.Prefab.Size); err != nil {
		return baked, err
	}
	model, err := prefab.LoadDrawn(t.Read, p.Prefab)
	if err != nil {
		return baked, err
	}
	signs, err := weldSigns(t, p.Signs)
	if err != nil {
		return baked, err
	}
	model.Near = model.Bound(model.Near)
	near := chunksTaking(model.Near, true)
	if baked.Near, baked.Ranges, err = bakeForm(t, p, &model.Motion, slices.Concat(near, signs)); err != nil {
		return baked, err
	}
	switch {
	case !model.SameFar:
		baked.Far, baked.FarRanges, err = bakeForm(t, p, &model.Motion, chunksOf(model.Bound(model.Far), true))
	case len(signs) > 0:
		baked.Far, baked.FarRanges, err = bakeForm(t, p, &model.Motion, near)
	default:
		baked.Far, baked.FarRanges = baked.Near, baked.Ranges
	}
	return baked, err
})

func bakeForm(t *engine.Task, p modelParams, motion *prefab.Motion, chunks []*chunk) (bakedMesh, []wire.Range, error) {
	f := newFile(profiles[p.Profile], t)
	defer f.release()
	f.paintApart = p.PaintApart
	f.addMotion(motion)
	steps := float64(geom.GridSteps)
	f.fine = p.PaintApart && needsFine(motion, chunks)
	if f.fine {
		steps = 0
	}
	var ranges []wire.Range
	for _, c := range chunks {
		merged := f.merge(f.place(c, geom.Identity(), nil, steps))
		merged.Paint = c.paint
		if c.paint != "" {
			channel := func(i int) float64 { return exact.Round(float64(c.base[i]), 6) }
			merged.Color = &[3]float64{channel(0), channel(1), channel(2)}
		}
		ranges = withRange(ranges, merged)
	}
	mesh, err := f.store(t)
	return mesh, ranges, err
}

func (f *file) store(t *engine.Task) (bakedMesh, error) {
	glb, err := f.encode()
	if err != nil {
		return bakedMesh{}, err
	}
	blob, err := t.Put(glb)
	return bakedMesh{blob, f.counts, f.beside}, err
}
