package finish

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// strength is how dark a vertex would be with something pressed against every ray.
	strength = 0.85
	darkest  = 0.4
	// crease is the occlusion of a vertex that is buried in another piece, where the two must meet.
	crease = 0.35
	// lift is how far off its surface a vertex is sampled.
	lift = 0.02
	// maxBlockers is how many faces one vertex is traced against. It bounds the cost of a dense heap.
	maxBlockers = 400
)

// rays are spread evenly over a disc and lifted onto the hemisphere about +Z, which weights them by
// the cosine. The second half mirrors the first, so that left and right shade alike.
var rays = func() (rays [24]geom.Vec3) {
	half := len(rays) / 2
	for i := range half {
		share := (float64(i) + 0.5) / float64(half)
		sin, cos := exact.SinCosDegrees(math.Mod(float64(float64(i)*68.754)+20, 180))
		radius := math.Sqrt(share)
		rays[i] = geom.Vec3{X: float64(radius * sin), Y: float64(radius * cos), Z: math.Sqrt(1 - share)}
		rays[half+i] = geom.Vec3{X: -rays[i].X, Y: rays[i].Y, Z: rays[i].Z}
	}
	return rays
}()

// spot is a place on a surface, to the millimetre, with the way that the surface looks there.
type spot struct {
	at     [3]int32
	normal [3]int8
}

func spotOf(at, normal geom.Vec3) (s spot) {
	for i, n := range normal.Array() {
		s.at[i], s.normal[i] = int32(exact.Clamp(math.Round(at.Array()[i]*1000), -2e9, 2e9)), int8(math.Round(n*50))
	}
	return s
}

// sample is the occlusion that the vertices of one spot share.
type sample struct {
	// inwards sums a step into each face that has the spot for a corner. At the edge of a surface it
	// moves the sample out of the crease, which would otherwise darken the whole face. Elsewhere it cancels.
	inwards geom.Vec3
	faces   int
	shade   float32
}

// shader traces occlusion against a form's own faces and the ground plane.
type shader struct {
	blockers []solid.Face
	tree     *solid.Tree
	cores    *spaces
	// reach is the distance beyond which nothing darkens a vertex.
	reach   float64
	samples map[spot]*sample
	found   []int
	panel   shadedPanel
}

func traced(p *Piece) bool {
	return p.Shade == 0 && p.Joint == "" && p.Material.Surface != prefab.Emissive
}

func newShader(faces []face, cores *spaces) *shader {
	s := &shader{cores: cores, samples: map[spot]*sample{}, blockers: make([]solid.Face, 0, len(faces))}
	boxes := make([]geom.Bounds, 0, len(faces))
	whole := geom.NoBounds()
	for _, f := range faces {
		if traced(f.piece) {
			s.blockers = append(s.blockers, f.Face)
			boxes = append(boxes, f.bounds)
			whole = whole.Union(f.bounds)
		}
	}
	s.tree = solid.NewTree(boxes)
	s.reach = exact.Clamp(0.25*whole.Size().Length(), 0.2, 2.5)
	var last *Piece
	for _, f := range faces {
		switch {
		case !traced(f.piece):
		case f.piece.Panel == nil:
			for _, left := range f.left {
				s.note(left)
			}
		case f.piece != last:
			s.note(panelOf(f.piece, f.Normal))
		}
		last = f.piece
	}
	return s
}

func panelOf(p *Piece, normal geom.Vec3) solid.Face {
	low, high := p.Panel[0], p.Panel[1]
	return solid.Face{Corners: []geom.Vec3{low, high.Plan().Up(low.Y), high, low.Plan().Up(high.Y)}, Normal: normal}
}

func (s *shader) note(f solid.Face) {
	for i, corner := range f.Corners {
		key := spotOf(corner, f.NormalAt(i))
		noted := s.samples[key]
		if noted == nil {
			noted = &sample{}
			s.samples[key] = noted
		}
		noted.faces++
		for _, step := range []int{1, len(f.Corners) - 1} {
			edge := f.Corners[(i+step)%len(f.Corners)].Sub(corner)
			noted.inwards = noted.inwards.Add(edge.Unit().Scale(min(0.15*s.reach, 0.2*edge.Length())))
		}
	}
}

