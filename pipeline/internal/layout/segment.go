package layout

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A Segment is a short length of something that runs along the ground, such as a road or a wall. A texture laid
// along it runs down the road, with its middle on the centre line, and goes on into the next segment with no seam.
type Segment struct {
	From, To geom.CrossSection
	// Metres is how far along each end lies.
	Metres [2]float64
	// Whole, if set, is the length of the whole run. It is given a whole number of repeats, so that runs join.
	Whole float64
}

// Along lays the pen's texture along a segment. Without it, the ground's lies square to the world.
func (p Pen) Along(s Segment) Pen {
	if p.material.Coated() {
		p.along = &s
	}
	return p
}

// addUVs gives texture coordinates, in metres, to the vertices of a mesh that have none yet.
func (s *Segment) addUVs(mesh *prefab.Mesh, repeat [2]float64) {
	for i := len(mesh.UVs); i < len(mesh.Positions); i++ {
		p, normal := mesh.Positions[i], mesh.Normals[i]
		share := s.share(p.Plan())
		here, along := s.From.Lerp(s.To, share), exact.Lerp(s.Metres[0], s.Metres[1], share)
		across := p.Sub(here.At).Plan().Dot(here.Right) / here.Right.Dot(here.Right)
		side := normal.Plan().Dot(here.Right.Unit())
		var u, v float64
		switch {
		case math.Abs(normal.Y) >= 0.5:
			u, v = across+float64(repeat[0]/2), -s.fitted(along, repeat[1])
		case math.Abs(side) >= 0.5:
			u, v = s.fitted(along, repeat[0])*math.Copysign(1, side), -p.Y
		default:
			u, v = across, -p.Y
		}
		mesh.UVs = append(mesh.UVs, [2]float32{float32(u), float32(v)})
	}
}

// share is 0 on the line of the first section, and 1 on that of the second.
func (s *Segment) share(p geom.Vec2) float64 {
	ahead, behind := p.Sub(s.From.At.Plan()).Dot(s.From.Forward()), s.To.At.Plan().Sub(p).Dot(s.To.Forward())
	if math.Abs(ahead+behind) < 1e-6 {
		return 0
	}
	return exact.Clamp(ahead/(ahead+behind), -1, 2)
}

func (s *Segment) fitted(along, repeat float64) float64 {
	if s.Whole == 0 {
		return along
	}
	return along * max(1, math.Round(s.Whole/repeat)) * repeat / s.Whole
}
