package solid

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// manyPlanes is the count above which a convex space files its planes. Below it, trying each is quicker.
const manyPlanes = 96

// facets files the planes of a round space by the way that they face, so that a point need not meet them all.
type facets struct {
	centre geom.Vec3
	tree   *Tree
	// cones runs beside the tree's nodes.
	cones []cone
}

// A cone holds the normals of some planes, none of which is nearer to the centre than least.
type cone struct {
	axis            geom.Vec3
	cos, sin, least float64
}

func newFacets(planes []Plane, centre geom.Vec3) *facets {
	normals := make([]geom.Bounds, len(planes))
	for i, plane := range planes {
		normals[i] = geom.BoundsOf(plane.Normal)
	}
	f := &facets{centre: centre, tree: NewTree(normals)}
	for i, node := range f.tree.nodes {
		c := cone{axis: node.bounds.Centre().Unit(), cos: 1, least: math.Inf(1)}
		for _, leaf := range f.tree.nodes[i:node.skip] {
			if leaf.item >= 0 {
				c.cos, c.least = min(c.cos, c.axis.Dot(planes[leaf.item].Normal)), min(c.least, -planes[leaf.item].Height(centre))
			}
		}
		c.sin = math.Sqrt(max(0, 1-float64(c.cos*c.cos)))
		f.cones = append(f.cones, c)
	}
	return f
}

// highest is no less than the height of a point, given from the centre, over any of the cone's planes.
func (c *cone) highest(point geom.Vec3) float64 {
	const rounding = 1e-6
	length, along := point.Length(), c.axis.Dot(point)
	reach := length
	if along < float64(c.cos*length) {
		reach = float64(along*c.cos) + float64(c.axis.Cross(point).Length()*c.sin)
	}
	return reach - c.least + float64(rounding*length)
}

// any tries the planes over which one of some points may lie higher than a height, until a test holds.
func (f *facets) any(points []geom.Vec3, height float64, test func(plane int) bool) bool {
	for i := 0; i < len(f.cones); {
		node := &f.tree.nodes[i]
		if !slices.ContainsFunc(points, func(p geom.Vec3) bool { return f.cones[i].highest(p.Sub(f.centre)) >= height }) {
			i = int(node.skip)
			continue
		}
		if node.item >= 0 && test(int(node.item)) {
			return true
		}
		i++
	}
	return false
}

// cutting lists, in order, the planes that a face may reach.
func (f *facets) cutting(planes []Plane, face Face) (near []Plane) {
	var found []int
	f.any(face.Corners, -Flush, func(plane int) bool {
		found = append(found, plane)
		return false
	})
	slices.Sort(found)
	for _, i := range found {
		near = append(near, planes[i])
	}
	return near
}
