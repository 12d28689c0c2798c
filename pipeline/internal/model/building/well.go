package building

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The kinds of well.
const (
	DogLeg    = "dog-leg"
	Straight  = "straight"
	Ladder    = "ladder"
	Lift      = "lift"
	Escalator = "escalator"
)

const (
	// narrowFlight is the width of bare stairs and the side of a ladder's hatch. wideFlight has room for rails.
	narrowFlight, wideFlight = 0.9, 1.1
	escalatorWidth           = 1.4
	liftSide                 = 2.0
	// escalatorGoing is the run of a metre's rise at 30 degrees.
	escalatorGoing = 1.732
)

// goings are the runs of a metre's rise that stairs may have, from the easiest.
var goings = []float64{1.4, 1.15, 0.95}

// Way is stairs, a lift or an escalator, as it is asked for.
type Way struct {
	Where source.Where `json:"-"`
	// Kind is empty for whatever stairs fit best.
	Kind string
	// At is the middle of its hole. With none, it is found a place along a wall.
	At   *geom.Vec2 `json:"-"`
	Turn float64    `json:"-"`
	// Treads and Rail replace the interior's.
	Treads, Rail finish.Look `json:",omitzero"`
	Speed        float64     `json:",omitempty"`
	// Down runs an escalator downwards. Empty leaves a lift's car and doors to the game.
	Down, Empty bool `json:",omitempty"`
}

func (w Way) stairs() bool { return w.Kind != Lift && w.Kind != Escalator }

// Well is a way in its place, which runs through every floor of a block.
type Well struct {
	Way
	// Frame has its origin at the foot of the first flight, x up that flight or into the lift, and z across.
	Frame geom.Transform
	// Run is the length of a flight on plan, or the depth of a lift or a hatch.
	Run, Width float64
	// FromBelow opens the lowest floor to a block underneath. Through opens the roof to one on top.
	FromBelow, Through bool
	// Above lists the floors of the blocks on top that it goes on to, from the top of this one's walls.
	Above []float64 `json:",omitempty"`
}

// sizes lists the wells that would serve a way up floors of some height, from the best.
func (p *Plan) sizes(way Way, height float64) (wells []Well) {
	add := func(kind string, run, width float64) {
		if way.Kind == kind || (way.Kind == "" && (Way{Kind: kind}).stairs()) {
			well := Well{Way: way, Run: run, Width: width}
			well.Kind = kind
			wells = append(wells, well)
		}
	}
	for _, going := range goings {
		if p.Furnished {
			add(DogLeg, float64(going*height/2), wideFlight)
		} else {
			add(DogLeg, float64(going*height/2), narrowFlight)
		}
	}
	for i := 0; p.Furnished && i < len(goings); i++ {
		add(Straight, float64(goings[i]*height), wideFlight)
	}
	add(Ladder, narrowFlight, narrowFlight)
	add(Lift, liftSide, liftSide)
	add(Escalator, float64(escalatorGoing*height), escalatorWidth)
	return wells
}

// hole is the opening that the well needs in each floor, in its own frame.
func (w Well) hole() geom.Bounds {
	if w.Kind == DogLeg {
		return geom.Bounds{Max: geom.Vec3{X: w.Run + w.Width, Z: 2 * w.Width}}
	}
	return geom.Bounds{Max: geom.Vec3{X: w.Run, Z: w.Width}}
}

// shaft is the space over and under the hole.
func (w Well) shaft() solid.Convex {
	box := w.hole()
	box.Min.Y, box.Max.Y = -1e4, 1e4
	return solid.ConvexOf(solid.Cuboid(box).Transformed(w.Frame))
}

// approach is the depth of floor that is kept free to step on and off.
func (w Well) approach() float64 {
	if w.Width == narrowFlight {
		return 0.8
	}
	return 1.1
}

// passesOver reports whether the well is left at its far end.
func (w Well) passesOver() bool { return w.Kind == Straight || w.Kind == Escalator }

// ground is the floor that the well takes, with its approaches, shrunk by a hair so that it may touch a wall.
func (w Well) ground() geom.Polygon {
	box := w.hole().Grown(-0.01)
	box.Min.X = -w.approach()
	if w.passesOver() {
		box.Max.X += w.approach()
	}
	return geom.Polygon{Outline: w.onPlan(box)}
}

