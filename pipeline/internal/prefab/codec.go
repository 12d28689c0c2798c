package prefab

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/kiln/kiln/internal/bulk"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Store puts the prefab where a later step can Load it: a JSON header, its fixtures, and then each mesh as lists of 32-bit
// numbers, which hold the position grid exactly out to 32 km. Only the build of kiln that wrote it reads it, so it
// carries no version.
func (p *Prefab) Store(put func([]byte) (store.Blob, error)) (store.Blob, error) {
	p = p.withCoatsLaid()
	drawn := *p
	drawn.Fixtures = wire.Fixtures{}
	header, headerErr := json.Marshal(drawn)
	fixtures, err := json.Marshal(p.Fixtures)
	if err := cmp.Or(headerErr, err); err != nil {
		return store.Blob{}, err
	}
	words := 2
	for _, m := range p.meshes() {
		words += 3 + 3*len(m.Positions) + 3*len(m.Normals) + len(m.Indices)
		for _, a := range attributes {
			words += 1 + len(a.numbers(m))
		}
	}
	data := appendList(bulk.Make[byte](len(header) + len(fixtures) + 4*words)[:0], header)
	data = appendList(data, fixtures)
	for _, m := range p.meshes() {
		data = appendList(data, narrowed(m.Positions))
		data = appendList(data, narrowed(m.Normals))
		data = appendList(data, m.Indices)
		for _, a := range attributes {
			data = appendList(data, a.numbers(m))
		}
	}
	return put(data)
}

// Load reads back what Store put.
func Load(read func(store.Blob) ([]byte, error), blob store.Blob) (*Prefab, error) {
	p, fixtures, err := load(read, blob)
	if err != nil {
		return nil, err
	}
	return p, json.Unmarshal(fixtures, &p.Fixtures)
}

var held = store.Held[store.Blob, *Prefab]{Limit: 96 << 20}

// LoadShared is Load for a prefab that the next build will most likely place again. Only a dense one is the caller's own.
func LoadShared(read func(store.Blob) ([]byte, error), blob store.Blob) (*Prefab, error) {
	if blob.Size > denseBytes {
		return Load(read, blob)
	}
	return held.Get(blob, blob, func() (*Prefab, error) { return Load(read, blob) })
}

// LoadDrawn leaves out the fixtures, which are most of the cost of loading a town.
func LoadDrawn(read func(store.Blob) ([]byte, error), blob store.Blob) (*Prefab, error) {
	p, _, err := load(read, blob)
	return p, err
}

func load(read func(store.Blob) ([]byte, error), blob store.Blob) (p *Prefab, fixtures []byte, err error) {
	data, err := read(blob)
	if err != nil {
		return nil, nil, err
	}
	r, p := &listReader{data: data}, new(Prefab)
	if err := json.Unmarshal(nextList[byte](r), p); err != nil {
		return nil, nil, cmp.Or(r.err, err)
	}
	fixtures = nextList[byte](r)
	for _, m := range p.meshes() {
		m.Positions = widened(nextList[float32](r))
		m.Normals = widened(nextList[float32](r))
		m.Indices = nextList[uint32](r)
		for _, a := range attributes {
			a.set(m, nextList[float32](r))
		}
	}
	return p, fixtures, r.err
}

func appendList[T byte | uint32 | float32](data []byte, list []T) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(len(list)))
	// These types have a fixed size, so this cannot fail.
	data, _ = binary.Append(data, binary.LittleEndian, list)
	return data
}

type listReader struct {
	data []byte
	err  error
}

func nextList[T byte | uint32 | float32](r *listReader) []T {
	if len(r.data) < 4 || int(binary.LittleEndian.Uint32(r.data)) > (len(r.data)-4)/binary.Size(T(0)) {
		r.data, r.err = nil, errors.New("a stored prefab is cut short")
		return nil
	}
	list := make([]T, binary.LittleEndian.Uint32(r.data))
	size, _ := binary.Decode(r.data[4:], binary.LittleEndian, list)
	r.data = r.data[4+size:]
	return list
}

func narrowed(vectors []geom.Vec3) []float32 {
	numbers := make([]float32, 0, 3*len(vectors))
	for _, v := range vectors {
		numbers = append(numbers, float32(v.X), float32(v.Y), float32(v.Z))
	}
	return numbers
}

func widened(numbers []float32) []geom.Vec3 {
	vectors := bulk.Make[geom.Vec3](len(numbers) / 3)
	for i := range vectors {
		vectors[i] = geom.Vec3{X: float64(numbers[3*i]), Y: float64(numbers[3*i+1]), Z: float64(numbers[3*i+2])}
	}
	return vectors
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
