// Command studio is kiln-farm with a section that says which command ran it.
package main

import (
	"os"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/farm"
	"github.com/kiln/kiln/pipeline/plan"
)

func main() {
	farm.Main(pipeline.NewSection("note", func(level plan.Level, p struct{ File plan.File }) error {
		level.Add("data", "note", []any{os.Args[1], string(level.Read(p.File)), level.Height(5, 5)})
		return nil
	}))
}
