package interior

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Place is where in a room a piece of furniture goes.
type Place string

// The places. What goes on a wall may also hang there, if it is drawn clear of the floor.
const (
	Wall    Place = "wall"
	Corner  Place = "corner"
	Middle  Place = "middle"
	Ceiling Place = "ceiling"
)

// Choices lists the names that a source may write.
func (Place) Choices() []string {
	return []string{string(Wall), string(Corner), string(Middle), string(Ceiling)}
}

const (
	// elbowRoom is the floor kept free before a piece against a wall, and aisle that round one in the open.
	elbowRoom, aisle = 0.55, 0.6
	// A piece is stepped over below ankle, and walked under above waist.
	ankle, waist = 0.06, 0.9
	// skirting is how far from the edge of a room its furniture stands.
	skirting = Partition/2 + 0.025
	// mostTrials bounds how many places for one piece are tried with a walker.
	mostTrials = 6
)

// Space is some ground between two heights.
type Space struct {
	Ground    geom.Ring
	Low, High float64
}

func (s Space) meets(other Space) bool {
	return s.Low < other.High && other.Low < s.High && meet(s.Ground, other.Ground)
}

// Furnisher places furniture in one room, piece by piece.
type Furnisher struct {
	room    Floor
	outline []Edge
	grid    *grid
	// ways must stay joined.
	ways []geom.Vec2
	// taken is filled by something, and kept must stay empty.
	taken, kept []Space
}

// NewFurnisher starts on a room in which some things stand already.
func NewFurnisher(room Floor, standing []Space) *Furnisher {
	f := &Furnisher{room: room, outline: room.Area.Outline(), grid: newGrid(room)}
	for _, space := range standing {
		if len(room.Area.Within(space.Ground)) > 0 {
			f.take(space)
		}
	}
	for _, o := range room.Openings {
		if o.Way {
			wide := Edge{o.At(-0.1), o.At(o.Length() + 0.1)}
			f.kept = append(f.kept, Space{wide.Beside(0, max(doorway, o.Length())), 0, o.Head})
		} else {
			// Something a little higher than the sill hides no view.
			f.kept = append(f.kept, Space{o.Beside(0, 0.5), max(o.Sill+0.25, 1.02), o.Head})
		}
	}
	for _, well := range room.Wells {
		f.taken = append(f.taken, Space{well.Taken, 0, math.MaxFloat64})
		f.kept = append(f.kept, Space{well.Ground, 0, DoorHeight})
	}
	f.ways = f.grid.joined(room.ways())
	return f
}

func (f *Furnisher) take(space Space) {
	f.taken = append(f.taken, space)
	if space.High > ankle && space.Low < waist {
		f.grid.block(space.Ground)
	}
}

// Spot is a place to stand that can be walked to, as near the middle of the room as there is one.
func (f *Furnisher) Spot() geom.Vec2 {
	centre, reached := f.room.Area.centre(), f.grid.free
	if len(f.ways) > 0 {
		reached = f.grid.flood(f.ways[0])
	}
	if square := f.grid.nearest(reached, centre, f.room.Area.Bounds().Size().Length()); square >= 0 {
		return f.grid.point(square)
	}
	return centre
}

// Put finds places for up to some count of a piece, given its bounds with its front towards +Z.
func (f *Furnisher) Put(box geom.Bounds, place Place, count int, key exact.Key) (poses []geom.Transform) {
	candidates := f.candidates(box, place, count, key)
	if place == Ceiling && count > 1 {
		// Lamps fill their rows, so that no corner is dark.
		count = len(candidates)
	}
	trials := 0
	for _, pose := range candidates {
		if len(poses) == count || trials == mostTrials {
			break
		}
		body, around := spaceOf(box, pose), spaceOf(roomFor(box, place), pose)
		if !f.fits(body, around) {
			continue
		}
		if body.High > ankle && body.Low < waist && len(f.grid.with(body.Ground).joined(f.ways)) < len(f.ways) {
			trials++
			continue
		}
		f.take(body)
		f.kept = append(f.kept, around)
		poses = append(poses, pose)
		trials = 0
	}
	return poses
}

func spaceOf(box geom.Bounds, pose geom.Transform) Space {
	ground := geom.Rectangle(box.Min.Plan(), box.Max.Plan())
	for i, corner := range ground {
		ground[i] = pose.Point(corner.Up(0)).Plan()
	}
	return Space{ground, pose.At.Y + box.Min.Y, pose.At.Y + box.Max.Y}
}

