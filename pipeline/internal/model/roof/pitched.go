package roof

import (
	"cmp"
	"errors"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// How many facets make a curve from the wall to the crown.
const (
	nearSteps = 6
	farSteps  = 3
)

func pitched(footprint geom.Polygon, def Definition, s shape) (*Roof, error) {
	outline, err := eavesOutline(footprint, def.Overhang)
	if err != nil {
		return nil, err
	}
	// The eaves must not change the kind of plan, as they could by filling a shallow notch.
	if def.Ridge == "" && compact(footprint) {
		def.Ridge = "x"
	}
	near, err := s.over(outline, def, nearSteps)
	if err != nil {
		return nil, err
	}
	r := &Roof{Near: near.form(s.curved)}
	if def.Flare > 0 && !s.curved {
		blendNormals(&r.Near.Covering, sameSlope)
	}
	if def.Overhang > 0 {
		r.Near.addEaves(near, footprint)
	} else {
		r.Near.addGables(near)
	}
	if def.Capping != nil && *def.Capping > 0 && !s.curved {
		r.Near.addCaps(near, *def.Capping)
	}
	if def.Upturn > 0 && def.Overhang > 0 {
		r.Near.turnUp(footprint, outline, def)
	}
	far := near
	if def.Overhang > 0 || s.curved || def.Flare > 0 {
		def.Overhang, def.Height = 0, near.profile.top()
		if far, err = s.over(footprint, def, farSteps); err != nil {
			return nil, err
		}
	}
	r.Hulls = far.hulls()
	r.Far = far.form(s.curved)
	r.Far.addGables(far)
	return r, nil
}

// over makes and checks the shape's surface over an outline that includes the overhang.
func (s shape) over(outline geom.Polygon, def Definition, steps int) (surface, error) {
	p, err := s.plan(outline, def)
	if err != nil {
		return surface{}, err
	}
	run := p.run() - def.Overhang
	if run < 0.05 {
		return surface{}, errors.New("the footprint is too narrow")
	}
	section := s.profile(span{run, exact.Tan(exact.Radians(cmp.Or(def.Pitch, s.pitch))), steps, def})
	if def.Height > 0 {
		section = section.stretched(def.Height)
	}
	covering := drape(outline, p, section.withEaves(def.Overhang).flared(def.Flare, steps))
	return covering, covering.check()
}

func (s surface) form(curved bool) (f Form) {
	for _, p := range s.panes {
		if p.glazed {
			addPlane(&f.Glazing, p.triangles)
		} else {
			addPlane(&f.Covering, p.triangles)
		}
	}
	if curved {
		blendNormals(&f.Covering, sameCurve)
	}
	return f
}

// addGables walls in the space between the top of the walls and a roof with no overhang.
func (f *Form) addGables(s surface) {
	for _, edge := range rim(s.triangles()) {
		addUpright(&f.Wall, edge[0], edge[1], 0, 0)
	}
}
