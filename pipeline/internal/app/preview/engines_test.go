//go:build engines

package preview_test

import (
	"bytes"
	"encoding/json"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// A report is what a script in testdata prints.
type report struct {
	Heights []float64
	Spawn   [3]float64
	Kinds   map[string]int
	Lives   int
}

func workshop(t *testing.T, engine string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	kilntest.Must(t, os.CopyFS(dir, os.DirFS("testdata")))
	kilntest.Must(t, os.WriteFile(filepath.Join(dir, "yard.glb"), export(t, "level/yard", engine), 0o666))
	return dir
}

func command(t *testing.T, dir string, line ...string) *exec.Cmd {
	c := exec.CommandContext(t.Context(), line[0], line[1:]...)
	c.Dir = dir
	return c
}

// check holds what every engine must agree on. The picture has 4 pixels to a metre, in white light.
func check(t *testing.T, dir string, printed []byte) (seen report) {
	t.Helper()
	_, text, _ := bytes.Cut(printed, []byte("REPORT "))
	kilntest.Must(t, json.NewDecoder(bytes.NewReader(text)).Decode(&seen))
	// The rays fall on the road, a hut, the end of the stretched hut and the grass. Godot gives a convex shape a margin of 4 cm.
	if diff := cmp.Diff([]float64{0.08, 4, 4, 0}, seen.Heights, cmpopts.EquateApprox(0, 0.045)); diff != "" || seen.Spawn != [3]float64{30, 0, 36} {
		t.Errorf("the spawn is at %v, and the rays differ by:\n%s", seen.Spawn, diff)
	}
	data, err := os.ReadFile(filepath.Join(dir, "yard.png"))
	kilntest.Must(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	kilntest.Must(t, err)
	for at, want := range map[[2]int][3]float64{{20, 24}: {0xc0, 0x30, 0x20}, {40, 24}: {0x20, 0x40, 0xd0}, {70, 10}: {0x40, 0xa0, 0x30}, {110, 58}: {0x40, 0xa0, 0x30}} {
		r, g, b, _ := picture.At(4*at[0], 4*at[1]).RGBA()
		if max(math.Abs(float64(r>>8)-want[0]), math.Abs(float64(g>>8)-want[1]), math.Abs(float64(b>>8)-want[2])) > 32 {
			t.Errorf("at %v the picture is %d %d %d, not %v", at, r>>8, g>>8, b>>8, want)
		}
	}
	return seen
}

func TestEngineGodot(t *testing.T) {
	dir := workshop(t, "godot")
	godot := []string{"xvfb-run", "-a", "godot3", "--audio-driver", "Dummy"}
	// The editor of 3.2 imports, and then often crashes as it quits. A failed import fails the next command.
	_ = command(t, dir, append(godot, "--editor", "--quit")...).Run()
	seen := check(t, dir, kilntest.Run(t, command(t, dir, append(godot, "--script", "look.gd")...)))
	if seen.Kinds["NavigationMeshInstance"] != 1 || seen.Kinds["OmniLight"] != 1 || seen.Kinds["VehicleWheel"] > 0 {
		t.Errorf("the scene has %v", seen.Kinds)
	}
}

func TestEngineBlender(t *testing.T) {
	dir := workshop(t, "blender")
	seen := check(t, dir, kilntest.Run(t, command(t, dir, "blender", "--background", "--python-exit-code", "1", "--python", "look.py")))
	if seen.Kinds["LIGHT"] != 1 || seen.Lives != 3 {
		t.Errorf("the scene has %v, and the player %d lives", seen.Kinds, seen.Lives)
	}
}
