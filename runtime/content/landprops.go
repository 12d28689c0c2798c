package content

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/internal/wire"
)

// Prop is a tree, a rock or the like on a land. Its name is the one that a level would give it.
type Prop struct {
	Name, Use string
	// Model is an index into the land's Models.
	Model       int
	At          [3]float64
	Turn, Scale float64
}

// Props lists those that stand in a rectangle, given as its least and greatest x and z. Its east and south edges are not in it.
func (l *Land) Props(from, to [2]float64) (props []Prop) {
	for scatter := range l.wire.Scatters {
		for spot := range l.spots(scatter, from, to) {
			if prop, _, stands := l.propAt(spot); stands && !l.onPad(spot.at) {
				prop.At[1] = exact.Round(l.Height(spot.at.X, spot.at.Z), 4)
				props = append(props, prop)
			}
		}
	}
	return props
}

// A spot is where a square of a scatter would have its prop.
type spot struct {
	scatter, column, row int
	key                  exact.Key
	at                   relief.Point
}

func (l *Land) spots(scatter int, from, to [2]float64) iter.Seq[spot] {
	s := &l.wire.Scatters[scatter]
	key := l.key.With("scatter").With(s.Name)
	square := func(metres float64) int { return int(math.Floor(metres / s.Spacing)) }
	return func(yield func(spot) bool) {
		for row := square(from[1]); row <= square(to[1]); row++ {
			for column := square(from[0]); column <= square(to[0]); column++ {
				own := key.At(column).At(row)
				p := relief.Strewn(own, column, row, s.Spacing)
				if p.X >= from[0] && p.X < to[0] && p.Z >= from[1] && p.Z < to[1] && !yield(spot{scatter, column, row, own, p}) {
					return
				}
			}
		}
	}
}

// propAt is the prop of a spot, and its foot, if the natural ground has one there.
func (l *Land) propAt(at spot) (prop Prop, foot []relief.Point, stands bool) {
	s := &l.wire.Scatters[at.scatter]
	name := fmt.Sprintf("%s/%d_%d", s.Name, at.column, at.row)
	key := l.key.With("props").With(name)
	if s.Clumps > 0 && at.key.Unit() > relief.Woodland(l.key, s.Clumps, at.at) || key.With("chance").Unit() >= s.Chance || !l.suits(s, at.at) {
		return prop, nil, false
	}
	use := s.Uses[key.Pick(len(s.Uses), func(i int) (string, float64) { return s.Uses[i].Name, s.Uses[i].Weight })]
	variant := l.key.With("placement").With(name).With("variant").Pick(len(use.Models), func(i int) (string, float64) { return strconv.Itoa(i), 1 })
	drawn := func(spread wire.Spread) float64 {
		return exact.Clamp(exact.Round(l.key.With(name).With(spread.Name).Range(spread.Ends[0], spread.Ends[1]), 6), spread.Ends[0], spread.Ends[1])
	}
	model := &l.wire.Models[use.Models[variant]]
	prop = Prop{Name: name, Use: model.Use, Model: use.Models[variant], At: [3]float64{at.at.X, 0, at.at.Z}, Scale: drawn(s.Scale)}
	prop.Turn = float64(key.With("turn").Int(0, 359))
	if s.Turn != nil {
		prop.Turn = drawn(*s.Turn)
	}
	foot = footOf(model, prop)
	sea, _ := l.liquid()
	if s.Dry && slices.ContainsFunc(foot, func(p relief.Point) bool { return l.interpolate(p, l.hills) < sea }) {
		return prop, nil, false
	}
	return prop, foot, !model.Solid || !l.crowded(at, foot)
}

func (l *Land) suits(s *wire.Scatter, p relief.Point) bool {
	height := l.interpolate(p, l.hills)
	if s.Above != nil && height < *s.Above || s.Below != nil && height > *s.Below {
		return false
	}
	rise := func(way relief.Point) float64 { return l.interpolate(p.Add(way), l.hills) - height }
	return s.Flatter == nil || exact.Degrees(exact.Atan(exact.Hypot(rise(relief.Point{X: 1}), rise(relief.Point{Z: 1})))) <= *s.Flatter
}

// footOf is the corners of what stands on the ground, anticlockwise from above.
func footOf(model *wire.LandModel, prop Prop) (foot []relief.Point) {
	const least = 0.01
	lo := relief.Point{X: model.Foot[0][0], Z: model.Foot[0][1]}.Scale(prop.Scale)
	hi := relief.Point{X: model.Foot[1][0], Z: model.Foot[1][1]}.Scale(prop.Scale)
	hi = relief.Point{X: max(hi.X, lo.X+least), Z: max(hi.Z, lo.Z+least)}
	sin, cos := exact.SinCosDegrees(prop.Turn)
	for _, p := range []relief.Point{lo, {X: lo.X, Z: hi.Z}, hi, {X: hi.X, Z: lo.Z}} {
		foot = append(foot, p.Scale(cos).Add(p.Left().Scale(sin)).Add(relief.Point{X: prop.At[0], Z: prop.At[2]}))
	}
	return foot
}

// footReach is the furthest that a foot of a scatter's props lies from its prop.
func (l *Land) footReach(scatter int) (reach float64) {
	s := &l.wire.Scatters[scatter]
	for _, use := range s.Uses {
		for _, index := range use.Models {
			foot := l.wire.Models[index].Foot
			reach = max(reach, exact.Hypot(max(-foot[0][0], foot[1][0]), max(-foot[0][1], foot[1][1])))
		}
	}
	return float64(reach*s.Scale.Ends[1]) + 0.02
}

// crowded reports whether a foot stands on that of a prop of an earlier scatter, by more than a graze.
func (l *Land) crowded(at spot, foot []relief.Point) bool {
	const graze = 0.05
	for earlier := range at.scatter {
		reach := l.footReach(earlier) + l.footReach(at.scatter)
		for near := range l.spots(earlier, [2]float64{at.at.X - reach, at.at.Z - reach}, [2]float64{at.at.X + reach, at.at.Z + reach}) {
			prop, other, stands := l.propAt(near)
			if stands && l.wire.Models[prop.Model].Solid && areaOf(clipped(other, foot)) > min(graze, areaOf(foot)/8, areaOf(other)/8) {
				return true
			}
		}
	}
	return false
}

// clipped is the part of a ring that lies in a convex one.
func clipped(ring, to []relief.Point) []relief.Point {
	for i, a := range to {
		inwards := to[(i+1)%len(to)].Sub(a).Left()
		var kept []relief.Point
		for k, p := range ring {
			q := ring[(k+1)%len(ring)]
			inP, inQ := p.Sub(a).Dot(inwards), q.Sub(a).Dot(inwards)
			if inP >= 0 {
				kept = append(kept, p)
			}
			if (inP >= 0) != (inQ >= 0) {
				kept = append(kept, p.Add(q.Sub(p).Scale(inP/(inP-inQ))))
			}
		}
		ring = kept
	}
	return ring
}

func areaOf(ring []relief.Point) (area float64) {
	for i := 2; i < len(ring); i++ {
		area += float64(ring[i-1].Sub(ring[0]).Left().Dot(ring[i].Sub(ring[0])) / 2)
	}
	return area
}
