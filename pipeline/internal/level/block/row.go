package block

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// slack lets a building fit a lot that rounding has made a hair too small.
const slack = 1e-3

// measure sizes the lots, and reports the buildings that no lot can hold.
func (f *filling) measure(samples []place.Thing) error {
	f.least = geom.Vec2{X: math.Inf(1), Z: math.Inf(1)}
	width, depth := math.Inf(1), cmp.Or(f.Lots.Depth, math.Inf(1))
	if frontage := f.Lots.Frontage; frontage != nil {
		width = frontage.Value
	}
	var misfits []source.Diagnostic
	for _, t := range samples {
		size := t.Size()
		if size.X > width+slack || size.Z > depth+slack {
			misfits = append(misfits, *source.Errorf(f.Where.Field("fill"), "%q takes %.4g by %.4g m, which is more than a lot of %q", t.Name, size.X, size.Z, f.name).
				WithHint("raise `lots.frontage` or `lots.depth`, or leave them out"))
			continue
		}
		f.least = geom.Vec2{X: min(f.least.X, size.X), Z: min(f.least.Z, size.Z)}
		f.most = geom.Vec2{X: max(f.most.X, size.X), Z: max(f.most.Z, size.Z)}
	}
	if len(misfits) == len(samples) {
		return source.Join(misfits)
	}
	for i := range misfits {
		f.site.Warn(&misfits[i])
	}
	f.least.X = max(f.least.X, 1)
	return nil
}

// distance turns metres walked along a side into a distance along its route.
func (s *side) distance(walked float64) float64 {
	if s.hand == place.Left {
		return s.Start + walked
	}
	return s.End - walked
}

// strip is the ground behind some metres of a side.
func (f *filling) strip(s *side, from, to, depth float64) geom.Ring {
	a, _ := place.Verge(s.route, s.distance(from), s.hand)
	b, _ := place.Verge(s.route, s.distance(to), s.hand)
	const clear = 0.3
	in := b.Sub(a).Plan().Unit().Left()
	front, back := in.Scale(f.Lots.Setback+clear), in.Scale(f.Lots.Setback+max(depth, 2*clear))
	return geom.Ring{a.Plan().Add(front), b.Plan().Add(front), b.Plan().Add(back), a.Plan().Add(back)}
}

// stride is the step, in metres, by which the ends of a side's frontage are found.
const stride = 0.5

// start is where a side's lots can begin.
func (f *filling) start(s *side) (walked float64) {
	for walked < s.End-s.Start && f.site.Taken(f.strip(s, walked, walked+stride, f.least.Z), layout.Roads) != nil {
		walked += stride
	}
	return walked
}

// end is where a side's lots must stop. The corner belongs to the next side, if that is lined too.
func (f *filling) end(s *side, start float64) (walked float64) {
	var corner geom.Ring
	if next := s.next; next != s && next != s.twin && slices.Contains(f.sides, next) {
		from := f.start(next)
		if to := min(from+f.most.X+f.most.Z, next.End-next.Start); to-from >= f.least.X {
			corner = f.strip(next, from, to, f.most.Z)
		}
	}
	for walked = s.End - s.Start; walked > start; walked -= stride {
		last := f.strip(s, walked-stride, walked, f.least.Z)
		if f.site.Taken(last, layout.Roads) == nil && (corner == nil || last.ClipTo(corner).Area() < 0.05) {
			break
		}
	}
	return walked
}

func (f *filling) fill(s *side) error {
	start := f.start(s)
	end := f.end(s, start)
	frontage := f.Lots.Frontage
	if frontage == nil {
		return f.pack(s, start, end)
	}
	count, each := frontage.Fit(end - start)
	if count > 1 && each < f.most.X {
		count--
		each = (end - start) / float64(count)
	}
	for i := range count {
		if _, err := f.draw(s, i, each, func(float64) float64 { return start + float64(each*(float64(i)+0.5)) }); err != nil {
			return err
		}
	}
	return nil
}

// pack stands buildings shoulder to shoulder.
func (f *filling) pack(s *side, start, end float64) error {
	for i, walked := 0, start; walked+f.least.X <= end+slack; {
		width, err := f.draw(s, i, end-walked, func(width float64) float64 { return walked + float64(width/2) })
		if err != nil {
			return err
		}
		if width > 0 {
			i++
		}
		walked += max(width, stride)
	}
	return nil
}

// draw picks buildings for a side's lot until one fits, and gives its width, or zero if none does.
func (f *filling) draw(s *side, index int, room float64, middle func(width float64) float64) (float64, error) {
	name := fmt.Sprintf("%s/%s/%s/%s-%d", f.name, s.road, s.From, s.hand, index+1)
	key := f.site.Key.With("lots").With(name)
	at, _ := s.route.At(s.distance(middle(f.least.X)))
	offers, central := f.Rise.at(at.At.Plan(), key)
	for use := range f.candidates(key, central) {
		t, err := f.site.MakeOffering(name, model.Word{Text: use, Where: f.Where}, &f.Look, offers)
		if err != nil {
			return 0, err
		}
		size := t.Size()
		if size.X > room+slack || f.Lots.Depth > 0 && size.Z > f.Lots.Depth+slack || !f.stand(&t, s, s.distance(middle(size.X))) {
			continue
		}
		t.Number = s.number(index)
		if key.With("chance").Unit() < float64(f.Chance) {
			f.lots.Add(t.Lot().Bounds(), t.Lot())
			f.site.Offer(t)
			f.built++
		}
		return size.X, nil
	}
	return 0, nil
}

// stand puts a building beside its road, and reports whether the ground there is free.
func (f *filling) stand(t *place.Thing, s *side, distance float64) bool {
	for _, along := range []float64{-0.5, 0, 0.5} {
		if _, onGround := place.Verge(s.route, distance+float64(along*t.Size().X), s.hand); !onGround {
			return false
		}
	}
	t.Front(s.route, distance, s.hand, f.Lots.Setback)
	// Neighbours share a side, and the road the front, so only what lies inside those counts.
	lot := t.Lot().Mitred(-0.1)
	return f.obstacle(lot) == nil && f.site.Dry(lot)
}
