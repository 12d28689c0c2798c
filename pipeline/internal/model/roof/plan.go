package roof

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// plan is a pitched roof seen from above.
type plan struct {
	// facets tile the outline, and neighbours share their corners exactly.
	facets []geom.Polygon
	// depths says how far each corner is from the eaves. Depth is linear across a facet.
	depths map[geom.Vec2]float64
}

type planner func(outline geom.Polygon, def Definition) (plan, error)

// run is the greatest depth.
func (p plan) run() float64 {
	run := 0.0
	for _, depth := range p.depths {
		run = max(run, depth)
	}
	return run
}

// measured is the plan of some facets whose depth a formula gives.
func measured(facets []geom.Polygon, depth func(geom.Vec2) float64) plan {
	p := plan{facets, map[geom.Vec2]float64{}}
	for _, facet := range facets {
		for _, corner := range slices.Concat(facet.Rings()...) {
			p.depths[corner] = depth(corner)
		}
	}
	return p
}

// across measures the distance from the front of an outline, square to the ridge, and gives its greatest value.
// With the ridge along z, the front is the right side.
func across(outline geom.Polygon, def Definition) (distance func(geom.Vec2) float64, width float64) {
	back := geom.Vec2{Z: -1}.Turned(def.Turn)
	if def.Ridge == "z" {
		back = back.Left()
	}
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, p := range outline.Outline {
		lo, hi = min(lo, p.Dot(back)), max(hi, p.Dot(back))
	}
	return func(p geom.Vec2) float64 { return p.Dot(back) - lo }, hi - lo
}

// leaning rises from the front to the back.
func leaning(outline geom.Polygon, def Definition) (plan, error) {
	distance, _ := across(outline, def)
	return measured([]geom.Polygon{outline}, distance), nil
}

// hipped rises from every edge.
func hipped(outline geom.Polygon, _ Definition) (plan, error) {
	skeleton, err := outline.Skeleton()
	return skeletal(skeleton), err
}

func skeletal(skeleton geom.Skeleton) plan {
	p := plan{depths: skeleton.Depths}
	for _, face := range skeleton.Faces {
		p.facets = append(p.facets, face.Area)
	}
	return p
}

// compact reports whether an outline is one mass, with no wings or courtyards to speak of.
func compact(outline geom.Polygon) bool {
	return len(outline.Holes) == 0 && outline.Area() > 0.92*geom.Hull(outline.Outline).Area()
}

// peaked rises from every edge to one point. An outline with no point in sight of them all is hipped.
func peaked(outline geom.Polygon, def Definition) (plan, error) {
	peak, run := outline.Outline.Centroid(), math.Inf(1)
	p := plan{depths: map[geom.Vec2]float64{}}
	for i := range outline.Outline {
		a, b := outline.Outline.Edge(i)
		run = min(run, b.Sub(a).Unit().Cross(peak.Sub(a)))
		p.facets = append(p.facets, geom.Polygon{Outline: geom.Ring{a, b, peak}})
		p.depths[a] = 0
	}
	if !compact(outline) || run-def.Overhang < math.Sqrt(outline.Area())/8 {
		return hipped(outline, def)
	}
	p.depths[peak] = run
	return p, nil
}
