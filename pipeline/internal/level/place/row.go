package place

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// row stands the props along their roads, or along their own line.
func (g propGroup) row() error {
	tracks, err := g.Tracks(&g.Course, g.Along, g.Where)
	errs := []error{err}
	for _, track := range tracks {
		g.fileFeet()
		errs = append(errs, g.rowAlong(track))
	}
	return errors.Join(errs...)
}

// rowAlong spaces each stretch on its own, so that moving a point leaves the other stretches' props alone.
func (g propGroup) rowAlong(track Track) error {
	for stretch := range track.Clear() {
		length := stretch.ClearEnd - stretch.ClearStart
		count, each := g.Every.Fit(length)
		if length < min(g.Every.Value/2, 6) {
			continue
		}
		for i := range count {
			distance := exact.Dot2(stretch.ClearStart+stretch.ClearEnd, 0.5, each/2, float64(2*i+1-count))
			for _, side := range track.Sides(g.Side) {
				name := fmt.Sprintf("%s/%s/%s/%s-%d", g.name, cmp.Or(track.Name, "line"), stretch.From, side, i+1)
				if err := g.put(name, g.posesNear(track, stretch, distance, each, side), false); err != nil {
					return err
				}
			}
		}
	}
	return g.c.Context().Err()
}

// posesNear yields a prop's own place, and then others ever further along its share of the road, for when that is crowded.
func (g propGroup) posesNear(track Track, stretch layout.Stretch, distance, share float64, side Side) iter.Seq[pose] {
	const stride, furthest = 0.75, 8
	return func(yield func(pose) bool) {
		for try := 0; ; try++ {
			shift := float64(stride * float64((try+1)/2))
			if shift > min(share/2, furthest) {
				return
			}
			at := distance + math.Copysign(shift, float64(try%2)-0.5)
			if at < stretch.ClearStart || at > stretch.ClearEnd {
				continue
			}
			station, _ := track.At(at)
			p := beside(track.Route, at, side, g.Offset)
			if track.Name == "" {
				p.offRoad = !station.Aloft
			}
			if station.Buried || station.Aloft && p.offRoad || !yield(p) {
				return
			}
		}
	}
}
