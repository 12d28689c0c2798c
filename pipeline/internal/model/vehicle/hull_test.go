package vehicle_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/kiln/kiln/internal/wire"
)

func TestEachHullSettingMovesItsOwnPartOfTheShip(t *testing.T) {
	size := func(axis int) func(wire.Model) float64 {
		return func(m wire.Model) float64 { return m.Bounds.Max[axis] - m.Bounds.Min[axis] }
	}
	anchor := func(name string, axis int) func(wire.Model) float64 {
		return func(m wire.Model) float64 {
			for _, a := range m.Anchors {
				if a.Name == name {
					return a.At[axis]
				}
			}
			return math.NaN()
		}
	}
	nozzle := func(axis int) func(wire.Model) float64 {
		return func(m wire.Model) float64 { return m.Nozzles[0][axis] }
	}
	cases := []struct {
		hull    string
		measure func(wire.Model) float64
		sign    float64
	}{
		{"beam: 1.5", nozzle(0), 1}, {"profile: 1.5", size(1), 1}, {"length: 1.5", size(2), 1},
		{"nose_sharpness: 0.8", anchor("nose", 0), -1}, {"tail_taper: 0.8", nozzle(0), -1},
		{"wing_span: 2", size(0), 1}, {"wing_sweep: 30", anchor("tip", 2), -1}, {"wing_dihedral: 20", anchor("tip", 1), 1},
		{"chine_flare: 0.5", anchor("nose", 0), 1}, {"canopy_rise: 1", anchor("top", 1), 1}, {"keel_depth: 1", anchor("keel", 1), -1},
		{"engine_girth: 2", anchor("cowl", 1), 1}, {"engine_overhang: 0.2", nozzle(2), -1},
		{"spine_arch: 0.5", anchor("keel", 1), 1}, {"twist: 40", anchor("nose", 1), 1},
	}
	const ship = "---\nmodel: %s\nuse: vehicles/hovership\nhull: {%s}\n" +
		"anchors: {nose: {at: [0.3, 0.42, 2.2]}, tip: {at: [2, 0.4, -1]}, top: {at: [0, 1.1, 0.3]}, keel: {at: [0, 0, 0]}, cowl: {at: [0.95, 0.8, -2.2]}}\n"
	text := fmt.Sprintf(ship, "factory", "")
	for i, c := range cases {
		text += fmt.Sprintf(ship, fmt.Sprint("m", i), c.hull)
	}
	out := project(t, text).Build()
	factory := modelOf(out, "factory")
	if len(factory.Nozzles) != 2 || !near(factory.Nozzles[0], [3]float64{0.95, 0.46, -2.43}, 0.03) || factory.Nozzles[1][0] != -factory.Nozzles[0][0] {
		t.Fatalf("the nozzles are at %v", factory.Nozzles)
	}
	for i, c := range cases {
		if was, is := c.measure(factory), c.measure(modelOf(out, fmt.Sprint("m", i))); !((is-was)*c.sign > 0.05) {
			t.Errorf("%s takes %g to %g", c.hull, was, is)
		}
	}
}

func TestAnAntennaDoesNotSetTheBeam(t *testing.T) {
	const ship = "---\nmodel: %s\nhull: {wing_dihedral: 30}\nanchors: {tip: {at: [1, 0.5, 0]}}\nparts:\n  hull: {sphere: {radius: 1, sides: 24}, scale: [1, 0.5, 3]}\n%s"
	out := project(t, fmt.Sprintf(ship, "bare", "")+fmt.Sprintf(ship, "radio", "  antenna: {box: [6, 0.02, 0.02], at: [3.9, 0.5, 0]}\n")).Build()
	bare, radio := modelOf(out, "bare"), modelOf(out, "radio")
	if bare.Anchors[0].At[1] < 0.7 || !near(bare.Anchors[0].At, radio.Anchors[0].At, 0.05) {
		t.Errorf("the tip rises to %v, and with an antenna to %v", bare.Anchors[0].At, radio.Anchors[0].At)
	}
	if n := bare.Nozzles; len(n) != 2 || n[0][0] <= 0 || n[1][0] >= 0 || n[0][2] > -2.6 {
		t.Errorf("with nothing that glows, the nozzles are at %v", n)
	}
}
