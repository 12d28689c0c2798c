// Traffic drives cars round a level with no renderer, obeying the right of way that Kiln baked.
//
//	go run ./runtime/examples/traffic -level harbour -cars 50 -minutes 10 generated
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/kiln/kiln/runtime/content"
)

func main() {
	level := flag.String("level", "harbour", "the level to drive in")
	cars := flag.Int("cars", 50, "how many cars to drive")
	minutes := flag.Float64("minutes", 10, "how long to simulate")
	seed := flag.Uint64("seed", 1, "chooses where the cars start and turn")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name the generated folder, after any flags")
	}
	roads, err := loadRoads(context.Background(), flag.Arg(0), *level)
	if err != nil {
		log.Fatal(err)
	}
	seen := watch(newTraffic(roads, *cars, *seed), *minutes*60)
	fmt.Printf("%d cars drove %.1f km, with %d overlaps and %d red lights run. The longest wait was %.0f s.\n",
		seen.cars, seen.metres/1000, seen.overlaps, seen.redLights, seen.longestWait)
}

func loadRoads(ctx context.Context, folder, name string) (*content.Roads, error) {
	game, err := content.Open(os.DirFS(folder))
	if err != nil {
		return nil, err
	}
	level, err := game.Level(ctx, name)
	if err != nil {
		return nil, err
	}
	return level.Roads(ctx)
}
