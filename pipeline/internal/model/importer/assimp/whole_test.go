package assimp

import (
	"fmt"
	"strings"
	"testing"
)

const plyHeader = "ply\nformat %s 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"

var samples = []struct{ format, data string }{
	{STL, strings.Repeat(" ", 80) + "\x01\x00\x00\x00" + strings.Repeat("\x00", 50)},
	{STL, "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid"},
	{PLY, fmt.Sprintf(plyHeader, "ascii") + "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"},
	{PLY, fmt.Sprintf(plyHeader, "binary_little_endian") + strings.Repeat("\x00", 36) + "\x03" + strings.Repeat("\x00", 12)},
	{DAE, `<?xml version="1.0"?><COLLADA><node id="ID1" name="a &amp; b"/></COLLADA>`},
}

func TestEveryTruncationIsFoundBeforeTheProgramRuns(t *testing.T) {
	for _, s := range samples {
		if err := checkWhole([]byte(s.data), s.format); err != nil || FormatOf([]byte(s.data), "") != s.format {
			t.Errorf("%q is not a whole %s: %v", s.data, s.format, err)
		}
		for length := range len(s.data) {
			if checkWhole([]byte(s.data[:length]), s.format) == nil {
				t.Errorf("%q passes as whole", s.data[:length])
			}
		}
	}
}

func TestNodesAreKnownByName(t *testing.T) {
	if names := nodeNames([]byte(samples[4].data)); names["ID1"] != "a & b" {
		t.Errorf("got %v", names)
	}
}

func FuzzPLY(f *testing.F) {
	f.Add(samples[3].data)
	f.Fuzz(func(t *testing.T, data string) {
		if checkPLY([]byte(data)) == nil && !strings.Contains(data, "end_header") {
			t.Fatal("a file with no header is whole")
		}
	})
}
