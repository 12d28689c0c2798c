package gltf

import (
	"cmp"
	"fmt"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

func (r *reader) mesh(index int) ([]*scene.Mesh, error) {
	if meshes, read := r.meshes[index]; read {
		return meshes, nil
	}
	written := r.file.Meshes[index]
	morphs := len(morphsOf(written, nil))
	r.meshes[index] = nil
	for _, p := range written.Primitives {
		if _, placed := p.Attributes[gltf.POSITION]; !placed {
			continue
		}
		if !accessor.IsSurface(p) {
			r.WarnOfLines()
			continue
		}
		mesh, err := r.primitive(p)
		if err == nil {
			err = cmp.Or(r.addInfluences(mesh, p), r.addTargets(mesh, p, morphs))
		}
		if err != nil {
			return nil, err
		}
		r.meshes[index] = append(r.meshes[index], mesh)
	}
	return r.meshes[index], nil
}

func (r *reader) primitive(p *gltf.Primitive) (*scene.Mesh, error) {
	m, err := r.material(p.Material)
	if err != nil {
		return nil, err
	}
	t, err := r.file.Triangles(p, m.uvSet)
	if err != nil {
		return nil, err
	}
	mesh := &scene.Mesh{Material: &m.Material, Positions: t.Positions, Normals: t.Normals, Colors: t.Colors, UVs: t.UVs, Indices: t.Indices}
	if m.Maps[scene.NormalMap] != nil && t.Normals != nil {
		mesh.Tangents, err = r.file.Attribute(p.Attributes, gltf.TANGENT, len(t.Positions)/3, gltf.AccessorVec4)
	}
	return mesh, cmp.Or(err, r.Spend(len(t.Positions)/3+len(t.Indices)))
}

func (r *reader) addInfluences(mesh *scene.Mesh, p *gltf.Primitive) error {
	count := len(mesh.Positions) / 3
	for set := 0; ; set++ {
		joints, jointsErr := r.file.Attribute(p.Attributes, fmt.Sprint("JOINTS_", set), count, gltf.AccessorVec4)
		weights, weightsErr := r.file.Attribute(p.Attributes, fmt.Sprint("WEIGHTS_", set), count, gltf.AccessorVec4)
		if err := cmp.Or(jointsErr, weightsErr, r.Spend(len(joints))); err != nil || joints == nil || weights == nil {
			return err
		}
		for i, weight := range weights {
			if weight != 0 {
				joint := int(min(max(joints[i], -1), accessor.MaxCount))
				mesh.Influences = append(mesh.Influences, scene.Influence{Vertex: i / 4, Joint: joint, Weight: float64(weight)})
			}
		}
	}
}

// morphsOf names a mesh's targets. A node's own weights come before the mesh's.
func morphsOf(mesh *gltf.Mesh, weights []float64) (morphs []scene.Morph) {
	for _, p := range mesh.Primitives {
		morphs = append(morphs, make([]scene.Morph, max(len(p.Targets)-len(morphs), 0))...)
	}
	if weights == nil {
		weights = mesh.Weights
	}
	extras, _ := mesh.Extras.(map[string]any)
	names, _ := extras["targetNames"].([]any)
	for i := range morphs {
		if i < len(names) {
			morphs[i].Name, _ = names[i].(string)
		}
		if i < len(weights) {
			morphs[i].Weight = weights[i]
		}
	}
	return morphs
}

func (r *reader) addTargets(mesh *scene.Mesh, p *gltf.Primitive, morphs int) error {
	if err := r.Spend(morphs * (1 + len(mesh.Positions))); err != nil {
		return err
	}
	count := len(mesh.Positions) / 3
	mesh.Targets = make([]scene.Target, morphs)
	for i, target := range p.Targets {
		positions, positionsErr := r.file.Attribute(target, gltf.POSITION, count, gltf.AccessorVec3)
		normals, normalsErr := r.file.Attribute(target, gltf.NORMAL, count, gltf.AccessorVec3)
		if err := cmp.Or(positionsErr, normalsErr); err != nil {
			return fmt.Errorf("morph target %d: %w", i, err)
		}
		mesh.Targets[i] = scene.Target{Positions: positions, Normals: normals}
	}
	return nil
}
