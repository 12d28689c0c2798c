package accessor

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/qmuntal/gltf"
)

// Triangles is a primitive in its node's frame, as flat lists. Each vertex has three numbers in
// Positions and Normals, four in Colors and two in UVs. What the primitive lacks is nil.
type Triangles struct {
	Positions, Normals, Colors, UVs []float32
	// Indices has three for each triangle, all in range.
	Indices []uint32
}

// IsSurface reports whether a primitive is triangles, strips or fans, rather than points or lines.
func IsSurface(p *gltf.Primitive) bool {
	return p.Mode == gltf.PrimitiveTriangles || p.Mode == gltf.PrimitiveTriangleStrip || p.Mode == gltf.PrimitiveTriangleFan
}

// Triangles reads a primitive for which IsSurface holds, with the texture coordinates of one set.
func (f *File) Triangles(p *gltf.Primitive, uvSet int) (*Triangles, error) {
	if _, has := p.Attributes[gltf.POSITION]; !has {
		return nil, errors.New("a primitive has no POSITION")
	}
	in := attributes{file: f, accessors: p.Attributes, count: -1}
	t := &Triangles{
		Positions: in.read(gltf.POSITION, gltf.AccessorVec3),
		Normals:   in.read(gltf.NORMAL, gltf.AccessorVec3),
		Colors:    in.read(gltf.COLOR_0, gltf.AccessorVec4, gltf.AccessorVec3),
		UVs:       in.read("TEXCOORD_"+strconv.Itoa(uvSet), gltf.AccessorVec2),
	}
	if in.err != nil {
		return nil, in.err
	}
	if len(t.Colors) == 3*in.count {
		t.Colors = withAlpha(t.Colors)
	}
	corners, err := f.corners(p, in.count)
	if err != nil {
		return nil, err
	}
	if f.Tolerant && p.Mode == gltf.PrimitiveTriangles {
		corners = corners[:len(corners)/3*3]
	}
	t.Indices, err = triangulate(corners, p.Mode)
	return t, err
}

// Attribute reads one more attribute of a primitive or of a morph target, which must have some count. It is nil if there is none.
func (f *File) Attribute(of map[string]int, name string, count int, kind gltf.AccessorType) ([]float32, error) {
	in := attributes{file: f, accessors: of, count: count}
	values := in.read(name, kind)
	return values, in.err
}

// attributes reads accessors that must all have one count. It stops at its first error.
type attributes struct {
	file      *File
	accessors map[string]int
	count     int
	err       error
}

func (a *attributes) read(name string, types ...gltf.AccessorType) []float32 {
	index, has := a.accessors[name]
	if !has || a.err != nil {
		return nil
	}
	read := a.file.Directions
	if name == gltf.POSITION {
		read = a.file.Floats
	}
	values, width, err := read(index, types...)
	switch {
	case err != nil:
		a.err = fmt.Errorf("%s: %w", name, err)
	case a.count >= 0 && len(values) != a.count*width:
		a.err = fmt.Errorf("%s has %d elements where the other attributes have %d", name, len(values)/width, a.count)
	default:
		a.count = len(values) / width
	}
	return values
}

func withAlpha(rgb []float32) (rgba []float32) {
	for color := range slices.Chunk(rgb, 3) {
		rgba = append(rgba, color[0], color[1], color[2], 1)
	}
	return rgba
}

func (f *File) corners(p *gltf.Primitive, vertices int) ([]uint32, error) {
	if p.Indices != nil {
		return f.Indices(*p.Indices, vertices)
	}
	corners := make([]uint32, vertices)
	for i := range corners {
		corners[i] = uint32(i)
	}
	return corners, nil
}

func triangulate(corners []uint32, mode gltf.PrimitiveMode) (indices []uint32, err error) {
	if mode == gltf.PrimitiveTriangles {
		if len(corners)%3 != 0 {
			return nil, fmt.Errorf("a list of triangles has %d corners, which is no multiple of 3", len(corners))
		}
		return corners, nil
	}
	for i := 0; i+2 < len(corners); i++ {
		if mode == gltf.PrimitiveTriangleFan {
			indices = append(indices, corners[0], corners[i+1], corners[i+2])
		} else {
			indices = append(indices, corners[i], corners[i+1+i%2], corners[i+2-i%2])
		}
	}
	return indices, nil
}

// Pose is a scale, then a rotation as x, y, z, w, then a translation.
type Pose struct {
	Translation, Scale [3]float64
	Rotation           [4]float64
}

// Instances reads a node's EXT_mesh_gpu_instancing. The poses apply before the node's own transform.
// A node without the extension has none.
func (f *File) Instances(node *gltf.Node) ([]Pose, error) {
	var extension struct{ Attributes map[string]int }
	if _, err := Extension(node.Extensions, Instancing, &extension); err != nil {
		return nil, err
	}
	in := attributes{file: f, accessors: extension.Attributes, count: -1}
	translations, scales := in.read("TRANSLATION", gltf.AccessorVec3), in.read("SCALE", gltf.AccessorVec3)
	rotations := in.read("ROTATION", gltf.AccessorVec4)
	if in.err != nil {
		return nil, in.err
	}
	poses := slices.Repeat([]Pose{{Scale: gltf.DefaultScale, Rotation: gltf.DefaultRotation}}, max(in.count, 0))
	for i, value := range translations {
		poses[i/3].Translation[i%3] = float64(value)
	}
	for i, value := range scales {
		poses[i/3].Scale[i%3] = float64(value)
	}
	for i, value := range rotations {
		poses[i/4].Rotation[i%4] = float64(value)
	}
	return poses, nil
}
