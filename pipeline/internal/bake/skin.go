package bake

import (
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// skeleton is what a file knows of a model's bones and morphs.
type skeleton struct {
	motion *prefab.Motion
	// bones gives each bone's node, by name.
	bones map[string]int
	// morphed lists the nodes that draw each morph set, by its place in the motion.
	morphed map[int][]int
}

// addSkeleton gives each bone a node, and writes the skins.
func (f *file) addSkeleton(motion *prefab.Motion) {
	f.skeleton = skeleton{motion: motion, bones: map[string]int{}, morphed: map[int][]int{}}
	first := len(f.doc.Nodes)
	for i, bone := range motion.Bones {
		siblings := &f.doc.Scenes[0].Nodes
		if i > 0 {
			siblings = &f.doc.Nodes[first+bone.Parent].Children
		}
		*siblings = append(*siblings, first+i)
		f.bones[bone.Name] = first + i
		f.doc.Nodes = append(f.doc.Nodes, &gltf.Node{Name: f.uniqueName(bone.Name), Translation: bone.Translation, Rotation: bone.Rotation, Scale: bone.Scale})
	}
	for _, skin := range motion.Skins {
		written := &gltf.Skin{}
		var binds []float64
		for i, bone := range skin.Bones {
			written.Joints = append(written.Joints, first+bone)
			b := skin.Binds[i]
			binds = append(binds, b.X.X, b.X.Y, b.X.Z, 0, b.Y.X, b.Y.Y, b.Y.Z, 0, b.Z.X, b.Z.Y, b.Z.Z, 0, b.At.X, b.At.Y, b.At.Z, 1)
		}
		written.InverseBindMatrices = new(f.addFloats(binds, matrices))
		f.doc.Skins = append(f.doc.Skins, written)
	}
}

var matrices = format{kind: gltf.AccessorMat4, component: gltf.ComponentFloat, stride: 64}

// bend gives a batch's node its skin and its morph targets, once it has a mesh.
func (f *file) bend(b *batch) {
	node, bend := f.doc.Nodes[b.node], b.look.bend
	if bend.Skin > 0 {
		node.Skin = new(bend.Skin - 1)
	}
	if bend.MorphSet == 0 {
		return
	}
	f.morphed[bend.MorphSet-1] = append(f.morphed[bend.MorphSet-1], b.node)
	mesh := f.doc.Meshes[*node.Mesh]
	morphs := f.motion.MorphSets[bend.MorphSet-1].Morphs
	// three.js needs every target to turn the normals if one does.
	turnsNormals := slices.ContainsFunc(morphs, func(m prefab.Morph) bool {
		for row := range slices.Chunk(m.Offsets, 6) {
			if [3]float32(row[3:]) != [3]float32{} {
				return true
			}
		}
		return false
	})
	var names []string
	for _, morph := range morphs {
		target := gltf.PrimitiveAttributes{gltf.POSITION: f.offsets(b, morph.Offsets)}
		if turnsNormals {
			target[gltf.NORMAL] = f.offsets(b, morph.Offsets[3:])
		}
		mesh.Primitives[0].Targets = append(mesh.Primitives[0].Targets, target)
		mesh.Weights = append(mesh.Weights, morph.Weight)
		names = append(names, morph.Name)
	}
	mesh.Extras = map[string][]string{"targetNames": names}
}

// offsets writes, for each vertex, the first three of its row of six numbers.
func (f *file) offsets(b *batch, rows []float32) int {
	extent := noBox()
	index := f.attribute(b, floats3, func(r *run, out []byte) {
		for i, v := range r.shape.vertices {
			row := int(r.carried[prefab.MorphRow][v.carried[prefab.MorphRow]][0])
			offset := (*[3]float32)(rows[6*row:])
			extent.grow(offset, offset)
			putFloats(out[12*i:], offset[:]...)
		}
	})
	f.setExtent(index, vector(extent.lo), vector(extent.hi))
	return index
}

var paths = [...]gltf.TRSProperty{prefab.Translation: gltf.TRSTranslation, prefab.Rotation: gltf.TRSRotation, prefab.Scale: gltf.TRSScale}

func (f *file) addChannels(a *animation, channels []prefab.Channel) {
	for _, c := range channels {
		node, isBone := f.bones[c.Node]
		if c.Property == prefab.Weights || !isBone {
			continue
		}
		as := floats3
		if c.Property == prefab.Rotation {
			as = floats4
		}
		a.add(a.times(f, widened(c.Times)), f.addFloats(widened(c.Values), as), c.Step, paths[c.Property], node)
	}
	for i, set := range f.motion.MorphSets {
		if len(f.morphed[i]) > 0 {
			f.addWeights(a, set, f.morphed[i], channels)
		}
	}
}

// addWeights writes one channel for all the morphs of a set, as glTF asks.
func (f *file) addWeights(a *animation, set prefab.MorphSet, nodes []int, channels []prefab.Channel) {
	keyed := map[string]*prefab.Channel{}
	var times []float64
	step := true
	for i, c := range channels {
		if c.Property == prefab.Weights && c.Node == set.Node {
			keyed[c.Morph] = &channels[i]
			times = append(times, widened(c.Times)...)
			step = step && c.Step
		}
	}
	if len(keyed) == 0 {
		return
	}
	slices.Sort(times)
	times = slices.Compact(times)
	var weights []float64
	for _, time := range times {
		for _, morph := range set.Morphs {
			if c := keyed[morph.Name]; c != nil {
				morph.Weight = c.At(time)[0]
			}
			weights = append(weights, morph.Weight)
		}
	}
	a.add(a.times(f, times), f.addFloats(weights, floats1), step, gltf.TRSWeights, nodes...)
}

func widened(numbers []float32) []float64 {
	wide := make([]float64, len(numbers))
	for i, number := range numbers {
		wide[i] = float64(number)
	}
	return wide
}
