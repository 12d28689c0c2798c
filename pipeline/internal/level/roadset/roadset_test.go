package roadset_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

const town = `roadset: town
classes: [street, avenue, rail]
---
land: hills
terrain: {noise: {height: 14, size: 260}, water: -4}
props: {rocks: {use: nature/rock, spacing: 6}}
`

var classes = []string{"street", "street", "avenue", "rail"}

func townProject(t *testing.T) *kilntest.Project {
	t.Helper()
	p := kilntest.New(t, map[string]string{"town.yaml": town})
	p.Build()
	return p
}

func open(t *testing.T, game *content.Content, options content.GridOptions) *content.RoadGrid {
	t.Helper()
	grid, err := game.RoadGrid(t.Context(), "town", options)
	kilntest.Must(t, err)
	return grid
}

func hills(t *testing.T, game *content.Content) *content.Land {
	t.Helper()
	land, err := game.Land(t.Context(), "hills")
	kilntest.Must(t, err)
	return land
}

func gap(a, b [3]float64) float64 { return geom.V3(a).Distance(geom.V3(b)) }

func randomTile(random *rand.Rand) content.RoadTile {
	tile := content.RoadTile{Class: classes[random.IntN(len(classes))], Level: random.IntN(8) / 7}
	switch form := random.IntN(12); {
	case form < 3:
		tile.Form, tile.Towards = []content.RoadForm{content.FormSlope, content.FormBridge, content.FormCrossing}[form], content.Side(random.IntN(4))
	case form < 7 && tile.Class != "rail":
		tile.Form = []content.RoadForm{content.FormLights, content.FormRoundabout}[form%2]
	}
	if tile.Form == content.FormCrossing {
		tile.Crosses = map[bool]string{true: "avenue", false: "rail"}[tile.Class == "rail"]
	}
	return tile
}

// TestGrids shares one build between its parts.
func TestGrids(t *testing.T) {
	t.Parallel()
	game := townProject(t).Game()
	for name, test := range map[string]func(*testing.T, *content.Content){
		"any tiles join up": anyTilesJoinUp, "pieces and routes follow a change": piecesFollow, "a ring is a lane": aRingIsALane,
		"a line follows the land": aLineFollowsTheLand, "a line crosses or is blocked": aLineCrosses, "bad tiles": badTiles,
	} {
		t.Run(name, func(t *testing.T) { test(t, game) })
	}
}

func anyTilesJoinUp(t *testing.T, game *content.Content) {
	random, grid, used := rand.New(rand.NewPCG(1, 2)), open(t, game, content.GridOptions{}), map[string]bool{}
	for i := range 48000 {
		// Each band of rows has mostly one class, so that it has junctions of that alone.
		tile, band := randomTile(random), i%4
		for tries := 0; tries < 2*band && tile.Class != classes[band]; tries++ {
			tile = randomTile(random)
		}
		kilntest.Must(t, grid.Set(random.IntN(180)-90, 40000+40*band+random.IntN(40), tile))
	}
	for at := range grid.Tiles() {
		laid, found := grid.PieceAt(at[0], at[1])
		if !found {
			t.Fatalf("the tile %v has no piece", at)
		}
		used[laid.Name] = true
	}
	if asset, _ := game.Asset("roadset/town"); float64(len(used)) != asset.Stats["pieces"] {
		t.Errorf("%d pieces were needed, of %g", len(used), asset.Stats["pieces"])
	}
	roads := grid.Roads()
	for i, lane := range roads.Lanes {
		for _, turn := range lane.Turns {
			next := roads.Lanes[turn.Lane]
			if gap(turn.Points[0], lane.Points[len(lane.Points)-1]) > 0.01 || gap(turn.Points[len(turn.Points)-1], next.Points[0]) > 0.01 || next.From != lane.To {
				t.Fatalf("lane %d does not meet its turn to %d", i, turn.Lane)
			}
		}
		end := roads.Nodes[lane.To].At
		onBorder := math.Mod(end[0], grid.Tile) == 0 || math.Mod(end[2], grid.Tile) == 0
		if len(lane.Turns) == 0 && (!onBorder || !stopsAtAStraightForm(grid, lane)) {
			t.Fatalf("lane %d leads nowhere at %v", i, end)
		}
		if lane.Clear[0] < 0 || lane.Clear[1] > lane.Length+0.01 {
			t.Fatalf("lane %d is %g m long and clear over %v", i, lane.Length, lane.Clear)
		}
	}
}

// stopsAtAStraightForm reports whether a lane ends in a slope, a bridge or a crossing, which may lead nowhere.
func stopsAtAStraightForm(grid *content.RoadGrid, lane content.Lane) bool {
	last := len(lane.Points) - 1
	inside := geom.V3(lane.Points[last]).Lerp(geom.V3(lane.Points[last-1]), 0.5)
	tile, _ := grid.Get(int(math.Floor(inside.X/grid.Tile)), int(math.Floor(inside.Z/grid.Tile)))
	return slices.Contains([]content.RoadForm{content.FormSlope, content.FormBridge, content.FormCrossing}, tile.Form)
}

