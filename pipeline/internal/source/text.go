package source

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Text reads a file that is UTF-8, or UTF-16 with a byte order mark. Lines end in LF and accents are
// composed, so that a name typed on one system matches the same name typed on another.
func Text(raw []byte) (string, error) {
	// The decoder cannot fail: it replaces what it cannot read.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	text := strings.ReplaceAll(string(decoded), "\r\n", "\n")
	text = strings.ReplaceAll(text, "\r", "\n")
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		at := strings.IndexFunc(text, func(r rune) bool { return r == utf8.RuneError || r == 0 })
		fault := Fault("this is not UTF-8 text").WithHint("save the file as UTF-8")
		fault.Position = positionOf(text, at)
		return "", fault
	}
	return norm.NFC.String(text), nil
}

func positionOf(text string, offset int) Position {
	before := text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return Position{int32(strings.Count(before, "\n") + 1), int32(column + 1)}
}
