package prefab

import (
	"reflect"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

func triangle() Mesh {
	var m Mesh
	m.Face(geom.Vec3{}, geom.Vec3{X: 1}, geom.Vec3{Y: 1})
	return m
}

// dressed has every attribute, with no two numbers alike.
func dressed() Mesh {
	m := triangle()
	for k, a := range attributes {
		numbers := make([]float32, 3*a.Width)
		for i := range numbers {
			numbers[i] = float32(100*k + i)
		}
		a.set(&m, numbers)
	}
	return m
}

func TestEveryListOfAMeshIsDeclared(t *testing.T) {
	m := reflect.ValueOf(dressed())
	for i := range m.NumField() {
		if m.Field(i).Len() != 3 {
			t.Errorf("Mesh.%s is no attribute, so it would be lost", m.Type().Field(i).Name)
		}
	}
}

func TestAStoredPrefabComesBackWholeOrNotAtAll(t *testing.T) {
	stored := &Prefab{Near: []Part{{Name: "a", Mesh: dressed()}}, Far: []Part{{Mesh: triangle()}}}
	var data []byte
	if _, err := stored.Store(func(b []byte) (store.Blob, error) { data = b; return store.Blob{}, nil }); err != nil {
		t.Fatal(err)
	}
	for length := range len(data) + 1 {
		loaded, err := Load(func(store.Blob) ([]byte, error) { return data[:length], nil }, store.Blob{})
		if whole := length == len(data); whole != (err == nil) || whole && !reflect.DeepEqual(loaded, stored) {
			t.Fatalf("from %d of %d bytes came %+v, %v", length, len(data), loaded, err)
		}
	}
}

func TestTheFarFormLoadsAlone(t *testing.T) {
	near, far := []Part{{Name: "a", Mesh: dressed()}}, []Part{{Mesh: triangle()}}
	for _, stored := range []*Prefab{{Near: near, Far: far}, {Near: near, SameFar: true}} {
		var data []byte
		_, storeErr := stored.Store(func(b []byte) (store.Blob, error) { data = b; return store.Blob{}, nil })
		loaded, err := LoadFar(func(store.Blob) ([]byte, error) { return data, nil }, store.Blob{})
		if storeErr != nil || err != nil || !reflect.DeepEqual(loaded, stored.Form(true)) {
			t.Errorf("%+v came back as %+v: %v, %v", stored, loaded, storeErr, err)
		}
	}
}

func TestJoiningFillsInWhatOneSideLacks(t *testing.T) {
	joined, full, plain := triangle(), dressed(), triangle()
	joined.Append(&full)
	joined.Append(&plain)
	for k, a := range attributes {
		if a.At(&joined, 2) != a.Neutral || a.At(&joined, 4) != a.At(&full, 1) || a.At(&joined, 8) != a.Neutral {
			t.Errorf("attribute %d is %v", k, a.numbers(&joined))
		}
	}
}
