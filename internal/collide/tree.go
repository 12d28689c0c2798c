package collide

import (
	"cmp"
	"math"
	"slices"
)

// Bounds is a box along the axes.
type Bounds struct{ Min, Max Vector }

// NoBounds holds nothing.
var NoBounds = Bounds{Vector{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32}, Vector{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}}

// With grows the bounds to hold some points.
func (b Bounds) With(points ...Vector) Bounds {
	for _, p := range points {
		for axis, value := range p {
			b.Min[axis] = min(b.Min[axis], value)
			b.Max[axis] = max(b.Max[axis], value)
		}
	}
	return b
}

// Grown has a margin on every side.
func (b Bounds) Grown(margin float64) Bounds {
	return Bounds{Along(b.Min, Vector{1, 1, 1}, -margin), Along(b.Max, Vector{1, 1, 1}, margin)}
}

// padding keeps rounding from hiding a hit on the very side of some bounds.
const padding = 1e-5

// Probe is a box that moves along a ray: all that a question can touch. Each hit shortens its Reach.
type Probe struct {
	Ray
	// Half is half of the box's size. A ray has none.
	Half    Vector
	inverse Vector
}

// NewProbe takes a ray from the middle of the box.
func NewProbe(ray Ray, half Vector) Probe {
	p := Probe{Ray: ray, Half: half}
	for axis, way := range ray.Direction {
		// A finite stand-in for 1/0 keeps NaN out of the slab test.
		p.inverse[axis] = 1 / cmp.Or(way, 1e-30)
	}
	return p
}

// clip is the slab test: the distances between which the probe touches some bounds.
func (p *Probe) clip(b *Bounds) (enter, leave float64) {
	leave = p.Reach
	for axis := range 3 {
		near := (b.Min[axis] - p.Half[axis] - p.From[axis]) * p.inverse[axis]
		far := (b.Max[axis] + p.Half[axis] - p.From[axis]) * p.inverse[axis]
		if near > far {
			near, far = far, near
		}
		if near > enter {
			enter = near
		}
		if far < leave {
			leave = far
		}
	}
	return enter, leave
}

// Tree is a hierarchy of bounds, each halved at the median of its longest side. A node's first child follows it.
type Tree []node

type node struct {
	Bounds
	// second is the index of the other child, and axis the one along which they lie. A leaf has only an item.
	second, axis, item int32
}

// NewTree files some items, which are named by their index.
func NewTree(bounds []Bounds) Tree {
	leaves := make([]node, len(bounds))
	for i, b := range bounds {
		leaves[i] = node{Bounds: b.Grown(padding), item: int32(i)}
	}
	return make(Tree, 0, 2*len(leaves)).with(leaves)
}

func (t Tree) with(leaves []node) Tree {
	if len(leaves) <= 1 {
		return append(t, leaves...)
	}
	parent, middles := node{Bounds: NoBounds}, NoBounds
	for _, leaf := range leaves {
		parent.Bounds = parent.With(leaf.Min, leaf.Max)
		middles = middles.With(Lerp(leaf.Min, leaf.Max, 0.5))
	}
	spread := Sub(middles.Max, middles.Min)
	axis := max(0, slices.Index(spread[:], slices.Max(spread[:])))
	slices.SortFunc(leaves, func(a, b node) int {
		return cmp.Or(cmp.Compare(a.Min[axis]+a.Max[axis], b.Min[axis]+b.Max[axis]), cmp.Compare(a.item, b.item))
	})
	at := len(t)
	t = append(t, parent).with(leaves[:len(leaves)/2])
	t[at].second, t[at].axis = int32(len(t)), int32(axis)
	return t.with(leaves[len(leaves)/2:])
}

// Walk visits the items that a probe touches, roughly nearest first, with the distances between which it does.
// A visit may shorten the probe.
func (t Tree) Walk(p *Probe, visit func(item int, enter, leave float64)) {
	// The tree is balanced, so this holds the deepest.
	var stack [32]int32
	for waiting := min(len(t), 1); waiting > 0; {
		waiting--
		at := stack[waiting]
		n := &t[at]
		switch enter, leave := p.clip(&n.Bounds); {
		case !(enter <= leave):
		case n.second == 0:
			visit(int(n.item), enter, leave)
		case p.Direction[n.axis] < 0:
			stack[waiting], stack[waiting+1] = at+1, n.second
			waiting += 2
		default:
			stack[waiting], stack[waiting+1] = n.second, at+1
			waiting += 2
		}
	}
}
