package vehicle_test

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// buggy is a GLB as a modeller would name it. Every node that draws is an octahedron, and the radar turns.
func buggy(t *testing.T) []byte {
	doc := gltf.NewDocument()
	doc.Meshes = []*gltf.Mesh{{Primitives: []*gltf.Primitive{{
		Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(doc, [][3]float32{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}})},
		Indices:    new(modeler.WriteIndices(doc, []uint16{0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5})),
	}}}}
	tyre := [3]float64{0.1, 0.3, 0.3}
	doc.Nodes = []*gltf.Node{
		{Name: "radar", Mesh: new(0), Translation: [3]float64{0, 1.4, -1}, Scale: [3]float64{0.4, 0.1, 0.1}},
		{Name: "body", Mesh: new(0), Translation: [3]float64{0, 0.8, 0}, Scale: [3]float64{0.9, 0.5, 2}},
		{Name: "Wheel_FL", Mesh: new(0), Translation: [3]float64{0.8, 0.3, 1.2}, Scale: tyre},
		{Name: "Wheel_RL", Mesh: new(0), Translation: [3]float64{0.8, 0.3, -1.2}, Scale: tyre},
		{Name: "spare_wheel", Mesh: new(0), Translation: [3]float64{0, 1, -2}, Scale: tyre},
		{Name: "SteeringWheel", Mesh: new(0), Translation: [3]float64{0.3, 1.3, 0.5}, Scale: [3]float64{0.2, 0.2, 0.02}},
		{Name: "hatch", Mesh: new(0), Translation: [3]float64{0.9, 0.8, 0}, Scale: [3]float64{0.03, 0.3, 0.5}},
		{Name: "buggy-seat-2", Translation: [3]float64{-0.3, 0.8, 0}},
		{Name: "buggy-seat-1", Translation: [3]float64{0.3, 0.8, 0}},
		{Name: "muzzle", Translation: [3]float64{0, 1, 2}},
	}
	for i := range doc.Nodes {
		doc.Scenes[0].Nodes = append(doc.Scenes[0].Nodes, i)
	}
	times := modeler.WriteAccessor(doc, gltf.TargetNone, []float32{0, 2})
	doc.Accessors[times].Min, doc.Accessors[times].Max = []float64{0}, []float64{2}
	doc.Animations = []*gltf.Animation{{
		Name:     "scan",
		Samplers: []*gltf.AnimationSampler{{Input: times, Output: modeler.WriteAccessor(doc, gltf.TargetNone, [][4]float32{{0, 0, 0, 1}, {0, 0.6, 0, 0.8}})}},
		Channels: []*gltf.AnimationChannel{{Target: gltf.AnimationChannelTarget{Node: new(0), Path: gltf.TRSRotation}}},
	}}
	var file bytes.Buffer
	kilntest.Must(t, gltf.NewEncoder(&file).Encode(doc))
	return file.Bytes()
}

func TestAnImportedFileIsRiggedByTheNamesOfItsNodes(t *testing.T) {
	p := project(t, "model: buggy\nfile: buggy.glb\nscale: 2\njoints: {spare_wheel: none, hatch: door}\nseats: {seat-2: {pose: ride}}\n")
	p.Write("buggy.glb", buggy(t))
	m := modelOf(p.Build(), "buggy")
	var kinds []string
	for _, joint := range m.Joints {
		kinds = append(kinds, joint.Name+" "+joint.Kind)
	}
	if want := []string{"SteeringWheel steering", "Wheel_FL wheel", "Wheel_RL wheel", "hatch door", "radar limb"}; !slices.Equal(kinds, want) {
		t.Fatalf("the joints are %q", kinds)
	}
	if front := m.Joints[1]; !front.Steers || m.Joints[2].Steers || !near(front.Pivot, [3]float64{1.6, 0.6, 2.4}, 0.002) || math.Abs(front.Radius-0.6) > 0.002 {
		t.Errorf("the wheels are %+v", m.Joints[1:3])
	}
	if s := m.Seats; len(s) != 2 || s[0].Name != "seat-1" || s[0].At != [3]float64{0.6, 1.6, 0} || s[0].Pose != "drive" || s[1].Pose != "ride" || !slices.Equal(s[0].Doors, []string{"hatch"}) {
		t.Errorf("the seats are %+v", s)
	}
	if len(m.Anchors) != 1 || m.Anchors[0].Kind != "muzzle" || m.Anchors[0].At != [3]float64{0, 2, 4} {
		t.Errorf("the anchors are %+v", m.Anchors)
	}
	if !slices.Equal(m.Animations, []wire.Animation{{Name: "scan", Duration: 2}}) {
		t.Errorf("the clips are %+v", m.Animations)
	}
}

func TestAClipFromAFileIsCheckedAgainstTheParts(t *testing.T) {
	const mast = "model: mast\nclips: {sweep: {file: buggy.glb}}\nparts:\n"
	p := project(t, mast+"  radar: {box: [1, 0.2, 0.2], joint: limb}\n")
	p.Write("buggy.glb", buggy(t))
	if clips := modelOf(p.Build(), "mast").Animations; !slices.Equal(clips, []wire.Animation{{Name: "sweep", Duration: 2}}) {
		t.Errorf("the clips are %+v", clips)
	}
	p.Write("a.yaml", []byte(mast+"  dish: {box: [1, 0.2, 0.2], joint: limb}\n"))
	p.Fails("a.yaml:2", `"radar"`)
}

func TestFactoryValuesGiveBackTheOriginalBytes(t *testing.T) {
	p := project(t, "")
	p.Write("buggy.glb", buggy(t))
	mesh := func(hull string) string {
		p.Write("a.yaml", []byte("model: buggy\nfile: buggy.glb\n"+hull))
		return p.Build().File("model/buggy", "mesh").SHA256
	}
	if original := mesh(""); mesh("hull: {beam: 1, twist: 0, wing_span: 1}") != original || mesh("hull: {beam: 1.1}") == original {
		t.Error("only a hull that differs from the factory's may change the mesh")
	}
}

func TestTheKayKitSedanHasFourWheels(t *testing.T) {
	p := project(t, "model: car\nfile: city/car_sedan.gltf\n---\nmodel: long\nfile: city/car_sedan.gltf\nscale: 4.5\nhull: {length: 1.2, nose_sharpness: 0.3}\n")
	p.CopyCorpus("gltf/kaykit-city", "city")
	out := p.Build()
	wheels := jointsOf(modelOf(out, "car"), wire.JointWheel)
	for _, hub := range [][3]float64{{0.176, 0.011, 0.245}, {-0.176, 0.011, 0.245}, {0.176, 0.011, -0.256}, {-0.176, 0.011, -0.256}} {
		found := func(w wire.Joint) bool {
			return near(w.Pivot, hub, 0.001) && math.Abs(w.Radius-0.072) < 0.001 && w.Steers == (hub[2] > 0)
		}
		if len(wheels) != 4 || !slices.ContainsFunc(wheels, found) {
			t.Errorf("no wheel is at %v: %+v", hub, wheels)
		}
	}
	long := jointsOf(modelOf(out, "long"), wire.JointWheel)
	if base := long[0].Pivot[2] - long[3].Pivot[2]; math.Abs(base-0.501*4.5*1.2) > 0.01 || math.Abs(long[0].Radius-0.072*4.5) > 0.005 {
		t.Errorf("once it is longer, the wheels are %+v", long)
	}
}
