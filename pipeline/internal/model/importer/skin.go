package importer

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// pose moves a skinned primitive's vertices to where its joints hold them at rest, in the prefab's frame.
func (im *importer) pose(read *accessor.Triangles, p *gltf.Primitive, skin int) error {
	im.drop("its skin is dropped, so it stays in its rest pose", "Kiln animates rigid parts only: split it into objects, and animate those")
	bones, err := im.bones(skin)
	if err != nil {
		return err
	}
	blends := make([]geom.Transform, len(read.Positions)/3)
	for set := 0; ; set++ {
		jointsAt, hasJoints := p.Attributes[fmt.Sprint("JOINTS_", set)]
		weightsAt, hasWeights := p.Attributes[fmt.Sprint("WEIGHTS_", set)]
		if !hasJoints || !hasWeights {
			break
		}
		joints, _, jointsErr := im.file.Floats(jointsAt, gltf.AccessorVec4)
		weights, _, weightsErr := im.file.Floats(weightsAt, gltf.AccessorVec4)
		if err := errors.Join(jointsErr, weightsErr, im.spend(len(blends))); err != nil {
			return err
		}
		if len(joints) != 4*len(blends) || len(weights) != len(joints) {
			return errors.New("its joints and weights do not match its vertices")
		}
		for i, weight := range weights {
			if weight == 0 {
				continue
			}
			if joints[i] < 0 || joints[i] >= float32(len(bones)) {
				return fmt.Errorf("a vertex follows joint %g of a skin that has %d", joints[i], len(bones))
			}
			blend, bone, w := &blends[i/4], bones[int(joints[i])], float64(weight)
			*blend = geom.Transform{X: blend.X.Add(bone.X.Scale(w)), Y: blend.Y.Add(bone.Y.Scale(w)), Z: blend.Z.Add(bone.Z.Scale(w)), At: blend.At.Add(bone.At.Scale(w))}
		}
	}
	moveVertices(read, blends, geom.Scaled(geom.V3(im.Scale)))
	return nil
}

// moveVertices gives each vertex its blend, or the plain pose where no joint holds it.
func moveVertices(read *accessor.Triangles, blends []geom.Transform, plain geom.Transform) {
	set := func(list []float32, to geom.Vec3) {
		list[0], list[1], list[2] = float32(to.X), float32(to.Y), float32(to.Z)
	}
	for i := range blends {
		if blends[i] == (geom.Transform{}) {
			blends[i] = plain
		}
		set(read.Positions[3*i:], blends[i].Point(vector(read.Positions[3*i:])))
		if read.Normals != nil {
			set(read.Normals[3*i:], blends[i].Normals().Direction(vector(read.Normals[3*i:])).Unit())
		}
	}
	for i := 0; i < len(read.Indices); i += 3 {
		if blends[read.Indices[i]].Determinant() < 0 {
			read.Indices[i+1], read.Indices[i+2] = read.Indices[i+2], read.Indices[i+1]
		}
	}
}

// bones gives, for each joint of a skin, the map from the mesh's frame into the prefab's.
func (im *importer) bones(index int) ([]geom.Transform, error) {
	skin, err := accessor.At("skin", index, im.file.Skins)
	if err != nil {
		return nil, err
	}
	var binds []float32
	if skin.InverseBindMatrices != nil {
		if binds, _, err = im.file.Floats(*skin.InverseBindMatrices, gltf.AccessorMat4); err != nil {
			return nil, err
		}
		if len(binds) < 16*len(skin.Joints) {
			return nil, fmt.Errorf("skin %d has fewer matrices than joints", index)
		}
	}
	bones := make([]geom.Transform, len(skin.Joints))
	for i, joint := range skin.Joints {
		if _, err := accessor.At("node", joint, im.file.Nodes); err != nil {
			return nil, err
		}
		if bones[i] = im.nodes[joint].Rest; binds != nil {
			bones[i] = matrix(binds[16*i:]).Then(bones[i])
		}
	}
	return bones, im.spend(len(binds))
}
