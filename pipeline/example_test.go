package pipeline_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/shape"
)

type spiralParams struct {
	Steps  int     `default:"16" min:"1" max:"200"`
	Height float64 `is:"required" min:"0.5"`
}

func drawSpiral(pen shape.Pen, p spiralParams) error {
	rise := p.Height / float64(p.Steps)
	if rise > 0.25 {
		return shape.ParamError{Param: "steps", Message: fmt.Sprintf("each step would rise %.2f m", rise)}
	}
	pen.Material("iron").Cylinder(0.1, p.Height)
	for i := range p.Steps {
		pen.Turn(float64(24*i)).At(0.5, float64(i)*rise, 0).Box(1, rise, 0.35)
	}
	pen.At(0, p.Height, 0).Anchor("top", "place")
	return nil
}

func ExampleNewGenerator() {
	dir, err := os.MkdirTemp("", "kiln-example-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	options := pipeline.Options{Dir: dir, Generators: []pipeline.Generator{pipeline.NewGenerator("spiral", drawSpiral)}}
	for _, steps := range []int{16, 4, 16} {
		stairs := fmt.Appendf(nil, "model: stairs\nparts:\n  flight: {generator: spiral, params: {height: 3, steps: %d}}\n", steps)
		for name, text := range map[string][]byte{"kiln.yaml": []byte("sources: [.]"), "stairs.yaml": stairs} {
			if err := os.WriteFile(filepath.Join(dir, name), text, 0o666); err != nil {
				log.Fatal(err)
			}
		}
		if result, err := pipeline.Build(context.Background(), options); err != nil {
			fmt.Println(result.Diagnostics[0])
		} else {
			fmt.Println(result.Ran, "steps ran and", result.Cached, "were cached")
		}
	}
	// Output:
	// 3 steps ran and 0 were cached
	// stairs.yaml:3:58: error: spiral: each step would rise 0.75 m
	// 0 steps ran and 3 were cached
}
