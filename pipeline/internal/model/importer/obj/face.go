package obj

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

func (r *reader) addFace() error {
	if err := r.chooseMaterial(); err != nil {
		return err
	}
	face := &r.face
	face.Corners, face.HasUVs, face.HasColors = face.Corners[:0], false, r.colors != nil
	form := 0
	for word := r.word(); len(word) > 0; word = r.word() {
		indices, slashes := splitCorner(word)
		if len(face.Corners) > 0 && slashes != form && len(r.text) == 0 {
			return r.fault("the corners of a face are not all written alike")
		}
		if len(face.Corners) > scene.MaxTriangles {
			return scene.TooMany("triangles", scene.MaxTriangles)
		}
		form = slashes
		if err := r.addCorner(indices); err != nil {
			return err
		}
	}
	r.unused = 0
	if len(face.Corners) < 3 {
		if len(r.text) == 0 {
			return r.fault("a face needs three corners")
		}
		r.WarnOfLines()
		return nil
	}
	r.faces.Points = r.points
	r.smoothing.add(face, r.points)
	return r.faces.Add(face)
}

// unreadable stands for an index that is no whole number.
const unreadable = math.MaxInt32

// splitCorner reads point/uv/normal. An index that is left out is zero.
func splitCorner(word []byte) (indices [3]int, slashes int) {
	sign := 1
	for _, c := range word {
		switch {
		case c-'0' <= 9 && max(indices[slashes], -indices[slashes]) <= maxValues:
			indices[slashes] = 10*indices[slashes] + sign*int(c-'0')
		case c == '/' && slashes < 2:
			slashes, sign = slashes+1, 1
		case c == '-' && indices[slashes] == 0:
			sign = -1
		default:
			return [3]int{unreadable}, slashes
		}
	}
	return indices, slashes
}

// resolve counts from 1, or back from the end. It gives -1 for an index that is out of range.
func resolve(index, count int) int {
	switch {
	case index > count || index < -count:
		return -1
	case index < 0:
		return count + index
	}
	return index - 1
}

func (r *reader) addCorner(indices [3]int) error {
	point := resolve(indices[0], len(r.points)/3)
	uv := resolve(indices[1], len(r.uvs)/2)
	normal := resolve(indices[2], len(r.normals)/3)
	// Some exporters write indices for lists that they leave out altogether.
	switch {
	case indices[0] == unreadable:
		return r.fault("a corner of a face is not written as point/uv/normal")
	case point < 0:
		return r.fault("a face names vertex %d, and there are %d before it", indices[0], len(r.points)/3)
	case uv < 0 && indices[1] != 0 && len(r.uvs) > 0:
		return r.fault("a face names texture coordinate %d, and there are %d before it", indices[1], len(r.uvs)/2)
	case normal < 0 && indices[2] != 0 && len(r.normals) > 0:
		return r.fault("a face names normal %d, and there are %d before it", indices[2], len(r.normals)/3)
	}
	corner := scene.Corner{Point: int32(point)}
	if uv >= 0 {
		corner.UV = [2]float32(r.uvs[2*uv:])
		r.face.HasUVs = true
	}
	if normal >= 0 {
		corner.Normal = [3]float32(r.normals[3*normal:])
	}
	if r.colors != nil {
		corner.Color = [4]float32(r.colors[4*point:])
	}
	r.face.Corners = append(r.face.Corners, corner)
	return nil
}

// chooseMaterial finds the node and the material of the faces that follow.
func (r *reader) chooseMaterial() error {
	if r.node != nil && r.face.Material != nil {
		return nil
	}
	if len(r.own) >= scene.MaxNodes {
		return scene.TooMany("groups and materials", scene.MaxNodes)
	}
	r.node = nil
	if r.object != "" {
		r.node = r.nodeIn(nil, r.object)
	}
	// Maya calls no group "default".
	if named := r.group != "" && r.group != "default" && r.group != r.object; named || r.node == nil {
		r.node = r.nodeIn(r.node, r.group)
	}
	key := within{r.node, r.material}
	if r.own[key] == nil {
		r.own[key] = new(scene.Material)
		r.owners[r.own[key]] = key
	}
	r.face.Material = r.own[key]
	return nil
}

// nodeIn finds or adds an object, or a group within one.
func (r *reader) nodeIn(parent *scene.Node, name string) *scene.Node {
	key := within{parent, name}
	if r.nodes[key] == nil {
		r.nodes[key] = scene.NewNode(name)
		r.nodes[key].Parent = parent
		r.Nodes = append(r.Nodes, r.nodes[key])
	}
	return r.nodes[key]
}
