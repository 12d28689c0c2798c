package commands

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func (a *app) printDiagnostics(diagnostics []project.Diagnostic) {
	for _, d := range diagnostics {
		if a.annotate {
			fmt.Fprintln(a.out, annotation(d, a.root))
			continue
		}
		fmt.Fprintln(a.errOut, d.String())
		if d.Source != "" {
			line, column := excerpt(printable(d.Source), d.Column)
			fmt.Fprintf(a.errOut, "    %s\n    %s^\n", line, strings.Repeat(" ", column-1))
		}
		if strings.HasPrefix(d.Message, "internal error") && d.Hint != "" {
			// The hint holds a trace of many lines.
			fmt.Fprintf(a.errOut, "  hint: %s\n", d.Hint)
		} else if d.Hint != "" {
			fmt.Fprintf(a.errOut, "  hint: %s\n", printable(d.Hint))
		}
	}
}

// printable is for any text that a source or a file's name has a part in.
func printable(text string) string { return project.OneLine(text) }

// excerpt cuts a very long line down to the part around a column.
func excerpt(line string, column int) (string, int) {
	const reach = 120
	runes := []rune(line)
	column = min(max(column, 1), len(runes)+1)
	start := max(0, column-1-reach)
	return string(runes[start:min(len(runes), column+reach)]), column - start
}

func countErrors(diagnostics []project.Diagnostic) (errs, warnings int) {
	for _, d := range diagnostics {
		if d.Severity == source.Error {
			errs++
		}
	}
	return errs, len(diagnostics) - errs
}

// counted is "1 step" or "2 steps".
func counted(n int, noun string) string {
	return english.Plural(n, noun, "")
}
