package vehicle

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// Triangles are one pane when they touch, and lie this near to one plane, in metres and as a cosine.
	paneDepth    = 0.015
	paneParallel = 0.99
	// A sheet of glass is at most this thick, and anything narrower is its edge.
	sheetThickness = 0.12
	// Only the largest facets of finely curved glass are looked at.
	mostFacets = 2000
)

// facet is glass that lies in one plane.
type facet struct {
	normal geom.Vec3
	area   float64
	points []geom.Vec3
	bounds geom.Bounds
}

// notGlass are the words that hold "glass" and mean something else.
var notGlass = regexp.MustCompile(`(?i)(fib(er|re)|hour|spy)[-_ ]?glass|glasses|glass[-_ ]?(fib(er|re)|frame)`)

// NamesGlass reports whether a material's name says that it is glass.
func NamesGlass(name string) bool { return nameHas(notGlass.ReplaceAllString(name, ""), "glass") }

func isGlass(m prefab.Material) bool {
	return m.Surface == prefab.Glass || m.PBR != nil && m.PBR.AlphaMode == "BLEND" || NamesGlass(m.Name) || nameHas(m.Name, "window", "windscreen", "windshield")
}

// panesOf finds the flat pieces of glass. Of the two faces of a sheet, it keeps the one that looks away from the centre.
func panesOf(parts []prefab.Part, centre geom.Vec3) (panes []wire.Pane) {
	counts := map[string]int{}
	for _, part := range parts {
		if !isGlass(part.Material) || !rigid(part) {
			continue
		}
		facets := facetsOf(&part.Mesh)
		for _, f := range facets {
			pane, wide := f.pane()
			if !wide || slices.ContainsFunc(facets, func(other facet) bool { return f.backs(other, centre) }) {
				continue
			}
			pane.Name, pane.Joint = part.Name, part.Joint
			counts[part.Name]++
			if counts[part.Name] > 1 {
				pane.Name = fmt.Sprintf("%s-%d", part.Name, counts[part.Name])
			}
			panes = append(panes, pane)
		}
	}
	slices.SortStableFunc(panes, func(a, b wire.Pane) int { return cmp.Compare(a.Name, b.Name) })
	return panes
}

// facetsOf grows each facet from the largest triangle that is left.
func facetsOf(mesh *prefab.Mesh) (facets []facet) {
	var left []facet
	for i := range mesh.Triangles() {
		a, b, c := mesh.Triangle(i)
		if across := b.Sub(a).Cross(c.Sub(a)); across.Length() > 0 {
			left = append(left, facet{across.Unit(), across.Length() / 2, []geom.Vec3{a, b, c}, geom.BoundsOf(a, b, c)})
		}
	}
	slices.SortStableFunc(left, func(a, b facet) int { return cmp.Compare(b.area, a.area) })
	left = left[:min(len(left), mostFacets)]
	for len(left) > 0 {
		f := left[0]
		left = left[1:]
		for had := -1; had != len(left); {
			had = len(left)
			left = slices.DeleteFunc(left, f.take)
		}
		facets = append(facets, f)
	}
	return facets
}

// take adds a triangle to the facet if it belongs there.
func (f *facet) take(t facet) bool {
	off := func(p geom.Vec3) bool { return math.Abs(p.Sub(f.points[0]).Dot(f.normal)) > paneDepth }
	if t.normal.Dot(f.normal) < paneParallel || !f.bounds.Grown(paneDepth/5).Touches(t.bounds) || slices.ContainsFunc(t.points, off) {
		return false
	}
	f.area += t.area
	f.points = append(f.points, t.points...)
	f.bounds = f.bounds.Union(t.bounds)
	return true
}

// backs reports whether f is the inner face of the sheet whose outer face is other.
func (f facet) backs(other facet, centre geom.Vec3) bool {
	if f.normal.Dot(other.normal) > -paneParallel || math.Abs(other.points[0].Sub(f.points[0]).Dot(f.normal)) > sheetThickness ||
		!f.bounds.Grown(sheetThickness).Touches(other.bounds) {
		return false
	}
	// A sheet through the very centre faces forwards.
	return f.normal.Dot(f.bounds.Union(other.bounds).Centre().Sub(centre).Add(geom.Vec3{X: 1e-6, Y: 1e-5, Z: 1e-4})) < 0
}

// pane is the facet's convex outline. It reports whether that is wide enough to be more than an edge.
func (f facet) pane() (pane wire.Pane, wide bool) {
	frame := geom.PlaneAt(f.points[0], f.normal)
	outline, bounds := body{points: f.points}.seenAlong(frame)
	// Stored vertices are rounded, which leaves corners where an edge is really straight.
	for i := 0; i < len(outline) && len(outline) > 3; i++ {
		before, after := outline[(i+len(outline)-1)%len(outline)], outline[(i+1)%len(outline)]
		if on, _ := geom.Nearest(before, after, outline[i]); on.Distance(outline[i]) < paneDepth/10 {
			outline = slices.Delete(outline, i, i+1)
			i--
		}
	}
	length := bounds.Size().Length()
	if len(outline) < 3 || f.area/length < min(sheetThickness/2, length/8) {
		return pane, false
	}
	pane = wire.Pane{Centre: frame.Point(outline.Centroid().Up(0)).Rounded(), Normal: f.normal.Rounded()}
	for _, p := range outline {
		pane.Outline = append(pane.Outline, frame.Point(p.Up(0)).Rounded())
	}
	return pane, true
}
