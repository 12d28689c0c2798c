package level

import (
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// shipLoose has the model of each loose placement built, so that a game which knocks one over can load its `use`.
func shipLoose(c *project.Context, l *layout.Layout) error {
	needed := map[string]bool{}
	for i := range l.Placements {
		if p := &l.Placements[i]; p.Loose && !needed[p.Built.Use] {
			needed[p.Built.Use] = true
			c.Needs(p.Built.Use)
		}
	}
	return nil
}
