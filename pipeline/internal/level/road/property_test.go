package road_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// randomTowns is how many of each kind are tried. The full tests try more.
var randomTowns = 3

const randomSlope = 0.12

func choose(key exact.Key, options ...string) string { return options[key.Int(0, len(options)-1)] }

func randomTerrain(key exact.Key) string {
	return fmt.Sprintf("terrain: {size: [260, 250], origin: [-130, -121], step: %s, noise: {height: %.1f, size: 110, seed: %d}, water: -4, material: grass}\n",
		choose(key.With("step"), "2", "3", "5"), key.With("height").Range(0, 22), key.Int(0, 999))
}

func randomRoad(key exact.Key, name, through string) string {
	return fmt.Sprintf("  %s: {class: %s, max_slope: %g, smooth: %s, one_way: %s, ground: %s, through: [%s]}\n", name,
		choose(key.With("class"), "path", "dirt", "lane", "lane", "street", "street", "avenue", "highway", "motorway", "rail"), randomSlope,
		choose(key.With("smooth"), "true", "false"), choose(key.With("one-way"), "false", "false", "true"),
		choose(key.With("ground"), "follow", "follow", "follow", "follow", "follow", "bridge", "tunnel"), through)
}

// randomStar is one junction of up to seven arms, as little as 12° apart.
func randomStar(key exact.Key) string {
	yaml := randomTerrain(key) + fmt.Sprintf("points: {hub: {at: [%.2f, 3], control: %s}}\nroads:\n",
		key.With("hub").Range(-3, 3), choose(key.With("control"), "none", "none", "lights", "roundabout"))
	for i, bearing := 0, 0.0; i < 7 && bearing < 345; i++ {
		arm := key.At(i)
		end := geom.Vec2{X: 115}.Turned(bearing)
		bend := end.Scale(0.5).Turned(arm.With("bend").Range(-2, 2))
		yaml += randomRoad(arm, fmt.Sprint("arm-", i), fmt.Sprintf("hub, [%.2f, %.2f], [%.2f, %.2f]", bend.X, bend.Z+3, end.X, end.Z+3))
		bearing += 12 + 170*math.Pow(arm.Unit(), 2)
	}
	return yaml
}

// randomGrid is a shaken grid with some of its streets missing, and a diagonal.
func randomGrid(key exact.Key) string {
	yaml := randomTerrain(key) + "points:\n"
	for i := range 9 {
		point := key.At(i)
		yaml += fmt.Sprintf("  p%d: {at: [%.2f, %.2f], control: %s}\n", i, float64(i%3-1)*85+point.Range(-20, 20), float64(i/3-1)*85+point.With("z").Range(-20, 20),
			choose(point.With("control"), "none", "none", "none", "none", "lights", "roundabout", "crossing"))
	}
	yaml += "roads:\n"
	for i, through := range []string{"p3, p4, p5", "p0, p1, p2, p5", "p6, p7, p8", "p0, p3, p6", "p1, p4, p7", "p5, p8", "p0, p4, p8"} {
		if road := key.With(through); i == 0 || road.Unit() < 0.8 {
			yaml += randomRoad(road, fmt.Sprint("road-", i), through)
		}
	}
	return yaml
}

// randomMotorway is a bent motorway, of one direction or two, with up to four slip roads at one point.
func randomMotorway(key exact.Key) string {
	oneWay, drive := key.With("one-way").Unit() < 0.3, choose(key.With("drive"), "left", "right")
	road := func(key exact.Key, name, class, through, more string) string {
		return fmt.Sprintf("  %s: {class: %s, max_slope: %g, smooth: %s, ground: %s, through: [%s], %s}\n", name, class, randomSlope,
			choose(key.With("smooth"), "true", "false"), choose(key.With("ground"), "follow", "follow", "follow", "bridge"), through, more)
	}
	yaml := randomTerrain(key) + "points: {fork: [0, 0]}\nroads:\n"
	for i, through := range []string{"[-126, %.1f], fork", "fork, [126, %.1f]"} {
		trunk := key.With("trunk").At(i)
		yaml += road(trunk, fmt.Sprint("trunk-", i), choose(trunk.With("class"), "motorway", "motorway", "highway"),
			fmt.Sprintf(through, trunk.Range(-12, 12)), fmt.Sprintf("one_way: %t, lanes: %s", oneWay, choose(trunk.With("lanes"), "2", "4", "4", "6")))
	}
	for i, corner := range []geom.Vec2{{X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1}} {
		slip := key.With("slip").At(i)
		through := []string{"fork", fmt.Sprintf("[%.1f, %.1f]", corner.X*slip.Range(100, 128), corner.Z*slip.With("z").Range(50, 110))}
		eastbound := oneWay || (corner.Z > 0) == (drive == "right")
		if eastbound != (corner.X > 0) {
			slices.Reverse(through)
		}
		if i == 0 || slip.With("there").Unit() < 0.6 {
			yaml += road(slip, fmt.Sprint("slip-", i), "slip", strings.Join(through, ", "), "lanes: "+choose(slip.With("lanes"), "1", "1", "2"))
		}
	}
	return "drive: " + drive + "\n" + yaml
}

