package parking

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// sightLine is how far from a junction's crossing nobody parks, in metres.
const sightLine = 4.0

func (p *carPark) addKerbs() error {
	tracks, err := p.site.Tracks(&place.Course{From: p.From, To: p.To}, p.Along, p.Where)
	errs := []error{err}
	widths := p.laneWidths()
	for _, track := range tracks {
		for _, side := range place.Sides(cmp.Or(p.Side, "both")) {
			room := shoulder(track, side, widths[track.Name])
			if room >= p.size().X-0.01 {
				errs = append(errs, p.addKerb(track, side))
				continue
			}
			// all means every road that has the room.
			if i := slices.IndexFunc(p.Along, func(road model.Word) bool { return road.Text == track.Name }); i >= 0 {
				errs = append(errs, source.Errorf(p.Along[i].Where, "%q has %.1f m between its lanes and its kerb, and a bay is %g m wide", track.Name, max(room, 0), p.size().X).
					WithHint("give the road `shoulder: %.1f`", p.size().X+0.2))
			}
			break
		}
	}
	return errors.Join(errs...)
}

func (p *carPark) laneWidths() map[string]float64 {
	widths := map[string]float64{}
	if graph := p.site.Traffic; graph != nil {
		for _, lane := range graph.Lanes {
			widths[lane.Road] = lane.Width
		}
	}
	return widths
}

// outermost is the lane that is nearest to one kerb.
func outermost(track place.Track, side place.Side) layout.Lane {
	return slices.MaxFunc(track.Lanes, func(a, b layout.Lane) int { return cmp.Compare(float64(side)*a.Offset, float64(side)*b.Offset) })
}

// shoulder is the width between a road's lanes and one of its kerbs. A race track has none.
func shoulder(track place.Track, side place.Side, laneWidth float64) float64 {
	if laneWidth == 0 {
		return 0
	}
	at, _ := track.At(exact.Lerp(track.Start, track.End, 0.5))
	return at.Kerb - exact.Dot2(float64(side), outermost(track, side).Offset, laneWidth, 0.5)
}

// addKerb spaces each stretch on its own, so that moving a point leaves the other stretches' bays alone.
func (p *carPark) addKerb(track place.Track, side place.Side) error {
	const gutter = 0.1
	size := p.size()
	for stretch := range track.Clear() {
		count := math.Floor((stretch.ClearEnd - stretch.ClearStart - 2*sightLine) / size.Z)
		for i := 0.0; i < count; i++ {
			distance := exact.Dot2(stretch.ClearStart+stretch.ClearEnd, 0.5, size.Z, i-float64((count-1)/2))
			at, forward := track.At(distance)
			b := bay{fmt.Sprintf("%s/%s/%s/%s-%g", p.name, track.Name, stretch.From, side, i+1), geom.CrossSection{At: at.At, Right: forward.Right()}, size}
			b.section = b.section.Beside(float64(side) * (at.Kerb - gutter - float64(size.X/2)))
			if !straight(track, distance, size.Z) || p.site.Taken(b.plan(-0.2, -0.2), layout.Buildings, layout.Barriers, layout.Parking) != nil || p.beforeDrive(b, side, at) {
				continue
			}
			for _, end := range []float64{-0.5, 0.5} {
				s := b.section.Ahead(end * size.Z)
				p.stripe(s.Point(-size.X/2, 0).Plan(), s.Point(size.X/2, 0).Plan())
			}
			if outermost(track, side).Against {
				b.section = b.section.Reversed()
			}
			if err := p.take(b, b.plan(0, 0)); err != nil {
				return err
			}
		}
	}
	return nil
}

// straight reports whether a length of road is on the ground, and bends too little for a parked car to reach into a lane.
func straight(track place.Track, distance, length float64) bool {
	const alike = 0.99
	first, before := track.At(distance - float64(length/2))
	last, after := track.At(distance + float64(length/2))
	return before.Dot(after) > alike && !first.Aloft && !first.Buried && !last.Aloft && !last.Buried
}

// beforeDrive reports whether a bay would shut the way in to a car park.
func (p *carPark) beforeDrive(b bay, side place.Side, at layout.Station) bool {
	b.section = b.section.Beside(float64(side) * (at.Edge - at.Kerb + b.size.X))
	return p.site.Taken(b.plan(0, 0), layout.Parking) != nil
}
