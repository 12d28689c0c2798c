//go:build linux

package project_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// vastPNG is a header that promises 100,000 pixels each way.
func vastPNG(t *testing.T) string {
	var file bytes.Buffer
	kilntest.Must(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 1, 1))))
	data := file.Bytes()
	binary.BigEndian.PutUint64(data[16:], 100_000<<32|100_000)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

// The deadline is there to end a hang, and is far longer than any refusal takes.
func TestInputPastALimitIsRefusedUnderAMemoryCap(t *testing.T) {
	kiln := kilntest.Binary(t, "kiln")
	bomb, chain, fan := "model: a\ndata:\n  a0: &a0 [x, x]\n", "model: m0\nparts: {a: {box: [1, 1, 1]}}\n", "model: m0\nparts: {a: {box: [1, 1, 1]}}\n"
	for i := 1; i < 200; i++ {
		bomb += fmt.Sprintf("  a%d: &a%d [*a%d, *a%[3]d, *a%[3]d]\n", i, i, i-1)
		chain += fmt.Sprintf("---\nmodel: m%d\nparts: {a: {use: m%d}}\n", i, i-1)
	}
	for i := 1; i <= 3; i++ {
		fan += fmt.Sprintf("---\nmodel: m%d\nparts: {a: {use: m%d, repeat: {count: 1000, step: [1, 0, 0]}}}\n", i, i-1)
	}
	for name, c := range map[string]struct{ text, want string }{
		"alias bomb":       {bomb, "aliases"},
		"deep uses":        {chain, "32"},
		"deep lists":       {"model: a\ndata: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000), "64"},
		"one vast repeat":  {"model: a\nparts: {a: {box: [1, 1, 1], repeat: 1000000000}}", "at most 1000"},
		"nested repeats":   {fan, "20000"},
		"vast sprite":      {"sprite: a\nfile: vast.png", "100000"},
		"vast heightmap":   {"level: a\nterrain: {size: [99, 99], heightmap: vast.png, heights: [0, 9]}", "100000"},
		"vast render":      {"sprite: a\nrender: {use: street/lamp, pixels_per_metre: 4000, directions: 64}", "pixels"},
		"vast terrain":     {"level: a\nterrain: {size: [10000000, 10000000]}", "32"},
		"far placement":    {"level: a\nplace: {a: {use: street/lamp, at: [10000000, 0]}}", "32"},
		"far road":         {"level: a\nroads: {a: {through: [[0, 0], [10000000, 0]]}}", "32"},
		"far circuit":      {"level: a\ncircuit: {route: {a: [0, 0], b: [10000000, 0], c: [0, 10000000]}}", "error"},
		"dense scatter":    {"level: a\nterrain: {size: [8000, 8000]}\nprops: {a: {use: nature/oak, spacing: 0.2}}", "spacing"},
		"dense roadside":   {"level: a\nroads: {a: {through: [[0, 0], [30000, 0]]}}\nprops: {a: {use: nature/oak, along: a, every: 0.00001}}", "every"},
		"endless sound":    {"sound: a\nsynth: {wave: sine, length: 100000000}", "length"},
		"a very long file": {"# " + strings.Repeat("x", 17<<20), "16 MB"},
	} {
		p := kilntest.New(t, map[string]string{"a.yaml": c.text, "vast.png": vastPNG(t)})
		ctx, stop := context.WithTimeout(t.Context(), 30*time.Second)
		command := exec.CommandContext(ctx, "sh", "-c", `ulimit -d 1000000 && exec "$@"`, "sh", kiln, "-C", p.Dir, "build", "--jobs", "2")
		said, _ := command.CombinedOutput()
		if stop(); command.ProcessState.ExitCode() != 1 || !bytes.Contains(said, []byte("a.yaml:")) || !bytes.Contains(said, []byte(c.want)) {
			t.Errorf("%s: %v\n%.600s", name, command.ProcessState, said)
		}
	}
}
