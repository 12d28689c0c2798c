package prefab

import (
	"encoding/base64"
	"encoding/binary"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Pose is a scale, then a rotation as x, y, z, w, then a translation.
type Pose struct {
	Translation, Scale [3]float64
	Rotation           [4]float64
}

// PoseOf takes apart a transform whose axes are at right angles.
func PoseOf(t geom.Transform) Pose {
	scale, rotation := t.Split()
	return Pose{Translation: t.At.Array(), Scale: scale.Array(), Rotation: geom.UnitQuaternion(rotation)}
}

// Transform is the pose as one map.
func (p Pose) Transform() geom.Transform {
	t := geom.Scaled(geom.V3(p.Scale)).Then(geom.Rotated(geom.UnitQuaternion(p.Rotation)))
	t.At = geom.V3(p.Translation)
	return t
}

// Property is what a clip changes: a part of a pose, or the weight of a morph.
type Property int

// The properties.
const (
	Translation Property = iota
	Rotation
	Scale
	Weights
)

// Width counts the numbers of a property's value.
func (p Property) Width() int { return [...]int{Translation: 3, Rotation: 4, Scale: 3, Weights: 1}[p] }

func (p *Pose) numbers(of Property) []float64 {
	return [...][]float64{Translation: p.Translation[:], Rotation: p.Rotation[:], Scale: p.Scale[:]}[of]
}

// Get reads one part of the pose.
func (p Pose) Get(of Property) (value [4]float64) {
	copy(value[:], p.numbers(of))
	return value
}

// Bone is a node of an imported file that bends a skin, or carries one that does. It keeps the file's own axes.
type Bone struct {
	Name string
	// Parent is an earlier bone. The first has none, and maps the file into the prefab's frame.
	Parent int
	Pose
	// Bends is set for a bone that the file lists in a skin.
	Bends bool `json:",omitempty"`
}

// Skin lists the bones that a part's vertices may follow. Each bind maps the part as it was bound into its bone's frame.
type Skin struct {
	Bones []int
	Binds []geom.Transform
}

// MorphSet is the shapes that one imported node blends towards.
type MorphSet struct {
	Node   string
	Morphs []Morph
}

// Morph is one shape. Offsets has six numbers for each of Mesh.MorphRows: how far a position moves, and its normal.
type Morph struct {
	Name string
	// Weight is how far it is blended in at rest.
	Weight  float64
	Offsets Floats
}

// Offset reads one row.
func (m *Morph) Offset(row float32) (position, normal geom.Vec3) {
	o := m.Offsets[6*int(row):]
	return geom.Vec3{X: float64(o[0]), Y: float64(o[1]), Z: float64(o[2])}, geom.Vec3{X: float64(o[3]), Y: float64(o[4]), Z: float64(o[5])}
}

// Bend says what moves a part's vertices one by one. Each counts from 1 in its list of Motion, and zero is none.
type Bend struct {
	Skin, MorphSet int `json:",omitempty"`
	// Bound is set while the vertices lie as they were bound, as a GLB holds them. In a prefab they lie at rest.
	Bound bool `json:",omitempty"`
}

// Channel changes one property of a bone, or one morph of a node. Its values replace those at rest.
type Channel struct {
	Node     string
	Property Property
	Morph    string `json:",omitempty"`
	// Values has the property's width of numbers for each time.
	Times, Values Floats
	Step          bool `json:",omitempty"`
}

// Key is one of the channel's values.
func (c *Channel) Key(i int) (value [4]float64) {
	width := c.Property.Width()
	for k, number := range c.Values[i*width:][:width] {
		value[k] = float64(number)
	}
	return value
}

// Add appends a key.
func (c *Channel) Add(time float64, value [4]float64) {
	c.Times = append(c.Times, float32(time))
	for _, number := range value[:c.Property.Width()] {
		c.Values = append(c.Values, float32(number))
	}
}

// At is the value at any time, as glTF blends it.
func (c *Channel) At(time float64) [4]float64 {
	from, to, share := between(c.Times, time, c.Step)
	a, b := c.Key(from), c.Key(to)
	if c.Property == Rotation {
		return geom.Slerp(a, b, share)
	}
	for i := range a {
		a[i] = exact.Lerp(a[i], b[i], share)
	}
	return a
}

// between finds the keys on either side of a time, and how far it lies from the one to the other.
func between[F float32 | float64](times []F, time float64, step bool) (from, to int, share float64) {
	to = sort.Search(len(times), func(i int) bool { return times[i] > F(time) })
	from = max(to-1, 0)
	if to == 0 || to == len(times) || step {
		return from, from, 0
	}
	return from, to, (time - float64(times[from])) / float64(times[to]-times[from])
}

// Floats is a long list of numbers, which JSON holds as their bytes.
type Floats []float32

// MarshalText writes base 64.
func (f Floats) MarshalText() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, []float32(f))
	return base64.StdEncoding.AppendEncode(nil, data), err
}

// UnmarshalText reads what MarshalText wrote.
func (f *Floats) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	*f = make(Floats, len(data)/4)
	_, err = binary.Decode(data, binary.LittleEndian, []float32(*f))
	return err
}
