package model

import (
	"cmp"

	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Course is a moulding that runs round a floor. A plinth stops at any opening in its way, and tiles keep under a band or a cornice.
type Course struct {
	Where    source.Where
	Material Word           `is:"short" doc:"Its material. The default is the wall's."`
	Paint    string         `doc:"Its paint group."`
	Height   float64        `is:"positive" max:"60" doc:"Its height. The default is 0.5 for a plinth, 0.18 for a band and 0.35 for a cornice."`
	Out      float64        `min:"0.01" max:"10" doc:"How far it stands out. The default is 0.06, or 0.22 for a cornice."`
	Profile  *solid.Profile `doc:"Its cross-section: square, chamfer, step, cove, ovolo, ogee, torus or drip, or points as [out, up] in metres. A plinth wears a named one upside down."`
}

// courseKind is the defaults of a plinth, a band or a cornice.
type courseKind struct {
	height, out float64
	// detailed is its profile in a detailed look.
	detailed   solid.Moulding
	upsideDown bool
}

var (
	plinth  = courseKind{0.5, 0.06, "chamfer", true}
	band    = courseKind{0.18, 0.06, "drip", false}
	cornice = courseKind{0.35, 0.22, "cove", false}
)

func (m *partBuilder) course(def *Course, kind courseKind, storey *building.Storey) (*building.Course, error) {
	if def == nil {
		return nil, nil
	}
	profile := def.Profile
	switch {
	case profile == nil && m.detailed:
		profile = kind.detailed.Profile()
	case profile != nil && !profile.Named:
		reach := profile.Outline.Bounds().Max
		if reach.X <= 0 || profile.Outline.Bounds().Min.Z < 0 {
			return nil, source.Errorf(def.Where.Field("profile"), "the profile must stand out from the wall, and up from 0").WithHint("its points are [out, up], from the wall and from the moulding's foot")
		}
		kind = courseKind{height: reach.Z, out: reach.X}
	}
	look, err := Painted{def.Material, def.Paint}.look(m.c, storey.Look)
	course := &building.Course{Height: min(cmp.Or(def.Height, kind.height), storey.Height), Out: cmp.Or(def.Out, kind.out), Look: look}
	if profile != nil {
		course.Profile = profile.InUnitSquare(kind.upsideDown)
	}
	return course, err
}
