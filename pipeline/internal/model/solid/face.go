// Package solid makes the simple shapes that parts are drawn with, as flat convex faces around convex cores.
package solid

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Flush is how near two surfaces are when they count as one, in metres. It is just over a step of the
// position grid, on which nearer surfaces may land together.
const Flush = 0.0025

// leastArea is the area, in square metres, under which a face is a sliver that rounding left.
const leastArea = 1e-9

// Face is a flat convex polygon whose corners run anticlockwise seen from outside.
type Face struct {
	Corners []geom.Vec3
	Normal  geom.Vec3
	// Smooth holds a normal for each corner when the face belongs to a curved surface.
	Smooth []geom.Vec3
}

// Faces is a surface in the making.
type Faces []Face

// Add adds a face, leaving out repeated corners, and the whole face when it has no area.
func (fs *Faces) Add(corners ...geom.Vec3) { fs.addSmooth(corners, nil) }

func (fs *Faces) addSmooth(corners, normals []geom.Vec3) {
	face := Face{Corners: make([]geom.Vec3, 0, len(corners))}
	for i, corner := range corners {
		if step := corner.Sub(corners[(i+1)%len(corners)]); step.Dot(step) < 1e-14 {
			continue
		}
		face.Corners = append(face.Corners, corner)
		if normals != nil {
			face.Smooth = append(face.Smooth, normals[i])
		}
	}
	if across := face.across(); across.Length() > 2*leastArea {
		face.Normal = across.Unit()
		*fs = append(*fs, face)
	}
}

// across is at right angles to the face, and as long as twice its area.
func (f Face) across() (sum geom.Vec3) {
	for i := 2; i < len(f.Corners); i++ {
		sum = sum.Add(f.Corners[i-1].Sub(f.Corners[0]).Cross(f.Corners[i].Sub(f.Corners[0])))
	}
	return sum
}

// Area is in square metres.
func (f Face) Area() float64 { return float64(f.across().Length() / 2) }

// Bounds holds the face.
func (f Face) Bounds() geom.Bounds { return geom.BoundsOf(f.Corners...) }

// Centre is the mean of the corners.
func (f Face) Centre() (sum geom.Vec3) {
	for _, corner := range f.Corners {
		sum = sum.Add(corner)
	}
	return sum.Scale(1 / float64(len(f.Corners)))
}

// Plane is the plane that the face lies in.
func (f Face) Plane() Plane { return Plane{f.Normal, f.Normal.Dot(f.Corners[0])} }

// NormalAt is the shading normal of a corner.
func (f Face) NormalAt(corner int) geom.Vec3 {
	if f.Smooth != nil {
		return f.Smooth[corner]
	}
	return f.Normal
}

// Hit is how many lengths of a ray's direction lead from its start to the face, from either side.
func (f Face) Hit(from, direction geom.Vec3) (distance float64, hit bool) {
	rate := f.Normal.Dot(direction)
	if math.Abs(rate) < 1e-9 {
		return 0, false
	}
	distance = f.Normal.Dot(f.Corners[0].Sub(from)) / rate
	return distance, distance >= 0 && f.Holds(from.Add(direction.Scale(distance)))
}

// Holds reports whether a point of the face's plane is within its edges.
func (f *Face) Holds(point geom.Vec3) bool {
	previous := f.Corners[len(f.Corners)-1]
	for _, corner := range f.Corners {
		if corner.Sub(previous).Cross(point.Sub(previous)).Dot(f.Normal) < -1e-9 {
			return false
		}
		previous = corner
	}
	return true
}

// Bounds holds every face.
func (fs Faces) Bounds() geom.Bounds {
	bounds := geom.NoBounds()
	for _, face := range fs {
		bounds = bounds.Union(face.Bounds())
	}
	return bounds
}

// Corners counts the corners of all the faces.
func (fs Faces) Corners() (count int) {
	for i := range fs {
		count += len(fs[i].Corners)
	}
	return count
}

// Triangles counts the triangles that the faces become.
func (fs Faces) Triangles() int { return fs.Corners() - 2*len(fs) }

// Top is the height of the highest face over a point of the plan.
func (fs Faces) Top(p geom.Vec2) (height float64, found bool) {
	for _, face := range fs {
		if face.Normal.Y < 1e-6 {
			continue
		}
		y := (face.Normal.Dot(face.Corners[0]) - face.Normal.Plan().Dot(p)) / face.Normal.Y
		if _, hit := face.Hit(p.Up(y+1), geom.Vec3{Y: -1}); hit && (!found || y > height) {
			height, found = y, true
		}
	}
	return height, found
}

// Transformed is a moved copy, which still faces outwards when t mirrors.
func (fs Faces) Transformed(t geom.Transform) Faces {
	moved, corners := make(Faces, len(fs)), make([]geom.Vec3, fs.Corners())
	normals, mirrored := t.Normals(), t.Determinant() < 0
	for i, face := range fs {
		count := len(face.Corners)
		moved[i] = Face{Corners: corners[:count:count], Normal: normals.Direction(face.Normal).Unit()}
		corners = corners[count:]
		if face.Smooth != nil {
			moved[i].Smooth = make([]geom.Vec3, count)
		}
		for from := range count {
			to := from
			if mirrored {
				to = count - 1 - from
			}
			moved[i].Corners[to] = t.Point(face.Corners[from])
			if face.Smooth != nil {
				moved[i].Smooth[to] = normals.Direction(face.Smooth[from]).Unit()
			}
		}
	}
	return moved
}

// Reversed is the faces as seen from their other side.
func (fs Faces) Reversed() (turned Faces) {
	for _, face := range fs {
		corners, normals := slices.Clone(face.Corners), slices.Clone(face.Smooth)
		slices.Reverse(corners)
		slices.Reverse(normals)
		for i := range normals {
			normals[i] = normals[i].Scale(-1)
		}
		turned.addSmooth(corners, normals)
	}
	return turned
}

// AddTo adds the face's triangles to a mesh, and says how many vertices that took.
func (f Face) AddTo(mesh *prefab.Mesh) int {
	first := len(mesh.Positions)
	mesh.Face(f.Corners...)
	copy(mesh.Normals[first:], f.Smooth)
	return len(mesh.Positions) - first
}

// FacesOf makes a face of each triangle of a mesh.
func FacesOf(mesh *prefab.Mesh) (faces Faces) {
	for i := range mesh.Triangles() {
		a, b, c := mesh.Triangle(i)
		at := mesh.Indices[3*i:]
		faces.addSmooth([]geom.Vec3{a, b, c}, []geom.Vec3{mesh.Normals[at[0]], mesh.Normals[at[1]], mesh.Normals[at[2]]})
	}
	return faces
}
