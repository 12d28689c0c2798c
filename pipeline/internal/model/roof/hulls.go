package roof

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// hulls fills the space under a surface with convex pieces: one if the roof is convex, else one
// under each convex pane or triangle.
func (s surface) hulls() (hulls [][]geom.Vec3) {
	if convex(s.outline) && s.profile[len(s.profile)-1].height == s.profile.top() {
		return [][]geom.Vec3{under(s.triangles())}
	}
	// A physics engine refuses a hull with next to no volume.
	const leastArea = 0.02
	for _, p := range s.panes {
		size := 1
		if convex(p.area) {
			size = len(p.triangles)
		}
		for group := range slices.Chunk(p.triangles, size) {
			area := 0.0
			for _, t := range group {
				area += t.plan().Area()
			}
			if hull := under(group); area > leastArea && geom.BoundsOf(hull...).Size().Y > 0.01 {
				hulls = append(hulls, hull)
			}
		}
	}
	return hulls
}

func convex(p geom.Polygon) bool { return len(p.Holes) == 0 && p.Outline.Convex() }

// under gives the corners of the space under some triangles.
func under(triangles []triangle) []geom.Vec3 {
	var top []geom.Vec3
	seen := map[geom.Vec3]bool{}
	for _, t := range triangles {
		for _, corner := range t {
			if !seen[corner] {
				seen[corner] = true
				top = append(top, corner)
			}
		}
	}
	return standing(top)
}

// standing adds to some points the corners of their shadow on the top of the walls.
func standing(top []geom.Vec3) []geom.Vec3 {
	shadow := geom.Hull(geom.PlanOf(top))
	top = slices.DeleteFunc(top, func(p geom.Vec3) bool { return p.Y < 1e-6 })
	return append(top, shadow.Up(0)...)
}
