package bake

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A levelScene writes each mesh and each collider once, however often it is placed.
type levelScene struct {
	*scene
	occlusion bool
	meshes    map[meshKey]*int
	solids    map[solidsKey][]solid
}

type meshKey struct {
	prefab store.Blob
	paint  string
}

type solidsKey struct {
	prefab  store.Blob
	stretch geom.Vec3
}

// levelExtras is what the top node of a level tells a game.
type levelExtras struct {
	extras
	Environment *wire.Environment `json:"environment,omitempty"`
	Projection  *wire.Projection  `json:"projection,omitempty"`
	wire.Course
}

// ExportLevel is a layout as a scene, with its navigation mesh if one is baked.
func ExportLevel(c *project.Context, engine *Engine, l *layout.Layout) ([]byte, error) {
	s := levelScene{newScene(c, engine), l.Batch.Occlusion, map[meshKey]*int{}, map[solidsKey][]solid{}}
	defer s.release()
	level := &l.Level
	s.doc.Asset.Copyright = strings.Join(level.Credits, "\n")
	about := levelExtras{extras{Role: "level", Name: level.Name, Data: level.Data}, level.Environment, level.Projection, level.Course}
	root := s.addChild(top, level.Name, geom.Identity(), about)
	s.addSpawns(root, level)
	s.addMarkers(root, level)
	for _, cut := range slicesOf(l) {
		if err := s.addCell(root, cut); err != nil {
			return nil, err
		}
	}
	if err := s.addNavigation(root, level); err != nil {
		return nil, err
	}
	return s.finish(level.Name)
}

func (s levelScene) addCell(root int, cut *slice) error {
	name := fmt.Sprintf("_%d_%d", cut.at[0], cut.at[1])
	cell := s.addChild(root, "cell"+name, geom.Identity(), extras{Role: "cell"})
	for _, piece := range cut.pieces {
		stored, err := prefab.Load(s.c.Read, piece.Prefab)
		if err != nil {
			return err
		}
		if err := s.addPiece(cell, piece.Name+name, piece.Name, stored); err != nil {
			return err
		}
	}
	for _, p := range cut.placements {
		if err := s.addPlacement(cell, p); err != nil {
			return err
		}
	}
	return nil
}

func (s levelScene) addPlacement(cell int, p *layout.Placement) error {
	about := extras{Role: "placement", Name: p.Name, Use: p.Built.Use, Variant: p.Built.Variant, Loose: p.Loose, Data: p.Data}
	node := s.addChild(cell, p.Name, p.Transform(), about)
	s.exact = append(s.exact, node)
	mesh, err := s.meshOf(p)
	if err != nil {
		return err
	}
	s.doc.Nodes[node].Mesh = mesh

	// A physics engine can enlarge a body, but not stretch or mirror it. So that goes into the collider's
	// points, and the collider's node undoes the placement's.
	scale, _ := p.Transform().Split()
	none := geom.Vec3{X: 1, Y: 1, Z: 1}
	stretch := geom.V3(scale.Rounded())
	if stretch == none.Scale(stretch.Y) {
		stretch = none
	}
	key := solidsKey{p.Built.Blob, stretch}
	if _, written := s.solids[key]; !written {
		var stretched wire.Fixtures
		prefab.AddFixtures(&stretched, wire.Fixtures{Colliders: p.Built.Colliders}, geom.Scaled(stretch), "", 0)
		s.solids[key] = s.solidsOf(p.Built.Use, stretched.Colliders, stretch == none)
	}
	s.addSolids(node, s.solids[key], geom.Scaled(stretch).Inverse())
	s.addFixtures(node, p.Built.Prefab)
	return s.addSigns(node, p.Built.Prefab, p.Dress)
}

func (s levelScene) meshOf(p *layout.Placement) (*int, error) {
	// Package fmt prints a map in the order of its keys.
	key := meshKey{p.Built.Blob, fmt.Sprint(p.Paint)}
	if mesh, written := s.meshes[key]; written {
		return mesh, nil
	}
	whole, err := p.Built.Whole(s.c.Read)
	if err != nil {
		return nil, err
	}
	s.meshes[key], err = s.addParts(p.Built.Use, whole.Near, geom.Identity(), p.Paint, s.occlusion)
	return s.meshes[key], err
}

// addPiece gives a node to each thing that a piece names, as a mapped building, and one to the rest.
func (s levelScene) addPiece(cell int, name, section string, piece *prefab.Prefab) error {
	var data map[string]json.RawMessage
	_ = json.Unmarshal(piece.Data, &data)
	things := thingsIn(piece)
	for _, own := range slices.Sorted(maps.Keys(things)) {
		thing := things[own]
		var node int
		var origin geom.Vec3
		if own == "" {
			node = s.addChild(cell, name, geom.Identity(), extras{Role: "piece", Name: section})
		} else {
			if bounds := thing.Bounds(); !bounds.Empty() {
				origin = bounds.Centre().Plan().Up(bounds.Min.Y)
			}
			node = s.addChild(cell, own, geom.Moved(origin), extras{Role: "placement", Name: own, Data: data[own]})
			s.exact = append(s.exact, node)
		}
		inward := geom.Moved(origin.Scale(-1))
		meshName := s.doc.Nodes[node].Name
		mesh, err := s.addParts(meshName, thing.Near, inward, nil, s.occlusion)
		if err != nil {
			return err
		}
		s.doc.Nodes[node].Mesh = mesh
		var local prefab.Prefab
		prefab.AddFixtures(&local.Fixtures, thing.Fixtures, inward, "", 0)
		s.addSolids(node, s.solidsOf(meshName, local.Colliders, false), geom.Identity())
		s.addFixtures(node, &local)
	}
	return nil
}

// thingsIn splits a piece by the placement that each part and each fixture names.
func thingsIn(piece *prefab.Prefab) map[string]*prefab.Prefab {
	things := map[string]*prefab.Prefab{}
	named := func(name string) *prefab.Prefab {
		if things[name] == nil {
			things[name] = new(prefab.Prefab)
		}
		return things[name]
	}
	for name, parts := range partsByPlacement(piece.Near) {
		named(name).Near = parts
	}
	for _, collider := range piece.Colliders {
		thing := named(collider.Placement)
		thing.Colliders = append(thing.Colliders, collider)
	}
	for _, anchor := range slices.Concat(piece.Anchors, piece.Doors) {
		thing := named(anchor.Placement)
		thing.Anchors = append(thing.Anchors, anchor)
	}
	for _, lamp := range piece.Lights {
		thing := named(lamp.Placement)
		thing.Lights = append(thing.Lights, lamp)
	}
	return things
}
