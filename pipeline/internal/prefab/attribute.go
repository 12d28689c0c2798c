package prefab

import (
	"slices"
	"unsafe"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// An Attribute is something that a mesh may hold for each vertex, beside its position and its normal.
type Attribute struct {
	// Name is glTF's, for an attribute that is written whenever a mesh has it. One that the material decides on has none.
	Name string
	// Width counts the numbers of one vertex, and Neutral has them for a mesh that lacks the attribute.
	Width   int
	Neutral Value
	// Whole numbers are written in 16 bits, and any others as floats.
	Whole bool
	// Move is set for an attribute that changes when its mesh is placed.
	Move func(Value, geom.Transform) Value

	numbers func(*Mesh) []float32
	set     func(*Mesh, []float32)
}

// Value is an attribute of one vertex. Numbers beyond the attribute's width are zero.
type Value [4]float32

// The attributes that baking multiplies into the vertex colour.
var colorAttributes = []Attribute{
	declare(func(m *Mesh) *[]Color { return &m.Tints }, Attribute{Neutral: Value{1, 1, 1, 1}}),
	declare(func(m *Mesh) *[]float32 { return &m.Shades }, Attribute{Neutral: Value{1}}),
}

// Carried lists the attributes that reach a GLB as they are. A new one takes a field of Mesh and a line here:
// joining, moving, storing, welding and writing all follow.
var Carried = [...]Attribute{
	UV:       declare(func(m *Mesh) *[][2]float32 { return &m.UVs }, Attribute{}),
	Tangent:  declare(func(m *Mesh) *[]Value { return &m.Tangents }, Attribute{Name: "TANGENT", Neutral: Value{1, 0, 0, 1}, Move: moveTangent}),
	MorphRow: declare(func(m *Mesh) *[]float32 { return &m.MorphRows }, Attribute{}),
	declare(func(m *Mesh) *[]Value { return &m.Joints }, Attribute{Name: "JOINTS_0", Whole: true}),
	declare(func(m *Mesh) *[]Value { return &m.Weights }, Attribute{Name: "WEIGHTS_0", Neutral: Value{1}}),
}

// The places in Carried of the attributes that baking reads.
const (
	UV = iota
	Tangent
	MorphRow
)

func moveTangent(v Value, t geom.Transform) Value {
	along := t.Direction(geom.Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}).Unit()
	if along == (geom.Vec3{}) {
		along.X = 1
	}
	if t.Determinant() < 0 {
		v[3] = -v[3]
	}
	return Value{float32(along.X), float32(along.Y), float32(along.Z), v[3]}
}

var attributes = append(colorAttributes, Carried[:]...)

// declare binds an attribute to its field. Each type allowed is a run of floats with no padding, so a list of
// them may be seen as a list of floats.
func declare[T float32 | ~[2]float32 | ~[3]float32 | ~[4]float32](field func(*Mesh) *[]T, a Attribute) Attribute {
	a.Width = int(unsafe.Sizeof(*new(T)) / 4)
	a.numbers = func(m *Mesh) []float32 { return recast[float32](*field(m)) }
	a.set = func(m *Mesh, numbers []float32) { *field(m) = recast[T](numbers) }
	return a
}

func recast[To, From any](list []From) []To {
	if len(list) == 0 {
		return nil
	}
	from, to := int(unsafe.Sizeof(list[0])), int(unsafe.Sizeof(*new(To)))
	return unsafe.Slice((*To)(unsafe.Pointer(&list[0])), cap(list)*from/to)[:len(list)*from/to]
}

// In says whether a mesh has the attribute.
func (a *Attribute) In(m *Mesh) bool { return len(a.numbers(m)) > 0 }

// At is the attribute of one vertex.
func (a *Attribute) At(m *Mesh, vertex int) (v Value) {
	numbers := a.numbers(m)
	if len(numbers) == 0 {
		return a.Neutral
	}
	copy(v[:a.Width], numbers[vertex*a.Width:])
	return v
}

// filled is the attribute's numbers for every vertex, neutral where the mesh has none.
func (a *Attribute) filled(m *Mesh) []float32 {
	numbers := a.numbers(m)
	return append(numbers, slices.Repeat(a.Neutral[:a.Width], len(m.Positions)-len(numbers)/a.Width)...)
}
