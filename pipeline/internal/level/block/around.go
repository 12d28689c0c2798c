package block

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Around chooses loops of roads: by a point in each, or all of them.
type Around struct {
	All    bool
	Points []Inside
}

// Inside is a point in a loop.
type Inside struct {
	Where source.Where
	At    [2]float64
}

// DecodeYAML reads any of the forms.
func (a *Around) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Text == "all" {
		a.All = true
		return nil
	}
	nodes := []*source.Node{n}
	if n.Kind == source.List && len(n.Items) > 0 && n.Items[0].Kind == source.List {
		nodes = n.Items
	}
	var errs []error
	for _, node := range nodes {
		point := Inside{Where: node.Where()}
		errs = append(errs, source.Decode(node, s, &point.At))
		a.Points = append(a.Points, point)
	}
	return errors.Join(errs...)
}

// Forms is for the schema.
func (Around) Forms() []any { return []any{[2]float64{}, [][2]float64{}, ""} }

// enclose takes the loops that a block is around.
func (p *plan) enclose(name string, around *Around) (loops []*loop, err error) {
	var errs []error
	for _, inside := range around.Points {
		found, err := p.loopAround(name, inside)
		if err == nil {
			found.owner = name
			loops = append(loops, found)
		}
		errs = append(errs, err)
	}
	for i := range p.loops {
		// What lies between a motorway and its slip roads is no block.
		if l := &p.loops[i]; around.All && l.owner == "" && !slices.ContainsFunc(l.sides, (*side).unpaved) {
			l.owner = name
			loops = append(loops, l)
		}
	}
	return loops, errors.Join(errs...)
}

func (s *side) unpaved() bool {
	at, _ := s.route.At(exact.Lerp(s.Start, s.End, 0.5))
	return at.Rise == 0
}

func (p *plan) loopAround(name string, inside Inside) (*loop, error) {
	point := geom.V2(inside.At)
	i := slices.IndexFunc(p.loops, func(l loop) bool { return l.area.Contains(point) })
	switch {
	case i < 0 && p.site.Broken:
		return nil, source.ErrReported
	case i < 0:
		return nil, source.Errorf(inside.Where, "no loop of roads encloses [%g, %g]", point.X, point.Z).
			WithHint("roads join only where they share a point; to line an open road, write `along` in place of `around`")
	case p.loops[i].owner != "":
		return nil, source.Errorf(inside.Where, "%q and %q are the same loop of roads", name, p.loops[i].owner).
			WithHint("move one point into another loop, or add a road between them")
	}
	return &p.loops[i], nil
}
