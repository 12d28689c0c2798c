package townplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The limits of what a tag may claim. The tallest building stands 828 m high.
const (
	maxHeight  = 1000
	maxStoreys = 200
)

// Prism is the space within some walls. Heights count from the building's ground.
type Prism struct {
	Footprint geom.Polygon
	Base, Top float64
}

// Mass is one block of a building: its outline, or one of its parts.
type Mass struct {
	Prism
	// Name is the element that it comes from.
	Name    string
	Style   string
	Storeys int
	Roof    roof.Definition
	// Walls and Covering are as mapped, and may be empty.
	Walls, Covering Finish
	// Entrance is a point on the wall that faces the street.
	Entrance geom.Vec2
}

// Finish is a mapped material, such as brick or roof_tiles, and a colour that overrides its own.
type Finish struct {
	Material string        `json:",omitempty"`
	Color    *source.Color `json:",omitempty"`
}

// mass reads heights as Simple 3D Buildings defines them: height includes the roof, levels do not, and
// both count from the ground. Usual is the storeys to assume, or zero.
func (s *planner) mass(t tagged, footprint geom.Polygon, style string, usual float64, alone bool) Mass {
	if t.first("building:part") == "roof" {
		style = Canopy
	}
	h := habits[style]
	m := Mass{
		Name: t.name, Style: style, Prism: Prism{Footprint: footprint},
		Walls:    Finish{t.first("building:material"), t.color("building:")},
		Covering: Finish{t.first("roof:material"), t.color("roof:")},
	}
	levels, _ := t.number("building:levels", plain, 0, maxStoreys)
	skipped, _ := t.number("building:min_level", plain, 0, maxStoreys)
	height, measured := t.number("height", lengths, 0.1, maxHeight)
	base, raised := t.number("min_height", lengths, 0, maxHeight)
	storeys := cmp.Or(levels, s.guessStoreys(m, usual))
	m.Roof = s.roof(t, m, storeys, alone && !measured)

	m.Top = float64(storeys * h.storey)
	if measured {
		// A roof may take all of a part but a rim, as a dome or a spire does.
		m.Roof.Height = min(m.Roof.Height, max(height-base-0.05, 0.05))
		if height-base < 2.5 {
			m.Roof.Parapet = 0
		}
		m.Top = height - m.Roof.Height - m.Roof.Parapet
	}
	m.Base = base
	if !raised {
		m.Base = skipped * m.Top / max(storeys, skipped+1)
		if levels == 0 && !measured {
			m.Base = float64(skipped * h.storey)
		}
	}
	if m.Top < m.Base+0.04 {
		if measured {
			t.faults.Add("buildings whose `height` is not above their `min_height`, which got one storey", t.name)
		}
		m.Top = m.Base + h.storey
	}
	return m.divided(levels-skipped, h.storey)
}

// divided gives the mass its mapped storeys, unless they would be absurdly high or low.
func (m Mass) divided(mapped, storey float64) Mass {
	tall := m.Top - m.Base
	if mapped < 1 || tall/mapped < 2.2 || tall/mapped > 4*storey {
		mapped = tall / storey
	}
	m.Storeys = int(exact.Clamp(math.Round(mapped), 1, maxStoreys))
	if (tall < 2.2 || m.Footprint.Area() < 4) && m.Style != Canopy {
		m.Style = Unadorned
	}
	return m
}

func (s *planner) guessStoreys(m Mass, usual float64) float64 {
	switch own := habits[m.Style].storeys; {
	case m.Style == House && s.Key.With(m.Name).With("storeys").Unit() < 0.5:
		return 1
	case own > 0:
		return own
	case usual > 0:
		return usual
	case m.Footprint.Area() < 150:
		return 1
	}
	return 3
}

// settleBuildings raises each building, and then fits it to its neighbours and its street.
func (s *planner) settleBuildings() {
	buckets, streets := s.buildingsByPlace(), s.streets()
	for i := range s.Buildings {
		s.raise(&s.Buildings[i], s.usualStoreys(buckets, &s.Buildings[i]))
	}
	neighbours := make([][]int, len(s.Buildings))
	for i := range s.Buildings {
		neighbours[i] = slices.DeleteFunc(s.near(buckets, s.Buildings[i].Bounds().Grown(1)), func(j int) bool { return j == i })
		s.giveWay(i, neighbours[i])
	}
	for i := range s.Buildings {
		b := &s.Buildings[i]
		for _, j := range neighbours[i] {
			for _, m := range s.Buildings[j].Masses {
				if m.Style != Canopy && m.Footprint.Outline.Bounds().Touches(b.Bounds().Grown(1)) {
					b.Neighbours = append(b.Neighbours, m.Prism)
				}
			}
		}
		b.faceStreet(streets)
	}
}
