package meshopt

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
)

// elements drift, with some noise and some jumps, so that every width of delta occurs.
func elements(r *rand.Rand, count, stride int) []byte {
	data := make([]byte, count*stride)
	for i := stride; i < len(data); i++ {
		data[i] = data[i-stride] + byte(r.IntN([]int{1, 2, 9, 256}[i%stride%4]))
	}
	return data
}

// triangles is a grid with some stray triangles, ordered as baking would order it if sorted is set.
func triangles(r *rand.Rand, side uint32, sorted bool) (indices []uint32) {
	for i := range side * (side - 1) {
		if indices = append(indices, i, i+side, i+1, i+1, i+side, (i+side+1)%(side*side)); r.IntN(9) == 0 {
			indices = append(indices, r.Uint32N(side*side), r.Uint32N(side*side), r.Uint32N(side*side))
		}
	}
	if sorted {
		indices = OrderTriangles(indices, int(side*side))
		OrderVertices(indices, make([]int, side*side))
	}
	return indices
}

// sameTriangles lets each triangle start at any of its corners.
func sameTriangles(indices []uint32, decoded []byte) bool {
	got := make([]uint32, len(indices))
	if n, _ := binary.Decode(decoded, binary.LittleEndian, got); n != len(decoded) {
		return false
	}
	for i := 0; i < len(got); i += 3 {
		twice := slices.Repeat(indices[i:i+3], 2)
		if !slices.Equal(got[i:i+3], twice[:3]) && !slices.Equal(got[i:i+3], twice[1:4]) && !slices.Equal(got[i:i+3], twice[2:5]) {
			return false
		}
	}
	return true
}

func TestWhatIsEncodedDecodesAndNoShorterStreamDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	decode := func(view View, packed []byte) []byte {
		for length := 0; length < len(packed); length += 1 + len(packed)/300 {
			if _, err := Decode(view, packed[:length]); err == nil {
				t.Fatalf("%+v decodes from %d of its %d bytes", view, length, len(packed))
			}
		}
		data, err := Decode(view, packed)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for range 30 {
		view := View{Mode: Attributes, Count: 1 + r.IntN(600), ByteStride: 4 << r.IntN(5)}
		if data := elements(r, view.Count, view.ByteStride); !bytes.Equal(decode(view, AppendAttributes(nil, data, view.ByteStride)), data) {
			t.Errorf("%+v differs", view)
		}
		indices := triangles(r, 2+r.Uint32N(20), r.IntN(2) == 0)
		if !sameTriangles(indices, decode(View{Mode: Triangles, Count: len(indices), ByteStride: 4}, AppendTriangles(nil, indices))) {
			t.Errorf("%v differs", indices)
		}
	}
}

func FuzzDecode(f *testing.F) {
	r := rand.New(rand.NewPCG(2, 2))
	indices := triangles(r, 4, true)
	f.Add(AppendAttributes(nil, elements(r, 20, 8), 8), 20, 8, uint8(0))
	f.Add(AppendTriangles(nil, indices), len(indices), 2, uint8(1))
	f.Add([]byte{0xd1, 0, 4, 4, 0, 0, 0, 0}, 3, 4, uint8(2))
	f.Fuzz(func(t *testing.T, packed []byte, count, stride int, how uint8) {
		view := View{Count: count, ByteStride: stride, Mode: []string{Attributes, Triangles, Indices}[how%3], Filter: []string{None, Octahedral, Quaternion, Exponential}[how/3%4]}
		if data, err := Decode(view, packed); err == nil && len(data) != count*stride {
			t.Errorf("%+v gave %d bytes", view, len(data))
		}
	})
}
