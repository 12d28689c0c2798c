package place

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A slab is a broad, flat top of a prefab's collider, which other things stand on.
type slab struct {
	plan        geom.Ring
	bottom, top float64
}

// slabsOf lists a prefab's slabs. A top counts only if it is drawn, since the box round an imported house is no roof terrace.
func slabsOf(built *prefab.Built, building bool) (slabs []slab) {
	// A building has only its paving, which is at most this high.
	const paving, leastArea, flush = 1.0, 4.0, 0.02
	for _, collider := range built.Colliders {
		points := prefab.ColliderPoints(collider)
		bounds := geom.BoundsOf(points...)
		size, top := bounds.Size(), bounds.Max.Y
		if len(points) == 0 || building && top > paving || size.Y > max(size.X, size.Z)/2 {
			continue
		}
		plan := geom.Hull(geom.PlanOf(slices.DeleteFunc(points, func(p geom.Vec3) bool { return p.Y < top-flush })))
		if plan.Area() >= leastArea && drawnAt(built.Near, plan, top) > plan.Area()/2 {
			slabs = append(slabs, slab{plan, bounds.Min.Y, top})
		}
	}
	return slabs
}

// drawnAt is the area of a plan that is drawn level, facing up, at about some height.
func drawnAt(parts []prefab.Part, plan geom.Ring, height float64) (area float64) {
	for i := range parts {
		for k := range parts[i].Mesh.Triangles() {
			a, b, c := parts[i].Mesh.Triangle(k)
			if max(math.Abs(a.Y-height), math.Abs(b.Y-height), math.Abs(c.Y-height)) < 0.1 {
				area += max(0, geom.Ring{a.Plan(), b.Plan(), c.Plan()}.ClipTo(plan).Area())
			}
		}
	}
	return area
}

// Stack stands each placement on any broader slab that it would be buried in, and keeps the slabs for later things.
func (s *Site) Stack() error {
	var carriers []int
	for i, stance := range s.stances {
		if len(stance.slabs) > 0 && !stance.leaning && !s.Placements[s.first+i].Loose {
			carriers = append(carriers, i)
		}
	}
	breadth := func(i int) float64 {
		t := s.thing(i)
		return t.Lot().Area()
	}
	slices.SortStableFunc(carriers, func(a, b int) int { return cmp.Compare(breadth(b), breadth(a)) })
	for _, i := range carriers {
		s.settle(i)
		s.stances[i].carries = true
		t := s.thing(i)
		for _, each := range t.slabs {
			var corners []geom.Vec3
			for _, p := range slices.Concat(each.plan.Up(each.bottom), each.plan.Up(each.top)) {
				corners = append(corners, t.Transform().Point(p))
			}
			bounds := geom.BoundsOf(corners...)
			s.slabs.Add(bounds, slab{geom.Hull(geom.PlanOf(corners)), bounds.Min.Y, bounds.Max.Y})
		}
	}
	return nil
}

// climb lifts a height on to each slab at p that leaves no room to stand under it. Nothing stands under one in the water.
func (s *Site) climb(p geom.Vec2, height float64) float64 {
	const headroom = 1.8
	for climbed := true; climbed; {
		climbed = false
		for _, each := range s.slabs.At(p) {
			if each.top <= height || !each.plan.Contains(p) {
				continue
			}
			if water, wet := s.Ground.Water(p); each.bottom < height+headroom || wet && height < water {
				height, climbed = each.top, true
			}
		}
	}
	return height
}