func TestRandomNetworks(t *testing.T) {
	for seed := range 3 * randomTowns {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			yaml := [3]func(exact.Key) string{randomStar, randomGrid, randomMotorway}[seed%3](exact.Key(1).At(seed))
			w := newTown(t, yaml)
			if len(w.Routes) == 0 || len(w.parts("road")) == 0 || len(w.parts("ground")) == 0 {
				t.Fatal("there is no road or no ground, so nothing below would be checked")
			}
			w.checkNoGaps(t)
			w.checkTrafficStaysOnTheRoad(t)
			w.checkGroundStaysUnder(t)
			w.checkBordersMatch(t)
			w.checkProfiles(t, randomSlope)
			w.traffic().Check(t)
			if t.Failed() {
				t.Log("\n" + yaml)
			}
		})
	}
}

// checkNoGaps walks the whole width of every carriageway, through its junctions.
func (w *town) checkNoGaps(t *testing.T) {
	t.Helper()
	for name, route := range w.Routes {
		for distance := 0.3; distance < route.Length()-0.3; distance += 0.37 {
			s, forward := route.At(distance)
			for _, across := range []float64{-0.9, -0.4, 0, 0.4, 0.9} {
				if p := s.At.Add(forward.Right().Scale(across * s.Kerb).Up(0)); !w.has(p, 0.35, "road", "pavement", "kerb") {
					t.Errorf("%s has a gap at %v", name, p)
					return
				}
			}
		}
	}
}

func (w *town) checkTrafficStaysOnTheRoad(t *testing.T) {
	t.Helper()
	for i, lane := range w.graph.Lanes {
		lines := [][][3]float64{lane.Points}
		for _, turn := range lane.Turns {
			next := w.graph.Lanes[turn.Lane]
			if gap := geom.V3(turn.Points[0]).Distance(geom.V3(lane.Points[len(lane.Points)-1])) +
				geom.V3(turn.Points[len(turn.Points)-1]).Distance(geom.V3(next.Points[0])); gap > 0.004 || next.From != lane.To {
				t.Errorf("the turn from lane %d to lane %d misses them by %g m", i, turn.Lane, gap)
			}
			lines = append(lines, turn.Points)
		}
		for _, line := range lines {
			for k := range 4 * (len(line) - 1) {
				if p := geom.V3(line[k/4]).Lerp(geom.V3(line[k/4+1]), (float64(k%4)+0.5)/4); !w.has(p, 0.3, "road") {
					t.Errorf("lane %d of %s, or a turn from it, leaves the road at %v", i, lane.Road, p)
					return
				}
			}
		}
	}
}

// checkGroundStaysUnder holds that ground and water, near and far, lie under each road or over its roof.
func (w *town) checkGroundStaysUnder(t *testing.T) {
	t.Helper()
	for _, part := range slices.Concat(w.parts("road"), w.parts("pavement")) {
		for i := range part.Mesh.Triangles() {
			a, b, c := part.Mesh.Triangle(i)
			if b.Sub(a).Cross(c.Sub(a)).Unit().Y < 0.7 {
				continue
			}
			for _, p := range []geom.Vec3{a, b, c, a.Lerp(b, 0.5), b.Lerp(c, 0.5), c.Lerp(a, 0.5), a.Lerp(b, 0.5).Lerp(c, 0.3)} {
				for _, height := range slices.Concat(w.heights(p.Plan(), false, "ground", "water"), w.heights(p.Plan(), true, "ground", "water")) {
					if height > p.Y-0.02 && (height < p.Y+4.8 || !w.has(p.Add(geom.Vec3{Y: 5.5}), 0.4, "tunnel-roof", "tunnel")) {
						t.Errorf("the ground is at %g over the %s at %v", height, part.Name, p)
						return
					}
				}
			}
		}
	}
}

