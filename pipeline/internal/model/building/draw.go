package building

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// construction is how a plan's walls are built.
type construction int

const (
	// closed walls are a skin round a solid core.
	closed construction = iota
	// hollow walls have an inside, and open doorways.
	hollow
	// shell walls are hollow, with nothing in their openings.
	shell
)

// Drawing is a plan's near form or its shell, in the building's frame.
type Drawing struct {
	Pieces   []finish.Piece
	Recesses []solid.Convex
	wire.Fixtures
	Signs []prefab.Sign
	Gaps  []Gap
}

// Add takes in all of another drawing.
func (d *Drawing) Add(other Drawing) {
	d.Pieces = append(d.Pieces, other.Pieces...)
	d.Recesses = append(d.Recesses, other.Recesses...)
	d.Signs = append(d.Signs, other.Signs...)
	d.Gaps = append(d.Gaps, other.Gaps...)
	prefab.AddFixtures(&d.Fixtures, other.Fixtures, geom.Identity(), "", 0)
}

// Gap is a window or a door.
type Gap struct {
	*Opening
	// Frame is its tile's frame, and Box the opening in that frame.
	Frame geom.Transform
	Box   geom.Bounds
	Wall  Wall
	// Storey is its storey's name, and Bay its bay's number on the wall.
	Storey string
	Bay    int
}

// drawer draws one plan.
type drawer struct {
	*Plan
	Drawing
	build construction
	// inner is the inside of each wall, unless the walls are closed.
	inner []Wall
	tiles map[*Tile][]finish.Piece
}

// Near is the finished block.
func (p *Plan) Near() Drawing {
	build := closed
	if p.WalkIn {
		build = hollow
	}
	d := p.draw(build, len(p.Floors))
	d.drawRoof()
	d.giveWay()
	return d.Drawing
}

// Shell is the block while it is built: bare walls with empty openings, and floors. It stops at the
// last floor that starts under some height of the building.
func (p *Plan) Shell(height float64) Drawing {
	floors := 0
	for floors < len(p.Floors) && p.Pose.Point(geom.Vec3{Y: p.Floors[floors].Base - slab}).Y < height {
		floors++
	}
	return p.draw(shell, floors).Drawing
}

func (p *Plan) draw(build construction, floors int) *drawer {
	d := &drawer{Plan: p, build: build, tiles: map[*Tile][]finish.Piece{}}
	// A piece is large, so a list that grew by doubling would cost more than all the drawing.
	const usualPieces = 4
	bays := 0
	for _, floor := range p.Floors[:floors] {
		for _, wall := range floor.Bays {
			bays += len(wall)
		}
	}
	d.Pieces = make([]finish.Piece, 0, usualPieces*bays)
	if build == closed {
		core := p.core()
		d.Pieces = append(d.Pieces, core)
		for _, convex := range core.Cores {
			d.Colliders = append(d.Colliders, finish.Collider(convex, core.Material.Name))
		}
	} else {
		d.inner = shifted(p.Footprint, -thickness)
	}
	for f := range floors {
		for wall, bays := range p.Floors[f].Bays {
			for i := range bays {
				d.drawBay(f, wall, i)
			}
		}
		if build != closed {
			d.drawInside(f)
		}
		if build != shell {
			d.drawCourses(f)
		}
	}
	return d
}

// core fills the walls. It has faces only underneath, which show where the block is raised.
func (p *Plan) core() finish.Piece {
	body := solid.Raised(p.Footprint, 0, p.Height())
	body.Faces = slices.DeleteFunc(body.Faces, func(f solid.Face) bool { return f.Normal.Y > -0.5 })
	return finish.Piece{Label: p.label(0, p.Floors[0].Look), Body: body.Transformed(p.Pose)}
}

// label is for a piece of some floor. The floor above the top one is the roof.
func (p *Plan) label(floor int, look finish.Look) finish.Label {
	return finish.Label{Name: p.Name, Look: look, Storey: p.First + floor}
}

// add takes a piece from the plan's frame.
func (d *drawer) add(floor int, look finish.Look, shade float32, body solid.Body) {
	d.Pieces = append(d.Pieces, finish.Piece{Label: d.label(floor, look), Body: body.Transformed(d.Pose), Shade: shade})
}

