package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// facet is a triangle in the world, ready to say what lies at any point of it.
type facet struct {
	triangle
	corners [3]uint32
	origin  geom.Vec3
	outward geom.Vec3
	// second and third, dotted with an offset from origin, give the weights of those corners.
	second, third geom.Vec3
	color         prefab.Color
	flat          bool
	// uvPerMetre is how fast texture coordinates change across the facet.
	uvPerMetre float64
	// perU and perV, dotted with a step, give the change of each coordinate.
	perU, perV geom.Vec3
}

func newFacet(t triangle) facet {
	mesh, place := &t.piece.Mesh, &t.actor.Transform
	a, b, c := mesh.Triangle(t.index)
	f := facet{triangle: t, corners: [3]uint32(mesh.Indices[3*t.index:]), origin: place.Point(a), color: t.actor.color(t.piece)}
	ab, ac := place.Direction(b.Sub(a)), place.Direction(c.Sub(a))
	across := ab.Cross(ac)
	area := max(across.Length(), 1e-30)
	f.outward = across.Scale(1 / area)
	f.second, f.third = ac.Cross(f.outward).Scale(1/area), f.outward.Cross(ab).Scale(1/area)
	if t.actor.mirrored {
		f.outward = f.outward.Scale(-1)
	}
	i, j, k := f.corners[0], f.corners[1], f.corners[2]
	f.flat = mesh.Normals[i] == mesh.Normals[j] && mesh.Normals[i] == mesh.Normals[k]
	if len(mesh.UVs) > 0 {
		second, third := uv(mesh, j).Sub(uv(mesh, i)), uv(mesh, k).Sub(uv(mesh, i))
		f.uvPerMetre = math.Sqrt(math.Abs(second.Cross(third)) / area)
		f.perU = f.second.Scale(second.X).Add(f.third.Scale(third.X))
		f.perV = f.second.Scale(second.Z).Add(f.third.Scale(third.Z))
	}
	return f
}

func uv(mesh *prefab.Mesh, vertex uint32) geom.Vec2 {
	return geom.Vec2{X: float64(mesh.UVs[vertex][0]), Z: float64(mesh.UVs[vertex][1])}
}

// hit is where a line of sight meets a facet.
type hit struct {
	at      geom.Vec3
	depth   float64
	weights geom.Vec3
}

func (f *facet) hit(sight ray) hit {
	depth := exact.Clamp(f.origin.Sub(sight.from).Dot(f.outward)/sight.along.Dot(f.outward), -1e7, 1e7)
	at := sight.at(depth)
	offset := at.Sub(f.origin)
	second, third := exact.Clamp(offset.Dot(f.second), 0, 1), exact.Clamp(offset.Dot(f.third), 0, 1)
	return hit{at, depth, geom.Vec3{X: 1 - second - third, Y: second, Z: third}}
}

func (h hit) blend(a, b, c float32) float32 {
	return float32(h.weights.Dot(geom.Vec3{X: float64(a), Y: float64(b), Z: float64(c)}))
}

// pigment is the colour at a hit, before light. Textures are averaged over blur metres.
func (f *facet) pigment(h hit, blur float64) prefab.Color {
	return f.color.Times(f.markings(h, footprint{width: blur}))
}

// markings is what multiplies the material's colour, and so stays when the part is repainted.
func (f *facet) markings(h hit, area footprint) prefab.Color {
	color := f.texel(f.piece.baseMap, h, area)
	if tints := f.piece.Mesh.Tints; len(tints) > 0 {
		a, b, c := &tints[f.corners[0]], &tints[f.corners[1]], &tints[f.corners[2]]
		for i := range color {
			color[i] *= h.blend(a[i], b[i], c[i])
		}
	}
	return color
}

// spot is all that lighting needs to know of a point on a surface.
type spot struct {
	hit
	*facet
	// normal is smoothed and face is flat. Both are turned towards the viewer, as is toEye.
	normal, face, toEye geom.Vec3
	markings, albedo    rgb
	// emitted is the light that the surface gives off by day and night.
	emitted rgb
	// open is the baked occlusion.
	open float64
	// roughness and metallic are set for a PBR material.
	roughness, metallic float64
}

func (f *facet) spot(sight ray, l *lens) spot {
	h, mesh := f.hit(sight), &f.piece.Mesh
	i, j, k := f.corners[0], f.corners[1], f.corners[2]
	area := f.footprint(sight, l.pixelSize(h.depth))
	s := spot{hit: h, facet: f, face: f.outward, toEye: sight.along.Unit().Scale(-1), open: 1, markings: rgbOf(f.markings(h, area))}
	s.albedo = s.markings.Times(rgbOf(f.color))
	s.normal = mesh.Normals[i]
	if !f.flat {
		s.normal = geom.Transform{X: s.normal, Y: mesh.Normals[j], Z: mesh.Normals[k]}.Direction(h.weights)
	}
	s.normal = f.actor.normals.Direction(s.normal).Unit()
	if s.face.Dot(s.toEye) < 0 {
		s.face, s.normal = s.face.Scale(-1), s.normal.Scale(-1)
	}
	if len(mesh.Shades) > 0 {
		s.open = float64(h.blend(mesh.Shades[i], mesh.Shades[j], mesh.Shades[k]))
	}
	if pbr := f.piece.Material.PBR; pbr != nil {
		s.readMaps(pbr, area)
	}
	if f.piece.Material.Surface == prefab.Emissive && s.emitted == (rgb{}) {
		s.emitted, s.albedo = s.albedo, s.albedo.Scale(0.15)
	}
	return s
}
