package level

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Budget is the most that a level may cost, in its near meshes.
type Budget struct {
	Where            source.Where
	Triangles        int `is:"positive" doc:"The most triangles in the whole level."`
	TrianglesPerCell int `is:"positive" doc:"The most triangles in any cell."`
	DrawCallsPerCell int `is:"positive" doc:"The most draw calls in any cell."`
}

func (b Budget) check(l *layout.Layout, loads []bake.Load) error {
	errs := []error{
		b.checkCells(l, loads, "triangles_per_cell", "triangles", b.TrianglesPerCell, func(load bake.Load) int { return load.Triangles }),
		b.checkCells(l, loads, "draw_calls_per_cell", "draw calls", b.DrawCallsPerCell, func(load bake.Load) int { return load.DrawCalls }),
	}
	if total := int(l.Stats["triangles"]); b.Triangles > 0 && total > b.Triangles {
		worst := slices.MaxFunc(loads, func(a, b bake.Load) int { return a.Triangles - b.Triangles })
		errs = append(errs, source.Errorf(b.Where.Field("triangles"), "the level has %d triangles, over its budget of %d; the heaviest is %s, with %s",
			total, b.Triangles, describe(l, worst), heaviest(worst)).WithHint("thin it out, or raise the budget"))
	}
	return errors.Join(errs...)
}

// checkCells names the worst cell that is over a limit, and counts the others.
func (b Budget) checkCells(l *layout.Layout, loads []bake.Load, field, what string, limit int, cost func(bake.Load) int) error {
	over := slices.DeleteFunc(slices.Clone(loads), func(load bake.Load) bool { return cost(load) <= limit })
	if limit == 0 || len(over) == 0 {
		return nil
	}
	worst := slices.MaxFunc(over, func(a, b bake.Load) int { return cost(a) - cost(b) })
	hint := "thin it out, use a smaller `batch.cell`, or raise the budget"
	if len(over) > 1 {
		hint = fmt.Sprintf("%d cells are over; %s", len(over), hint)
	}
	return source.Errorf(b.Where.Field(field), "%s has %d %s, over the budget of %d; heaviest are %s", describe(l, worst), cost(worst), what, limit, heaviest(worst)).WithHint("%s", hint)
}

func describe(l *layout.Layout, load bake.Load) string {
	lo, hi := l.Batch.Square(load.Cell)
	return fmt.Sprintf("cell [%d, %d] (x %g to %g, z %g to %g)", load.Cell[0], load.Cell[1], lo.X, hi.X, lo.Z, hi.Z)
}

func heaviest(load bake.Load) string {
	words := make([]string, len(load.Heaviest))
	for i, share := range load.Heaviest {
		words[i] = share.Name
		if share.Count > 1 {
			words[i] = fmt.Sprintf("%d × %s", share.Count, share.Name)
		}
		words[i] += fmt.Sprintf(" (%d triangles)", share.Triangles)
	}
	return strings.Join(words, ", ")
}
