package prefab

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Store puts the prefab where a later step can Load it.
func (p *Prefab) Store(put func([]byte) (store.Blob, error)) (store.Blob, error) {
	data, err := p.encode()
	if err != nil {
		return store.Blob{}, err
	}
	return put(data)
}

// Load reads back what Store put.
func Load(read func(store.Blob) ([]byte, error), blob store.Blob) (*Prefab, error) {
	data, err := read(blob)
	if err != nil {
		return nil, err
	}
	return decode(data)
}

// encode is the form in which a prefab travels between steps: the words of its meshes after a JSON
// header. Vertices narrow to 32 bits, which holds the position grid exactly out to 32 km.
// Only the build of kiln that wrote it reads it, so it carries no version.
func (p *Prefab) encode() ([]byte, error) {
	header, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	words := 1
	for _, m := range p.meshes() {
		words += 6 + 3*len(m.Positions) + 3*len(m.Normals) + 4*len(m.Tints) + len(m.Shades) + 2*len(m.UVs) + len(m.Indices)
	}
	out := append(binary.LittleEndian.AppendUint32(make([]byte, 0, len(header)+4*words), uint32(len(header))), header...)
	word := func(w uint32) { out = binary.LittleEndian.AppendUint32(out, w) }
	floats := func(values ...float32) {
		for _, v := range values {
			word(math.Float32bits(v))
		}
	}
	for _, m := range p.meshes() {
		for _, count := range []int{len(m.Positions), len(m.Normals), len(m.Tints), len(m.Shades), len(m.UVs), len(m.Indices)} {
			word(uint32(count))
		}
		for _, vectors := range [][]geom.Vec3{m.Positions, m.Normals} {
			for _, v := range vectors {
				floats(float32(v.X), float32(v.Y), float32(v.Z))
			}
		}
		for _, tint := range m.Tints {
			floats(tint[:]...)
		}
		floats(m.Shades...)
		for _, uv := range m.UVs {
			floats(uv[:]...)
		}
		for _, index := range m.Indices {
			word(index)
		}
	}
	return out, nil
}

var errCutShort = errors.New("a stored prefab is cut short")

func decode(data []byte) (*Prefab, error) {
	word := func() uint32 {
		w := binary.LittleEndian.Uint32(data)
		data = data[4:]
		return w
	}
	float := func() float32 { return math.Float32frombits(word()) }
	vector := func() geom.Vec3 { return geom.Vec3{X: float64(float()), Y: float64(float()), Z: float64(float())} }

	if len(data) < 4 || int(binary.LittleEndian.Uint32(data)) > len(data)-4 {
		return nil, errCutShort
	}
	p, length := new(Prefab), word()
	if err := json.Unmarshal(data[:length], p); err != nil {
		return nil, err
	}
	data = data[length:]
	for _, m := range p.meshes() {
		if len(data) < 6*4 {
			return nil, errCutShort
		}
		positions, normals, tints, shades, uvs, indices := int(word()), int(word()), int(word()), int(word()), int(word()), int(word())
		if len(data)/4 < 3*positions+3*normals+4*tints+shades+2*uvs+indices {
			return nil, errCutShort
		}
		m.Positions, m.Normals = filled(positions, vector), filled(normals, vector)
		m.Tints = filled(tints, func() Color { return Color{float(), float(), float(), float()} })
		m.Shades = filled(shades, float)
		m.UVs = filled(uvs, func() [2]float32 { return [2]float32{float(), float()} })
		m.Indices = filled(indices, word)
	}
	return p, nil
}

func filled[T any](count int, next func() T) []T {
	if count == 0 {
		return nil
	}
	values := make([]T, count)
	for i := range values {
		values[i] = next()
	}
	return values
}

func (p *Prefab) meshes() []*Mesh {
	var meshes []*Mesh
	for _, form := range [][]Part{p.Near, p.Far} {
		for i := range form {
			meshes = append(meshes, &form[i].Mesh)
		}
	}
	return meshes
}
