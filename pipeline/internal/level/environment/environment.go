// Package environment is the environment section of a level: its sky, fog and bloom.
package environment

import (
	"cmp"
	"math"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is a level's air and sky.
type Definition struct {
	Sky   *source.Color `doc:"The colour of the sky."`
	Fog   *Fog          `doc:"Fog that thickens with distance from the camera."`
	Bloom float64       `min:"0" max:"10" doc:"How strongly lamps glow; 0 is not at all."`
}

// Fog is linear between two distances.
type Fog struct {
	Where source.Where
	Near  float64       `min:"0" max:"1000000" doc:"Where it begins, in metres."`
	Far   Reach         `default:"auto" doc:"Where it hides everything, in metres. auto is beyond the far side of the map."`
	Color *source.Color `doc:"Its colour; the sky's unless given."`
}

// Reach is a distance, or zero for auto.
type Reach float64

// DecodeYAML reads either form.
func (r *Reach) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Text == "auto" {
		return nil
	}
	var metres struct {
		Far float64 `is:"short,required,positive" max:"1000000"`
	}
	if source.Decode(n, s, &metres) != nil {
		return source.Errorf(n.Where(), "this is neither a distance nor auto").WithHint("write metres above 0, or `auto`")
	}
	*r = Reach(metres.Far)
	return nil
}

// Forms lists the forms for the schema.
func (*Reach) Forms() []any { return []any{0.0, ""} }

// Add gives a level its environment. It must follow every section that adds to the map.
func Add(_ *project.Context, l *layout.Layout, def Definition) error {
	environment := &wire.Environment{Bloom: def.Bloom}
	if def.Sky != nil {
		environment.Sky = def.Sky.Hex()
	}
	l.Level.Environment = environment
	if def.Fog == nil {
		return nil
	}
	fog := &wire.Fog{Near: def.Fog.Near, Far: float64(def.Fog.Far)}
	if color := cmp.Or(def.Fog.Color, def.Sky); color != nil {
		fog.Color = color.Hex()
	}
	environment.Fog = fog
	// The margin leaves the far side visible, where the map's own width would just lose it.
	const margin = 1.25
	if fog.Far == 0 {
		fog.Far = math.Ceil(fog.Near + float64(margin*across(l.Corners())))
	}
	if fog.Far <= fog.Near {
		return source.Errorf(def.Fog.Where.Field("far"), "the fog ends at %g m, but begins at %g m", fog.Far, fog.Near).WithHint("`far` must be more than `near`; `auto` always is")
	}
	// A town may hide its far cells on purpose, but a racer must see the whole course.
	if needed := math.Floor(across(course(l.Level.Course))); fog.Far < needed {
		return source.Errorf(def.Fog.Where.Field("far"), "the fog ends at %g m, nearer than the far side of the map, which is %g m across", fog.Far, needed).
			WithHint("write `far: auto`, or at least %g", needed)
	}
	return nil
}

// across is the greatest distance between any two of some points. It is at least 1 m.
func across(points []geom.Vec2) float64 {
	most, hull := 1.0, geom.Hull(points)
	for i, a := range hull {
		for _, b := range hull[:i] {
			most = max(most, a.Distance(b))
		}
	}
	return most
}

func course(c wire.Course) (points []geom.Vec2) {
	if c.Circuit != nil {
		for _, p := range c.Circuit.Centreline {
			points = append(points, geom.V3(p).Plan())
		}
	}
	if c.Arena != nil {
		points = append(points, geom.RectangleAround(geom.V3(c.Arena.At).Plan(), geom.V2(c.Arena.Size))...)
	}
	return points
}
