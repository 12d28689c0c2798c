package obj

import (
	"bytes"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// lines reads the statements of an OBJ or MTL file.
type lines struct {
	text []byte
	// number is that of the statement's last line, and rest is what is left of the statement.
	number int
	rest   []byte
	// ending is the byte that ends a line.
	ending byte
}

func newLines(data []byte) *lines {
	l := &lines{text: scene.Plain(data), ending: '\n'}
	if bytes.IndexByte(l.text, '\n') < 0 {
		l.ending = '\r'
	}
	return l
}

// next moves to the next statement, and joins the lines of one that backslashes carry on.
func (l *lines) next() bool {
	if len(l.text) == 0 {
		return false
	}
	l.rest = l.line()
	if bytes.HasSuffix(l.rest, []byte(`\`)) && l.rest[0] != '#' {
		l.rest = slices.Clone(l.rest)
		for bytes.HasSuffix(l.rest, []byte(`\`)) && len(l.text) > 0 {
			l.rest[len(l.rest)-1] = ' '
			l.rest = append(l.rest, l.line()...)
		}
	}
	return true
}

func (l *lines) line() []byte {
	line := l.text
	l.text = nil
	if end := bytes.IndexByte(line, l.ending); end >= 0 {
		line, l.text = line[:end], line[end+1:]
	}
	l.number++
	return bytes.TrimSpace(line)
}

// word is empty at the end of the statement, and at a comment.
func (l *lines) word() []byte {
	start := 0
	for start < len(l.rest) && l.rest[start] <= ' ' {
		start++
	}
	end := start
	for end < len(l.rest) && l.rest[end] > ' ' && l.rest[end] != '#' {
		end++
	}
	word := l.rest[start:end]
	l.rest = l.rest[end:]
	return word
}

// name is the rest of the statement, which may hold spaces.
func (l *lines) name() string { return strings.Trim(string(bytes.TrimSpace(l.rest)), `"`) }

// numbers fills a list from the words that are numbers, and says how many there were.
func (l *lines) numbers(into []float64) int {
	for i := range into {
		before := l.rest
		x, ok := scene.Number(l.word())
		if !ok {
			l.rest = before
			return i
		}
		into[i] = x
	}
	return len(into)
}

func (l *lines) fault(format string, args ...any) *source.Diagnostic {
	fault := source.Fault(format, args...).OnLine(l.number)
	if len(l.text) == 0 {
		return fault.WithHint("the file ends there, so it is likely cut short: export or download it again")
	}
	return fault.WithHint("export the file again")
}
