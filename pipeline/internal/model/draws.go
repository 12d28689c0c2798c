package model

import "github.com/kiln/kiln/pipeline/internal/build/project"

// Draws is how many variants a model has.
func (f *Family) Draws(c *project.Context) int { return variant{Family: f, draw: 1}.draws(c) }
