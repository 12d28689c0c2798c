package roof

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/geom/geomtest"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const seeds = 30

var everyShape = Shape("").Choices()

func outline(xz ...float64) geom.Polygon {
	var r geom.Ring
	for pair := range slices.Chunk(xz, 2) {
		r = append(r, geom.Vec2{X: pair[0], Z: pair[1]})
	}
	return geom.Polygon{Outline: r}.Cleaned(1e-3)
}

var (
	oblong = outline(-6, -4, 6, -4, 6, 4, -6, 4)
	ell    = outline(0, 0, 14, 0, 14, 6, 6, 6, 6, 14, 0, 14)
)

func (f *Form) all() (triangles []triangle) {
	for _, m := range []*prefab.Mesh{&f.Covering, &f.Wall, &f.Trim, &f.Glazing} {
		for i := range m.Triangles() {
			a, b, c := m.Triangle(i)
			triangles = append(triangles, triangle{a, b, c})
		}
	}
	return triangles
}

// crossings counts the faces that a ray leaves through, less those that it enters through.
func crossings(triangles []triangle, from, direction geom.Vec3) (count int) {
	for _, t := range triangles {
		facing := t.normal().Dot(direction)
		inside := t.normal().Dot(t[0].Sub(from))/facing > 0
		for i := range t {
			inside = inside && t[i].Sub(from).Cross(t[(i+1)%3].Sub(from)).Dot(direction)*facing > 0
		}
		if inside {
			count += int(math.Copysign(1, facing))
		}
	}
	return count
}

// checkClosed stands the form on walls, and then rays from far outside must leave as often as they enter.
func checkClosed(t *testing.T, f *Form, footprint geom.Polygon, key exact.Key) {
	t.Helper()
	var walls Form
	addSides(&walls.Wall, footprint, -3, 0)
	addPlane(&walls.Wall, overturned(draped(footprint, atHeight(-3))))
	triangles := append(f.all(), walls.all()...)
	var sum geom.Vec3
	for _, tri := range triangles {
		sum = sum.Add(tri.normal())
	}
	if sum.Length() > 1e-2 {
		t.Errorf("the faces leave %v open", sum.Scale(0.5))
	}
	for i := range 12 {
		k := key.At(i)
		way := geom.Vec3{X: k.At(0).Range(-1, 1), Y: k.At(1).Range(-1, 1), Z: k.At(2).Range(-1, 1)}.Unit()
		aim := triangles[k.Int(0, len(triangles)-1)]
		target := aim[0].Lerp(aim[1], 0.43).Lerp(aim[2], 0.31)
		if aim.normal().Length() > 0.01 && crossings(triangles, target.Sub(way.Scale(300)), way) != 0 {
			t.Errorf("a ray through %v finds a gap", target)
		}
	}
}

func TestEveryShapeCoversAndClosesRandomOutlines(t *testing.T) {
	for _, name := range everyShape {
		for seed := range seeds {
			key := exact.Key(seed).With(name)
			footprint := geomtest.Outline(key)
			def := Definition{Shape: Shape(name), Overhang: float64(seed%3) * 0.5, Parapet: float64(seed % 2), Ridge: []string{"", "", "", "x", "z"}[seed%5]}
			r := Build(footprint, def)
			if r.Fallback != "" {
				t.Error(r.Fallback)
			}
			for _, c := range geom.Triangulate(footprint) {
				if y, covered := r.HeightAt(c[0].Lerp(c[1], 0.4).Lerp(c[2], 0.3)); !covered || y < 0 {
					t.Errorf("the roof over %v is at %v, %v", c, y, covered)
				}
			}
			checkClosed(t, &r.Near, footprint, key)
			checkClosed(t, &r.Far, footprint, key)
			if t.Failed() {
				t.Fatalf("seed %d, %+v on %v", seed, def, footprint)
			}
		}
	}
}

func TestHeights(t *testing.T) {
	for _, c := range []struct {
		footprint  geom.Polygon
		def        Definition
		x, z, want float64
	}{
		{oblong, Definition{Shape: "gable", Pitch: 45}, 6, 0, 4},
		{oblong, Definition{Shape: "gable", Pitch: 45, Ridge: "z"}, 0, 4, 6},
		{oblong, Definition{Shape: "gable", Pitch: 45, Turn: 90}, 0, 4, 6},
		{oblong, Definition{Shape: "gable", Pitch: 45, Overhang: 0.5}, 0, 4.5, fasciaDepth},
		{oblong, Definition{Shape: "hip", Pitch: 45}, 5, 0, 1},
		{oblong, Definition{Shape: "hip", Height: 2}, 2, 0, 2},
		{oblong, Definition{Shape: "shed", Pitch: 45}, 0, -4, 8},
		{oblong, Definition{Shape: "pyramid", Pitch: 45}, 3, 0, 2},
		{oblong, Definition{Shape: "dome"}, 0, 0, 4},
		{oblong, Definition{Shape: "sawtooth", Teeth: 4}, 0, 2, 0},
		{oblong, Definition{Shape: "flat", Parapet: 1}, 0, 0, 0},
		{ell, Definition{Shape: "gable", Pitch: 45}, 14, 3, 3},
		{ell, Definition{Shape: "gable", Pitch: 45}, 3, 14, 3},
		{ell, Definition{Shape: "hip", Pitch: 45}, 13, 3, 1},
	} {
		if got, covered := Build(c.footprint, c.def).HeightAt(geom.Vec2{X: c.x, Z: c.z}); !covered || math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%+v at %v, %v: got %v, want %v", c.def, c.x, c.z, got, c.want)
		}
	}
}

func TestFarFormAndCollidersAreAsHighAsTheRoof(t *testing.T) {
	top := func(f *Form) (y float64) {
		for _, tri := range f.all() {
			y = max(y, geom.BoundsOf(tri[:]...).Max.Y)
		}
		return y
	}
	for _, name := range everyShape {
		r := Build(ell, Definition{Shape: Shape(name), Overhang: 0.4, Parapet: 0.5})
		near, hulls := top(&r.Near), geom.BoundsOf(slices.Concat(r.Hulls...)...).Max.Y
		if math.Abs(top(&r.Far)-near) > 0.1 || math.Abs(hulls-near) > 0.1 || len(r.Far.all()) >= len(r.Near.all()) {
			t.Errorf("%s: near is %v high, far %v and the colliders %v", name, near, top(&r.Far), hulls)
		}
	}
}

func TestTheCheckFindsEachFault(t *testing.T) {
	for want, damage := range map[error]func(s *surface){
		errHole:      func(s *surface) { s.panes = s.panes[1:] },
		errSpike:     func(s *surface) { s.panes[0].triangles[0][0].Y += 30 },
		errUncovered: func(s *surface) { s.panes = nil },
	} {
		s, _ := shape{plan: hipped, profile: straight, pitch: 30}.over(ell, Definition{}, nearSteps)
		if damage(&s); !reflect.DeepEqual(s.check(), want) {
			t.Errorf("got %v, want %v", s.check(), want)
		}
	}
}

func TestARoofThatCannotBeMadeIsFlatAndSaysWhy(t *testing.T) {
	r := Build(outline(0, 0, 9, 0, 9, 0.04, 0, 0.04), Definition{Shape: "hip"})
	if y, covered := r.HeightAt(geom.Vec2{X: 4, Z: 0.02}); y != 0 || !covered || !strings.Contains(r.Fallback, "too narrow") {
		t.Errorf("got %v, %v, %q", y, covered, r.Fallback)
	}
}
