package source

import (
	"math"
	"slices"
)

// Scale is a factor for each axis, written as one number or three.
type Scale [3]float64

// DecodeYAML reads one factor or three.
func (f *Scale) DecodeYAML(n *Node, s *Scope) (err error) {
	if n.Kind == List {
		err = Decode(n, s, (*[3]float64)(f))
	} else {
		err = Decode(n, s, &f[0])
		f[1], f[2] = f[0], f[0]
	}
	if err == nil && slices.ContainsFunc(f[:], func(factor float64) bool { return math.Abs(factor) < 1e-6 || math.Abs(factor) > 1e6 }) {
		return Errorf(n.Where(), "a scale must be between 0.000001 and 1000000, or the negative of that").WithHint("1 keeps the size, and [-1, 1, 1] mirrors")
	}
	return err
}

// Forms is for the schema.
func (Scale) Forms() []any { return []any{0.0, [3]float64{}} }
