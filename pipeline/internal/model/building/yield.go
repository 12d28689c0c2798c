package building

import (
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Yield is a convex part of a taller block, in the frame of a plan that gives way to it.
type Yield struct {
	Ground    geom.Ring
	Low, High float64
}

// Volumes fills the plan's walls, from its foot to their top, with convex surfaces in the building's frame. They end
// inside the walls, where whatever they cut off is hidden.
func (p *Plan) Volumes() (volumes []solid.Faces) {
	for _, ring := range solid.Convexes(mitred(p.Footprint, -thickness/4)) {
		volumes = append(volumes, solid.Post(ring, 0, p.Height()).Transformed(p.Pose))
	}
	return volumes
}

// yieldTo gives way to a taller plan wherever the two overlap, so that no wall or roof of this one crosses its rooms.
func (p *Plan) yieldTo(taller *Plan) {
	bounds := p.Bounds().Transformed(p.Pose)
	for _, volume := range taller.Volumes() {
		if volume.Bounds().Grown(-solid.Flush).Touches(bounds) {
			var corners []geom.Vec3
			for _, face := range volume.Transformed(p.Pose.Inverse()) {
				corners = append(corners, face.Corners...)
			}
			box := geom.BoundsOf(corners...)
			p.Yields = append(p.Yields, Yield{geom.Hull(geom.PlanOf(corners)), box.Min.Y, box.Max.Y})
		}
	}
}

// giveWay takes the plan's yields out of what has been drawn.
func (d *drawer) giveWay() {
	for _, y := range d.Yields {
		volume := solid.Post(y.Ground, y.Low, y.High).Transformed(d.Pose)
		space := solid.ConvexOf(volume)
		for i, piece := range d.Pieces {
			d.Pieces[i].Faces = piece.Faces.Outside(space)
			d.Pieces[i].Cores = nil
			for _, core := range piece.Cores {
				d.Pieces[i].Cores = append(d.Pieces[i].Cores, core.Around(space)...)
			}
		}
		var kept []wire.Collider
		for _, collider := range d.Colliders {
			points := prefab.ColliderPoints(collider)
			if !geom.BoundsOf(points...).Touches(space.Bounds.Grown(-solid.Flush)) {
				kept = append(kept, collider)
				continue
			}
			for _, piece := range solid.Hull(points).Around(space) {
				kept = append(kept, finish.Collider(piece, collider.Material))
			}
		}
		d.Colliders = kept
	}
	d.Pieces = slices.DeleteFunc(d.Pieces, func(p finish.Piece) bool { return len(p.Faces)+len(p.Cores) == 0 })
}
