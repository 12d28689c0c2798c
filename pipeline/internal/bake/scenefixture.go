package bake

import (
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const punctual = "KHR_lights_punctual"

// light is an entry of that extension.
type light struct {
	Type      string     `json:"type"`
	Color     [3]float64 `json:"color"`
	Intensity float64    `json:"intensity"`
	Range     float64    `json:"range,omitempty"`
}

// addFixtures hangs a prefab's anchors, seats and lamps under its node.
func (s *scene) addFixtures(owner int, p *prefab.Prefab) {
	prefix := s.doc.Nodes[owner].Name + "-"
	for _, a := range slices.Concat(p.Anchors, p.Doors) {
		s.addChild(owner, prefix+a.Name, geom.Placed(geom.V3(a.At), a.Turn), extras{Role: "anchor", Name: a.Name, Kind: a.Kind, Data: a.Data})
	}
	for _, seat := range p.Rig.Seats {
		s.addChild(owner, prefix+seat.Name, geom.Placed(geom.V3(seat.At), seat.Turn), extras{Role: "anchor", Name: seat.Name, Kind: "seat"})
	}
	for _, lamp := range p.Lights {
		node := s.addChild(owner, prefix+"light", geom.Moved(geom.V3(lamp.At)), extras{Role: "light", Indoor: lamp.Indoor})
		s.doc.Nodes[node].Extensions = gltf.Extensions{punctual: map[string]int{"light": s.lightOf(lamp)}}
	}
}

func (s *scene) lightOf(lamp wire.Light) int {
	written, _ := source.ParseColor(lamp.Color)
	l := light{Type: "point", Intensity: s.engine.intensity(lamp.Range), Range: lamp.Range}
	for i := range l.Color {
		l.Color[i] = exact.Round(float64(prefab.FromSRGB(written)[i]), 4)
	}
	if !slices.Contains(s.lights, l) {
		s.lights = append(s.lights, l)
	}
	return slices.Index(s.lights, l)
}

// A spot is a named pose of a level.
type spot struct {
	pose geom.Transform
	extras
}

func anchorSpot(a wire.Anchor, size *[3]float64) spot {
	return spot{geom.Placed(geom.V3(a.At), a.Turn), extras{Name: a.Name, Kind: a.Kind, Size: size, Data: a.Data}}
}

// deckSpot is one of a circuit's numbered places.
func deckSpot(kind string, index int, p wire.Pose, size *[3]float64) spot {
	pose := geom.Rotated(p.Rotation).Then(geom.Moved(geom.V3(p.At)))
	return spot{pose, extras{Name: fmt.Sprintf("%s-%d", kind, index+1), Kind: kind, Size: size}}
}

func (s *scene) addSpawns(root int, level *wire.Level) {
	var spots []spot
	for _, spawn := range level.Spawns {
		spots = append(spots, anchorSpot(spawn, nil))
	}
	if level.Circuit != nil {
		for i, slot := range level.Circuit.Grid {
			spots = append(spots, deckSpot("grid", i, slot, nil))
		}
	}
	if level.Arena != nil {
		for _, team := range level.Arena.Teams {
			for _, spawn := range team.Spawns {
				spots = append(spots, anchorSpot(spawn, nil))
			}
		}
	}
	s.addSpots(root, "spawn", spots)
}

func (s *scene) addMarkers(root int, level *wire.Level) {
	var spots []spot
	for _, marker := range level.Markers {
		spots = append(spots, anchorSpot(marker.Anchor, marker.Size))
	}
	if level.Circuit != nil {
		for i, gate := range level.Circuit.Gates {
			spots = append(spots, deckSpot("gate", i, gate.Pose, &[3]float64{gate.Width, gate.Height, 0}))
		}
	}
	if level.Arena != nil {
		for _, zone := range level.Arena.Zones {
			spots = append(spots, anchorSpot(wire.Anchor{Name: zone.Name, Kind: "zone", At: zone.At}, &[3]float64{2 * zone.Radius, 0, 2 * zone.Radius}))
		}
	}
	s.addSpots(root, "marker", spots)
}

// addSpots gathers the spots of one role under a node, if there are any.
func (s *scene) addSpots(root int, role string, spots []spot) {
	if len(spots) == 0 {
		return
	}
	group := s.addChild(root, role+"s", geom.Identity(), nil)
	for _, each := range spots {
		each.Role = role
		s.exact = append(s.exact, s.addChild(group, each.Name, each.pose, each.extras))
	}
}
