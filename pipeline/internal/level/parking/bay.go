package parking

import (
	"fmt"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A bay is room for one vehicle.
type bay struct {
	name string
	// section crosses its middle, and looks the way that a vehicle in it faces.
	section geom.CrossSection
	size    geom.Vec2
}

// plan is the bay's ground, grown by some metres to each side and at each end.
func (b bay) plan(sides, ends float64) geom.Ring {
	return geom.PlanOf(b.section.Rectangle(b.size.X+2*sides, b.size.Z+2*ends, 0))
}

// take claims some ground for a bay, marks the bay for the game, and may stand a vehicle in it.
func (p *carPark) take(b bay, ground geom.Ring) error {
	const height = 2.2
	p.bays++
	middle, turn := b.section.At.Plan(), b.section.Forward().Heading()
	key := p.site.Key.With(sectionName).With(b.name)
	taken := key.With("chance").Unit() < float64(p.Chance)
	p.site.Claims = append(p.site.Claims, layout.Claim{Kind: layout.Parking, Name: p.name, Where: p.Where, Area: geom.Polygon{Outline: ground}, Draped: true})
	p.site.Level.Markers = append(p.site.Level.Markers, wire.Marker{
		Anchor: wire.Anchor{
			Name: b.name, Kind: sectionName, At: middle.Up(p.site.Surface(middle)).Rounded(), Turn: exact.Round(turn, 3),
			Data: fmt.Appendf(nil, `{"taken":%t}`, taken),
		},
		Size: &[3]float64{b.size.X, height, b.size.Z},
	})
	if !taken {
		return nil
	}
	t, err := p.vehicle(b.name, key)
	if err != nil {
		return err
	}
	// Nobody parks quite straight.
	return p.site.Park(t, middle, turn+key.With("turn").Range(-1.5, 1.5))
}

func (p *carPark) vehicle(name string, key exact.Key) (place.Thing, error) {
	if len(p.Fill) > 0 {
		return p.site.Make(name, model.Word{Text: p.Fill.Pick(key), Where: p.Where}, &p.Look, p.Where)
	}
	t, err := p.site.Make(name, model.Word{Text: usualFill.Pick(key), Where: kit.Standard}, &p.Look, p.Where)
	if err != nil || t.Paint != nil {
		return t, err
	}
	paint, err := kit.Material(p.site.Context(), usualPaints.Pick(key.With("paint")), kit.Standard)
	t.Paint = map[string]prefab.Color{"body": paint.Color}
	return t, err
}

// stripe paints a line on the ground.
func (p *carPark) stripe(from, to geom.Vec2) {
	const half, lift, longest = 0.06, 0.025, 2.5
	right := to.Sub(from).Unit().Right()
	count := math.Ceil(from.Distance(to) / longest)
	section := func(step float64) geom.CrossSection {
		at := from.Lerp(to, step/count)
		return geom.CrossSection{At: at.Up(p.site.Surface(at)), Right: right}
	}
	for step := 0.0; step < count; step++ {
		p.paint.Face(geom.Strip(section(step), section(step+1), -half, half, lift)...)
	}
}
