package wire

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func refTo(name, extension string) Ref {
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	return Ref{Path: name + "." + hash[:16] + extension, SHA256: hash, Bytes: 1}
}

func TestARefNamesAHashedFileInsideTheFolder(t *testing.T) {
	good := refTo("model/a", ".glb")
	if err := good.Check(); err != nil {
		t.Error(err)
	}
	for _, bad := range []Ref{
		refTo("../a", ".glb"), refTo("/a", ".glb"), refTo(`..\a`, ".glb"), refTo("c:a", ".glb"), refTo("a", "/b.glb"),
		{good.Path, refTo("b", "").SHA256, 1}, {good.Path, good.SHA256[:8], 1}, {good.Path, good.SHA256, -1},
	} {
		if bad.Check() == nil {
			t.Errorf("%+v was let through", bad)
		}
	}
}

func TestAWalkGivesEachFileOnceAndTheNearestFirst(t *testing.T) {
	level, picture, cell, mesh := refTo("level", ".json"), refTo("map", ".png"), refTo("cell", ".json"), refTo("mesh", ".glb")
	documents := map[Ref]any{
		level: map[string]any{"cells": []Ref{cell, cell}, "data": map[string]string{"sha256": "the author's own"}},
		cell:  []Ref{level, picture, mesh},
	}
	read := func(ref Ref) ([]byte, error) {
		if documents[ref] == nil {
			t.Errorf("%s was read, and is not JSON", ref.Path)
		}
		return json.MarshalIndent(documents[ref], "", " ")
	}
	asset := Asset{Files: map[string]Ref{"level": level, "minimap": picture}}
	for id, want := range map[string][]Ref{"level/a": {level, picture, cell, mesh}, "copy/a": {level, picture}} {
		var got []Ref
		for ref, err := range Walk(id, asset, read) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, ref)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s reaches %v, not %v", id, got, want)
		}
	}
}

func TestANewerManifestIsToldFromADamagedOne(t *testing.T) {
	manifest, err := ParseManifest([]byte(`{"format": 1, "added": true, "assets": {"model/a": {"stats": {"triangles": 12}}}}`))
	if err != nil || manifest.Assets["model/a"].Stats["triangles"] != 12 {
		t.Errorf("a manifest with an added key gave %+v, %v", manifest, err)
	}
	newer := fmt.Appendf(nil, `{"format": %d, "assets": []}`, Format+1)
	if _, err := ParseManifest(newer); !errors.Is(err, ErrNewerFormat) {
		t.Errorf("a newer manifest gave %v", err)
	}
	for _, text := range []string{"", `{"format": 1`, `{"assets": {}}`, `{"format": 1, "assets": []}`} {
		if _, err := ParseManifest([]byte(text)); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