// at is the shade of a corner of a piece's face.
func (s *shader) at(p *Piece, f solid.Face, corner int) float32 {
	switch {
	case p.Shade > 0:
		return p.Shade
	case !traced(p):
		return 1
	case p.Panel == nil:
		return s.shade(f.Corners[corner], f.NormalAt(corner))
	}
	low, high := p.Panel[0], p.Panel[1]
	_, along := geom.Nearest(low.Plan(), high.Plan(), f.Corners[corner].Plan())
	rows := s.cornersOf(p, f.Normal)
	foot, top := exact.Lerp(rows[0][0], rows[0][1], along), exact.Lerp(rows[1][0], rows[1][1], along)
	return float32(exact.Lerp(foot, top, exact.Clamp((f.Corners[corner].Y-low.Y)/(high.Y-low.Y), 0, 1)))
}

// shadedPanel is the shades of a panel's corners: the lower row, and then the upper.
type shadedPanel struct {
	piece  *Piece
	normal geom.Vec3
	rows   [2][2]float64
}

// cornersOf remembers the last panel, since all its faces come together.
func (s *shader) cornersOf(p *Piece, normal geom.Vec3) *[2][2]float64 {
	if s.panel.piece != p || s.panel.normal != normal {
		s.panel = shadedPanel{piece: p, normal: normal}
		for row, height := range p.Panel {
			for column, end := range p.Panel {
				s.panel.rows[row][column] = float64(s.shade(end.Plan().Up(height.Y), normal))
			}
		}
	}
	return &s.panel.rows
}

func (s *shader) shade(at, normal geom.Vec3) float32 {
	noted := s.samples[spotOf(at, normal)]
	if noted == nil {
		noted = &sample{faces: 1}
	}
	if noted.shade == 0 {
		from := at.Add(noted.inwards.Scale(1 / float64(noted.faces))).Add(normal.Scale(lift))
		noted.shade = float32(max(darkest, 1-float64(strength*s.occlusion(from, normal))))
	}
	return noted.shade
}

// occlusion is the share of the sky that is blocked, with near things counting for most.
func (s *shader) occlusion(from, normal geom.Vec3) float64 {
	for _, i := range s.cores.near(geom.Bounds{Min: from, Max: from}) {
		if !s.cores.owners[i].clear() && s.cores.all[i].Contains(from, -solid.Flush) {
			return crease
		}
	}
	blockers := s.facing(from, normal)
	side := geom.Vec3{Y: 1}.Cross(normal).Unit()
	if math.Abs(normal.Y) > 0.999 {
		side = geom.Vec3{X: 1}
	}
	frame := geom.Transform{X: side, Y: normal.Cross(side), Z: normal}
	var directions [len(rays)]geom.Vec3
	var nearest [len(rays)]float64
	for r, ray := range rays {
		directions[r], nearest[r] = frame.Direction(ray), s.reach
		if down := -directions[r].Y; down > 0 && from.Y > -2*lift {
			nearest[r] = min(s.reach, max(from.Y, 0)/down)
		}
	}
	for _, i := range blockers {
		blocker := &s.blockers[i]
		height := blocker.Plane().Height(from)
		for r := range directions {
			// The ray must reach the plane before what it has already met.
			if rate := -blocker.Normal.Dot(directions[r]); height < float64(rate*nearest[r]) && blocker.Holds(from.Add(directions[r].Scale(height/rate))) {
				nearest[r] = height / rate
			}
		}
	}
	sum := 0.0
	for _, distance := range nearest {
		sum += 1 - distance/s.reach
	}
	return sum / float64(len(rays))
}

// facing lists the faces within reach that a point can see and that look back at it. For most points there are none.
func (s *shader) facing(from, normal geom.Vec3) []int {
	s.found = s.found[:0]
	horizon := solid.Plane{Normal: normal, Offset: normal.Dot(from)}
	s.tree.Before(geom.Bounds{Min: from, Max: from}.Grown(s.reach), horizon, func(i int) bool {
		if s.blockers[i].Plane().Height(from) > 0 {
			if _, high := horizon.Span(s.blockers[i]); high > 0 {
				s.found = append(s.found, i)
			}
		}
		return len(s.found) < maxBlockers
	})
	return s.found
}
