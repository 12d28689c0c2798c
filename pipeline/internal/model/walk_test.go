package model_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// planesOf finds a collider's faces by trying every three of its points.
func planesOf(collider wire.Collider) (planes []solid.Plane) {
	points := prefab.ColliderPoints(collider)
	for i, a := range points {
		for j, b := range points[:i] {
			for _, c := range points[:j] {
				across := b.Sub(a).Cross(c.Sub(a))
				for _, normal := range []geom.Vec3{across.Unit(), across.Unit().Scale(-1)} {
					plane := solid.Plane{Normal: normal, Offset: normal.Dot(a)}
					if across.Length() > 1e-6 && !slices.ContainsFunc(points, func(p geom.Vec3) bool { return plane.Height(p) > 1e-3 }) {
						planes = append(planes, plane)
					}
				}
			}
		}
	}
	return planes
}

// filled lists the heights between which colliders fill each column of a grid.
func filled(colliders []wire.Collider, step float64) map[[2]int][][2]float64 {
	columns := map[[2]int][][2]float64{}
	for _, collider := range colliders {
		planes, box := planesOf(collider), geom.BoundsOf(prefab.ColliderPoints(collider)...)
		for x := int(math.Floor(box.Min.X / step)); float64(x)*step <= box.Max.X; x++ {
			for z := int(math.Floor(box.Min.Z / step)); float64(z)*step <= box.Max.Z; z++ {
				span := [2]float64{box.Min.Y, box.Max.Y}
				for _, plane := range planes {
					switch height := plane.Height(geom.Vec3{X: float64(x) * step, Z: float64(z) * step}) - 1e-3; {
					case plane.Normal.Y > 1e-3:
						span[1] = min(span[1], -height/plane.Normal.Y)
					case plane.Normal.Y < -1e-3:
						span[0] = max(span[0], -height/plane.Normal.Y)
					case height > 0:
						span[1] = -1e9
					}
				}
				if span[0] < span[1] {
					columns[[2]int{x, z}] = append(columns[[2]int{x, z}], span)
				}
			}
		}
	}
	return columns
}

// walk lists where a figure 1.8 m tall gets to from the street, with steps of at most 0.3 m up or down.
func walk(built *prefab.Built) (reached []geom.Vec3) {
	const step = 0.17
	columns, yard, seen := filled(built.Colliders, step), built.Bounds().Grown(1), map[[3]int]bool{}
	for queue := []geom.Vec3{{Z: math.Floor(yard.Max.Z/step) * step}}; len(queue) > 0; queue = queue[1:] {
		for _, move := range []geom.Vec3{{X: step}, {X: -step}, {Z: step}, {Z: -step}} {
			next := queue[0].Add(move)
			column := [2]int{int(math.Round(next.X / step)), int(math.Round(next.Z / step))}
			floor := 0.0
			for _, span := range columns[column] {
				if span[1] < next.Y+0.3 {
					floor = max(floor, span[1])
				}
			}
			blocked := slices.ContainsFunc(columns[column], func(span [2]float64) bool { return span[1] > floor && span[0] < floor+1.8 })
			if key := [3]int{column[0], column[1], int(floor)}; !blocked && floor > next.Y-0.3 && !seen[key] && yard.With(next) == yard {
				next.Y, seen[key] = floor, true
				queue, reached = append(queue, next), append(reached, next)
			}
		}
	}
	return reached
}

const station = `
building: a
parts:
  hall: {footprint: [14, 10], storeys: {g: {height: 4, front: [door, sash*], other: [sash*]}}, roof: {shape: flat, parapet: 0.5}}
  tower: {footprint: [4, 4], at: [9, -2], storeys: {s: {height: 3.5, count: 3, all: [sash*]}}, roof: pyramid}
  office: {footprint: {shape: L, size: [8, 7], notch: [3, 3]}, above: hall, at: [-2, 0], turn: 90, storeys: {s: {height: 3, count: 2, all: [tall*]}}}
`

func TestAWalkerReachesEveryFloorByTheDoorAlone(t *testing.T) {
	rooms := []geom.Vec3{{}, {X: 9, Z: -1}, {X: 9, Y: 3.5, Z: -1}, {X: 9, Y: 7, Z: -1}, {X: -1, Y: 4, Z: 1}, {X: -1, Y: 7, Z: 1}}
	for yaml, want := range map[string]bool{
		station + "walk_in: true": true,
		station:                   false,
		"building: a\nwalk_in: true\nparts: {hall: {footprint: [20, 10], storeys: {g: {height: 4, all: [tall*]}}}}": false,
	} {
		reached := walk(first(t, yaml))
		for _, room := range rooms {
			if got := slices.ContainsFunc(reached, func(p geom.Vec3) bool { return p.Distance(room) < 0.2 }); got != want {
				t.Errorf("reaching %v is %v in %s", room, got, yaml)
			}
		}
	}
}

func TestLiftingTheUpperStoreysShowsTheGroundFloor(t *testing.T) {
	built := first(t, station+"walk_in: true")
	ground := facesOf(slices.DeleteFunc(slices.Clone(built.Near), func(p prefab.Part) bool { return p.Storey != 1 }))
	for at, want := range map[geom.Vec2]float64{{X: 3, Z: 3}: 0.02, {X: 6.9, Z: 3}: 3.99} {
		if got, _ := ground.Top(at); math.Abs(got-want) > 1e-3 {
			t.Errorf("over %v the ground storey is %v high, want %v", at, got, want)
		}
	}
	if shared := overlap(facesOf(built.Near)); shared > 0.001 {
		t.Errorf("%v m² flickers", shared)
	}
}

func TestALadderServesWhereStairsDoNotFit(t *testing.T) {
	built := first(t, "building: a\nwalk_in: true\nparts: {m: {footprint: [2.6, 2.6], storeys: {g: {height: 3, count: 2, front: [door]}}}}")
	if !slices.ContainsFunc(built.Anchors, func(a wire.Anchor) bool { return a.Kind == "ladder" && string(a.Data) == `{"rise":3}` }) {
		t.Errorf("anchors are %v", built.Anchors)
	}
}
