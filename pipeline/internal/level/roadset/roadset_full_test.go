//go:build full

package roadset_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// An edit lays a line if it has a class, sets a tile if it has one, and else clears.
type edit struct {
	From, To [2]int
	Class    string
	Tile     *content.RoadTile
}

type gridAnswer struct {
	Laid      []bool
	Pieces    []string
	Places    [][5]float64
	Nodes     []content.RoadNode
	Lanes     []content.Lane
	Pavements []content.Pavement
	Heads     []content.SignalHead
}

func randomEdits() (edits []edit) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 300 {
		e := edit{From: [2]int{random.IntN(40) - 41000, random.IntN(40)}}
		switch i % 4 {
		case 0, 1:
			e.To, e.Class = e.From, classes[random.IntN(len(classes))]
			e.To[i%2] += random.IntN(30) - 15
		case 2:
			e.Tile = new(randomTile(random))
		}
		edits = append(edits, e)
	}
	return edits
}

func TestJavaScriptLaysTheSameRoads(t *testing.T) {
	p, edits := townProject(t), randomEdits()
	for _, flat := range []bool{false, true} {
		var want, got gridAnswer
		land := hills(t, p.Game())
		grid := open(t, p.Game(), content.GridOptions{Land: land, Flat: flat})
		for _, e := range edits {
			switch {
			case e.Class != "":
				want.Laid = append(want.Laid, grid.Lay(e.From, e.To, e.Class) == nil)
			case e.Tile != nil:
				kilntest.Must(t, grid.Set(e.From[0], e.From[1], *e.Tile))
			default:
				grid.Clear(e.From[0], e.From[1])
			}
		}
		for at := range grid.Tiles() {
			laid, _ := grid.PieceAt(at[0], at[1])
			want.Pieces = append(want.Pieces, laid.Name)
			want.Places = append(want.Places, [5]float64{laid.At[0], laid.At[1], laid.At[2], laid.Turn, land.Height(laid.At[0]+7, laid.At[2]-3)})
		}
		roads := grid.Roads()
		want.Nodes, want.Lanes, want.Pavements, want.Heads = roads.Nodes, roads.Lanes, roads.Pavements, roads.Heads
		asked, err := json.Marshal(map[string]any{"edits": edits, "flat": flat})
		kilntest.Must(t, err)
		kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "grid.mjs", p.Build().Dir, string(asked)), &got))
		if len(want.Lanes) < 200 || len(want.Heads) == 0 {
			t.Errorf("only %d lanes and %d heads are compared", len(want.Lanes), len(want.Heads))
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("flat %t (-Go +JavaScript):\n%.3000s", flat, diff)
		}
	}
}

func TestPiecesHaveTheSameBytesOnARM(t *testing.T) {
	kilntest.New(t, map[string]string{"a.yaml": "roadset: a\n---\nisometric: a\nroads: a\nground: [sand, grass]\nsize: 16"}).SameOnARM("roadset/a", "isometric/a")
}
