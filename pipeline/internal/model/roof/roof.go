// Package roof puts a roof on any footprint.
//
// A pitched shape is a plan and a profile. The plan divides the footprint into facets and says how deep
// into the roof each corner lies; the profile turns depth into height. So a hip, a mansard and a dome
// share the code that cuts, trims and checks them, and a new shape is one row of the shapes table.
package roof

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Definition is a roof as an artist describes it.
type Definition struct {
	Shape    Shape    `is:"short" default:"flat" doc:"The form of the roof."`
	Pitch    float64  `is:"positive" max:"85" json:",omitempty" doc:"The slope, in degrees. Each shape has its own default."`
	Height   float64  `is:"positive" max:"200" json:",omitempty" doc:"How far the roof rises, in metres. It overrides pitch."`
	Overhang float64  `min:"0" max:"10" json:",omitempty" doc:"How far the eaves reach beyond the walls, in metres."`
	Parapet  float64  `min:"0" max:"10" json:",omitempty" doc:"The height of the wall round a flat roof, in metres."`
	Ridge    string   `enum:"x,z" json:",omitempty" doc:"The axis that the ridge runs along. Without it, x; or along each wing of a footprint that has wings."`
	Teeth    int      `min:"1" max:"100" json:",omitempty" doc:"How many teeth a sawtooth has. Without it, one for about every 6 m."`
	Flare    float64  `min:"0" max:"1" json:",omitempty" doc:"How much the slopes sag, from 0 to 1: steeper at the top, and easing out at the eaves."`
	Upturn   float64  `min:"0" max:"10" json:",omitempty" doc:"How far the eaves curve up at their corners, in metres. It needs an overhang."`
	Capping  *float64 `min:"0" max:"2" json:",omitempty" doc:"The width of the caps along ridges and hips. The default is 0.3 with look: detailed, and otherwise none."`
	// Turn is how far the x axis of Ridge is turned, in degrees, for a footprint that is given in world metres.
	Turn float64 `yaml:"-" json:",omitempty"`
}

// Roof stands on walls whose top is at y = 0. It is open beneath, so that it closes them into one solid.
type Roof struct {
	// Far has no eaves and fewer facets, and is as high as Near.
	Near, Far Form
	// Hulls are the corners of convex colliders.
	Hulls [][]geom.Vec3
	// Fallback says why the roof is flat when another shape was asked for.
	Fallback string
}

// Form is a roof's triangles, by what they are made of.
type Form struct {
	Covering prefab.Mesh
	// Wall is gables and parapets, which continue the walls.
	Wall prefab.Mesh
	// Trim is fascias, soffits and copings.
	Trim prefab.Mesh
	// Glazing is the lights of a sawtooth.
	Glazing prefab.Mesh
	// Caps lie along ridges and hips.
	Caps prefab.Mesh
}

// Build roofs a cleaned footprint that has no Flaw. A shape that cannot be made, or that would not
// survive rounding to the position grid, gives way to a flat roof.
func Build(footprint geom.Polygon, def Definition) *Roof {
	row := slices.IndexFunc(shapes, func(s shape) bool { return s.name == def.Shape })
	if row < 0 {
		return flat(footprint, def)
	}
	r, err := pitched(footprint, def, shapes[row])
	if err != nil {
		r = flat(footprint, def)
		r.Fallback = fmt.Sprintf("the %s roof is made flat, because %v", def.Shape, err)
	}
	return r
}

// HeightAt is the height of the roof's upper face over a point, and whether the roof covers the point.
// It looks past a parapet to the deck.
func (r *Roof) HeightAt(p geom.Vec2) (height float64, covered bool) {
	for _, m := range []*prefab.Mesh{&r.Near.Covering, &r.Near.Glazing, &r.Near.Trim} {
		for i := range m.Triangles() {
			a, b, c := m.Triangle(i)
			if t := (triangle{a, b, c}); t.covers(p) {
				return t.lift(p).Y, true
			}
		}
	}
	return 0, false
}

// triangle runs anticlockwise seen from outside.
type triangle [3]geom.Vec3

func (t triangle) plan() geom.Ring { return geom.Ring{t[0].Plan(), t[1].Plan(), t[2].Plan()} }

// normal has the length of twice the area.
func (t triangle) normal() geom.Vec3 { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])) }

// lift is the point of the triangle's plane over p.
func (t triangle) lift(p geom.Vec2) geom.Vec3 {
	n := t.normal()
	return p.Up(t[0].Y - n.Plan().Dot(p.Sub(t[0].Plan()))/n.Y)
}

// covers reports whether the triangle faces up and lies over p, edges included.
func (t triangle) covers(p geom.Vec2) bool {
	for i := range t {
		if a, b := t[i].Plan(), t[(i+1)%3].Plan(); b.Sub(a).Cross(p.Sub(a)) < -1e-9 {
			return false
		}
	}
	return t.normal().Y > 1e-6
}
