package place

import "github.com/kiln/kiln/pipeline/internal/source"

// Position is an `at`: a point, a distance along a road, or a placement's anchor. One field is set, or none.
type Position struct {
	Point    *source.Point
	Distance *float64
	Anchor   string
}

// DecodeYAML reads any of the forms.
func (p *Position) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind != source.Scalar {
		return source.Decode(n, s, &p.Point)
	}
	var distance float64
	if source.Decode(n, s, &distance) == nil {
		p.Distance = &distance
		return nil
	}
	return source.Decode(n, s, &p.Anchor)
}

// Forms is for the schema.
func (Position) Forms() []any { return []any{source.Point{}, 0.0, ""} }
