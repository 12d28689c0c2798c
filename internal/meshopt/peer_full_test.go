//go:build full

package meshopt

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
)

// A stream is what checks/meshopt.mjs reads and writes.
type stream struct {
	View
	Plain, Packed []byte
}

func TestBothDirectionsAgreeWithMeshoptimizer(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var ours []stream
	var lists [][]uint32
	for range 20 {
		view := View{Mode: Attributes, Count: 1 + r.IntN(3000), ByteStride: 4 * (1 + r.IntN(64))}
		data, indices := elements(r, view.Count, view.ByteStride), triangles(r, 2+r.Uint32N(60), r.IntN(2) == 0)
		plain, _ := binary.Append(nil, binary.LittleEndian, indices)
		lists, ours = append(lists, indices), append(ours,
			stream{view, data, AppendAttributes(nil, data, view.ByteStride)},
			stream{View{Mode: Triangles, Count: len(indices), ByteStride: 4}, plain, AppendTriangles(nil, indices)})
	}
	text, _ := json.Marshal(ours)
	node := exec.Command("node", "../../pipeline/internal/testing/checks/meshopt.mjs")
	node.Stdin, node.Stderr = bytes.NewReader(text), os.Stderr
	var answer struct {
		Decoded [][]byte
		Theirs  []stream
	}
	if text, err := node.Output(); err != nil || json.Unmarshal(text, &answer) != nil || len(answer.Theirs) < len(ours) {
		t.Fatalf("%v: %.200s", err, text)
	}
	for i, s := range ours {
		if s.Mode == Attributes && !bytes.Equal(answer.Decoded[i], s.Plain) || s.Mode == Triangles && !sameTriangles(lists[i/2], answer.Decoded[i]) {
			t.Errorf("meshoptimizer reads another %+v", s.View)
		}
	}
	for _, s := range answer.Theirs {
		got, err := Decode(s.View, s.Packed)
		if err != nil || len(got) != len(s.Plain) {
			t.Fatalf("%+v: %v", s.View, err)
		}
		// The specification lets the filters of unit vectors and of colours round either way.
		slack, width := 0, 1
		if s.Filter == Octahedral || s.Filter == Quaternion || s.Filter == Color {
			slack, width = 1, s.ByteStride/4
		}
		for i := 0; i < len(got); i += width {
			off := int(int8(got[i] - s.Plain[i]))
			if width == 2 {
				off = int(int16(binary.LittleEndian.Uint16(got[i:]) - binary.LittleEndian.Uint16(s.Plain[i:])))
			}
			if max(off, -off) > slack {
				t.Fatalf("%+v differs by %d at byte %d", s.View, off, i)
			}
		}
	}
}
