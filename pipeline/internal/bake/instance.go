package bake

import (
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A model is instanced when a cell holds enough copies, and they save enough triangles for each draw
// call that they add. Below that, a draw call costs a game more than the triangles do.
const (
	leastCopies          = 8
	trianglesPerDrawCall = 500
)

// A crowd is placements that can share one mesh: the same prefab in the same paint, all mirrored or none.
type crowd []*thing

// crowds finds the placements that are instanced rather than merged.
func (c *cell) crowds() (crowds []crowd, instanced map[*thing]bool) {
	if !c.Instance {
		return nil, nil
	}
	type likeness struct {
		prefab   int
		paint    string
		mirrored bool
	}
	var alike table[likeness, crowd]
	for _, t := range c.things {
		if t.placed != nil {
			// Package fmt prints a map in the order of its keys.
			number := alike.number(likeness{t.placed.Prefab, fmt.Sprint(t.placed.Paint), t.pose.Determinant() < 0}, nil)
			alike.values[number] = append(alike.values[number], t)
		}
	}
	instanced = map[*thing]bool{}
	for _, candidates := range alike.values {
		var chosen crowd
		pays := c.pays(candidates)
		for _, t := range candidates {
			if pays || t.placed.Loose {
				chosen = append(chosen, t)
				instanced[t] = true
			}
		}
		if len(chosen) > 0 {
			crowds = append(crowds, chosen)
		}
	}
	return crowds, instanced
}

// pays reports whether copies are worth instancing for their number alone. Buildings never are, because
// a game needs their storeys apart, and in the plain profile each copy would be a draw call.
func (c *cell) pays(copies crowd) bool {
	if len(copies) < leastCopies || copies[0].record.Variant != "" || !profiles[c.Profile].quantized {
		return false
	}
	looks := map[look]bool{}
	for _, chunk := range copies[0].source.near {
		looks[chunk.look] = true
	}
	return (len(copies)-1)*triangleCount(copies[0].source.near) >= len(looks)*trianglesPerDrawCall
}

// instance writes one mesh for each look of a crowd's prefab, and a slot in it for each placement.
func (c *cell) instance(f *file, copies crowd, far bool) error {
	mirror := geom.Scaled(geom.Vec3{X: math.Copysign(1, copies[0].pose.Determinant()), Y: 1, Z: 1})
	// The grid is fine enough that the largest copy moves no vertex further than the world's grid would.
	poses, steps := make([]accessor.Pose, len(copies)), 2.0*geom.GridSteps
	for i, t := range copies {
		scale, rotation := mirror.Then(t.pose).Split()
		poses[i] = accessor.Pose{Translation: t.pose.At.Array(), Rotation: rotation, Scale: scale.Array()}
		for steps < 2*geom.GridSteps*max(scale.X, scale.Y, scale.Z) {
			steps *= 2
		}
	}
	var batches table[batchKey, *batch]
	for _, chunk := range copies[0].source.form(far) {
		key := batchKey{look: chunk.look, overhead: chunk.overhead, floats: true}
		number := batches.number(key, &batch{batchKey: key, material: chunk.material, box: noBox()})
		r := f.place(chunk, mirror, copies[0].paint(), steps)
		batches.values[number].add(r)
		for _, t := range copies {
			c.cover(t, r.boxAfter(mirror.Then(t.pose)), far)
		}
	}
	f.counts.Instances += len(copies)
	for _, b := range batches.values {
		slots, err := f.addInstances(b, copies, poses)
		if err != nil {
			return err
		}
		for i, t := range copies {
			if far {
				t.record.FarSlots = append(t.record.FarSlots, slots[i])
			} else {
				t.record.Slots = append(t.record.Slots, slots[i])
			}
		}
	}
	return nil
}

func (r *run) boxAfter(pose geom.Transform) box {
	b := noBox()
	for _, placed := range r.placed {
		p := pose.Point(vector(placed))
		at := [3]float32{float32(p.X), float32(p.Y), float32(p.Z)}
		b.grow(&at, &at)
	}
	return b
}

// addInstances draws a batch in each pose: with one instanced node, or in the plain profile with a node for each.
func (f *file) addInstances(b *batch, copies crowd, poses []accessor.Pose) ([]wire.Slot, error) {
	mesh, err := f.addMesh(b, len(poses))
	if err != nil {
		return nil, err
	}
	slots := make([]wire.Slot, len(poses))
	if !f.profile.quantized {
		for i, pose := range poses {
			slots[i].Node = f.addNode(copies[i].record.Name+"."+b.name(), "")
			node := f.doc.Nodes[slots[i].Node]
			node.Mesh, node.Translation, node.Rotation, node.Scale = mesh, pose.Translation, pose.Rotation, pose.Scale
		}
		f.counts.DrawCalls += len(poses)
		return slots, nil
	}
	index := f.addNode(copies[0].record.Use+"."+b.name(), "")
	var translations, rotations, scales []float64
	for i, pose := range poses {
		slots[i] = wire.Slot{Node: index, Instance: i}
		translations = append(translations, pose.Translation[:]...)
		rotations = append(rotations, pose.Rotation[:]...)
		scales = append(scales, pose.Scale[:]...)
	}
	f.require(accessor.Instancing)
	f.doc.Nodes[index].Mesh = mesh
	f.doc.Nodes[index].Extensions = gltf.Extensions{accessor.Instancing: map[string]any{"attributes": map[string]int{
		"TRANSLATION": f.addFloats(translations, floats3), "ROTATION": f.addFloats(rotations, floats4), "SCALE": f.addFloats(scales, floats3),
	}}}
	f.counts.DrawCalls++
	return slots, nil
}