func wantPiece(t *testing.T, grid *content.RoadGrid, column, row int, want string) {
	t.Helper()
	laid, found := grid.PieceAt(column, row)
	if !found {
		t.Fatalf("%d, %d has no piece, and should have %s", column, row, want)
	}
	if got := fmt.Sprint(laid.Name, " ", laid.Turn); got != want {
		t.Errorf("%d, %d has %s, not %s", column, row, got, want)
	}
}

func route(grid *content.RoadGrid, from, to [3]float64) (content.Route, bool) {
	start, _ := grid.Roads().Nearest(from, content.TrafficCars)
	end, _ := grid.Roads().Nearest(to, content.TrafficCars)
	return grid.Roads().Route(start, end)
}

func piecesFollow(t *testing.T, game *content.Content) {
	grid := open(t, game, content.GridOptions{})
	kilntest.Must(t, grid.Set(0, 0, content.RoadTile{Class: "street"}))
	wantPiece(t, grid, 0, 0, "alone/street 0")
	kilntest.Must(t, errors.Join(grid.Lay([2]int{0, 0}, [2]int{6, 0}, "street"), grid.Lay([2]int{3, 3}, [2]int{3, 0}, "street")))
	kilntest.Must(t, grid.Set(3, 0, content.RoadTile{Class: "street", Form: content.FormLights}))
	wantPiece(t, grid, 0, 0, "end/street 270")
	wantPiece(t, grid, 1, 0, "straight/street 90")
	wantPiece(t, grid, 3, 0, "lights-tee/street 270")
	roads := grid.Roads()
	if len(roads.Nodes) != 4 || len(roads.Lanes) != 6 || len(roads.Heads) != 3 {
		t.Fatalf("a T has %d nodes, %d lanes and %d signal heads", len(roads.Nodes), len(roads.Lanes), len(roads.Heads))
	}
	// Traffic keeps right, so that bound for the east is on the south side.
	west, south := [3]float64{30, 0, 14}, [3]float64{82, 0, 70}
	found, _ := route(grid, west, south)
	if len(found.Lanes) != 2 || math.Abs(found.Metres-106) > 3 {
		t.Errorf("the route takes the lanes %v, in %g m", found.Lanes, found.Metres)
	}
	shown := map[content.Signal]bool{}
	for seconds := range 60 {
		signal, _ := roads.Signal(found.Lanes[0], float64(seconds))
		shown[signal] = true
	}
	if len(shown) != 3 || shown[content.SignalNone] {
		t.Errorf("the lights show %v", shown)
	}
	grid.Clear(3, 1)
	wantPiece(t, grid, 3, 0, "straight/street 90")
	if _, possible := route(grid, west, south); possible || len(grid.Roads().Heads) > 0 {
		t.Error("the route or the lights outlast the road")
	}
}

func aRingIsALane(t *testing.T, game *content.Content) {
	grid := open(t, game, content.GridOptions{})
	for i := range 4 {
		kilntest.Must(t, grid.Set(i%2, i/2, content.RoadTile{Class: "avenue"}))
	}
	roads := grid.Roads()
	round, possible := roads.Route(roads.On(0, 20), roads.On(0, 10))
	if len(roads.Lanes) != 4 || !possible || round.Metres < 30 {
		t.Errorf("a ring has %d lanes, and the way round is %g m", len(roads.Lanes), round.Metres)
	}
	ends := map[[3]float64]int{}
	for _, pavement := range roads.Pavements {
		ends[pavement.Points[0]]++
		ends[pavement.Points[len(pavement.Points)-1]]++
	}
	if counts := slices.Compact(slices.Collect(maps.Values(ends))); !slices.Equal(counts, []int{2}) {
		t.Errorf("its pavements do not meet in pairs: %v", ends)
	}
}

func aLineFollowsTheLand(t *testing.T, game *content.Content) {
	land, wild := hills(t, game), hills(t, game)
	grid := open(t, game, content.GridOptions{Land: land})
	kilntest.Must(t, grid.Lay([2]int{-40, 2}, [2]int{40, 2}, "street"))
	forms := map[content.RoadForm]int{}
	for _, tile := range grid.Tiles() {
		forms[tile.Form]++
	}
	lanes := grid.Roads().Lanes
	if forms[content.FormSlope] == 0 || forms[content.FormBridge] == 0 || len(lanes) != 2 {
		t.Fatalf("it has %v, in %d lanes", forms, len(lanes))
	}
	for along := 0.0; along < lanes[0].Length; along += 1.7 {
		at := grid.Roads().On(0, along).At
		tile, _ := grid.Get(int(math.Floor(at[0]/grid.Tile)), 2)
		if above := at[1] - land.Height(at[0], at[2]); above < 0.05 || above > 0.1 && tile.Form != content.FormBridge || at[1] < -4 {
			t.Fatalf("at %v the road is %g m above the ground", at, above)
		}
	}
	from, to := [2]float64{-960, 48}, [2]float64{960, 72}
	if len(land.Props(from, to)) > 0 || len(wild.Props(from, to)) == 0 {
		t.Error("the props did not make way")
	}
	for at := range grid.Tiles() {
		grid.Clear(at[0], at[1])
	}
	if land.Height(5, 60) != wild.Height(5, 60) || len(land.Props(from, to)) != len(wild.Props(from, to)) {
		t.Error("the land is not as it was")
	}
}

