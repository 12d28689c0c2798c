package bake

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// quantizedSpan is how many metres sixteen bits of steps reach across.
	quantizedSpan = float32(math.MaxUint16) / geom.GridSteps
	// exactReach is how far from the origin a 32-bit float still holds every step.
	exactReach = 1 << 24 / geom.GridSteps
)

// A batch is the runs that become one primitive, and so one draw call.
type batch struct {
	batchKey
	material prefab.Material
	runs     []run
	box      box
	// node draws the batch. A batch of instances has its nodes made for it, and leaves this unset.
	node              int
	vertices, indices int
	translucent       bool
}

// batchKey is what the runs of a batch share.
type batchKey struct {
	look look
	// joint and paint are empty unless the file keeps joints, or paint groups, apart.
	joint, paint string
	overhead     bool
	// floats is set when the positions are not written as 16-bit steps.
	floats bool
}

// A run is a chunk in one place.
type run struct {
	*chunk
	shape *topology
	pose  geom.Transform
	color prefab.Color
	// placed is the chunk's points after the pose, on the grid.
	placed [][3]float32
	box    box
	// ground is set for what takes its shade from the cell's occlusion texture.
	ground bool
}

// box is the bounds of placed points, in the very numbers that are written.
type box struct{ lo, hi [3]float32 }

func noBox() box {
	const far = math.MaxFloat32
	return box{[3]float32{far, far, far}, [3]float32{-far, -far, -far}}
}

// grow compares by hand, because the built-in min and max pay for a NaN that cannot occur.
func (b *box) grow(lo, hi *[3]float32) {
	for axis := range 3 {
		if lo[axis] < b.lo[axis] {
			b.lo[axis] = lo[axis]
		}
		if hi[axis] > b.hi[axis] {
			b.hi[axis] = hi[axis]
		}
	}
}

func (b box) union(c box) box {
	b.grow(&c.lo, &c.hi)
	return b
}

func (b box) quantizable() bool {
	for axis := range 3 {
		if b.hi[axis]-b.lo[axis] > quantizedSpan || b.lo[axis] < -exactReach || b.hi[axis] > exactReach {
			return false
		}
	}
	return true
}

func (b box) bounds() geom.Bounds { return geom.Bounds{Min: vector(b.lo), Max: vector(b.hi)} }

func vector(p [3]float32) geom.Vec3 {
	return geom.Vec3{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
}

// place moves a chunk, and rounds it to a grid with a power of two of steps to the metre. With no steps
// it does not round.
func (f *file) place(c *chunk, pose geom.Transform, paint map[string]prefab.Color, steps float64) run {
	r := run{chunk: c, shape: &c.topology, pose: pose, color: c.base, box: noBox()}
	if color, painted := paint[c.paint]; painted && c.paint != "" {
		r.color = color
	}
	if pose.Determinant() < 0 {
		r.shape = c.mirrored()
	}
	r.placed = extend(&f.space.points, len(c.points))
	step := 1 / steps
	for i, p := range c.points {
		x := exact.Dot3(pose.X.X, p.X, pose.Y.X, p.Y, pose.Z.X, p.Z) + pose.At.X
		y := exact.Dot3(pose.X.Y, p.X, pose.Y.Y, p.Y, pose.Z.Y, p.Z) + pose.At.Y
		z := exact.Dot3(pose.X.Z, p.X, pose.Y.Z, p.Y, pose.Z.Z, p.Z) + pose.At.Z
		if steps > 0 {
			x, y, z = rounded(x*steps)*step, rounded(y*steps)*step, rounded(z*steps)*step
		}
		at := &r.placed[i]
		at[0], at[1], at[2] = float32(x), float32(y), float32(z)
		r.box.grow(at, at)
	}
	return r
}

// merge adds a run to the first batch that has room for it, and says where its triangles went.
func (f *file) merge(r run) wire.Range {
	key := batchKey{look: r.look, overhead: r.overhead, floats: f.fine || !f.profile.quantized || !r.box.quantizable()}
	if _, kept := f.joints[r.joint]; kept {
		key.joint = r.joint
	}
	if f.paintApart {
		key.paint = r.paint
	}
	b := f.batchFor(key, r)
	first := b.indices
	b.add(r)
	return wire.Range{Node: b.node, First: first, Count: b.indices - first, Storey: r.storey, Overhead: r.overhead}
}

func (f *file) batchFor(key batchKey, r run) *batch {
	for _, b := range f.batchesByKey[key] {
		if key.floats || b.box.union(r.box).quantizable() {
			return b
		}
	}
	b := &batch{batchKey: key, material: r.material, box: noBox()}
	b.node = f.addNode(b.name(), key.joint)
	f.batches = append(f.batches, b)
	f.batchesByKey[key] = append(f.batchesByKey[key], b)
	return b
}

func (b *batch) add(r run) {
	b.runs = append(b.runs, r)
	b.box = b.box.union(r.box)
	b.vertices += len(r.shape.vertices)
	b.indices += len(r.shape.indices)
	b.translucent = b.translucent || r.translucent || r.color[3] < 1
}

func (b *batch) name() string {
	name := materialName(b.material)
	if b.paint != "" {
		name = "paint." + b.paint
	}
	if b.joint != "" {
		name = b.joint + "." + name
	}
	if b.overhead {
		name += ".overhead"
	}
	return name
}

// withRange appends a range, or lengthens the one that it continues.
func withRange(ranges []wire.Range, r wire.Range) []wire.Range {
	for i := len(ranges) - 1; i >= 0 && ranges[i].Storey == r.Storey; i-- {
		if last := &ranges[i]; last.Node == r.Node && last.First+last.Count == r.First && last.Paint == "" && r.Paint == "" {
			last.Count += r.Count
			return ranges
		}
	}
	return append(ranges, r)
}
