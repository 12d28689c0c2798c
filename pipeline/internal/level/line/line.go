package line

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

// Add draws a level's lines. The ground must have been graded.
func Add(site *place.Site, lines source.Named[Definition]) error {
	d := NewDrawer(site.Context(), site.Layout)
	var errs []error
	for _, entry := range lines.Sorted() {
		l := line{Definition: &entry.Value, name: entry.Name, site: site, drawer: d}
		errs = append(errs, l.add())
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return d.Mesh()
}

// line is one entry being drawn.
type line struct {
	*Definition
	name   string
	style  *style
	site   *place.Site
	drawer *Drawer
}

func (l *line) add() (err error) {
	tracks, trackErr := l.site.Tracks(&l.Course, l.Along, l.Where)
	l.style, err = styleOf(l.site.Context(), l.Use, l.Style)
	if err == nil {
		_, err = l.site.Samples(l.style.models, "models", new(place.Look), l.Where)
	}
	if err := errors.Join(trackErr, err); err != nil {
		return err
	}
	l.site.AllowObstruction(l.Allowance, l.Where)
	before := l.drawer.bays
	for _, track := range tracks {
		for _, side := range track.Sides(l.Side) {
			if err := l.addSide(track, side); err != nil {
				return err
			}
		}
	}
	if l.drawer.bays == before && !l.site.Broken {
		l.site.Warn(source.Errorf(l.Where.Name(), "%q found no ground to stand on", l.name).
			WithHint("a line stops at junctions, in tunnels, beside bridges and off the terrain"))
	}
	return l.site.Context().Context().Err()
}

func (l *line) addSide(track place.Track, side place.Side) error {
	for i, points := range l.runs(track, side) {
		// Running back along the left keeps the style's x away from the road.
		if side == place.Left {
			slices.Reverse(points)
		}
		if err := l.drawer.add(l.name, l.Where, l.style, points); err != nil {
			return err
		}
		if err := l.standModels(fmt.Sprintf("%s/%s/%s-%d", l.name, cmp.Or(track.Name, "line"), side, i+1), points); err != nil {
			return err
		}
	}
	return nil
}

// runs lists the ends of the bays along one side of a track, and starts a new run after each gap.
func (l *line) runs(track place.Track, side place.Side) (runs [][]geom.Vec3) {
	var points []geom.Vec3
	end := func() {
		if len(points) > 1 {
			runs = append(runs, points)
		}
		points = nil
	}
	reached := -1.0
	for _, span := range l.spans(track, side) {
		if math.Abs(span[0]-reached) > 1e-6 {
			end()
		}
		count := math.Ceil((span[1]-span[0])/l.style.every - 1e-6)
		for i := float64(min(len(points), 1)); i <= count; i++ {
			distance := exact.Lerp(span[0], span[1], i/count)
			if p, found := l.site.Point(track, distance, l.across(track, distance, side)); found {
				points = append(points, geom.V3(p.Rounded()))
			} else {
				end()
			}
		}
		reached = span[1]
	}
	end()
	return runs
}

// spans lists the distances between which one side of a track is unbroken. Each lies within a stretch, so that edits stay local.
func (l *line) spans(track place.Track, side place.Side) (spans [][2]float64) {
	const shortest = 0.04
	for _, s := range track.Stretches {
		from, to := s.Start, s.End
		if l.opens(track, side, s.Start, s.ClearStart) {
			from = s.ClearStart
		}
		if l.opens(track, side, s.ClearEnd, s.End) {
			to = s.ClearEnd
		}
		from, to = max(from, track.Start), min(to, track.End)
		if to-from > shortest {
			spans = append(spans, [2]float64{from, to})
		}
	}
	return spans
}

// opens reports whether a road leaves by one side of a junction, which lies between two distances.
func (l *line) opens(track place.Track, side place.Side, from, to float64) bool {
	const beyond, probe = 1.5, 0.5
	if from >= to || side == 0 {
		return from < to
	}
	for distance := from; distance <= to; distance++ {
		at, forward := track.At(distance)
		p := at.At.Plan().Add(forward.Right().Scale(float64(side) * (at.Edge + beyond)))
		if l.site.Taken(geom.RectangleAround(p, geom.Vec2{X: probe, Z: probe}), layout.Roads) != nil {
			return true
		}
	}
	return false
}

// across is how far right of a track's centre the line runs.
func (l *line) across(track place.Track, distance float64, side place.Side) float64 {
	const verge = 0.15
	if side == 0 {
		return *cmp.Or(l.Offset, new(0.0))
	}
	at, _ := track.At(distance)
	outside := at.Edge - at.Kerb + verge - l.style.bounds.Min.X
	return float64(float64(side) * (at.Kerb + at.RunOffTo(float64(side)) + *cmp.Or(l.Offset, &outside)))
}

func (l *line) standModels(name string, points []geom.Vec3) error {
	if len(l.style.models) == 0 {
		return nil
	}
	sections := geom.Sections(points)
	if points[0] == points[len(points)-1] {
		sections = sections[1:]
	}
	for i, s := range sections {
		own := fmt.Sprintf("%s/%d", name, i+1)
		use := model.Word{Text: l.style.models.Pick(l.site.Key.With("lines").With(own)), Where: l.Where}
		t, err := l.site.Make(own, use, new(place.Look), l.Where)
		if err != nil {
			return err
		}
		t.At, t.Turn = s.At, exact.Round(s.Forward().Heading(), 3)
		if err := l.site.Add(t); err != nil {
			return err
		}
	}
	return nil
}
