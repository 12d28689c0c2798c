package finish

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// The forms that a solid can be kept to. With none of them, it is in both unless it is small.
const (
	Near = "near"
	Far  = "far"
	Both = "both"
)

// Solid is a shape with its place and its look. It is plain data, so it can travel to a step.
type Solid struct {
	Label
	Shape solid.Shape
	Pose  geom.Transform
	// Detail is Near, Far, Both or empty.
	Detail   string `json:",omitempty"`
	Collides bool   `json:",omitempty"`
	// Window is the class of the window that the solid's front counts as.
	Window string      `json:",omitempty"`
	Bevel  solid.Bevel `json:",omitzero"`
	// Cuts are taken out of the shape. Their poses are in its own frame.
	Cuts []Solid `json:",omitempty"`
}

// body is the solid in its own frame. A coarse one has fewer sides and no bevel.
func (s Solid) body(coarse bool) (body solid.Body) {
	if coarse {
		body = s.Shape.Body(true)
	} else {
		body = s.Shape.Bevelled(s.Bevel)
	}
	for _, cut := range s.Cuts {
		for _, core := range cut.Piece(coarse).Cores {
			if len(body.Cores) <= solid.MaxCores {
				body = body.Without(core)
			}
		}
	}
	return body
}

// Cut takes another solid of the same frame out of this one.
func (s *Solid) Cut(cutter Solid) {
	s.Cuts = append(slices.Clip(s.Cuts), Solid{Shape: cutter.Shape, Bevel: cutter.Bevel, Cuts: cutter.Cuts, Pose: cutter.Pose.Then(s.Pose.Inverse())})
}

// Piece draws the solid, with fewer sides for a far form.
func (s Solid) Piece(far bool) Piece {
	return Piece{Label: s.Label, Body: s.body(far).Transformed(s.Pose)}
}

// Size is the solid's extent along its own axes, as it is scaled.
func (s Solid) Size() geom.Vec3 {
	scale := geom.Vec3{X: s.Pose.X.Length(), Y: s.Pose.Y.Length(), Z: s.Pose.Z.Length()}
	return s.Shape.Body(true).Faces.Bounds().Size().Times(scale)
}

// Fixtures is the solid's colliders and its window.
func (s Solid) Fixtures() (f wire.Fixtures) {
	if !s.Collides && s.Window == "" {
		return f
	}
	body := s.body(true)
	box := body.Faces.Bounds()
	switch {
	case !s.Collides:
	case s.Shape.Box != nil && s.Cuts == nil:
		f.Colliders = append(f.Colliders, prefab.BoxCollider(box, s.Pose, s.Material.Name))
	default:
		for _, core := range body.Cores {
			f.Colliders = append(f.Colliders, Collider(core.Transformed(s.Pose), s.Material.Name))
		}
	}
	if s.Window != "" {
		centre, size := box.Centre(), box.Size()
		centre.Z = box.Max.Z
		f.Windows = append(f.Windows, WindowAt(s.Pose, centre, [2]float64{size.X, size.Y}, s.Storey, s.Window))
	}
	return f
}

// WindowAt is a window that looks along +Z in some frame.
func WindowAt(frame geom.Transform, centre geom.Vec3, size [2]float64, storey int, class string) wire.Window {
	return wire.Window{
		Centre: frame.Point(centre).Rounded(), Normal: frame.Normals().Z.Unit().Rounded(), Storey: storey, Class: class,
		Size: [2]float64{exact.Round(size[0]*frame.X.Length(), 4), exact.Round(size[1]*frame.Y.Length(), 4)},
	}
}

// Collider is the hull of a convex core, or an oriented box when that is what the core is.
func Collider(core solid.Faces, material string) wire.Collider {
	var points []geom.Vec3
	seen := map[[3]float64]bool{}
	for _, f := range core {
		for _, corner := range f.Corners {
			if !seen[corner.Rounded()] {
				seen[corner.Rounded()] = true
				points = append(points, corner)
			}
		}
	}
	if len(core) != 6 || len(points) != 8 {
		return prefab.HullCollider(points, material)
	}
	x, z := core[0].Corners[1].Sub(core[0].Corners[0]).Unit(), core[0].Normal
	frame := geom.Transform{X: x, Y: z.Cross(x), Z: z}
	box := core.Transformed(frame.Inverse()).Bounds()
	for _, corner := range box.Corners() {
		if !slices.ContainsFunc(points, func(p geom.Vec3) bool { return p.Distance(frame.Point(corner)) < 1e-4 }) {
			return prefab.HullCollider(points, material)
		}
	}
	return prefab.BoxCollider(box, frame, material)
}