func aLineCrosses(t *testing.T, game *content.Content) {
	grid := open(t, game, content.GridOptions{})
	kilntest.Must(t, errors.Join(grid.Lay([2]int{-3, 0}, [2]int{3, 0}, "rail"), grid.Lay([2]int{0, -2}, [2]int{0, 2}, "avenue")))
	wantPiece(t, grid, 0, 0, "crossing/avenue/rail/avenue/rail 0")
	kilntest.Must(t, grid.Lay([2]int{-1, 1}, [2]int{1, 1}, "street"))
	wantPiece(t, grid, 0, 1, "cross/street/avenue/street/avenue 90")
	kilntest.Must(t, grid.Set(5, 5, content.RoadTile{Class: "street", Level: 2}))
	kilntest.Must(t, grid.Set(5, 7, content.RoadTile{Class: "street"}))
	before := maps.Collect(grid.Tiles())
	for _, line := range [][2][2]int{{{2, -3}, {2, 0}}, {{3, -3}, {3, 3}}, {{5, 5}, {5, 7}}} {
		if err := grid.Lay(line[0], line[1], "street"); !errors.Is(err, content.ErrBlocked) || !maps.Equal(before, maps.Collect(grid.Tiles())) {
			t.Errorf("%v: %v", line, err)
		}
	}
}

func badTiles(t *testing.T, game *content.Content) {
	grid := open(t, game, content.GridOptions{})
	for _, tile := range []content.RoadTile{
		{Class: "lane"}, {Class: "street", Form: "ford"}, {Class: "rail", Form: content.FormLights}, {Class: "street", Towards: content.East},
		{Class: "street", Crosses: "rail"}, {Class: "street", Form: content.FormCrossing, Crosses: "avenue"}, {Class: "street", Form: content.FormCrossing},
		{Class: "street", Form: content.FormSlope, Towards: 4},
	} {
		if grid.Set(0, 0, tile) == nil {
			t.Errorf("%+v is taken", tile)
		}
	}
	if grid.Lay([2]int{}, [2]int{1, 1}, "street") == nil || grid.Lay([2]int{}, [2]int{0, 5000}, "street") == nil {
		t.Error("a slanting or an endless line is taken")
	}
}

func TestACarFitsThroughEveryPiece(t *testing.T) {
	t.Parallel()
	for _, fields := range []string{
		"classes: [street, avenue, rail]", "classes: [dirt, path]\ntile: 16\ndrive: left\nbridge: arch", "classes: [motorway, lane]\ntile: 40\nrise: 4",
	} {
		p := kilntest.New(t, map[string]string{"a.yaml": "roadset: a\n" + fields})
		p.Build()
		asset, _ := p.Game().Asset("roadset/a")
		data, err := p.Game().Read(t.Context(), asset.Files["roadset"])
		kilntest.Must(t, err)
		var set wire.Roadset
		kilntest.Must(t, json.Unmarshal(data, &set))
		for _, piece := range set.Pieces {
			if reach := max(piece.Bounds.Max[0], piece.Bounds.Max[2], -piece.Bounds.Min[0], -piece.Bounds.Min[2]); reach > set.Tile/2+0.01 {
				t.Errorf("%s reaches %g m from its middle", piece.Name, reach)
			}
			traffic := kilntest.NewTraffic(piece.Graph, piece.Colliders)
			blocked, _ := traffic.Blocked()
			greens, _ := traffic.CrossingGreens()
			if len(blocked)+len(greens) > 0 {
				t.Errorf("%s: %s", piece.Name, slices.Concat(blocked, greens)[0])
			}
		}
	}
}

func TestMistakesAreNamedAtTheirLine(t *testing.T) {
	t.Parallel()
	for fields, want := range map[string]string{
		"classes: [stret]":                      "street",
		"classes: []":                           "needs a class",
		"classes: [street, street]":             "listed twice",
		"classes: [slip]":                       "not the same in both directions",
		"classes: [street, lane, dirt, avenue]": "the limit",
		"classes: [avenue]\ntile: 20":           "too wide for tiles of 20 m",
		"rise: 13":                              "cannot climb",
	} {
		kilntest.New(t, map[string]string{"a.yaml": "roadset: a\n" + fields}).Fails("a.yaml:2", want)
	}
}