// bayBox is a bay's rectangle in the frame of its tile.
func (p *Plan) bayBox(floor *Floor, bay Bay) (low, high geom.Vec3) {
	size := [2]float64{bay.To - bay.From, floor.Height}
	if tile := p.tileOf(bay); tile != nil {
		size = tile.Size
	}
	return geom.Vec3{X: float64(-size[0] / 2)}, geom.Vec3{X: float64(size[0] / 2), Y: size[1]}
}

func (d *drawer) drawBay(f, wall, index int) {
	floor := &d.Floors[f]
	bay := floor.Bays[wall][index]
	frame, tile := d.bayFrame(floor, wall, bay), d.tileOf(bay)
	low, high := d.bayBox(floor, bay)
	var outline []geom.Vec3
	if tile != nil && tile.Opening != nil {
		outline = tile.Opening.outline(0, 0)
	}
	d.Pieces = append(d.Pieces, finish.Piece{
		Label: d.label(f, floor.Look), Body: solid.Body{Faces: pierced(low, high, outline).Transformed(frame)},
		Panel: &[2]geom.Vec3{frame.Point(low), frame.Point(high)},
	})
	if tile != nil {
		d.drawTile(f, wall, index, frame)
	}
}

func (d *drawer) drawTile(f, wall, index int, frame geom.Transform) {
	tile := d.tileOf(d.Floors[f].Bays[wall][index])
	key := d.Key.At(d.First + f).At(wall).At(index)
	if tile.Opening != nil {
		d.noteOpening(f, wall, index, frame)
	}
	if _, drawn := d.tiles[tile]; !drawn {
		d.tiles[tile] = tile.pieces(d.build)
	}
	for _, piece := range d.dressed(d.tiles[tile], tile.Opening, d.Floors[f].Class, key) {
		piece.Label = d.label(f, piece.Or(d.Floors[f].Look))
		piece.Body = piece.Transformed(frame)
		d.Pieces = append(d.Pieces, piece)
	}
	if d.build == shell {
		return
	}
	if o := tile.Opening; d.build == hollow && d.Furnished && o != nil && o.Kind == Door && o.Size[0] < 1.5 && !o.Arch {
		box := o.box()
		hinge := geom.Moved(geom.Vec3{X: box.Min.X - 0.02, Y: box.Min.Y, Z: -thickness}).Then(frame).Then(d.Pose.Inverse())
		fitter{d, f, hinge}.leaf(o.Fill, min(o.Size[0], 1), o.Size[1]-0.05)
	}
	for _, s := range tile.Solids {
		s.Pose = s.Pose.Then(frame)
		s.Label = d.label(f, s.Or(d.Floors[f].Look))
		fixtures := s.Fixtures()
		d.Colliders = append(d.Colliders, fixtures.Colliders...)
		d.Windows = append(d.Windows, fixtures.Windows...)
	}
	for _, sign := range tile.Signs {
		sign.Storey = d.First + f
		d.Signs = append(d.Signs, sign.Transformed(frame))
	}
	prefab.AddFixtures(&d.Fixtures, wire.Fixtures{Lights: tile.Lights}, frame, "", 0)
}

// noteOpening records a bay's opening for the game, for the checks, and as a hollow in the core.
func (d *drawer) noteOpening(f, wall, index int, frame geom.Transform) {
	floor := &d.Floors[f]
	o := d.tileOf(floor.Bays[wall][index]).Opening
	box := o.box()
	if d.build == closed {
		recess := box
		recess.Min.Z = -o.Depth
		d.Recesses = append(d.Recesses, solid.ConvexOf(solid.Cuboid(recess).Transformed(frame)))
	}
	if !floor.Bays[wall][0].Margin {
		index++
	}
	if o.Kind == Window || o.Kind == Door {
		d.Gaps = append(d.Gaps, Gap{Opening: o, Frame: frame, Box: box, Wall: d.Walls[wall], Storey: floor.Storey, Bay: index})
	}
	if o.Kind == Window && d.build != shell {
		centre := box.Centre()
		centre.Z = -o.Depth
		d.Windows = append(d.Windows, finish.WindowAt(frame, centre, [2]float64{box.Size().X, box.Size().Y}, d.First+f, cmp.Or(floor.Class, o.Class)))
	}
}

// Mark is the pose at the foot of the gap, looking out.
func (g Gap) Mark() wire.Anchor {
	return wire.Anchor{Kind: g.Class, At: g.Frame.Point(geom.Vec3{X: g.At[0], Y: g.At[1]}).Rounded(), Turn: exact.Round(g.Frame.Z.Plan().Heading(), 4)}
}
