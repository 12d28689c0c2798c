// Package finish turns overlapping pieces into a prefab's parts. It removes the faces that nobody can
// see, cuts away coplanar overlaps that would flicker, and bakes ambient occlusion.
package finish

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Look is a material, and the paint group that may replace its colour.
type Look struct {
	Material prefab.Material
	Paint    string `json:",omitempty"`
}

// Or is the look itself, or another when it has no material.
func (l Look) Or(other Look) Look {
	if l.Material.Name == "" {
		l.Material, l.Paint = other.Material, cmp.Or(l.Paint, other.Paint)
	}
	return l
}

// Label is what a piece shares with the others of its part.
type Label struct {
	Name string
	Look
	Storey int    `json:",omitempty"`
	Joint  string `json:",omitempty"`
}

// Piece is some faces that do not overlap one another, and the cores that hide what is inside them.
type Piece struct {
	Label
	solid.Body
	// Tint multiplies the material's colour, unless it is zero.
	Tint prefab.Color
	// Shade is the occlusion of a piece too small to be worth tracing, which then casts none.
	// Zero asks for tracing.
	Shade float32
	// Panel is an upright rectangle that holds the faces: its lower left and upper right corners.
	// Only its corners are traced, so that a wall shades alike with a window in it and without.
	Panel *[2]geom.Vec3
}

// Work is a form of a prefab, before finishing.
type Work struct {
	Pieces []Piece
	// Recesses are hollows in the cores, such as a window's. What reaches into one stays.
	Recesses []solid.Convex
	// Rooted drops the faces that lie on the ground, for something that is never knocked over.
	Rooted bool
	// Lifts keeps whatever shows when upper storeys are lifted off.
	Lifts bool
}

// face is one face of a piece, and what is left of it.
type face struct {
	solid.Face
	piece  *Piece
	bounds geom.Bounds
	left   solid.Faces
}

// Parts finishes the work. Pieces with one label become one part.
func (w Work) Parts() []prefab.Part {
	cores := w.cores()
	faces := w.visible(cores)
	boxes := make([]geom.Bounds, len(faces))
	for i := range faces {
		boxes[i] = faces[i].bounds
	}
	cutOverlaps(faces, solid.NewTree(boxes))
	return merge(faces, newShader(faces, cores))
}

func merge(faces []face, shader *shader) (parts []prefab.Part) {
	places := map[Label]int{}
	var groups [][]*face
	placeOf := func(label Label) int {
		place, found := places[label]
		if !found {
			place = len(groups)
			places[label] = place
			groups = append(groups, nil)
		}
		return place
	}
	// The faces of a piece come together, and a label is slow to hash.
	var last *Piece
	var place int
	for i := range faces {
		f := &faces[i]
		if len(f.left) == 0 {
			continue
		}
		if f.piece != last {
			last, place = f.piece, placeOf(f.piece.Label)
		}
		groups[place] = append(groups[place], f)
	}
	for _, group := range groups {
		label := group[0].piece.Label
		parts = append(parts, prefab.Part{Name: label.Name, Material: label.Material, Paint: label.Paint, Storey: label.Storey, Joint: label.Joint, Mesh: meshOf(group, shader)})
	}
	return parts
}

func meshOf(faces []*face, shader *shader) prefab.Mesh {
	corners, triangles := 0, 0
	for _, f := range faces {
		corners += f.left.Corners()
		triangles += f.left.Triangles()
	}
	mesh := prefab.Mesh{
		Positions: make([]geom.Vec3, 0, corners), Normals: make([]geom.Vec3, 0, corners),
		Shades: make([]float32, 0, corners), Indices: make([]uint32, 0, 3*triangles),
	}
	for _, f := range faces {
		for _, left := range f.left {
			addFace(&mesh, left, f.piece, shader)
		}
	}
	return mesh
}

func addFace(mesh *prefab.Mesh, f solid.Face, piece *Piece, shader *shader) {
	white, had := prefab.Color{1, 1, 1, 1}, len(mesh.Positions)
	added := f.AddTo(mesh)
	for corner := range added {
		mesh.Shades = append(mesh.Shades, shader.at(piece, f, corner))
	}
	if piece.Tint != (prefab.Color{}) || len(mesh.Tints) > 0 {
		mesh.Tints = append(mesh.Tints, slices.Repeat([]prefab.Color{white}, had-len(mesh.Tints))...)
		mesh.Tints = append(mesh.Tints, slices.Repeat([]prefab.Color{cmp.Or(piece.Tint, white)}, added)...)
	}
}

// clear reports whether things can be seen through the piece.
func (p *Piece) clear() bool {
	return p.Material.Color[3] < 1 || p.Material.Coat.Cutout || p.Material.Surface == prefab.Glass || p.Material.Surface == prefab.Water
}
