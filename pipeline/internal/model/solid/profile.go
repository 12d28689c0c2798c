package solid

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Moulding names a standard profile.
type Moulding string

// mouldings gives the face of each, from its foot to its top, as [out, up] in a unit square. They are widest at the top.
var mouldings = map[Moulding][][2]float64{
	"square":  {{1, 0}, {1, 1}},
	"chamfer": {{0, 0}, {1, 0.3}, {1, 1}},
	"step":    {{0.45, 0}, {0.45, 0.5}, {1, 0.5}, {1, 1}},
	"cove":    {{0.15, 0}, {0.24, 0.36}, {0.55, 0.65}, {1, 0.76}, {1, 1}},
	"ovolo":   {{0, 0}, {0.5, 0.1}, {0.87, 0.38}, {1, 0.76}, {1, 1}},
	"ogee":    {{0.12, 0}, {0.2, 0.2}, {0.42, 0.36}, {0.7, 0.44}, {0.92, 0.6}, {1, 0.8}, {1, 1}},
	"torus":   {{0, 0}, {0.5, 0.07}, {0.87, 0.25}, {1, 0.5}, {0.87, 0.75}, {0.5, 0.93}, {0, 1}},
	"drip":    {{1, 0}, {1, 0.68}, {0, 1}},
}

// Choices lists the names that a source may write.
func (Moulding) Choices() (names []string) {
	for name := range mouldings {
		names = append(names, string(name))
	}
	slices.Sort(names)
	return names
}

// Profile is the cross-section of a moulding or a sweep: X runs out, or to the right, and Z runs up.
type Profile struct {
	Outline geom.Ring
	// Named marks a standard moulding, which has no size of its own.
	Named bool `json:",omitempty"`
}

// Profile closes the moulding against its wall.
func (m Moulding) Profile() *Profile {
	outline := PolygonOf(slices.Concat([][2]float64{{0, 0}}, mouldings[m], [][2]float64{{0, 1}}), nil).Outline
	return &Profile{Outline: slices.Compact(outline), Named: true}
}

// DecodeYAML reads a moulding's name, or a list of points.
func (p *Profile) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind == source.Scalar {
		var name Moulding
		if err := source.Decode(n, s, &name); err != nil {
			return err
		}
		if mouldings[name] == nil {
			return source.Unknown(n.Where(), "profile", string(name), name.Choices())
		}
		*p = *name.Profile()
		return nil
	}
	var points [][2]float64
	if err := source.Decode(n, s, &points); err != nil {
		return err
	}
	if err := p.set(points); err != nil {
		return source.Errorf(n.Where(), "%v", err).WithHint("list its corners in order round the edge, as [out, up] in metres")
	}
	return nil
}

func (p *Profile) set(points [][2]float64) error {
	if len(points) < 3 || len(points) > maxProfile {
		return fmt.Errorf("a profile needs 3 to %d points, and this has %d", maxProfile, len(points))
	}
	polygon, err := Outline(PolygonOf(points, nil))
	if err != nil {
		return errors.New("the profile crosses itself or encloses nothing")
	}
	if size := polygon.Outline.Bounds().Size(); max(size.X, size.Z) > 1000 {
		return errors.New("the profile is over 1000 m across")
	}
	p.Outline = polygon.Outline
	return nil
}

// Forms is for the schema.
func (Profile) Forms() []any { return []any{"", [][2]float64{}} }

// Size is the profile's width and height.
func (p *Profile) Size() geom.Vec2 { return p.Outline.Bounds().Size().Plan() }

// Stretched is the outline at another size.
func (p *Profile) Stretched(size geom.Vec2) geom.Ring {
	own, outline := p.Size(), make(geom.Ring, len(p.Outline))
	for i, point := range p.Outline {
		outline[i] = geom.Vec2{X: point.X * size.X / own.X, Z: point.Z * size.Z / own.Z}
	}
	return outline
}

// InUnitSquare is the outline scaled to reach 1 out and 1 up, and turned upside down if asked.
func (p *Profile) InUnitSquare(upsideDown bool) (ring geom.Ring) {
	reach := p.Outline.Bounds().Max
	for _, point := range p.Outline {
		point = geom.Vec2{X: point.X / reach.X, Z: point.Z / reach.Z}
		if upsideDown {
			point.Z = 1 - point.Z
		}
		ring = append(ring, point)
	}
	return ring
}