// roomFor is the space that a piece needs to be used.
func roomFor(box geom.Bounds, place Place) geom.Bounds {
	switch {
	case box.Max.Y < ankle || place == Ceiling || place == Corner:
	case place == Middle:
		margin := geom.Vec3{X: aisle, Z: aisle}
		box.Min, box.Max = box.Min.Sub(margin), box.Max.Add(margin)
	default:
		box.Max.Z += elbowRoom
	}
	return box
}

func (f *Furnisher) fits(body, around Space) bool {
	return body.High <= f.room.Height+hair && !slices.ContainsFunc(f.kept, body.meets) &&
		!slices.ContainsFunc(f.taken, around.meets) && f.room.Area.Holds(around.Ground)
}

// candidate is a pose with its rank. The lowest is tried first.
type candidate struct {
	pose geom.Transform
	rank float64
}

func (f *Furnisher) candidates(box geom.Bounds, place Place, count int, key exact.Key) (poses []geom.Transform) {
	var all []candidate
	if place == Wall || place == Corner {
		all = f.alongWalls(box, place == Corner, key)
	} else {
		all = f.inTheOpen(box, place, count)
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) })
	for _, c := range all {
		poses = append(poses, c.pose)
	}
	return poses
}

// alongWalls backs a piece against each wall, from the middle outwards or from the corners inwards.
func (f *Furnisher) alongWalls(box geom.Bounds, corners bool, key exact.Key) (all []candidate) {
	back := geom.Moved(geom.Vec3{X: -box.Centre().X, Z: -box.Min.Z})
	for i, wall := range f.outline {
		slack := wall.Length() - box.Size().X - 2*skirting
		steps := 2 * int(exact.Clamp(math.Ceil(slack/0.3), 1, 100))
		in, liking := wall.Along().Left(), key.At(i).Unit()
		for step := 0; slack >= 0 && step <= steps; step++ {
			offCentre := float64(slack * (float64(step)/float64(steps) - 0.5))
			at := wall.At(float64(wall.Length()/2) + offCentre).Add(in.Scale(skirting))
			rank := liking + float64(0.4*math.Abs(offCentre))
			if corners {
				rank = liking + float64(4*(float64(slack/2)-math.Abs(offCentre)))
			}
			all = append(all, candidate{back.Then(geom.Placed(at.Up(0), in.Heading())), rank})
		}
	}
	return all
}

// inTheOpen sets several pieces out in even rows. For a single one it offers every place, from the middle outwards.
func (f *Furnisher) inTheOpen(box geom.Bounds, place Place, count int) (all []candidate) {
	along := f.room.Axis
	low, high := f.room.Area.extent(along)
	if otherLow, otherHigh := f.room.Area.extent(along.Left()); otherHigh-otherLow > high-low {
		along, low, high = along.Left(), otherLow, otherHigh
	}
	front := along.Right()
	near, far := f.room.Area.extent(front)
	size, pitch := geom.Vec2{X: high - low, Z: far - near}, geom.Vec2{X: 0.3, Z: 0.3}
	columns, rows := math.Ceil(min(size.X/pitch.X, 41)/2), math.Ceil(min(size.Z/pitch.Z, 41)/2)
	columns, rows = float64(2*columns)+1, float64(2*rows)+1
	switch {
	case count > 1 && place == Ceiling:
		rows = max(1, math.Round(math.Sqrt(float64(count)*size.Z/size.X)))
		columns = max(1, math.Round(float64(count)/rows))
		pitch = geom.Vec2{X: size.X / columns, Z: size.Z / rows}
	case count > 1:
		pitch = box.Size().Plan().Add(geom.Vec2{X: 1, Z: 1})
		columns, rows = min(40, math.Floor((size.X-0.8)/pitch.X)), min(40, math.Floor((size.Z-0.8)/pitch.Z))
	}
	centred := geom.Moved(box.Centre().Plan().Scale(-1).Up(0))
	if place == Ceiling {
		centred.At.Y = f.room.Height - box.Max.Y
	}
	middle := along.Scale((low + high) / 2).Add(front.Scale((near + far) / 2))
	for row := 0.5; row < rows; row++ {
		for column := 0.5; column < columns; column++ {
			offset := along.Scale(pitch.X * (column - float64(columns/2))).Add(front.Scale(pitch.Z * (row - float64(rows/2))))
			all = append(all, candidate{centred.Then(geom.Placed(middle.Add(offset).Up(0), front.Heading())), offset.Length()})
		}
	}
	return all
}
