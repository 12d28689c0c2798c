package terrain

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A tolerance says how far a mesh may stray from the samples: in height, in height under a road, and in colour.
type tolerance struct{ height, covered, color float64 }

// Roads lie at least 5 cm above the ground, so neither form can rise through one.
var (
	nearTolerance = tolerance{0.02, 0.02, 0.03}
	farTolerance  = tolerance{1, 0.04, 0.3}
)

// surface meshes a cell's ground. It merges squares wherever they are nearly flat, but keeps every sample
// on the cell's border in both forms, so that any two neighbours meet exactly.
type surface struct {
	*cellParams
	// material is that of the biome that covers most of the cell.
	material prefab.Material
	// tints is empty when the ground has one material.
	tints []prefab.Color
	// borders is set when the near form keeps its biomes apart.
	borders *borders
	// carved lists the squares that a tunnel breaks through.
	carved []hole
}

type hole struct {
	block
	remains [][]geom.Vec3
}

func newSurface(p *cellParams) *surface {
	s := &surface{cellParams: p, material: p.Biomes[0].Material}
	if len(p.Biomes) > 1 {
		s.tints = make([]prefab.Color, len(p.X)*len(p.Z))
		shown := make([]int, len(p.Biomes))
		for i := range p.samples(p.whole()) {
			var top int
			s.tints[i], top = blend(p.Biomes, p.point(i), p.normal(i))
			shown[top]++
		}
		// The surface stays that of the first biome, so that the ground is lit alike across cell borders.
		s.material.Name = p.Biomes[slices.Index(shown, slices.Max(shown))].Material.Name
		s.material.Color, s.material.Coat = prefab.Color{1, 1, 1, 1}, prefab.Coat{}
		if p.Detailed || slices.ContainsFunc(p.Biomes, func(b biome) bool { return b.Material.Coated() }) {
			s.borders = newBorders(p)
		}
	}
	if len(p.Hollows) > 0 {
		s.findHoles()
	}
	return s
}

func (s *surface) findHoles() {
	all := s.whole()
	for row := all.north; row < all.south; row++ {
		for column := all.west; column < all.east; column++ {
			square := block{column, row, column + 1, row + 1}
			c := s.corners(square)
			faces := [][]geom.Vec3{{s.point(c[0]), s.point(c[1]), s.point(c[2])}, {s.point(c[0]), s.point(c[2]), s.point(c[3])}}
			if remains, cut := s.carve(faces); cut {
				s.carved = append(s.carved, hole{square, remains})
			}
		}
	}
}

// carve takes the cell's tunnels out of some faces.
func (p *cellParams) carve(faces [][]geom.Vec3) (remains [][]geom.Vec3, cut bool) {
	for _, hollow := range p.Hollows {
		if !slices.ContainsFunc(faces, func(face []geom.Vec3) bool { return hollow.Clip(face) != nil }) {
			continue
		}
		var next [][]geom.Vec3
		for _, face := range faces {
			next = append(next, hollow.Carve(face)...)
		}
		faces, cut = next, true
	}
	return faces, cut
}

// plain reports whether a block can be drawn from its outline alone.
func (s *surface) plain(b block, t tolerance) bool {
	if slices.ContainsFunc(s.carved, func(h hole) bool {
		return h.west < b.east && h.east > b.west && h.north < b.south && h.south > b.north
	}) {
		return false
	}
	if len(s.Heights) == 1 {
		return true
	}
	// A tunnel may lie just under the ground, as a road lies just over it.
	if len(s.Hollows) > 0 || s.covers(b) {
		t.height = t.covered
	}
	if s.divides(t) && s.borders.cross(s.cellParams, b) {
		return false
	}
	for channel := 0; channel < 3 && s.tints != nil && !s.divides(t); channel++ {
		if !s.planar(b, t.color, func(i int) float64 { return float64(s.tints[i][channel]) }) {
			return false
		}
	}
	return s.planar(b, t.height, func(i int) float64 { return metres(s.Heights[i]) })
}

