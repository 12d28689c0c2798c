package solid

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Bevel says which edges of a shape are cut off. Light runs smoothly over each cut, so it reads as a rounded edge.
type Bevel struct {
	// Width is how far back from every sharp edge the cut starts.
	Width float64 `json:",omitempty"`
	// Lit, with no Width, cuts only the long edges of a flat-sided shape that look up or out. Those catch the light.
	Lit bool `json:",omitempty"`
	// Backed spares the lit edges at the back, of something that stands against a wall.
	Backed bool `json:",omitempty"`
}

const (
	// mostOfFace is the greatest share of a face that one bevel takes.
	mostOfFace = 0.45
	// rounded is a cosine under that of the bends which a bevel leaves at a right angle.
	rounded = 0.6
)

// Bevelled is the near form of a shape that passed Check. A ball and a wheel have no edge to cut.
func (s Shape) Bevelled(b Bevel) Body {
	flatSided := s.Box != nil || s.Taper != nil || s.Prism != nil || s.Wedge != nil || (s.Beam != nil && s.Beam.Radius == 0 && s.Beam.Profile == nil)
	switch {
	case flatSided && b.Width > 0:
		return Filled(s.Body(false).Faces.bevelled(b.Width, func(edge) bool { return true }))
	case flatSided && b.Lit:
		return Filled(s.Body(false).Faces.litEdges(b.Backed))
	case b.Width == 0:
	case s.Cylinder != nil:
		return bevelledLathe(s.Cylinder.cone().profile(), s.Cylinder.Roundness, b.Width)
	case s.Cone != nil:
		return bevelledLathe(s.Cone.profile(), s.Cone.Roundness, b.Width)
	case s.Lathe != nil:
		return bevelledLathe(s.Lathe.outline(), s.Lathe.Roundness, b.Width)
	case s.Extrude != nil:
		return s.Extrude.bevelled(b.Width)
	case s.Beam != nil:
		return s.Beam.sweep().bevelled(b.Width)
	case s.Sweep != nil:
		return s.Sweep.bevelled(b.Width)
	}
	return s.Body(false)
}

// edge is where two faces of a convex surface meet.
type edge struct {
	from, to    geom.Vec3
	left, right *Face
}

func (e edge) normal() geom.Vec3 { return e.left.Normal.Add(e.right.Normal).Unit() }

// edges lists each sharp edge once.
func (fs Faces) edges() (edges []edge) {
	seen := map[[2]geom.Vec3]*Face{}
	for i := range fs {
		face := &fs[i]
		for j, from := range face.Corners {
			to := face.Corners[(j+1)%len(face.Corners)]
			seen[[2]geom.Vec3{from, to}] = face
			if other := seen[[2]geom.Vec3{to, from}]; other != nil && other.Normal.Dot(face.Normal) < Crease {
				edges = append(edges, edge{from, to, face, other})
			}
		}
	}
	return edges
}

// cut is the plane that takes the edge off.
func (e edge) cut(width float64) Plane {
	along := e.to.Sub(e.from).Unit()
	intoLeft, intoRight := e.left.Normal.Cross(along), along.Cross(e.right.Normal)
	_, leftDepth := Plane{intoLeft, intoLeft.Dot(e.from)}.Span(*e.left)
	_, rightDepth := Plane{intoRight, intoRight.Dot(e.from)}.Span(*e.right)
	width = min(width, mostOfFace*min(leftDepth, rightDepth))
	return Plane{e.normal(), e.normal().Dot(e.from.Add(intoLeft.Scale(width)))}
}

// litEdges bevels what is worth the triangles. Something thin or small is left as it is.
func (fs Faces) litEdges(backed bool) Faces {
	size := fs.Bounds().Size()
	sides := size.Array()
	slices.Sort(sides[:])
	if sides[0] < 0.075 || sides[1] < 0.115 || sides[2] < 0.5 {
		return fs
	}
	return fs.bevelled(exact.Clamp(0.25*sides[0], 0.025, 0.06), func(e edge) bool {
		normal := e.normal()
		return e.from.Distance(e.to) >= 0.55*sides[2] && normal.Y > -0.3 && (!backed || normal.Z > -0.3)
	})
}

// bevelled cuts the chosen edges of a closed convex surface, and each corner at which three of them meet.
func (fs Faces) bevelled(width float64, chosen func(edge) bool) Faces {
	cut := fs
	meeting := map[geom.Vec3]int{}
	var corners []geom.Vec3
	for _, e := range fs.edges() {
		if !chosen(e) {
			continue
		}
		cut = cut.Behind(e.cut(width))
		for _, end := range []geom.Vec3{e.from, e.to} {
			meeting[end]++
			if meeting[end] == 3 {
				corners = append(corners, end)
			}
		}
	}
	for _, corner := range corners {
		if plane, ok := fs.cornerCut(corner, cut); ok {
			cut = cut.Behind(plane)
		}
	}
	cut = slices.Clone(cut)
	for i := range cut {
		cut[i].Smooth = fs.normalsAt(cut[i])
	}
	return cut
}

