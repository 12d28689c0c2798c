package prefab

import (
	"cmp"
	"encoding/json"

	"github.com/kiln/kiln/internal/bulk"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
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
		data = appendVectors(data, m.Positions)
		data = appendVectors(data, m.Normals)
		data = appendList(data, m.Indices)
		for _, a := range attributes {
			data = appendList(data, a.numbers(m))
		}
	}
	return put(data)
}

// Load reads back what Store put.
func Load(read func(store.Blob) ([]byte, error), blob store.Blob) (*Prefab, error) {
	p, fixtures, err := load(read, blob, true)
	if err != nil {
		return nil, err
	}
	return p, store.Decode(fixtures, &p.Fixtures)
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
	p, _, err := load(read, blob, true)
	return p, err
}

// LoadFar gives the far form alone.
func LoadFar(read func(store.Blob) ([]byte, error), blob store.Blob) ([]Part, error) {
	p, _, err := load(read, blob, false)
	if err != nil {
		return nil, err
	}
	return p.Form(true), nil
}

func load(read func(store.Blob) ([]byte, error), blob store.Blob, near bool) (p *Prefab, fixtures []byte, err error) {
	data, err := read(blob)
	if err != nil {
		return nil, nil, err
	}
	r, p := &listReader{data: data}, new(Prefab)
	if err := store.Decode(r.next(), p); err != nil {
		return nil, nil, cmp.Or(r.err, err)
	}
	fixtures = r.next()
	for i, m := range p.meshes() {
		if near || p.SameFar || i >= len(p.Near) {
			m.read(r)
			continue
		}
		for range 3 + len(attributes) {
			r.next()
		}
	}
	return p, fixtures, r.err
}

func (m *Mesh) read(r *listReader) {
	m.Positions = vectorsOf(r.next())
	m.Normals = vectorsOf(r.next())
	m.Indices = numbersOf[uint32](r.next())
	for _, a := range attributes {
		a.set(m, numbersOf[float32](r.next()))
	}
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
