package geom

import "errors"

// Mitred moves each edge to its right, which is outwards, and keeps one corner for each corner.
// A negative distance moves inwards. Edges shorter than the distance may turn round and cross:
// Polygon.Offset has no such fault.
func (r Ring) Mitred(distance float64) Ring {
	moved := make(Ring, len(r))
	for i, b := range r {
		a, c := r[(i+len(r)-1)%len(r)], r[(i+1)%len(r)]
		moved[i] = b.Sub(mitre(b.Sub(a).Unit(), c.Sub(b).Unit()).Scale(distance))
	}
	return moved
}

// mitre is how a corner moves while the edges that arrive and leave by two unit directions each move
// one metre to their left.
func mitre(in, out Vec2) Vec2 {
	cross, dot := in.Cross(out), in.Dot(out)
	// Both quotients are the tangent of half the turn. Each is precise where the other is not.
	slide := 0.0
	if dot >= 0 {
		slide = cross / (1 + dot)
	} else if cross != 0 {
		slide = (1 - dot) / cross
	}
	return in.Left().Sub(in.Scale(slide))
}

// Offset grows a sound polygon by a distance, or shrinks it by a negative one. Corners stay sharp,
// except that those under 60° are cut square as they grow. Gaps and holes close, and a polygon that
// shrinks may fall into pieces or vanish.
func (p Polygon) Offset(distance float64) ([]Polygon, error) {
	if distance == 0 {
		return []Polygon{p}, nil
	}
	rings := p.Rings()
	if distance > 0 {
		for i, r := range rings {
			rings[i] = r.Reversed()
		}
	}
	for _, tolerance := range frontTolerances {
		f := newFront(rings, tolerance, true)
		if !f.advance(max(distance, -distance)) {
			continue
		}
		edges := f.edges()
		for i, e := range edges {
			if distance > 0 {
				edges[i] = [2]Vec2{e[1], e[0]}
			}
		}
		return Assemble(edges), nil
	}
	return nil, errTangled
}

var errTangled = errors.New("the outline is too tangled to follow")
