package model

import "github.com/kiln/kiln/pipeline/internal/build/project"

// Varies reports whether a request's key can change what the lowest tier resolves to.
func (f *Family) Varies(c *project.Context) bool {
	return len(f.designs) > 1 || variant{Family: f}.draws(c) > 1
}
