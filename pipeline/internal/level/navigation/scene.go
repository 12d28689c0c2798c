package navigation

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A scene is a tile's colliders, ready to be drawn into the columns of its patches.
type scene struct {
	lumps   []lump
	fields  []wire.Collider
	liquids []collide.Triangle
}

// A lump is a convex solid, or one triangle of a mesh.
type lump struct {
	bounds collide.Bounds
	plan   geom.Ring
	// Its top is the lowest of the roofs, and its bottom the highest of the bases.
	roofs, bases []slope
	area         area
}

// A slope is a plane that is not upright. Its height is base + rise · p.
type slope struct {
	base float64
	rise geom.Vec2
	// steepness is the rise over run that a walker meets on it.
	steepness float64
}

func (s *scene) add(share wire.Fixtures) {
	for i := range share.Colliders {
		c := &share.Colliders[i]
		if c.Heightfield != nil {
			s.fields = append(s.fields, *c)
		} else if body := collide.BodyOf(*c); len(body.Faces) > 0 {
			s.lumps = append(s.lumps, lumpOf(body, areaOf(c, c.Material)))
		}
		for k := range c.Triangles {
			if t := collide.MeshTriangle(c, k); t.Normal() != (collide.Vector{}) {
				s.lumps = append(s.lumps, sheetOf(t, areaOf(c, c.Material)))
			}
		}
	}
	for _, liquid := range share.Liquids {
		for k := range liquid.Triangles {
			s.liquids = append(s.liquids, collide.MeshTriangle(&liquid, k))
		}
	}
}

func lumpOf(body collide.Body, of area) lump {
	var corners []geom.Vec2
	for _, face := range body.Faces {
		corners = append(corners, geom.V3(face[0]).Plan(), geom.V3(face[1]).Plan(), geom.V3(face[2]).Plan())
	}
	l := lump{bounds: body.Bounds(), plan: geom.Hull(corners), area: of}
	for _, plane := range body.Convex {
		// The plan stands in for the upright sides.
		normal := geom.V3(plane.Normal)
		if math.Abs(normal.Y) < 1e-3 {
			continue
		}
		rise := normal.Plan().Scale(-1 / normal.Y)
		s := slope{plane.Offset / normal.Y, rise, rise.Length()}
		if normal.Y > 0 {
			l.roofs = append(l.roofs, s)
		} else {
			l.bases = append(l.bases, s)
		}
	}
	return l
}

// sheetOf is a triangle as a solid with no thickness. The planes of its edges bound one that stands upright.
func sheetOf(t collide.Triangle, of area) lump {
	normal := t.Normal()
	planes := collide.Convex{}
	add := func(outwards, through collide.Vector) {
		planes = append(planes, collide.Plane{Normal: outwards, Offset: collide.Dot(outwards, through)})
	}
	add(normal, t[0])
	add(collide.Sub(collide.Vector{}, normal), t[0])
	for i, from := range t {
		add(collide.Unit(collide.Cross(collide.Sub(t[(i+1)%3], from), normal)), from)
	}
	l := lumpOf(collide.Body{Convex: planes, Faces: []collide.Triangle{t}}, of)
	for i := range l.roofs {
		l.roofs[i].steepness = exact.Hypot(normal[0], normal[2]) / math.Abs(normal[1])
	}
	return l
}

func (s *scene) draw(p *patch) {
	for i := range s.fields {
		p.drawField(&s.fields[i])
	}
	for i := 0; i < len(s.lumps) && p.ctx.Err() == nil; i++ {
		if p.touches(s.lumps[i].bounds) {
			p.drawLump(&s.lumps[i])
		}
	}
	for _, t := range s.liquids {
		p.drawLiquid(t)
	}
}

