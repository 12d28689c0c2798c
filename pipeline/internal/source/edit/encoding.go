package edit

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/source"
)

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

// spliced makes splices of a file's Text in its bytes, which keep their encoding, line ends and accents.
func spliced(file []byte, splices []splice) ([]byte, error) {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.End, b.End)) })
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, err
	}
	encode := encoderOf(file)
	c := cursor{saved: string(decoded)}
	// The byte order mark comes before the text.
	read := 0
	if mark := encode("\ufeff"); bytes.HasPrefix(file, mark) {
		read = len(mark)
	}
	out := slices.Clone(file[:read])
	ending := cmp.Or(lineEnd.FindString(c.saved), "\n")
	for _, s := range splices {
		if int(s.Start) < c.offset {
			return nil, source.Fault("this would give one value two meanings").WithHint("change one place at a time")
		}
		kept := len(encode(c.advance(int(s.Start))))
		out = append(out, file[read:read+kept]...)
		read += kept + len(encode(c.advance(int(s.End))))
		ending = cmp.Or(lineEnd.FindString(c.saved), ending)
		out = append(out, encode(strings.ReplaceAll(s.text, "\n", ending))...)
	}
	return append(out, file[read:]...), nil
}

func encoderOf(file []byte) func(string) []byte {
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		if !bytes.HasPrefix(file, order.AppendUint16(nil, '\ufeff')) {
			continue
		}
		return func(text string) (encoded []byte) {
			for _, unit := range utf16.Encode([]rune(text)) {
				encoded = order.AppendUint16(encoded, unit)
			}
			return encoded
		}
	}
	return func(text string) []byte { return []byte(text) }
}

// cursor walks a file as it was saved, in step with its Text.
type cursor struct {
	// saved is what is left of the file, and offset is how much of the Text has been passed.
	saved  string
	offset int
}

// advance moves to an offset of the Text, and gives what it passed of the file.
func (c *cursor) advance(to int) string {
	passed := 0
	for c.offset < to && passed < len(c.saved) {
		rest := c.saved[passed:]
		if strings.HasPrefix(rest, "\r\n") {
			passed += len("\r\n")
			c.offset++
			continue
		}
		size := norm.NFC.NextBoundaryInString(rest, true)
		passed += size
		c.offset += len(norm.NFC.String(rest[:size]))
	}
	text := c.saved[:passed]
	c.saved = c.saved[passed:]
	return text
}
