package source

import (
	"cmp"
	"fmt"
	"regexp"
	"sort"
	"strings"
)

var (
	yamlPrefix   = regexp.MustCompile(`^yaml: (line \d+: )?`)
	missingSpace = regexp.MustCompile(`(?:^\s*|[{,]\s*)[\w-]+(:)[^\s/]`)
)

const noBreakSpace = "this is a no-break space, as pasted from a web page"

// syntaxHints explain yaml.v3's messages, by a part of each.
var syntaxHints = []struct{ part, message, hint string }{
	{"',' or ']'", "this list is not closed, or lacks a comma", "match each [ with a ], and quote text that holds a comma, a colon or a #"},
	{"',' or '}'", "this mapping is not closed, or lacks a comma", "match each { with a }, and quote text that holds a comma, a colon or a #"},
	{"did not find expected key", "this line does not line up with the fields around it", "indent the fields of one block equally, and look for a stray quote or bracket"},
	{"did not find expected '-'", "this line does not line up with the list around it", "start each entry with `- `, all indented equally"},
	{"mapping values are not allowed", "a field cannot start here", "check the indentation of this line and the colon of the line above, and quote text that holds `: `"},
	{"could not find expected ':'", "this line has no colon", "write `name: value`"},
	{"unexpected end of stream", "a quote is not closed", "add the closing quote"},
	{"unknown escape character", "a backslash within double quotes starts an escape", "write paths with /, or use single quotes"},
	{"expected hexdecimal number", "a backslash within double quotes starts an escape", "write paths with /, or use single quotes"},
	{"unknown anchor", "", "mark a value with &name earlier in the same document; a repeating tile is written sash*, not *sash"},
	{"<document start>", "this line is outside the document above it", "indent it as the first line is, or put --- before it"},
}

// syntaxError reports err at its true line. yaml.v3 may name the line where the enclosing block starts,
// so this looks for the shortest run of lines that fails in the same way.
func (p *parser) syntaxError(lines []string, err error) {
	problem := yamlPrefix.ReplaceAllString(err.Error(), "")
	failsAlike := func(count int) bool {
		_, other := parseLines(lines[:count+1])
		return other != nil && yamlPrefix.ReplaceAllString(other.Error(), "") == problem
	}
	index := culprit(lines, sort.Search(len(lines)-1, failsAlike), problem)
	line := lines[index]
	at := func(offset int) Position {
		return Position{int32(p.firstLine + index + 1), positionOf(line, offset).Column}
	}
	text := strings.TrimLeft(line, " ")
	start := at(len(line) - len(text))
	colorAt, color := p.unquotedColor(int(start.Line))
	colon := missingSpace.FindStringSubmatchIndex(line)
	switch {
	case strings.HasPrefix(text, "\t"):
		p.report(start, "indent with spaces", "YAML does not allow a tab here")
	case strings.HasPrefix(text, "\u00a0"):
		p.report(start, "indent with plain spaces", noBreakSpace)
	case strings.Contains(line, ":\u00a0"):
		p.report(at(strings.Index(line, ":\u00a0")+1), "type a plain space in its place", noBreakSpace)
	case strings.HasPrefix(text, "```"):
		p.report(start, "remove this line, and the one that closes it", "this is a Markdown fence, as pasted with an example")
	case strings.HasPrefix(text, "<<<<<<<"):
		p.report(start, "resolve the conflict and remove its markers", "this is a merge conflict")
	case color != "":
		p.report(colorAt, fmt.Sprintf(colorHint, color), "# starts a comment, so this colour is lost")
	case colon != nil:
		p.report(at(colon[2]), "write `name: value`", "this colon needs a space after it")
	default:
		message, hint := explain(problem)
		p.report(start, hint, "%s", message)
	}
}

// culprit steps back from the line at which reading failed, when the slip is on the line before it:
// a bracket left open, or a colon with no space, which makes that line one long value.
func culprit(lines []string, failed int, problem string) int {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	for before := failed - 1; before >= 0; before-- {
		line := lines[before]
		if text := strings.TrimSpace(line); text == "" || text[0] == '#' {
			continue
		}
		code, _, _ := strings.Cut(line, " #")
		leftOpen := strings.Count(code, "{")+strings.Count(code, "[") > strings.Count(code, "}")+strings.Count(code, "]")
		if leftOpen && strings.Contains(problem, "','") && indent(lines[failed]) <= indent(line) ||
			!strings.Contains(line, ": ") && missingSpace.MatchString(line) {
			return before
		}
		break
	}
	return failed
}

func explain(problem string) (message, hint string) {
	for _, known := range syntaxHints {
		if strings.Contains(problem, known.part) {
			return cmp.Or(known.message, problem), known.hint
		}
	}
	return "this is not valid YAML: " + problem, "check the indentation, and quote text that starts with a symbol"
}
