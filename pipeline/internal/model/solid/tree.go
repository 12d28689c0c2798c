package solid

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Tree finds, among many boxes, those near a place. It is a bounding volume hierarchy split in the middle of its longest side.
type Tree struct {
	// nodes are in depth-first order, so a search needs no stack.
	nodes []treeNode
}

type treeNode struct {
	bounds geom.Bounds
	// item is the box of a leaf, or -1. skip is the first node that is not beneath this one.
	item, skip int32
}

// NewTree indexes some boxes by their place in the list.
func NewTree(boxes []geom.Bounds) *Tree {
	items, centres := make([]int32, len(boxes)), make([][3]float64, len(boxes))
	for i := range items {
		items[i], centres[i] = int32(i), boxes[i].Centre().Array()
	}
	t := &Tree{nodes: make([]treeNode, 0, 2*len(boxes))}
	if len(boxes) > 0 {
		t.grow(boxes, centres, items)
	}
	return t
}

func (t *Tree) grow(boxes []geom.Bounds, centres [][3]float64, items []int32) geom.Bounds {
	self := len(t.nodes)
	t.nodes = append(t.nodes, treeNode{bounds: boxes[items[0]], item: items[0]})
	if len(items) > 1 {
		spread := spreadOf(centres, items)
		size := spread.Size().Array()
		axis := slices.Index(size[:], max(size[0], size[1], size[2]))
		middle, below := spread.Centre().Array()[axis], 0
		for i, item := range items {
			if centres[item][axis] < middle {
				items[i], items[below] = items[below], item
				below++
			}
		}
		if below == 0 || below == len(items) {
			below = len(items) / 2
		}
		bounds := t.grow(boxes, centres, items[:below]).Union(t.grow(boxes, centres, items[below:]))
		t.nodes[self] = treeNode{bounds: bounds, item: -1}
	}
	t.nodes[self].skip = int32(len(t.nodes))
	return t.nodes[self].bounds
}

// spreadOf compares by hand, because the built-in min and max pay for a NaN that cannot occur.
func spreadOf(centres [][3]float64, items []int32) geom.Bounds {
	lo, hi := centres[items[0]], centres[items[0]]
	for _, item := range items[1:] {
		for axis, at := range &centres[item] {
			if at < lo[axis] {
				lo[axis] = at
			} else if at > hi[axis] {
				hi[axis] = at
			}
		}
	}
	return geom.Bounds{Min: geom.V3(lo), Max: geom.V3(hi)}
}

// Near appends the boxes that touch a box to found.
func (t *Tree) Near(box geom.Bounds, found []int) []int {
	for i := 0; i < len(t.nodes); {
		node := &t.nodes[i]
		if apart(&node.bounds, &box) {
			i = int(node.skip)
			continue
		}
		if node.item >= 0 {
			found = append(found, int(node.item))
		}
		i++
	}
	return found
}

// Before visits, in the order of Near, the boxes that touch a box and reach in front of a plane, until visit gives false.
func (t *Tree) Before(box geom.Bounds, plane Plane, visit func(item int) bool) {
	furthest := func(normal, low, high float64) float64 {
		if normal > 0 {
			return high
		}
		return low
	}
	for i, n := 0, plane.Normal; i < len(t.nodes); {
		node := &t.nodes[i]
		b := &node.bounds
		if apart(b, &box) || plane.Height(geom.Vec3{X: furthest(n.X, b.Min.X, b.Max.X), Y: furthest(n.Y, b.Min.Y, b.Max.Y), Z: furthest(n.Z, b.Min.Z, b.Max.Z)}) <= 0 {
			i = int(node.skip)
			continue
		}
		if node.item >= 0 && !visit(int(node.item)) {
			return
		}
		i++
	}
}

func apart(a, b *geom.Bounds) bool {
	return a.Min.X > b.Max.X || a.Max.X < b.Min.X || a.Min.Y > b.Max.Y || a.Max.Y < b.Min.Y || a.Min.Z > b.Max.Z || a.Max.Z < b.Min.Z
}
