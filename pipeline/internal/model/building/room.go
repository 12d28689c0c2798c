package building

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// LowestRoom is the height of the lowest floor that counts as somewhere to stand.
const LowestRoom = 2.3

// Room is a part of a floor with finishes of its own.
type Room struct {
	// Name is that of its anchor, which stands on Spot.
	Name, Kind string
	// Where is where it was written. A room that was not has none.
	Where        source.Where `json:",omitempty"`
	Area         interior.Area
	Spot         geom.Vec2
	Walls, Floor finish.Look
}

// Space is a floor's ground within the walls, less what taller blocks take of it.
func (p *Plan) Space(f int) interior.Area {
	room, ok := p.room()
	if !ok {
		return nil
	}
	area, floor := interior.Area(solid.Convexes(room)), &p.Floors[f]
	for _, y := range p.Yields {
		if min(y.High, floor.Base+floor.Height)-max(y.Low, floor.Base) > floor.Height/2 {
			area = area.Without(y.Ground)
		}
	}
	return area
}

// Standing is the height at which things stand on a floor.
func (p *Plan) Standing(f int) float64 { return p.Floors[f].Base + threshold }

// Inside is what the rooms of a floor are planned from. The doorways of the building's other plans count too.
func (p *Plan) Inside(f int, plans []*Plan) interior.Floor {
	longest := slices.MaxFunc(p.Walls, func(a, b Wall) int { return cmp.Compare(a.Length(), b.Length()) })
	inside := interior.Floor{Area: p.Space(f), Height: p.Floors[f].Height - slab, Axis: longest.Out().Left()}
	best := -math.MaxFloat64
	p.eachOpening(f, func(wall Wall, box geom.Bounds, o *Opening) {
		edge := interior.Edge{From: wall.At(box.Min.X), To: wall.At(box.Max.X)}
		inner := edge.Beside(0, thickness)
		inside.Openings = append(inside.Openings, interior.Opening{Edge: interior.Edge{From: inner[3], To: inner[2]}, Sill: box.Min.Y, Head: box.Max.Y, Way: o.passable()})
		// The main door is the widest at the front.
		if rank := float64(10*wall.Out().Z) + edge.Length(); o.Kind == Door && rank > best {
			best, inside.Entrance = rank, new(edge.Beside(0, 1).Centroid())
		}
	})
	for _, other := range plans {
		level := other.floorLevelWith(p, f)
		if other == p || level < 0 {
			continue
		}
		other.eachOpening(level, func(wall Wall, box geom.Bounds, o *Opening) {
			ends := posed(geom.Ring{wall.At(box.Max.X), wall.At(box.Min.X)}, other.Pose.Then(p.Pose.Inverse()))
			way := interior.Opening{Edge: interior.Edge{From: ends[0], To: ends[1]}, Head: box.Max.Y, Way: true}
			if o.passable() && inside.Area.Holds(way.Beside(0.05, 0.1)) {
				inside.Openings = append(inside.Openings, way)
			}
		})
	}
	for _, well := range p.Wells {
		inside.Wells = append(inside.Wells, well.planned())
	}
	return inside
}

// floorLevelWith is the floor that lies at the height of a floor of another plan, or -1.
func (p *Plan) floorLevelWith(other *Plan, f int) int {
	return slices.IndexFunc(p.Floors, func(floor Floor) bool {
		return math.Abs(p.Pose.At.Y+floor.Base-other.Pose.At.Y-other.Floors[f].Base) < 0.1
	})
}

// eachOpening visits the windows and the doorways of a floor.
func (p *Plan) eachOpening(f int, visit func(wall Wall, box geom.Bounds, o *Opening)) {
	for wall, bays := range p.Floors[f].Bays {
		for _, bay := range bays {
			if box, o := p.openingIn(&p.Floors[f], bay); o != nil {
				visit(p.Walls[wall], box, o)
			}
		}
	}
}

// Class says what a floor is for: industry if it has a gate, shop if it has a shop window, and otherwise the class of most of its glass.
func (p *Plan) Class(f int) string {
	widths, class := map[string]float64{}, "home"
	p.eachOpening(f, func(_ Wall, box geom.Bounds, o *Opening) {
		own, width := cmp.Or(p.Floors[f].Class, o.Class), box.Size().X
		switch {
		case o.Kind == Door && o.Class != Door:
			own, width = "industry", 1e6
		case o.Kind != Window:
			return
		case own == "shop":
			width = 1e3
		}
		widths[own] += width
		if widths[own] > widths[class] {
			class = own
		}
	})
	return class
}