// cornerCut is the plane through the three points that the faces round a corner have drawn back to.
func (fs Faces) cornerCut(corner geom.Vec3, cut Faces) (plane Plane, ok bool) {
	var tips []geom.Vec3
	for _, face := range fs {
		shrunk := slices.IndexFunc(cut, func(f Face) bool { return f.Normal.Dot(face.Normal) > 1-1e-9 })
		if shrunk >= 0 && slices.Contains(face.Corners, corner) {
			nearer := func(a, b geom.Vec3) int { return cmp.Compare(a.Distance(corner), b.Distance(corner)) }
			tips = append(tips, slices.MinFunc(cut[shrunk].Corners, nearer))
		}
	}
	if len(tips) != 3 {
		return plane, false
	}
	plane.Normal = Face{Corners: tips}.across().Unit()
	plane.Offset = plane.Normal.Dot(tips[0])
	if plane.Height(corner) < 0 {
		plane = plane.Opposite()
	}
	return plane, plane.Normal != geom.Vec3{}
}

// normalsAt gives each corner of a cut face the normal of the whole face that it borders.
func (fs Faces) normalsAt(cut Face) []geom.Vec3 {
	normals := make([]geom.Vec3, len(cut.Corners))
	for i, corner := range cut.Corners {
		normals[i] = cut.Normal
		nearest := 0.3
		for _, whole := range fs {
			if agreement := whole.Normal.Dot(cut.Normal); agreement > nearest && math.Abs(whole.Plane().Height(corner)) < 1e-5 {
				normals[i], nearest = whole.Normal, agreement
			}
		}
	}
	return normals
}

// chamfered cuts the sharp corners at which a ring bends towards its inside, which is on its left, or else on its right.
func chamfered(ring geom.Ring, width float64, insideOnLeft bool, spared func(geom.Vec2) bool) (cut geom.Ring) {
	for i, corner := range ring {
		in, out := corner.Sub(ring[(i+len(ring)-1)%len(ring)]), ring[(i+1)%len(ring)].Sub(corner)
		if (in.Cross(out) > 0) != insideOnLeft || in.Unit().Dot(out.Unit()) >= Crease || (spared != nil && spared(corner)) {
			cut = append(cut, corner)
			continue
		}
		back := min(width, mostOfFace*min(in.Length(), out.Length()))
		cut = append(cut, corner.Sub(in.Unit().Scale(back)), corner.Add(out.Unit().Scale(back)))
	}
	return cut
}

func bevelledLathe(outline geom.Ring, r Roundness, width float64) Body {
	outline = chamfered(slices.Compact(outline), width, false, func(p geom.Vec2) bool { return p.X == 0 })
	sides := r.sides(outline.Bounds().Max.X, false)
	return Body{Faces: turn(outline, sides, r.smooth(), rounded), Cores: latheCores(outline, sides)}
}

func (s Sweep) bevelled(width float64) Body {
	if s.Radius > 0 {
		return s.body(false)
	}
	outline := s.outline(false)
	return s.carrying(chamfered(outline, width, outline.Area() > 0, nil), s.sharp(), false)
}

// bevelled narrows the bevel until the top and the bottom can shrink by it. An outline too fine for any keeps its edges.
func (e Extrude) bevelled(width float64) Body {
	polygon, _ := Outline(PolygonOf(e.Outline, e.Holes))
	for width = min(width, mostOfFace*e.Height); width > Flush; width /= 2 {
		var outer, inner []geom.Ring
		for _, ring := range polygon.Rings() {
			// The corners are cut deeper than the top, so that their short sides outlast its shrinking.
			ring = chamfered(ring, 1.2*width, true, nil)
			outer = append(outer, ring)
			inner = append(inner, ring.Mitred(-width))
		}
		face := geom.Polygon{Outline: inner[0], Holes: inner[1:]}
		if face.Outline.Area() <= 0 || face.Flaw() != nil {
			continue
		}
		low, high := width, e.Height-width
		body := Body{Cores: Raised(geom.Polygon{Outline: outer[0], Holes: outer[1:]}, low, high).Cores}
		for i := range outer {
			body.Faces.addBand(inner[i].Up(0), outer[i].Up(low), 2)
			body.Faces.addBand(outer[i].Up(low), outer[i].Up(high), 2)
			body.Faces.addBand(outer[i].Up(high), inner[i].Up(e.Height), 2)
		}
		for _, band := range body.Faces {
			for i, corner := range band.Corners {
				band.Smooth[i] = band.Normal.Plan().Unit().Up(0)
				if corner.Y < low || corner.Y > high {
					band.Smooth[i] = geom.Vec3{Y: math.Copysign(1, band.Normal.Y)}
				}
			}
		}
		for _, piece := range Convexes(face) {
			body.Faces.Add(piece.Up(e.Height)...)
			body.Faces.Add(piece.Reversed().Up(0)...)
			body.Cores = append(body.Cores, Post(piece, 0, e.Height))
		}
		return body
	}
	return e.body(false)
}
