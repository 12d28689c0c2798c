package prefab

import (
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Sign is an upright rectangle whose text is drawn for each placement: a name board or a street number.
type Sign struct {
	Name           string
	Centre, Normal geom.Vec3
	Size           [2]float64
	Color          Color
	Storey         int
	// Texts are the weighted choices. With none, the sign shows the placement's street number.
	Texts map[string]float64 `json:",omitempty"`
	// Font is a TrueType or OpenType file. With none, the built-in font serves.
	Font store.Blob `json:",omitzero"`
}

// Transformed is the sign after t.
func (s Sign) Transformed(t geom.Transform) Sign {
	width, height := t.Direction(s.Normal.Plan().Unit().Left().Up(0)).Length(), t.Y.Length()
	s.Centre, s.Normal = t.Point(s.Centre), t.Normals().Direction(s.Normal).Unit()
	s.Size = [2]float64{float64(s.Size[0] * width), float64(s.Size[1] * height)}
	return s
}
