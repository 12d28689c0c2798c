package terrain

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Patch is an area of the ground in another material, such as a park.
type Patch struct {
	Area     geom.Polygon
	Material string
	Rank     int
}

// A patch of a lower rank shows over one of a higher. Most have the rank zero.
const OverAll, UnderAll = -1, 1

// patch is a Patch with its material found.
type patch struct {
	Area     geom.Polygon
	Material prefab.Material
	rank     int
}

// Inlay cuts patches into a layout's terrain, since a sheet laid over it would flicker from afar.
// Where patches of one rank overlap, the earlier shows.
func Inlay(c *project.Context, l *layout.Layout, patches []Patch, where source.Where) error {
	g, drawn := l.Ground.(*ground)
	if !drawn {
		return nil
	}
	for _, p := range patches {
		material, err := kit.Material(c, p.Material, where)
		if err != nil {
			return err
		}
		g.patchesByPlace.Add(p.Area.Outline.Bounds(), len(g.patches))
		g.patches = append(g.patches, patch{p.Area, material, p.Rank})
	}
	return nil
}

// patchesIn clips the patches to a cell.
func (g *ground) patchesIn(lo, hi geom.Vec2) (clipped []patch) {
	var near []int
	square := geom.Rectangle(lo, hi)
	g.patchesByPlace.Near(square.Bounds(), func(i int) { near = append(near, i) })
	slices.SortFunc(near, func(a, b int) int { return cmp.Or(g.patches[a].rank-g.patches[b].rank, a-b) })
	for _, i := range slices.Compact(near) {
		for _, piece := range g.patches[i].Area.ClipTo(square) {
			clipped = append(clipped, patch{Area: piece, Material: g.patches[i].Material})
		}
	}
	return clipped
}

// underlayDepth is how far under a cut triangle its whole copy lies. Rounding opens hairline cracks
// between the pieces, and the copy keeps the sky from showing through them.
const underlayDepth = 0.15

// inlaid is the ground with the cell's patches cut into it, as one part for each material.
func (s *surface) inlaid(whole prefab.Part, underlay bool) []prefab.Part {
	if len(s.Patches) == 0 {
		return []prefab.Part{whole}
	}
	if len(s.Heights) == 1 && len(s.carved) == 0 && s.tints == nil {
		c := s.corners(s.whole())
		whole.Mesh = prefab.Mesh{}
		whole.Mesh.Face(s.point(c[0]), s.point(c[1]), s.point(c[2]), s.point(c[3]))
	}
	parts := []prefab.Part{{Name: whole.Name, Material: whole.Material}}
	var stamps []stamp
	for _, p := range s.Patches {
		part := slices.IndexFunc(parts[1:], func(part prefab.Part) bool { return part.Material == p.Material }) + 1
		if part == 0 {
			part, parts = len(parts), append(parts, prefab.Part{Name: whole.Name, Material: p.Material})
		}
		stamps = append(stamps, stampsOf(p.Area, part)...)
	}
	for i := range whole.Mesh.Triangles() {
		inlayTriangle(parts, &whole.Mesh, i, stamps, underlay)
	}
	return slices.DeleteFunc(parts, func(part prefab.Part) bool { return part.Mesh.Triangles() == 0 })
}

// stamp is a convex piece of a patch, and the part that takes the ground under it.
type stamp struct {
	geom.Region
	bounds geom.Bounds
	part   int
}

func stampsOf(area geom.Polygon, part int) (stamps []stamp) {
	for _, piece := range convexPieces(area) {
		bounds := piece.Bounds()
		bounds.Min.Y, bounds.Max.Y = -layout.MaxExtent, layout.MaxExtent
		stamps = append(stamps, stamp{geom.Column(piece), bounds, part})
	}
	return stamps
}

func convexPieces(area geom.Polygon) (pieces []geom.Ring) {
	if len(area.Holes) == 0 && area.Outline.Convex() {
		return []geom.Ring{area.Outline}
	}
	for _, t := range geom.Triangulate(area) {
		pieces = append(pieces, t[:])
	}
	return pieces
}

func inlayTriangle(parts []prefab.Part, from *prefab.Mesh, triangle int, stamps []stamp, underlay bool) {
	// A piece smaller than this is only rounding along a shared edge.
	const least = 1e-6
	a, b, c := from.Triangle(triangle)
	bounds := geom.BoundsOf(a, b, c)
	left, cut := [][]geom.Vec3{{a, b, c}}, false
	for _, s := range stamps {
		if !s.bounds.Touches(bounds) {
			continue
		}
		var next [][]geom.Vec3
		for _, face := range left {
			if under := s.Clip(face); planArea(under) > least {
				addPiece(&parts[s.part].Mesh, under, from, triangle, false)
				next, cut = append(next, s.Carve(face)...), true
			} else if planArea(face) > least {
				next = append(next, face)
			}
		}
		left = next
	}
	if cut && underlay {
		down := geom.Vec3{Y: -underlayDepth}
		left = append(left, []geom.Vec3{a.Add(down), b.Add(down), c.Add(down)})
	}
	for _, face := range left {
		if planArea(face) > least {
			addPiece(&parts[0].Mesh, face, from, triangle, from.Tints != nil)
		}
	}
}

// addPiece adds a convex piece of a triangle, lit and perhaps coloured as that triangle was.
func addPiece(to *prefab.Mesh, face []geom.Vec3, from *prefab.Mesh, triangle int, tinted bool) {
	corners, first := from.Indices[3*triangle:3*triangle+3], uint32(len(to.Positions))
	for i, p := range face {
		var normal geom.Vec3
		var tint prefab.Color
		for k, share := range sharesOf(p, from, triangle) {
			corner := corners[k]
			normal = normal.Add(from.Normals[corner].Scale(share))
			for channel := 0; tinted && channel < len(tint); channel++ {
				tint[channel] += float32(from.Tints[corner][channel] * float32(share))
			}
		}
		to.Positions = append(to.Positions, p)
		to.Normals = append(to.Normals, normal.Unit())
		if tinted {
			to.Tints = append(to.Tints, tint)
		}
		if i >= 2 {
			to.Indices = append(to.Indices, first, first+uint32(i-1), first+uint32(i))
		}
	}
}

// sharesOf gives the weight of each corner of a triangle at a point.
func sharesOf(p geom.Vec3, mesh *prefab.Mesh, triangle int) (shares [3]float64) {
	a, b, c := mesh.Triangle(triangle)
	corners := []geom.Vec3{a, b, c}
	area := geom.PlanOf(corners).Area()
	for k := range shares {
		shares[k] = geom.PlanOf([]geom.Vec3{p, corners[(k+1)%3], corners[(k+2)%3]}).Area() / area
	}
	return shares
}
