package assembly

import (
	"math/bits"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// touch is the widest gap across which one part still holds another up.
	touch = 0.06
	// clearance is how far in front of a window or a door a part counts as covering it.
	clearance = 0.6
	// A third of an opening, sampled on a grid of this many points a side, may be covered.
	coverGrid = 5
)

// scene is the faces and cores of every item, searchable by place.
type scene struct {
	faces    [][]solid.Face
	spaces   []space
	tree     *solid.Tree
	searched []int
}

// space is a core, or a face taken as a plate with no thickness.
type space struct {
	item int
	core solid.Faces
	face *solid.Face
}

func (s space) convex() solid.Convex {
	if s.face == nil {
		return solid.ConvexOf(s.core)
	}
	plate, plane := solid.Column(*s.face), s.face.Plane()
	plate.Planes = append(plate.Planes, plane, solid.Plane{Normal: plane.Normal.Scale(-1), Offset: -plane.Offset})
	return plate
}

func newScene(items []drawn) *scene {
	s := &scene{faces: make([][]solid.Face, len(items))}
	var boxes []geom.Bounds
	add := func(item int, body solid.Body) {
		s.faces[item] = append(s.faces[item], body.Faces...)
		for _, core := range body.Cores {
			s.spaces = append(s.spaces, space{item: item, core: core})
			boxes = append(boxes, core.Bounds())
		}
		for i := 0; len(body.Cores) == 0 && i < len(body.Faces); i++ {
			s.spaces = append(s.spaces, space{item: item, face: &body.Faces[i]})
			boxes = append(boxes, body.Faces[i].Bounds())
		}
	}
	// A lone item has nothing to touch or to cover.
	for i := 0; len(items) > 1 && i < len(items); i++ {
		for _, piece := range items[i].Pieces {
			add(i, piece.Body)
		}
		for _, imported := range items[i].Imports {
			add(i, solid.Filled(solid.Cuboid(imported.Bounds).Transformed(imported.Pose)))
		}
	}
	s.tree = solid.NewTree(boxes)
	return s
}

func (s *scene) near(box geom.Bounds) []int {
	s.searched = s.tree.Near(box, s.searched[:0])
	return s.searched
}

// touching lists the other items that an item's faces reach.
func (s *scene) touching(item int) (others []int) {
	for _, face := range s.faces[item] {
		for _, i := range s.near(face.Bounds().Grown(touch)) {
			if other := s.spaces[i]; other.item != item && !slices.Contains(others, other.item) && other.convex().Meets(face, touch) {
				others = append(others, other.item)
			}
		}
	}
	return others
}

// checkSupport finds the items with no chain of contacts down to the ground.
func (a *assembler) checkSupport(s *scene) {
	held, neighbours := make([]bool, len(a.items)), make([][]int, len(a.items))
	var hold func(i int)
	hold = func(i int) {
		if !held[i] {
			held[i] = true
			for _, other := range neighbours[i] {
				hold(other)
			}
		}
	}
	var grounded []int
	for i, item := range a.items {
		if item.bounds.Empty() || item.bounds.Min.Y <= touch || slices.Contains(item.Allow, Floating) {
			grounded = append(grounded, i)
			continue
		}
		for _, other := range s.touching(i) {
			neighbours[i], neighbours[other] = append(neighbours[i], other), append(neighbours[other], i)
		}
	}
	for _, i := range grounded {
		hold(i)
	}
	for i, item := range a.items {
		if !held[i] {
			a.fail(source.Errorf(item.Where, "%q floats: nothing joins it to the ground, %.2f m below", item.Name, item.bounds.Min.Y).
				WithHint("stand it on another part with `above` or `attach`, or add `allow: %s`", Floating))
		}
	}
}

// checkOpenings finds the items that stand in front of a window or a door. Each is named once.
func (a *assembler) checkOpenings(s *scene) {
	excused := make([]bool, len(a.items))
	for i, item := range a.items {
		// The bays behind a block have become plain wall already.
		excused[i] = len(item.Plans) > 0 || slices.Contains(item.Allow, Covering)
	}
	for _, item := range a.items {
		for _, gap := range item.Gaps {
			if i := s.cover(gap, excused); i >= 0 {
				excused[i] = true
				a.fail(source.Errorf(a.items[i].Where, "%q covers the %s in bay %d of %s.%s, on the storey %q",
					a.items[i].Name, gap.Kind, gap.Bay, item.Name, gap.Wall.Face, gap.Storey).
					WithHint("move the part, put `wall` in that bay, or add `allow: %s`", Covering))
			}
		}
	}
}

// cover is the item that hides over a third of an opening, or -1.
func (s *scene) cover(gap building.Gap, excused []bool) int {
	zone := gap.Box
	zone.Max.Z = clearance
	blocked := map[int]uint32{}
	for _, i := range s.near(zone.Transformed(gap.Frame)) {
		if item := s.spaces[i].item; !excused[item] {
			blocked[item] |= s.spaces[i].shadow(gap)
			if bits.OnesCount32(blocked[item]) > coverGrid*coverGrid/3 {
				return item
			}
		}
	}
	return -1
}

// shadow has a bit for each sample of an opening that the space stands in front of.
func (s space) shadow(gap building.Gap) (samples uint32) {
	convex := s.convex()
	for n := range coverGrid * coverGrid {
		share := func(step int) float64 { return (float64(step) + 0.5) / coverGrid }
		at := geom.Vec3{X: exact.Lerp(gap.Box.Min.X, gap.Box.Max.X, share(n%coverGrid)), Y: exact.Lerp(gap.Box.Min.Y, gap.Box.Max.Y, share(n/coverGrid))}
		if convex.Crosses(gap.Frame.Point(at.Add(geom.Vec3{Z: 0.005})), gap.Frame.Point(at.Add(geom.Vec3{Z: clearance}))) {
			samples |= 1 << n
		}
	}
	return samples
}
