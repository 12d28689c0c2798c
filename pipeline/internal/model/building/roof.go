package building

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Roof is a block's roof. Gables and parapets take the look of the top floor, as does any look with no material.
type Roof struct {
	roof.Definition
	Covering, Trim, Glazing finish.Look
}

// A gable is a few long slivers, which tracing would streak, and caps are too thin to trace.
const gableShade, capShade = 0.88, 0.78

// roofing is a plan's roof, built when it is first needed.
type roofing struct {
	*roof.Roof
	bounds geom.Bounds
}

func (p *Plan) roofed() *roofing {
	if p.roofing == nil {
		built := roof.Build(p.Footprint, p.Roof.Definition)
		near := &built.Near
		corners := slices.Concat(near.Covering.Positions, near.Wall.Positions, near.Trim.Positions)
		p.roofing = &roofing{built, geom.BoundsOf(corners...).Transformed(geom.Moved(geom.Vec3{Y: p.Height()}))}
	}
	return p.roofing
}

// Bounds holds the walls and the roof, in the plan's frame.
func (p *Plan) Bounds() geom.Bounds { return p.Footprint.Outline.Bounds().Union(p.roofed().bounds) }

// RoofWarning is empty unless the roof fell back to flat.
func (p *Plan) RoofWarning() string { return p.roofed().Fallback }

// roofAt is the height of the roof over a point of the plan's frame.
func (p *Plan) roofAt(point geom.Vec2) (height float64, covered bool) {
	height, covered = p.roofed().HeightAt(point)
	return p.Height() + height, covered
}

// SurfaceAt is the height of the roof over a point of the building's frame.
func (p *Plan) SurfaceAt(point geom.Vec2) (height float64, covered bool) {
	local := p.Pose.Inverse().Point(point.Up(p.Pose.At.Y)).Plan()
	height, covered = p.roofAt(local)
	return p.Pose.Point(local.Up(height)).Y, covered
}

func (d *drawer) drawRoof() {
	d.drawRoofForm(&d.roofed().Near, d.drawGables())
	top := d.Height()
	onWalls := geom.Moved(geom.Vec3{Y: top}).Then(d.Pose)
	for _, hull := range d.roofed().Hulls {
		d.Colliders = append(d.Colliders, prefab.MoveCollider(prefab.HullCollider(hull, d.Roof.Covering.Material.Name), onWalls))
	}
	if d.build != hollow {
		return
	}
	var ceiling solid.Faces
	drop := 2 * wallCap
	if d.Furnished {
		drop = slab - threshold
	}
	for _, ring := range d.deck(d.Space(len(d.Floors)-1), func(w Well) bool { return w.Through }) {
		ceiling.Add(ring.Reversed().Up(top - drop)...)
		d.collide(d.Roof.Covering, solid.Post(ring, top-slab, top))
	}
	if d.Furnished {
		d.add(len(d.Floors), d.Interior.Trim, 1, solid.Body{Faces: ceiling})
	} else {
		d.add(len(d.Floors), d.Interior.Walls, insideShade, solid.Body{Faces: ceiling})
	}
}

func (d *drawer) drawRoofForm(form *roof.Form, gaps []Gap) {
	wall := d.Floors[len(d.Floors)-1].Look
	gable := wall
	if len(d.Gables) > 0 {
		gable = d.Gables[0].Look
	}
	for _, layer := range []struct {
		mesh *prefab.Mesh
		look finish.Look
	}{{&form.Covering, d.Roof.Covering}, {&form.Wall, gable}, {&form.Trim, d.Roof.Trim}, {&form.Glazing, d.Roof.Glazing}, {&form.Caps, d.Roof.Covering}} {
		faces := solid.FacesOf(layer.mesh).Transformed(geom.Moved(geom.Vec3{Y: d.Height()}))
		for _, well := range d.Wells {
			if well.Through && d.build == hollow {
				faces = faces.Without(well.shaft())
			}
		}
		piece := finish.Piece{Label: d.label(len(d.Floors), layer.look.Or(wall)), Body: solid.Body{Faces: faces.Transformed(d.Pose)}}
		switch {
		case layer.mesh == &form.Caps:
			piece.Shade = capShade
		case layer.mesh == &form.Wall && d.Roof.Shape != "flat":
			piece.Shade = gableShade
			for _, gap := range gaps {
				piece.Faces = piece.Faces.Without(gap.space())
			}
		}
		d.Pieces = append(d.Pieces, piece)
	}
}
