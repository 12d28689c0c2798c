package building

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// lowestGable is the height under which the wall beneath a roof is only an upstand.
	lowestGable = 1.2
	// gableMargin is the wall that must be left between an opening and the roof.
	gableMargin = 0.1
)

// gableOver is the wall that a pitched roof raises over a wall, with x from that wall's left end and y from the plan's foot.
func (p *Plan) gableOver(wall int) solid.Faces {
	toWall := geom.Moved(geom.Vec3{Y: p.Height()}).Then(p.Walls[wall].Frame(0, 0).Inverse())
	faces := slices.DeleteFunc(solid.FacesOf(&p.roofed().Near.Wall).Transformed(toWall), func(f solid.Face) bool {
		centre := f.Centre()
		return f.Normal.Z < 0.999 || math.Abs(centre.Z) > solid.Flush || centre.X < 0 || centre.X > p.Walls[wall].Length()
	})
	if p.Roof.Shape == "flat" || faces.Bounds().Max.Y < p.Height()+lowestGable {
		return nil
	}
	return faces
}

// gables lays a storey's row on every gable.
func (l *bayFiller) gables(s Storey) error {
	p, row := l.plan, s.Rows[All]
	for i := range s.Count {
		p.Gables = append(p.Gables, s.floor(i, p.Height()+float64(float64(i)*s.Height), make([][]Bay, len(p.Walls))))
	}
	if len(row) == 0 || s.Count == 0 {
		return nil
	}
	found, shown := false, false
	for wall := range p.Walls {
		gable := p.gableOver(wall)
		if gable == nil {
			continue
		}
		found = true
		bays, err := l.lay(s, wall, row)
		if err != nil && !errors.As(err, new(misfit)) {
			return err
		}
		for i := range p.Gables {
			floor := &p.Gables[i]
			floor.Bays[wall] = slices.DeleteFunc(slices.Clone(bays), func(bay Bay) bool { return bay.Tile == 0 || !p.fitsUnder(gable, floor, bay) })
			shown = shown || len(floor.Bays[wall]) > 0
		}
	}
	switch {
	case !found:
		p.warn(source.Errorf(row[0].Where, "the roof has no gable for these tiles").WithHint("a gable, gambrel, barrel or shed roof has one, if it is %v m high", lowestGable))
	case !shown:
		p.warn(source.Errorf(row[0].Where, "no tile of the row fits under the roof").WithHint("lower the gable's `height`, choose a smaller tile, or steepen the roof"))
	}
	return nil
}

func (p *Plan) fitsUnder(gable solid.Faces, floor *Floor, bay Bay) bool {
	box, o := p.openingIn(floor, bay)
	if o == nil {
		return floor.Base < gable.Bounds().Max.Y
	}
	for _, x := range []float64{box.Min.X - gableMargin, box.Max.X + gableMargin} {
		corner := geom.Vec3{X: x, Y: floor.Base + box.Max.Y + gableMargin - float64(o.rise()/2)}
		if !slices.ContainsFunc(gable, func(f solid.Face) bool { return f.Holds(corner) }) {
			return false
		}
	}
	return true
}

// drawGables draws the tiles of the gables, and lists the openings that these need in the roof's walls.
func (d *drawer) drawGables() []Gap {
	attic := *d.Plan
	attic.Floors = d.Gables
	var holes []Gap
	for wall := range d.Walls {
		g := &drawer{Plan: &attic, tiles: map[*Tile][]finish.Piece{}}
		for f := range attic.Floors {
			// Every row lifts off with the roof.
			attic.First = d.RoofStorey() - f
			for i, bay := range attic.Floors[f].Bays[wall] {
				if tile := d.tileOf(bay); tile != nil {
					frame := d.bayFrame(&attic.Floors[f], wall, bay)
					g.drawTile(f, wall, i, frame)
					if tile.Opening != nil {
						holes = append(holes, Gap{Opening: tile.Opening, Frame: frame})
					}
				}
			}
		}
		if len(g.Pieces) > 0 {
			d.stopAtRoof(wall, g.Pieces)
			d.Add(g.Drawing)
		}
	}
	return holes
}

// stopAtRoof cuts the solids of a gable's tiles to its outline.
func (p *Plan) stopAtRoof(wall int, pieces []finish.Piece) {
	gable, frame := p.gableOver(wall), p.Walls[wall].Frame(0, 0).Then(p.Pose)
	for i, piece := range pieces {
		if len(piece.Cores) == 0 {
			continue
		}
		var kept solid.Body
		for _, core := range piece.Cores {
			if core = underRoof(core.Transformed(frame.Inverse()), gable); len(core) > 0 {
				kept.Faces = append(kept.Faces, core...)
				kept.Cores = append(kept.Cores, core)
			}
		}
		pieces[i].Body = kept.Transformed(frame)
	}
}

// underRoof is the part of a convex surface that stands before a gable. Only its own stretch of the gable counts, since
// the whole may be concave.
func underRoof(core, gable solid.Faces) solid.Faces {
	box := core.Bounds()
	var corners []geom.Vec2
	for _, face := range gable.Within(span{box.Min.X, box.Max.X}.space()) {
		for _, corner := range face.Corners {
			corners = append(corners, geom.Vec2{X: corner.X, Z: corner.Y})
		}
	}
	outline := geom.Hull(corners)
	if len(outline) < 3 {
		return nil
	}
	for i := range outline {
		from, to := outline.Edge(i)
		if out := to.Sub(from).Unit().Right(); out.Z > 0.01 {
			core = core.Behind(solid.Plane{Normal: geom.Vec3{X: out.X, Y: out.Z}, Offset: out.Dot(from)})
		}
	}
	return core
}

// space is what a gap takes out of its wall.
func (g Gap) space() solid.Convex {
	return solid.ConvexOf(solid.Loft(g.outline(0, -0.1), g.outline(0, 0.1)).Transformed(g.Frame))
}
