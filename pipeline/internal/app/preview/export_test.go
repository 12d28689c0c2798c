package preview_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/pipeline/internal/app/preview"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func export(t *testing.T, asset, engine string) (glb []byte) {
	t.Helper()
	yard, err := os.ReadFile("testdata/yard.yaml")
	kilntest.Must(t, err)
	kilntest.New(t, map[string]string{"yard.yaml": string(yard)}).With(func(c *project.Context) {
		glb, err = preview.Export(c, asset, prefab.Choice{}, bake.Engines[engine])
	})
	kilntest.Must(t, err)
	return glb
}

func nodesOf(t *testing.T, glb []byte) (*gltf.Document, map[string]*gltf.Node) {
	t.Helper()
	doc, nodes := new(gltf.Document), map[string]*gltf.Node{}
	kilntest.Must(t, gltf.NewDecoder(bytes.NewReader(glb)).Decode(doc))
	for _, node := range doc.Nodes {
		if nodes[node.Name] != nil {
			t.Errorf("two nodes are named %q", node.Name)
		}
		nodes[node.Name] = node
	}
	return doc, nodes
}

func TestALevelIsASceneOfNamedThings(t *testing.T) {
	doc, nodes := nodesOf(t, export(t, "level/yard", "godot"))
	for name, want := range map[string]string{
		"cell_1_0": `"role":"cell"`, "home": `"data":{"owner":"ann"}`, "player": `"data":{"lives":3}`, "goal": `"size":[4,3,4]`,
		"lamp-light": `"role":"light"`, "navigation-navmesh": `"role":"navigation"`, "roads_1_0-asphalt-colonly": `"material":"asphalt"`,
		// Godot would take the author's name for a hint.
		"ferris-wheel-": `"name":"ferris-wheel"`,
	} {
		if nodes[name] == nil {
			t.Fatalf("there is no node %q", name)
		}
		if extras, _ := json.Marshal(nodes[name].Extras); !strings.Contains(string(extras), want) {
			t.Errorf("%s has the extras %s", name, extras)
		}
	}
	if *nodes["home"].Mesh != *nodes["shed"].Mesh || *nodes["home"].Mesh == *nodes["ferris-wheel-"].Mesh {
		t.Error("a mesh is shared by the placements that have the same paint, and by no other")
	}
	if at := nodes["player"].Translation; at != [3]float64{30, 0, 36} {
		t.Errorf("the spawn is at %v", at)
	}
	if collider := doc.Nodes[nodes["home"].Children[0]]; !strings.HasSuffix(collider.Name, "-convcolonly") {
		t.Errorf("a box collides as %q", collider.Name)
	}
}

func TestAModelKeepsItsJointsAndHasColliders(t *testing.T) {
	doc, _ := nodesOf(t, export(t, "vehicles/sedan", "blender"))
	wheels, colliders := 0, 0
	for _, node := range doc.Nodes {
		if node.Name == "front-left" || node.Name == "rear-right" {
			wheels++
		}
		if strings.HasSuffix(node.Name, "-collider") {
			colliders++
		}
	}
	if wheels != 2 || colliders == 0 {
		t.Errorf("it has %d of two wheels, and %d colliders", wheels, colliders)
	}
}
