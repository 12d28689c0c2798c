package review

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Summary says in two sentences what changed.
func (r *Review) Summary() string {
	if len(r.Assets) == 0 {
		return fmt.Sprintf("No difference in %s.", english.Plural(r.Unchanged, "asset", ""))
	}
	counts := map[Change]int{}
	for _, a := range r.Assets {
		counts[a.Change]++
	}
	return fmt.Sprintf("Assets: %d changed, %d added, %d removed, %d the same. In all: %s.", counts[Changed], counts[Added], counts[Removed], r.Unchanged, r.Measures)
}

func (m Measures) String() string {
	var parts []string
	if m.Triangles != (Pair{}) {
		parts = append(parts, m.Triangles.text(humanize.Comma, " triangles"))
	}
	parts = append(parts, m.Bytes.text(bytesText, ""))
	if m.Download.Files > 0 {
		parts = append(parts, fmt.Sprintf("a player downloads %s in %s", bytesText(m.Download.Bytes), english.Plural(m.Download.Files, "file", "")))
	}
	return strings.Join(parts, "; ")
}

func bytesText(n int64) string { return humanize.Bytes(uint64(n)) }

func (p Pair) text(format func(int64) string, unit string) string {
	sign, by := "+", p.New-p.Old
	if by == 0 {
		return format(p.New) + unit
	} else if by < 0 {
		sign, by = "-", -by
	}
	return fmt.Sprintf("%s%s (%s%s)", format(p.New), unit, sign, format(by))
}

// CellsText lists the first of the cells that differ. It is empty when none does.
func (a Asset) CellsText() string {
	const most = 12
	if len(a.Cells) == 0 {
		return ""
	}
	var names []string
	for _, cell := range a.Cells[:min(most, len(a.Cells))] {
		name := fmt.Sprintf("[%d, %d]", cell.At[0], cell.At[1])
		if cell.Change != a.Change {
			name += " " + string(cell.Change)
		}
		names = append(names, name)
	}
	if len(a.Cells) > most {
		names = append(names, fmt.Sprintf("and %d more", len(a.Cells)-most))
	}
	return fmt.Sprintf("%d of %s: %s", len(a.Cells), english.Plural(max(len(a.Cells), len(a.old.cells), len(a.now.cells)), "cell", ""), strings.Join(names, ", "))
}