// drawLump fills every column that the lump reaches into at all, so that no wall is too thin to stop a walker.
func (p *patch) drawLump(l *lump) {
	north, south := p.span(l.bounds.Min[2], l.bounds.Max[2], p.north, p.depth)
	half := float64(p.column / 2)
	// over is a slope's height at the middle of a column, and how much more or less it is at the corners.
	over := func(s *slope, middle geom.Vec2) (height, spread float64) {
		return s.base + s.rise.Dot(middle), float64((math.Abs(s.rise.X) + math.Abs(s.rise.Z)) * half)
	}
	for z := north; z <= south; z++ {
		row := p.middle(0, z).Z
		from, to := acrossRow(l.plan, row-half, row+half)
		if from > to {
			continue
		}
		west, east := p.span(from, to, p.west, p.width)
		for x := west; x <= east; x++ {
			middle := p.middle(x, z)
			top, bottom, steepness := math.Inf(1), l.bounds.Min[1], math.Inf(1)
			for i := range l.roofs {
				if height, spread := over(&l.roofs[i], middle); height+spread < top {
					top, steepness = height+spread, l.roofs[i].steepness
				}
			}
			for i := range l.bases {
				if height, spread := over(&l.bases[i], middle); height-spread > bottom {
					bottom = height - spread
				}
			}
			if top > l.bounds.Max[1] {
				top = l.bounds.Max[1]
			}
			if top > bottom-1e-6 {
				p.fill(p.index(x, z), newSolid(bottom, top, steepness <= p.steepest, l.area))
			}
		}
	}
}

func newSolid(bottom, top float64, flat bool, of area) solid {
	s := solid{bottom: centimetres(bottom), top: centimetres(top), tread: dry, area: of}
	if flat {
		s.tread = s.top
	}
	return s
}

// acrossRow gives the least and the greatest x of a convex ring between two values of z.
func acrossRow(ring geom.Ring, north, south float64) (from, to float64) {
	from, to = math.Inf(1), math.Inf(-1)
	for i := range ring {
		a, b := ring.Edge(i)
		if max(a.Z, b.Z) < north || min(a.Z, b.Z) > south {
			continue
		}
		enter, leave := a.X, b.X
		if a.Z != b.Z {
			enter = exact.Lerp(a.X, b.X, exact.Clamp((north-a.Z)/(b.Z-a.Z), 0, 1))
			leave = exact.Lerp(a.X, b.X, exact.Clamp((south-a.Z)/(b.Z-a.Z), 0, 1))
		}
		from, to = min(from, enter, leave), max(to, enter, leave)
	}
	return from, to
}

// drawField gives each column the ground at its middle. The ground has no thickness, so tunnels stay open under it.
func (p *patch) drawField(c *wire.Collider) {
	f := collide.Field{Heightfield: c.Heightfield}
	of := areaOf(c, c.Material)
	paved := func(name string) bool { return areaOf(c, name) == wire.AreaPavement }
	mixed := c.Materials != nil && (paved(c.Material) || slices.ContainsFunc(c.Materials.Names, paved))
	for x, z := range p.under(boundsOf(*c)) {
		middle := p.middle(x, z)
		column, u := f.Locate(0, middle.X)
		row, v := f.Locate(1, middle.Z)
		if u < 0 || v < 0 || u > 1 || v > 1 || slices.Contains(f.Holes, row*(f.Columns-1)+column) {
			continue
		}
		heights := f.Heights[row*f.Columns+column:]
		corner, alongX, alongZ := heights[0], heights[1], heights[f.Columns]
		if u+v > 1 {
			corner, alongX, alongZ = heights[f.Columns+1], alongZ, alongX
			u, v = 1-u, 1-v
		}
		height := corner + exact.Dot2(u, alongX-corner, v, alongZ-corner)
		rise := geom.Vec2{X: (alongX - corner) / f.Step[0], Z: (alongZ - corner) / f.Step[1]}
		if mixed {
			of = areaOf(c, collide.MaterialAt(c, middle.X, middle.Z))
		}
		p.fill(p.index(x, z), newSolid(height, height, rise.Dot(rise) <= p.steepest*p.steepest, of))
	}
}

func (p *patch) drawLiquid(t collide.Triangle) {
	a, b, c := geom.V3(t[0]), geom.V3(t[1]), geom.V3(t[2])
	weight := func(from, to geom.Vec3, middle geom.Vec2) float64 {
		return to.Sub(from).Plan().Cross(middle.Sub(from.Plan()))
	}
	for x, z := range p.under(collide.NoBounds.With(t[:]...)) {
		middle := p.middle(x, z)
		u, v, w := weight(b, c, middle), weight(c, a, middle), weight(a, b, middle)
		if u >= 0 && v >= 0 && w >= 0 && u+v+w > 0 {
			level := &p.liquid[p.index(x, z)]
			*level = max(*level, centimetres(exact.Dot3(u, a.Y, v, b.Y, w, c.Y)/(u+v+w)))
		}
	}
}
