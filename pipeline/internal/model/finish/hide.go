package finish

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

// maxShards is how many shards a face may be cut into before it is simply kept.
const maxShards = 256

// spaces is some convex spaces that can be searched by place.
type spaces struct {
	all []solid.Convex
	// owners holds the piece of each core.
	owners []*Piece
	tree   *solid.Tree
	found  []int
}

func newSpaces(all []solid.Convex, owners []*Piece) *spaces {
	boxes := make([]geom.Bounds, len(all))
	for i := range all {
		boxes[i] = all[i].Bounds
	}
	return &spaces{all: all, owners: owners, tree: solid.NewTree(boxes)}
}

// near lists the spaces near a box. The list lasts until the next call.
func (s *spaces) near(box geom.Bounds) []int {
	s.found = s.tree.Near(box.Grown(solid.Flush), s.found[:0])
	return s.found
}

func (w Work) cores() *spaces {
	var all []solid.Convex
	var owners []*Piece
	for i := range w.Pieces {
		for _, core := range w.Pieces[i].Cores {
			if len(core) >= 4 {
				all = append(all, solid.ConvexOf(core))
				owners = append(owners, &w.Pieces[i])
			}
		}
	}
	return newSpaces(all, owners)
}

// visible lists the faces of which any share can be seen. One that is partly hidden stays whole,
// since cutting it would add triangles.
func (w Work) visible(cores *spaces) (faces []face) {
	recesses, count := newSpaces(w.Recesses, nil), 0
	for i := range w.Pieces {
		count += len(w.Pieces[i].Faces)
	}
	faces = make([]face, 0, count)
	for i := range w.Pieces {
		piece := &w.Pieces[i]
		for j, whole := range piece.Faces {
			f := face{Face: whole, piece: piece, bounds: whole.Bounds(), left: piece.Faces[j : j+1]}
			grounded := w.Rooted && f.Normal.Y < -0.999 && math.Abs(f.bounds.Max.Y) < solid.Flush
			if !grounded && (!w.buried(f, cores) || f.reaches(recesses)) {
				faces = append(faces, f)
			}
		}
	}
	return faces
}

func (f face) reaches(recesses *spaces) bool {
	for _, i := range recesses.near(f.bounds) {
		if recesses.all[i].Meets(f.Face, 0) {
			return true
		}
	}
	return false
}

func (w Work) buried(f face, cores *spaces) bool {
	near := slices.DeleteFunc(cores.near(f.bounds), func(i int) bool { return !w.hides(cores.owners[i], f.piece) })
	// Most faces have open air before their middle, which settles it with no cutting.
	before := f.Centre().Add(f.Normal.Scale(2 * solid.Flush))
	first := slices.IndexFunc(near, func(i int) bool { return cores.all[i].Contains(before, 1.5*solid.Flush) })
	if first < 0 {
		return false
	}
	near[0], near[first] = near[first], near[0]
	left := f.left
	for _, i := range near {
		left = left.Without(cores.all[i])
		if len(left) == 0 || len(left) > maxShards {
			break
		}
	}
	return len(left) == 0
}

// hides reports whether a piece will always be there to hide what is inside it.
func (w Work) hides(outer, inner *Piece) bool {
	return outer != inner && outer.Joint == inner.Joint && (!outer.clear() || outer.Material == inner.Material) &&
		(!w.Lifts || outer.Storey <= inner.Storey)
}
