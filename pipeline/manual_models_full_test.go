//go:build full

package pipeline_test

import (
	"strings"
	"testing"
)

// modelStandIns are the downloads that the page on importing names. Kiln knows a format by its bytes, so one OBJ serves for most.
func modelStandIns(t *testing.T) map[string]string {
	const shape = `v 0 0 0 0.282 0.4 0.475
v 1 0 0 0.282 0.4 0.475
v 0 1 1 0.282 0.4 0.475
v 0 0 1 0.4 0.36 0.33
v 1 0 1 0.4 0.36 0.33
v 0 1 1 0.4 0.36 0.33
usemtl paintWhite
f 1 3 2
usemtl window
f 4 5 6
`
	figure := strings.NewReplacer("::Body", "::skin", "Rig|Bow", "Root|Run").Replace(string(read(t, "internal/model/importer/fbx/testdata/arm.fbx")))
	return map[string]string{
		"kaykit/building_A.fbx": shape, "kenney-cars/police.glb": shape, "kenney-cars/sedan.glb": shape, "ramp.glb": shape, "statue.obj": shape,
		"characterMedium.fbx": figure, "run.fbx": figure, "survivorMaleB.png": string(read(t, "../art/racer/decals.png")),
	}
}
