package bake

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A scene is a GLB for an engine's editor, in which each thing is a node. docs/engines.md specifies it.
type scene struct {
	*file
	c      *project.Context
	engine *Engine
	// suffixes end the names of some nodes, and exact lists those that a game looks up, which are named first.
	suffixes map[int]string
	exact    []int
	lights   []light
	// unseen is the material of whatever is not for drawing, once there is any.
	unseen *int
}

// extras is what a node tells a game.
type extras struct {
	Role string `json:"role"`
	// Name is the author's, where a node's own may have been respelt.
	Name     string          `json:"name,omitempty"`
	Kind     string          `json:"kind,omitempty"`
	Use      string          `json:"use,omitempty"`
	Variant  string          `json:"variant,omitempty"`
	Loose    bool            `json:"loose,omitempty"`
	Shape    string          `json:"shape,omitempty"`
	Material string          `json:"material,omitempty"`
	Size     *[3]float64     `json:"size,omitempty"`
	To       *[3]float64     `json:"to,omitempty"`
	Indoor   bool            `json:"indoor,omitempty"`
	Data     json.RawMessage `json:"data,omitempty"`
}

// top stands for the parent of a node that has none.
const top = -1

// newScene starts a GLB. The caller must release it.
func newScene(c *project.Context, engine *Engine) *scene {
	s := &scene{file: newFile(profile{}, c), c: c, engine: engine, suffixes: map[int]string{}}
	s.sharedMaterials = map[materialKey]int{}
	s.srgb = engine.hinted
	return s
}

// ExportModel is a building or a model as a scene. It keeps its joints, skins and clips.
func ExportModel(c *project.Context, engine *Engine, model prefab.Instance) ([]byte, error) {
	s := newScene(c, engine)
	defer s.release()
	p := model.Prefab
	rigged := len(p.Rig.Joints)+len(p.Bones)+len(p.MorphSets) > 0
	if rigged {
		s.addMotion(&p.Motion)
		for _, chunk := range chunksOf(glowing(p.Bound(p.Near)), true) {
			s.merge(s.place(chunk, geom.Identity(), nil, 0))
		}
	}
	rig := s.doc.Scenes[0].Nodes
	root := s.addChild(top, model.Name, geom.Identity(), extras{Role: "model", Name: model.Name, Data: p.Data})
	s.exact = append(s.exact, root)
	// glTF wants a skinned mesh at the top of its scene.
	if len(p.Skins) == 0 {
		s.doc.Nodes[root].Children = rig
		s.doc.Scenes[0].Nodes = []int{root}
	}
	if !rigged {
		mesh, err := s.addParts(model.Name, p.Near, geom.Identity(), nil, true)
		if err != nil {
			return nil, err
		}
		s.doc.Nodes[root].Mesh = mesh
	}
	s.addSolids(root, s.solidsOf(model.Name, p.Colliders, true), geom.Identity())
	s.addFixtures(root, p)
	if err := s.addSigns(root, p, model.Dress); err != nil {
		return nil, err
	}
	return s.finish(model.Name)
}

// addChild adds a node. Its name is made unique when the scene is finished.
func (s *scene) addChild(parent int, name string, pose geom.Transform, about any) int {
	scale, rotation := pose.Split()
	node := &gltf.Node{Name: name, Translation: pose.At.Array(), Rotation: rotation, Extras: about}
	if scale := scale.Rounded(); scale != [3]float64{1, 1, 1} {
		node.Scale = scale
	}
	siblings := &s.doc.Scenes[0].Nodes
	if parent != top {
		siblings = &s.doc.Nodes[parent].Children
	}
	*siblings = append(*siblings, len(s.doc.Nodes))
	s.doc.Nodes = append(s.doc.Nodes, node)
	return len(s.doc.Nodes) - 1
}

// addParts writes one mesh, with a primitive for each look. With no triangles there is no mesh.
func (s *scene) addParts(name string, parts []prefab.Part, pose geom.Transform, paint map[string]prefab.Color, occlusion bool) (*int, error) {
	var batches table[look, *batch]
	kept := len(s.space.points)
	for _, chunk := range chunksOf(glowing(parts), occlusion) {
		key := batchKey{look: chunk.look, floats: true}
		number := batches.number(chunk.look, &batch{batchKey: key, material: chunk.material, box: noBox()})
		batches.values[number].add(s.place(chunk, pose, paint, 0))
	}
	if len(batches.values) == 0 {
		return nil, nil
	}
	mesh := &gltf.Mesh{Name: name}
	for _, b := range batches.values {
		primitive, err := s.primitive(b)
		if err != nil {
			return nil, err
		}
		mesh.Primitives = append(mesh.Primitives, primitive)
	}
	s.space.points = s.space.points[:kept]
	s.doc.Meshes = append(s.doc.Meshes, mesh)
	return new(len(s.doc.Meshes) - 1), s.c.Context().Err()
}

// glowing gives each colour of light a material of its own, because plain glTF cannot glow by vertex.
func glowing(parts []prefab.Part) []prefab.Part {
	parts = slices.Clone(parts)
	for i := range parts {
		m := &parts[i].Material
		if m.Surface != prefab.Emissive || m.PBR != nil || parts[i].Paint != "" || len(parts[i].Mesh.Tints) > 0 {
			continue
		}
		m.PBR = &prefab.PBR{Roughness: 1, Emissive: [3]float64{float64(m.Color[0]), float64(m.Color[1]), float64(m.Color[2])}}
	}
	return parts
}

// addSigns letters one placement, in a mesh of its own so that the rest can be shared.
func (s *scene) addSigns(owner int, p *prefab.Prefab, dress prefab.Dress) error {
	parts, err := signParts(s.c, p, dress)
	if err != nil {
		return err
	}
	name := s.doc.Nodes[owner].Name + "-signs"
	mesh, err := s.addParts(name, parts, geom.Identity(), nil, false)
	if mesh != nil {
		node := s.addChild(owner, name, geom.Identity(), nil)
		s.doc.Nodes[node].Mesh = mesh
	}
	return err
}

func (s *scene) finish(name string) ([]byte, error) {
	if err := s.writeBatches(); err != nil {
		return nil, err
	}
	s.doc.Scenes[0].Name = s.engine.spell(name)
	s.nameNodes()
	for _, mesh := range s.doc.Meshes {
		mesh.Name = s.engine.spell(mesh.Name)
	}
	if s.engine.hinted {
		s.nameMaterials()
	}
	if len(s.lights) > 0 {
		s.use(punctual)
		s.doc.Extensions = gltf.Extensions{punctual: map[string]any{"lights": s.lights}}
	}
	glb, err := s.assemble()
	return slices.Clone(glb), err
}

func (s *scene) nameNodes() {
	taken := names{s.engine, map[string]int{}}
	named := make([]bool, len(s.doc.Nodes))
	name := func(i int) {
		if !named[i] {
			s.doc.Nodes[i].Name = taken.take(s.doc.Nodes[i].Name, s.suffixes[i])
			named[i] = true
		}
	}
	for _, i := range s.exact {
		name(i)
	}
	for i := range s.doc.Nodes {
		name(i)
	}
}

// nameMaterials ends each name with a hash of the look. Godot 3 saves a material as a file of its name,
// and would draw another export's of that name with it.
func (s *scene) nameMaterials() {
	for key, index := range s.sharedMaterials {
		m := s.doc.Materials[index]
		digest := store.BlobOf(fmt.Append(nil, key)).Digest.String()
		m.Name = s.engine.spell(m.Name) + "-" + digest[:6] + vertexColorHint
	}
}
