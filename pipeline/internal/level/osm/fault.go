package osm

import (
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func merge(into, from townplan.Faults) {
	for cause, elements := range from {
		into[cause] = append(into[cause], elements...)
	}
}

// report gives one warning for each cause, with a count and the first few elements.
func report(c *project.Context, where source.Where, faults townplan.Faults) {
	const shown = 4
	for _, cause := range slices.Sorted(maps.Keys(faults)) {
		elements := slices.Compact(slices.Sorted(slices.Values(faults[cause])))
		examples := strings.Join(elements[:min(shown, len(elements))], ", ")
		if len(elements) > shown {
			examples += ", …"
		}
		c.Warn(source.Errorf(where, "%s: %d (%s)", cause, len(elements), examples))
	}
}
