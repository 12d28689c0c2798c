package content

import (
	"context"
	"fmt"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// Mesh is a GLB of any profile as plain buffers. An engine with a glTF loader can use Content.Read instead.
type Mesh struct {
	// Nodes are in the file's order, which a Range and a Slot count by.
	Nodes []Node
	// Clips are a model's animations.
	Clips []MeshClip
}

// Node is a part of a mesh that is drawn or moved as one.
type Node struct {
	Name string
	// Parent is the node that carries this one, such as its joint, or -1.
	Parent     int
	Primitives []Primitive
	// Instances are the places at which the node is drawn. With none, it is drawn once, as it is.
	Instances []Instance
	// Rest is the node's pose in its parent's frame, which a clip's channels replace.
	Rest Instance
	// Skin is set when bones bend the node's primitives.
	Skin *Skin
}

// Instance is a scale, then a rotation as x, y, z, w, then a translation.
type Instance struct {
	Translation, Scale [3]float64
	Rotation           [4]float64
}

// Primitive is triangles of one material, anticlockwise from outside. Each vertex has three numbers in
// Positions and Normals, four in Colors (linear RGBA) and two in UVs; what the file lacks is nil.
// Positions are in metres, in the frame of the model at rest, or of the level. Those of a skin are as they were
// bound, which is at rest unless its file was saved in another pose.
type Primitive struct {
	Positions, Normals, Colors, UVs []float32
	Indices                         []uint32
	Material                        Material
	// Joints and Weights have four numbers for each vertex of a skin. A joint is a place in Skin.Bones.
	Joints  []uint16
	Weights []float32
	Morphs  []Morph
}

// Material is how a primitive is drawn.
type Material struct {
	Name string
	// Surface is paved, loose, glass, emissive or water.
	Surface string
	// Color multiplies the vertex colours and the texture.
	Color [4]float64
	// Texture is the PNG or JPEG of a model's base colour. A cell gives TextureFile instead, which is
	// the file name of one of its level's Textures.
	Texture     []byte
	TextureFile string
}

// Range is a run of a primitive's indices. No other range uses its vertices.
type Range struct {
	Node, Primitive int
	First, Count    int
	// Storey counts from 1 at the ground. Zero belongs to no storey.
	Storey int
	// Overhead marks a roof that a game may fade, such as a tunnel's.
	Overhead bool
	// Paint names the paint group of a building's or a model's range, and Color is the linear colour that it has.
	Paint string
	Color [3]float64
}

// Slot is one of a node's instances.
type Slot struct{ Node, Instance int }

func rangeOf(r wire.Range) Range {
	return Range{r.Node, r.Primitive, r.First, r.Count, r.Storey, r.Overhead, r.Paint, orZero(r.Color)}
}

// Mesh loads a GLB.
func (c *Content) Mesh(ctx context.Context, ref Ref) (*Mesh, error) {
	data, err := c.Read(ctx, ref)
	if err != nil {
		return nil, err
	}
	mesh, err := decodeMesh(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", ref.Path, err)
	}
	return mesh, nil
}

func decodeMesh(data []byte) (*Mesh, error) {
	file, err := accessor.Parse(data)
	if err != nil {
		return nil, err
	}
	nodes := make([]Node, len(file.Nodes))
	for i := range nodes {
		n := file.Nodes[i]
		nodes[i] = Node{Name: n.Name, Parent: -1, Rest: Instance{n.Translation, n.ScaleOrDefault(), n.RotationOrDefault()}}
	}
	for i, node := range file.Nodes {
		for _, child := range node.Children {
			nodes[child].Parent = i
		}
	}
	for i, node := range file.Nodes {
		if node.Mesh == nil {
			continue
		}
		poses, err := file.Instances(node)
		if err != nil {
			return nil, err
		}
		nodes[i].Instances = converted(poses, func(p accessor.Pose) Instance { return Instance(p) })
		if nodes[i].Skin, err = decodeSkin(file, node); err != nil {
			return nil, err
		}
		for _, source := range file.Meshes[*node.Mesh].Primitives {
			primitive, err := decodePrimitive(file, source)
			if err == nil {
				err = primitive.decodeBend(file, file.Meshes[*node.Mesh], source, nodes[i].Skin)
			}
			if err != nil {
				return nil, err
			}
			for at := i; at >= 0; at = nodes[at].Parent {
				primitive.move(file.Nodes[at])
			}
			nodes[i].Primitives = append(nodes[i].Primitives, primitive)
		}
	}
	clips, err := decodeClips(file)
	return &Mesh{nodes, clips}, err
}

func decodePrimitive(file *accessor.File, source *gltf.Primitive) (Primitive, error) {
	t, err := file.Triangles(source, 0)
	if err != nil {
		return Primitive{}, err
	}
	p := Primitive{Positions: t.Positions, Normals: t.Normals, Colors: t.Colors, UVs: t.UVs, Indices: t.Indices, Material: Material{Color: [4]float64{1, 1, 1, 1}}}
	if source.Material != nil {
		err = p.Material.decode(file, file.Materials[*source.Material])
	}
	return p, err
}

func (m *Material) decode(file *accessor.File, source *gltf.Material) error {
	extras, _ := source.Extras.(map[string]any)
	m.Name = source.Name
	m.Surface, _ = extras["surface"].(string)
	pbr := orZero(source.PBRMetallicRoughness)
	if m.Color = pbr.BaseColorFactorOrDefault(); pbr.BaseColorTexture == nil {
		return nil
	}
	texture, err := accessor.At("texture", pbr.BaseColorTexture.Index, file.Textures)
	if err != nil {
		return err
	}
	image, err := accessor.At("image", orZero(texture.Source), file.Images)
	if err != nil {
		return err
	}
	if m.TextureFile = image.URI; image.BufferView != nil {
		m.Texture, err = file.View(*image.BufferView)
	}
	return err
}

// move applies a node's transform. Kiln writes no matrix and no negative scale.
func (p *Primitive) move(node *gltf.Node) {
	scale, rotation := node.ScaleOrDefault(), node.RotationOrDefault()
	each := func(values []float32, change func(v [3]float64) [3]float64) {
		for i := 0; i+2 < len(values); i += 3 {
			v := change([3]float64{float64(values[i]), float64(values[i+1]), float64(values[i+2])})
			values[i], values[i+1], values[i+2] = float32(v[0]), float32(v[1]), float32(v[2])
		}
	}
	each(p.Positions, func(v [3]float64) [3]float64 {
		return collide.Along(node.Translation, collide.Rotate([3]float64{v[0] * scale[0], v[1] * scale[1], v[2] * scale[2]}, rotation), 1)
	})
	each(p.Normals, func(v [3]float64) [3]float64 {
		return collide.Unit(collide.Rotate([3]float64{v[0] / scale[0], v[1] / scale[1], v[2] / scale[2]}, rotation))
	})
}
