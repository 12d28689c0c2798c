package roof

import "github.com/kiln/kiln/pipeline/internal/geom"

// parapetWidth is how thick a parapet is, in metres.
const parapetWidth = 0.25

// flat is a deck on the walls. With an overhang it is a slab, and a parapet stands on the slab's edge.
func flat(footprint geom.Polygon, def Definition) *Roof {
	r, outline, deck := &Roof{}, footprint, 0.0
	if eaves, err := eavesOutline(footprint, def.Overhang); def.Overhang > 0 && err == nil {
		outline, deck = eaves, fasciaDepth
		addSides(&r.Near.Trim, outline, 0, deck)
		for _, soffit := range between(outline, footprint) {
			addPlane(&r.Near.Trim, overturned(draped(soffit, atHeight(0))))
		}
	}
	top := deck + def.Parapet
	addSides(&r.Near.Wall, outline, deck, top)
	addSides(&r.Far.Wall, footprint, 0, top)
	addPlane(&r.Far.Covering, draped(footprint, atHeight(top)))

	// An outline with no room inside its parapet is decked at the parapet's top.
	if def.Parapet > 0 {
		if wells, err := outline.Offset(-parapetWidth); err == nil && len(wells) > 0 {
			r.addParapet(outline, wells, deck, top)
			return r
		}
	}
	addPlane(&r.Near.Covering, draped(outline, atHeight(top)))
	return r
}

// addParapet adds the coping, the inner faces, and the wells of deck that they enclose.
func (r *Roof) addParapet(outline geom.Polygon, wells []geom.Polygon, deck, top float64) {
	for _, coping := range between(outline, wells...) {
		addPlane(&r.Near.Trim, draped(coping, atHeight(top)))
	}
	for _, well := range wells {
		addPlane(&r.Near.Covering, draped(well, atHeight(deck)))
		for _, ring := range well.Rings() {
			addSides(&r.Near.Wall, geom.Polygon{Outline: ring.Reversed()}, deck, top)
		}
	}
	for _, edge := range outline.Edges() {
		a, b := edge[0], edge[1]
		in := b.Sub(a).Unit().Left().Scale(parapetWidth)
		r.Hulls = append(r.Hulls, standing([]geom.Vec3{a.Up(top), b.Up(top), b.Add(in).Up(top), a.Add(in).Up(top)}))
	}
}
