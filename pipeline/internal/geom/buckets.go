package geom

import "math"

// Buckets finds things by their place on the ground plan. It files each under every square of a grid
// that its bounds touch.
type Buckets[T any] struct {
	side    float64
	squares map[[2]int][]T
}

// NewBuckets is an empty index whose squares have the given side.
func NewBuckets[T any](side float64) *Buckets[T] { return &Buckets[T]{side, map[[2]int][]T{}} }

func (b *Buckets[T]) square(p Vec2) [2]int {
	return [2]int{int(math.Floor(p.X / b.side)), int(math.Floor(p.Z / b.side))}
}

func (b *Buckets[T]) each(bounds Bounds, visit func(square [2]int)) {
	lo, hi := b.square(bounds.Min.Plan()), b.square(bounds.Max.Plan())
	for z := lo[1]; z <= hi[1]; z++ {
		for x := lo[0]; x <= hi[0]; x++ {
			visit([2]int{x, z})
		}
	}
}

// Add files a thing. Its bounds must not be empty.
func (b *Buckets[T]) Add(bounds Bounds, thing T) {
	b.each(bounds, func(square [2]int) { b.squares[square] = append(b.squares[square], thing) })
}

// At lists the things that may touch p, in the order in which they were added.
func (b *Buckets[T]) At(p Vec2) []T { return b.squares[b.square(p)] }

// Near visits the things that may touch some bounds. A thing that spans several squares comes once for each.
func (b *Buckets[T]) Near(bounds Bounds, visit func(T)) {
	b.each(bounds, func(square [2]int) {
		for _, thing := range b.squares[square] {
			visit(thing)
		}
	})
}
