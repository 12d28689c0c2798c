package finish

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

// cutOverlaps leaves one face wherever several lie in a plane and look the same way. The smaller
// one stays, since it is the stripe or the plate that was laid on the larger.
func cutOverlaps(faces []face, tree *solid.Tree) {
	areas := make([]float64, len(faces))
	for i := range faces {
		// Rounding makes a tie of equal faces, whatever order their corners were summed in.
		areas[i] = math.Round(faces[i].Area() * 1e6)
	}
	var found []int
	for i := range faces {
		f := &faces[i]
		found = tree.Near(f.bounds.Grown(solid.Flush), found[:0])
		for _, j := range found {
			if wins := areas[j] < areas[i] || (areas[j] == areas[i] && j < i); wins && f.flushWith(&faces[j]) && !faces[j].Clears(f.Face) {
				f.left = f.left.Without(solid.Column(faces[j].Face))
			}
		}
	}
}

func (f *face) flushWith(smaller *face) bool {
	if f.piece == smaller.piece || f.Normal.Dot(smaller.Normal) < 0.9999 || f.piece.Joint != smaller.piece.Joint {
		return false
	}
	low, high := f.Plane().Span(smaller.Face)
	return low > -solid.Flush && high < solid.Flush
}
