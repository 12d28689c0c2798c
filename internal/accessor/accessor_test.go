package accessor

import (
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"
)

// glbOf holds one buffer view. Its JSON is padded with zeros, as some exporters pad it.
func glbOf(data string, stride int, accessors string) []byte {
	text := fmt.Sprintf(`{"asset": {"version": "2.0"}, "buffers": [{"byteLength": %d}],
"bufferViews": [{"buffer": 0, "byteLength": %[1]d, "byteStride": %d}], "accessors": [%s]}`, len(data), stride, accessors)
	text += "\x00\x00\x00\x00"[len(text)%4:]
	word := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	chunks := word(len(text)) + "JSON" + text + word(len(data)) + "BIN\x00" + data
	return []byte("glTF" + word(2) + word(12+len(chunks)) + chunks)
}

func parsed(t *testing.T, glb []byte) *File {
	t.Helper()
	f, err := Parse(glb)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestNumbersAreReadAsTheSpecificationSays(t *testing.T) {
	const sparse = `"sparse": {"count": 1, "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 0, "byteOffset": 1}}`
	for _, c := range []struct {
		data, fields string
		stride       int
		want         []float32
	}{
		{"\x80\x81\x7f", `5120, "bufferView": 0`, 0, []float32{-128, -127, 127}},
		{"\x80\x81\x7f", `5120, "bufferView": 0, "normalized": true`, 0, []float32{-1, -1, 1}},
		{"\x00\x33\xff", `5121, "bufferView": 0, "normalized": true`, 0, []float32{0, 0.2, 1}},
		{"\x00\x80\x01\x80\xff\x7f", `5122, "bufferView": 0, "normalized": true`, 0, []float32{-1, -1, 1}},
		{"\x00\x00\x33\x33\xff\xff", `5123, "bufferView": 0, "normalized": true`, 0, []float32{0, 0.2, 1}},
		// The last element needs no whole stride.
		{".\x01...\x02...\x03", `5121, "bufferView": 0, "byteOffset": 1`, 4, []float32{1, 2, 3}},
		{"\x02\x09\x07", `5121, "bufferView": 0, ` + sparse, 0, []float32{2, 9, 9}},
		{"\x02\x09", `5121, ` + sparse, 0, []float32{0, 0, 9}},
	} {
		fields := `{"type": "SCALAR", "count": 3, "componentType": ` + c.fields + "}"
		got, _, err := parsed(t, glbOf(c.data, c.stride, fields)).Floats(0, gltf.AccessorScalar)
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s gave %v, not %v: %v", c.fields, got, c.want, err)
		}
		short := parsed(t, glbOf(c.data[:len(c.data)-1], c.stride, fields))
		if got, _, err := short.Floats(0, gltf.AccessorScalar); err == nil {
			t.Errorf("%s gave %v from a view that lacks a byte", c.fields, got)
		}
	}
}

func TestStripsAndFansKeepOneWinding(t *testing.T) {
	f := parsed(t, glbOf("", 0, `{"type": "VEC3", "count": 5, "componentType": 5126}`))
	for mode, want := range map[gltf.PrimitiveMode][]uint32{
		gltf.PrimitiveTriangleStrip: {0, 1, 2, 1, 3, 2, 2, 3, 4},
		gltf.PrimitiveTriangleFan:   {0, 1, 2, 0, 2, 3, 0, 3, 4},
	} {
		got, err := f.Triangles(&gltf.Primitive{Mode: mode, Attributes: map[string]int{gltf.POSITION: 0}}, 0)
		if err != nil || !slices.Equal(got.Indices, want) {
			t.Errorf("%v gave %+v, not %v: %v", mode, got, want, err)
		}
	}
}

func TestEveryTruncationOfAGLBIsRefused(t *testing.T) {
	whole := glbOf("data", 0, "")
	parsed(t, whole)
	for length := range whole {
		if _, err := Parse(whole[:length:length]); err == nil {
			t.Errorf("%d of %d bytes were read", length, len(whole))
		}
	}
}
