package content_test

import (
	"context"
	"fmt"
	"os"

	"github.com/kiln/kiln/runtime/content"
)

// frozen stands in for a project's generated folder. It is never built again, so it holds every release to format 1.
const frozen = "../testdata/format1"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func Example() {
	ctx := context.Background()
	game := must(content.Open(os.DirFS(frozen)))
	level := must(game.Level(ctx, "plot"))
	player, _ := level.Spawn("player")
	for _, cell := range level.Near(player.At, 100) {
		for _, placement := range must(level.Cell(ctx, cell)).Placements {
			fmt.Println(placement.Name, "is a", placement.Use, "at", placement.At)
		}
	}
	// Output:
	// crate is a model/crate at [20 0 10]
	// home is a building/hut at [10 0 10]
}

func ExampleLevel_Cast() {
	ctx := context.Background()
	level := must(must(content.Open(os.DirFS(frozen))).Level(ctx, "plot"))
	if hit, found, _ := level.Cast(ctx, [3]float64{10, 1, 20}, [3]float64{0, 0, -1}, 50); found {
		fmt.Printf("the %s of %s, %.1f m away\n", hit.Collider.Material, hit.Collider.Placement, hit.Distance)
	}
	// Output: the brick of home, 8.0 m away
}

func ExampleContent_Building() {
	hut := must(must(content.Open(os.DirFS(frozen))).Building(context.Background(), "hut"))
	variant, _ := hut.Pick("lot-17", 1)
	entrance, _ := variant.Anchor("entrance")
	fmt.Println(entrance.At, len(variant.Windows), string(variant.Data))
	// Output: [0 0 3] 1 {"residents":2}
}

func ExampleContent_Mesh() {
	ctx := context.Background()
	game := must(content.Open(os.DirFS(frozen)))
	box := must(game.Mesh(ctx, must(game.Model(ctx, "crate")).Mesh)).Nodes[0].Primitives[0]
	fmt.Println(len(box.Indices)/3, "triangles of", len(box.Positions)/3, "vertices")
	// Output: 12 triangles of 24 vertices
}
