package level

import (
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// warnOfClashes reports each thing that takes ground from an earlier section, once for each thing that it runs into.
func warnOfClashes(c *project.Context, l *layout.Layout) error {
	if len(l.Claims) == 0 || l.Claims[0].Section == l.Claims[len(l.Claims)-1].Section {
		return nil
	}
	earlier := geom.NewBuckets[*layout.Claim](32)
	told := map[[2]source.Where]bool{}
	for i := range l.Claims {
		claim := &l.Claims[i]
		if claim.Kind != layout.Roads && claim.Kind != layout.Buildings {
			continue
		}
		bounds := claim.Area.Outline.Bounds()
		earlier.Near(bounds, func(other *layout.Claim) {
			pair := [2]source.Where{claim.Where, other.Where}
			if told[pair] || !clash(claim, other) {
				return
			}
			told[pair] = true
			at := bounds.Centre()
			c.Warn(source.Errorf(claim.Where, "%q takes the same ground as %q of `%s`, near [%.0f, %.0f]", claim.Name, other.Name, other.Section, at.X, at.Z).
				WithHint("sections do not join, so one stands across the other; move one aside, or carry it over on a bridge"))
		})
		earlier.Add(bounds, claim)
	}
	return nil
}

func clash(a, b *layout.Claim) bool {
	// A lorry passes under 4 m, and less than a square metre is two edges that touch.
	const headroom, touch = 4, 1
	return a.Section != b.Section && a.Gap(b.Low, b.High) < headroom && geom.Overlap(a.Area, b.Area) > touch
}