func (s *surface) covers(b block) bool {
	for i := range s.samples(b) {
		if s.Covered != nil && s.Covered[i] == 1 {
			return true
		}
	}
	return false
}

// divides reports whether a form has a part for each biome.
func (s *surface) divides(t tolerance) bool { return s.borders != nil && t == nearTolerance }

// parts is the ground in one form, with its patches.
func (s *surface) parts(t tolerance) (parts []prefab.Part) {
	m := s.mesh(t)
	wholes := []prefab.Part{{Name: "ground", Material: s.material, Mesh: m.mesh}}
	if s.divides(t) {
		wholes = s.borders.divide(&m.mesh, m.likes)
	}
	for _, whole := range wholes {
		parts = append(parts, s.inlaid(whole, t == nearTolerance)...)
	}
	return parts
}

func (s *surface) mesh(t tolerance) *mesher {
	blocks := s.whole().divide(func(b block) bool { return s.plain(b, t) })
	kept := make([]bool, len(s.X)*len(s.Z))
	for _, i := range s.perimeter(s.whole()) {
		kept[i] = true
	}
	for _, b := range blocks {
		for _, i := range s.corners(b) {
			kept[i] = true
		}
	}
	m := mesher{surface: s, numbers: make([]uint32, len(kept))}
	for _, b := range blocks {
		if at := slices.IndexFunc(s.carved, func(h hole) bool { return h.block == b }); at >= 0 {
			m.scraps(s.carved[at])
			continue
		}
		m.fill(b, slices.DeleteFunc(s.perimeter(b), func(i int) bool { return !kept[i] }))
	}
	return &m
}

// A mesher shares each sample's vertex between its triangles.
type mesher struct {
	*surface
	mesh prefab.Mesh
	// numbers holds one more than each sample's vertex, or zero while it has none.
	numbers []uint32
	// likes holds the sample that each vertex is like.
	likes []int
}

// add makes a vertex that is lit and coloured like a sample.
func (m *mesher) add(at geom.Vec3, like int) uint32 {
	m.mesh.Positions, m.mesh.Normals = append(m.mesh.Positions, at), append(m.mesh.Normals, m.normal(like))
	m.likes = append(m.likes, like)
	if m.tints != nil {
		m.mesh.Tints = append(m.mesh.Tints, m.tints[like])
	}
	return uint32(len(m.mesh.Positions) - 1)
}

func (m *mesher) triangle(samples ...int) {
	for _, i := range samples {
		if m.numbers[i] == 0 {
			m.numbers[i] = m.add(m.point(i), i) + 1
		}
		m.mesh.Indices = append(m.mesh.Indices, m.numbers[i]-1)
	}
}

// fill covers a block with triangles that use every sample of its ring, so that it leaves no crack
// beside smaller blocks. It zips the two ways from the north-west corner to the south-east one together.
func (m *mesher) fill(b block, ring []int) {
	corners := m.corners(b)
	start, end := slices.Index(ring, corners[1]), corners[3]
	at := func(n int) int { return ring[(start+n+len(ring))%len(ring)] }
	progress := func(i int) int { return i%len(m.X) + i/len(m.X) }
	left, right := 1, -1
	m.triangle(at(right), at(0), at(left))
	for at(left+1) != end || at(right-1) != end {
		if at(right-1) == end || at(left+1) != end && progress(at(left+1)) <= progress(at(right-1)) {
			m.triangle(at(right), at(left), at(left+1))
			left++
		} else {
			m.triangle(at(right), at(left), at(right-1))
			right--
		}
	}
	m.triangle(at(right), at(left), end)
}

func (m *mesher) scraps(h hole) {
	for _, face := range h.remains {
		first := uint32(len(m.mesh.Positions))
		for i, p := range face {
			if vertex := m.add(p, m.index(h.west, h.north)); i >= 2 {
				m.mesh.Indices = append(m.mesh.Indices, first, vertex-1, vertex)
			}
		}
	}
}
