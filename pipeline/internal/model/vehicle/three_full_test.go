//go:build full

package vehicle_test

import (
	"encoding/json"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestThreePlaysThePersonsClips(t *testing.T) {
	out := project(t, "model: walker\nuse: vehicles/person\n").Build()
	play := func(clip string, times ...string) (poses []map[string]struct{ Min, Max [3]float64 }) {
		args := append([]string{out.Path(out.File("model/walker", "mesh")), clip}, times...)
		kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "play-clip.mjs", args...), &poses))
		return poses
	}
	walk := play("walk", "0", "0.25", "0.5", "0.75")
	stride := func(i int) float64 { return walk[i]["shin-left"].Min[2] - walk[i]["shin-right"].Min[2] }
	if stride(0) < 0.4 || stride(2) > -0.4 {
		t.Errorf("the left foot leads by %.2f m, and half a cycle later by %.2f m", stride(0), stride(2))
	}
	for i, pose := range walk {
		if sole := pose["torso"].Min[1]; sole < -0.06 || sole > 0.03 {
			t.Errorf("in pose %d the lowest foot is %.2f m over the ground", i, sole)
		}
	}
	if thigh := play("sit", "0")[0]["thigh-left"]; thigh.Max[1] > 0.2 || thigh.Max[2] < 0.5 {
		t.Errorf("seated, the leg spans %v", thigh)
	}
}
