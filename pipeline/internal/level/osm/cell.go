package osm

import (
	"encoding/json"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

type cellParams struct {
	Sites  []site
	Styles store.Blob
	Key    exact.Key
}

type cellResult struct {
	Prefab store.Blob
	Faults townplan.Faults
}

// facts is a mapped building's data in its cell.
type facts struct {
	Building string  `json:"building"`
	Area     float64 `json:"area"`
	Height   float64 `json:"height"`
}

var cellStep = engine.Define("osm.cell", func(t *engine.Task, p cellParams) (result cellResult, err error) {
	stored, err := t.Read(p.Styles)
	if err != nil {
		return result, err
	}
	m := cellBuilder{faults: townplan.Faults{}, facts: map[string]facts{}}
	if err := store.Decode(stored, &m.styleTable); err != nil {
		return result, err
	}
	for i := 0; i < len(p.Sites) && t.Context().Err() == nil; i++ {
		m.build(&p.Sites[i], p.Key.With(p.Sites[i].Name))
	}
	if m.cell.Data, err = json.Marshal(m.facts); err != nil {
		return result, err
	}
	result.Faults = m.faults
	result.Prefab, err = m.cell.Store(t.Put)
	return result, err
})

// cellBuilder builds the buildings of one cell.
type cellBuilder struct {
	styleTable
	cell   prefab.Prefab
	facts  map[string]facts
	faults townplan.Faults
}

// build finishes a building's masses together, so that what they hide of each other is removed.
func (m *cellBuilder) build(s *site, key exact.Key) {
	near, far := finish.Work{Rooted: true}, finish.Work{Rooted: true}
	var fixtures wire.Fixtures
	height := 0.0
	for _, plan := range m.plans(s, key) {
		drawing := plan.Near()
		near.Pieces = append(near.Pieces, drawing.Pieces...)
		near.Recesses = append(near.Recesses, drawing.Recesses...)
		far.Pieces = append(far.Pieces, plan.Far()...)
		fixtures.Colliders = append(fixtures.Colliders, drawing.Colliders...)
		fixtures.Windows = append(fixtures.Windows, drawing.Windows...)
		for _, gap := range drawing.Gaps {
			if door := gap.Mark(); gap.Kind == building.Door {
				door.Name = "door-" + strconv.Itoa(len(fixtures.Anchors)+1)
				fixtures.Anchors = append(fixtures.Anchors, door)
			}
		}
		height = max(height, plan.Bounds().Transformed(plan.Pose).Max.Y)
		if plan.RoofWarning() != "" {
			m.faults.Add("roofs that could not be made in their shape, which are flat", plan.Name)
		}
	}
	for i := range fixtures.Windows {
		fixtures.Windows[i].Seed = uint32(i)
	}
	m.place(s, near.Parts(), far.Parts(), s.Level)
	prefab.AddFixtures(&m.cell.Fixtures, fixtures, geom.Moved(geom.Vec3{Y: s.Level}), s.Name, key)
	m.facts[s.Name] = facts{s.Kind, exact.Round(s.Area(), 1), exact.Round(height, 2)}
	m.addFooting(s)
}

// plans lays out each mass, with plain wall wherever another mass stands against it.
func (m *cellBuilder) plans(s *site, key exact.Key) (plans []*building.Plan) {
	for i, mass := range s.Masses {
		for _, block := range m.blocks(mass, key) {
			plan, err := block.Lay(nil)
			if err != nil {
				m.faults.Add("buildings with too many bays, which got plain walls", mass.Name)
				bare := plain(block.Name, mass.Prism, block.Storeys[0].Look)
				bare.Roof = block.Roof
				if plan, err = bare.Lay(nil); err != nil {
					continue
				}
			}
			plan.Detailed, plan.Key = m.Detailed, key.With(mass.Name)
			for _, lower := range plans {
				plan.StandOn(lower)
			}
			for _, neighbour := range s.Neighbours {
				plan.Cover(obstacle(neighbour))
			}
			for _, passage := range s.Passages {
				if mass.Base < passage.Top-1 {
					plan.Cover(obstacle(passage))
				}
			}
			for j, other := range s.Masses {
				if j != i && other.Style != townplan.Canopy {
					plan.Cover(obstacle(other.Prism))
				}
			}
			plans = append(plans, plan)
		}
	}
	return plans
}

func obstacle(p townplan.Prism) building.Mass {
	bounds := p.Footprint.Outline.Bounds()
	bounds.Min.Y, bounds.Max.Y = p.Base, p.Top
	return building.Mass{Bounds: bounds, Holds: func(point geom.Vec3) bool {
		return point.Y > p.Base && point.Y < p.Top && p.Footprint.Contains(point.Plan())
	}}
}

// addFooting carries the walls down to ground that falls away from them.
func (m *cellBuilder) addFooting(s *site) {
	if s.Footing < 0.03 {
		return
	}
	depth := s.Footing + 0.3
	for _, mass := range s.Masses {
		plan, err := plain(mass.Name, townplan.Prism{Footprint: mass.Footprint, Top: depth}, m.look(foundation)).Lay(nil)
		if err == nil && mass.Base == 0 {
			parts := finish.Work{Pieces: plan.Far(), Rooted: true}.Parts()
			m.place(s, parts, parts, s.Level-depth)
		}
	}
}

// place adds parts to the cell as the building's own, with their ground at some height.
func (m *cellBuilder) place(s *site, near, far []prefab.Part, height float64) {
	placed := func(into, parts []prefab.Part) []prefab.Part {
		for _, part := range parts {
			part.Placement = s.Name
			if height != 0 {
				part.Mesh = part.Mesh.Transformed(geom.Moved(geom.Vec3{Y: height}))
			}
			into = append(into, part)
		}
		return into
	}
	m.cell.Near, m.cell.Far = placed(m.cell.Near, near), placed(m.cell.Far, far)
}
