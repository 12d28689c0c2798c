package kinds_test

import (
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const (
	street = "level: a\nterrain: {size: [96, 64]}\nroads: {main: {through: [[0, 32], [96, 32]]}}\n"
	hall   = "building: a\nwalk_in: true\nparts:\n  a: {footprint: [10, 8], "
)

func TestAFieldThatCanDoNothingIsWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		street + "props: {a: {use: nature/rock, along: main, clumps: 20}}":                       "`clumps` is for a scatter",
		street + "props: {a: {use: nature/rock, spacing: 20, side: left}}":                       "`side` is for a row",
		street + "blocks: {a: {along: main, fill: cabin, material: sand}}":                       "`material` does nothing",
		hall + "storeys: {all: {height: 3, front: [door]}}, roof: {shape: dome, capping: 0.2}}":  "no ridge to cap",
		hall + "storeys: {all: {height: 3, front: [door]}}, lift: true}":                         "leads nowhere",
		hall + "storeys: {low: {height: 3, front: [door]}, top: {height: 2, rooms: [bedroom]}}}": "gets no rooms",
	} {
		warnings := strings.Join(kilntest.New(t, map[string]string{"a.yaml": text}).Build().Warnings, "\n")
		if !strings.Contains(warnings, "a.yaml:4") || !strings.Contains(warnings, want) {
			t.Errorf("wanted %q, and got:\n%s", want, warnings)
		}
	}
}

func TestWhatWouldBeMisreadIsRefused(t *testing.T) {
	const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
	for _, c := range []struct{ text, file, at, want string }{
		{hall + "storeys: {all: {height: 3, front: [door]}}, rooms: {kind: auto, floor: wood}}", "", "a.yaml:4", "takes no other field"},
		{street + "areas: {yard: {at: [48, 12], size: [40, 20]}}\nparking: {a: {in: yard, bay: [1, 2.5]}}", "", "a.yaml:5", "a bay is 1 by 2.5"},
		{"land: a\nprops: {a: {use: nature/rock, scale: {range: [0, 90]}}}", "", "a.yaml:2", "0.01"},
		{"model: a\nfile: a.obj", triangle + "vt 0.5x abc\nf 1/1 2/1 3/1\n", "a.yaml:2", "needs 2 numbers"},
		{"level: a\ncircuit: {file: a.csv}", "# units: px\nx,y\n0,0\n300,0\n300,300\n0,300\n", "a.yaml:2", "does not know"},
		{"level: a\ncircuit: {file: a.csv}", "x,y\nn/a,0\n300,0\n300,300\n0,300\n", "a.yaml:2", `line 2: "n/a" is not a number`},
		{"level: a\ncircuit: {file: a.csv}", "// lap\n{\"coordinates\": []}", "a.yaml:2", "does not start with {"},
	} {
		kilntest.New(t, map[string]string{"a.yaml": c.text, "a.obj": c.file, "a.csv": c.file}).Fails(c.at, c.want)
	}
}
