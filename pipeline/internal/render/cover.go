package render

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake/contact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// coverReach is how far from the eye tufts and pebbles are drawn, in metres. They shrink away over the last third.
const coverReach = 36

// strew adds the tufts and pebbles round an eye, where a runtime would draw them.
func (s *set) strew(eye geom.Vec3, cellSize float64) {
	var mesh prefab.Mesh
	batch := layout.Batch{Cell: cellSize}
	for cell := range batch.Cells(geom.BoundsOf(eye).Grown(coverReach)) {
		for _, cover := range s.coverOf(batch.Square(cell)) {
			color := geom.V3(cover.Color)
			for _, point := range cover.Points {
				at := geom.V3(point)
				size := 1 - exact.Smoothstep(coverReach*2/3, coverReach, at.Distance(eye))
				key := exact.Key(0).At(int(at.X * 100)).At(int(at.Z * 100))
				if size > 0 && cover.Kind == wire.Tufts {
					addTuft(&mesh, at, size*key.Range(0.6, 1.3), color, key)
				} else if size > 0 {
					addPebble(&mesh, at, size*key.Range(0.4, 1.3), color, key)
				}
			}
		}
	}
	strewn := &prefab.Prefab{Near: []prefab.Part{{Material: prefab.Material{Color: prefab.Color{1, 1, 1, 1}}, Mesh: mesh}}}
	pieces := []piece{{Part: &strewn.Near[0]}}
	s.add(actor{pieces: pieces, bounds: boundsOf(pieces)}, &prefab.Instance{Prefab: strewn, Transform: geom.Identity()})
}

func (s *set) coverOf(lo, hi geom.Vec2) []wire.Cover {
	square := geom.BoundsOf(lo.Up(-layout.MaxExtent), hi.Up(layout.MaxExtent))
	things := contact.NewMap(lo, hi.X-lo.X, 0)
	var ground []prefab.Part
	for i := range s.actors {
		switch a := &s.actors[i]; {
		case !a.bounds.Touches(square):
		case a.Prefab.Cut:
			ground = append(ground, a.Prefab.Near...)
		default:
			things.Add(a.Prefab.Form(true), a.Transform)
		}
	}
	return things.Cover(ground)
}

// addTuft fans some blades out from a point. They are lit as the ground is, from both sides.
func addTuft(mesh *prefab.Mesh, at geom.Vec3, size float64, color rgb, key exact.Key) {
	const blades = 6
	root, tip := color.Scale(0.85), color.Times(rgb{X: 1.75, Y: 1.5, Z: 1.1})
	for i := range blades {
		out := geom.Vec2{Z: size}.Turned(float64(360*i/blades) + key.At(i).Range(0, 50))
		foot, side := at.Add(out.Scale(0.05).Up(-0.02)), out.Left().Scale(0.03).Up(0)
		top := at.Add(out.Scale(key.At(i).At(0).Range(0.08, 0.22)).Up(size * key.At(i).At(1).Range(0.14, 0.32)))
		first := uint32(len(mesh.Positions))
		addVertex(mesh, foot.Sub(side), up, root)
		addVertex(mesh, foot.Add(side), up, root)
		addVertex(mesh, top, up, tip)
		mesh.Indices = append(mesh.Indices, first, first+1, first+2, first, first+2, first+1)
	}
}

// addPebble is a low, uneven cone, greyer than the ground.
func addPebble(mesh *prefab.Mesh, at geom.Vec3, size float64, color rgb, key exact.Key) {
	const sides = 6
	color = color.Lerp(grey(0.3), 0.55).Scale(key.At(sides).Range(0.75, 1.25))
	first := uint32(len(mesh.Positions))
	addVertex(mesh, at.Add(up.Scale(0.07*size)), up, color)
	for i := range uint32(sides) {
		out := geom.Vec2{Z: 1}.Turned(float64(360*i/sides) + key.Range(0, 60))
		addVertex(mesh, at.Add(out.Scale(size*key.At(int(i)).Range(0.09, 0.16)).Up(-0.02)), out.Up(0.3).Unit(), color.Scale(0.8))
		mesh.Indices = append(mesh.Indices, first, first+1+i, first+1+(i+1)%sides)
	}
}

func addVertex(mesh *prefab.Mesh, at, normal geom.Vec3, color rgb) {
	mesh.Positions = append(mesh.Positions, at)
	mesh.Normals = append(mesh.Normals, normal)
	mesh.Tints = append(mesh.Tints, prefab.Color{float32(color.X), float32(color.Y), float32(color.Z), 1})
}