// border lists the vertices of some parts that lie on a line of the grid, as baking would round them.
func border(parts []prefab.Part, axis int, at float64, names ...string) map[[3]float64]bool {
	points := map[[3]float64]bool{}
	for _, part := range parts {
		for _, p := range part.Mesh.Positions {
			if slices.Contains(names, part.Name) && math.Abs(p.Array()[axis]-at) < 1e-6 {
				points[[3]float64{math.Round(p.X * 512), math.Round(p.Y * 512), math.Round(p.Z * 512)}] = true
			}
		}
	}
	return points
}

func (w *town) checkBordersMatch(t *testing.T) {
	t.Helper()
	for i, piece := range w.Pieces {
		lo, hi := w.Batch.Square(piece.Cell)
		if box := w.pieces[i].Bounds().Grown(-1e-6); box.Min.X < lo.X || box.Min.Z < lo.Z || box.Max.X > hi.X || box.Max.Z > hi.Z {
			t.Errorf("the %s of cell %v reach outside it: %v", piece.Name, piece.Cell, box)
		}
		for k, other := range w.Pieces {
			axis, beside := map[[2]int]int{{1, 0}: 0, {0, 1}: 2}[[2]int{other.Cell[0] - piece.Cell[0], other.Cell[1] - piece.Cell[1]}]
			if !beside || other.Name != piece.Name {
				continue
			}
			at := hi.Up(0).Array()[axis]
			mine := border(w.pieces[i].Near, axis, at, "ground", "road")
			for _, form := range [][]prefab.Part{w.pieces[k].Near, w.pieces[k].Far} {
				theirs := border(form, axis, at, "ground", "road")
				for p := range union(mine, theirs) {
					if point := geom.V3(p).Scale(1.0 / 512); mine[p] != theirs[p] && !w.splitsAnEdge(point, mine[p], mine, theirs) {
						t.Errorf("the %s of cells %v and %v differ along their border at %v", piece.Name, piece.Cell, other.Cell, point)
					}
				}
			}
		}
	}
}

func union(a, b map[[3]float64]bool) map[[3]float64]bool {
	all := maps.Clone(a)
	maps.Copy(all, b)
	return all
}

// splitsAnEdge excuses a vertex that one cell alone has where a tunnel breaks through the ground,
// if it lies within a step of the grid of the other cell's edge.
func (w *town) splitsAnEdge(p geom.Vec3, isMine bool, mine, theirs map[[3]float64]bool) bool {
	atMouth := false
	w.faces.Near(geom.BoundsOf(p).Grown(8), func(f face) { atMouth = atMouth || f.part.Name == "tunnel-roof" })
	if !isMine {
		theirs = mine
	}
	for a := range theirs {
		for b := range theirs {
			from, to := geom.V3(a).Scale(1.0/512), geom.V3(b).Scale(1.0/512)
			if _, t := geom.Nearest(from.Plan(), to.Plan(), p.Plan()); atMouth && from.Plan().Distance(to.Plan()) < 6 && from.Lerp(to, t).Distance(p) < 1.5/512 {
				return true
			}
		}
	}
	return false
}

func (w *town) checkProfiles(t *testing.T, slope float64) {
	t.Helper()
	for name, route := range w.Routes {
		for i, s := range route.Stations[1:] {
			before := route.Stations[i]
			if rise := math.Abs(s.At.Y - before.At.Y); rise > slope*(s.Distance-before.Distance)+1e-6 {
				t.Errorf("%s rises %g m in %g m at %v", name, rise, s.Distance-before.Distance, s.At)
				return
			}
		}
	}
}

// Moving the spur's end moves its own road, and the junction at b. That junction sets where the stations of main
// fall on both of its links, so main changes as far as a and c, its next named points. Nothing beyond them may.
func TestMovingAPointChangesOnlyTheCellsNearItsRoad(t *testing.T) {
	const yaml = `terrain: {size: [640, 256], noise: 6, step: 4}
points: {start: [10, 100], a: [150, 96], b: [224, 90], c: [290, 96], d: [620, 90], spur: [230, 30]}
roads: {main: {through: [start, a, b, c, d]}, side: {through: [b, spur]}, other: {through: [c, [290, 240]]}}`
	before, after := newTown(t, yaml), newTown(t, strings.Replace(yaml, "[230, 30]", "[236, 24]", 1))
	want := map[[2]int]bool{{2, 1}: true, {3, 1}: true, {4, 1}: true, {3, 0}: true}
	changed := map[[2]int]bool{}
	for _, piece := range after.Pieces {
		same := func(old layout.Piece) bool { return old.Prefab == piece.Prefab }
		if !slices.ContainsFunc(before.Pieces, same) {
			changed[piece.Cell] = true
		}
	}
	if !maps.Equal(changed, want) {
		t.Errorf("of 40 cells, %v changed, and those from a to c and under the spur are %v", changed, want)
	}
}
