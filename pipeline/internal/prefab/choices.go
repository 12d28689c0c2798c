package prefab

import "github.com/kiln/kiln/internal/wire"

// Choices is all that a building or a model can look like.
type Choices struct {
	Designs []wire.Design
	// Variants are in order of tier, design and draw.
	Variants []Choice
	// Stages holds the progress of each construction stage.
	Stages []float64
}