func (w Well) onPlan(box geom.Bounds) geom.Ring {
	return geom.Hull(posed(geom.Rectangle(box.Min.Plan(), box.Max.Plan()), w.Frame))
}

// planned is the well as a floor's rooms must respect it.
func (w Well) planned() interior.Well {
	landing := func(x float64) geom.Vec2 { return w.Frame.Point(geom.Vec3{X: x, Z: w.hole().Centre().Z}).Plan() }
	planned := interior.Well{Taken: w.onPlan(w.hole()), Ground: w.ground().Outline, Landings: []geom.Vec2{landing(-0.55)}}
	if w.passesOver() {
		planned.Landings = append(planned.Landings, landing(w.Run+0.55))
	}
	return planned
}

// placedWell is the best size of a way that fits where it was put. It is stepped onto from its front.
func (p *Plan) placedWell(way Way, height float64) (Well, bool) {
	for _, well := range p.sizes(way, height) {
		well.Frame = geom.Moved(well.hole().Centre().Scale(-1)).Then(geom.Placed(way.At.Up(0), 90+way.Turn))
		if (well.Kind != Ladder || way.Kind == Ladder) && p.suits(well) {
			return well, true
		}
	}
	return Well{}, false
}

// innerWalls lists the walls that a well may stand against, from the best: those at the back, and in a furnished
// block those with the fewest openings.
func (p *Plan) innerWalls() []Wall {
	walls := shifted(p.Footprint, -thickness)
	ranks := map[Wall]float64{}
	for i, wall := range walls {
		ranks[wall] = wall.Out().Z
		for _, bay := range p.Floors[0].Bays[i] {
			if _, o := p.openingIn(&p.Floors[0], bay); o != nil && p.Furnished {
				ranks[wall] += 4 * (bay.To - bay.From) / wall.Length()
			}
		}
	}
	slices.SortStableFunc(walls, func(a, b Wall) int { return int(math.Round(100 * (ranks[a] - ranks[b]))) })
	return walls
}

// findWell looks along some walls for the best size of a way that fits and blocks no door.
func (p *Plan) findWell(way Way, height float64, walls []Wall, allowed func(Well) bool) (Well, bool) {
	for _, well := range p.sizes(way, height) {
		for _, wall := range walls {
			last, first := wall.Length()-well.hole().Max.X, well.approach()
			if well.Kind == Lift {
				first = 0
			}
			for at := last; at >= first; at -= max(0.5, float64(last/8)) {
				well.Frame = wall.Frame(at, 0)
				well.Frame.Z = well.Frame.Z.Scale(-1)
				if well.Kind == Lift {
					// A lift has its back to the wall.
					well.Frame = geom.Placed(geom.Vec3{Z: well.Run}, 90).Then(well.Frame)
				}
				if p.suits(well) && allowed(well) {
					return well, true
				}
			}
		}
	}
	return Well{}, false
}

// suits reports whether a well lies in the room, clear of every doorway and every other well.
func (p *Plan) suits(well Well) bool {
	room, _ := p.room()
	ground := well.ground()
	overlaps := func(other geom.Polygon) bool { return geom.Overlap(other, ground) > 1e-6 }
	if geom.Overlap(room, ground) < ground.Area()-1e-6 ||
		slices.ContainsFunc(p.Wells, func(other Well) bool { return overlaps(other.ground()) }) ||
		slices.ContainsFunc(p.Yields, func(y Yield) bool { return y.Low < p.Height()-1 && overlaps(geom.Polygon{Outline: y.Ground}) }) {
		return false
	}
	shaft, reach, margin := well.shaft(), 0.3, 0.35
	if p.Furnished {
		reach, margin = 0.55, 0.55
	}
	for f := range p.Floors {
		for wall, bays := range p.Floors[f].Bays {
			for _, bay := range bays {
				box, o := p.openingIn(&p.Floors[f], bay)
				if o != nil && o.passable() && shaft.Contains(p.Walls[wall].Frame(box.Centre().X, 0).Point(geom.Vec3{Z: -thickness - reach}), margin) {
					return false
				}
			}
		}
	}
	return true
}
