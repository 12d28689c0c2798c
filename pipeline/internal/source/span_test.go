package source

import (
	"fmt"
	"strings"
	"testing"
)

func TestSpansHoldTheValueAsWritten(t *testing.T) {
	for _, c := range []struct{ text, path, want string }{
		{"a: 1  # one", "a", "1"},
		{"é: {ü: ß, b: [1, 'x''y' ,] }", "é", "{ü: ß, b: [1, 'x''y' ,] }"},
		{"é: {ü: ß, b: [1, 'x''y' ,] }", "é b", "[1, 'x''y' ,]"},
		{`a: "x\"y\\" # "`, "a", `"x\"y\\"`},
		{"a: one\n  two\n\t\n  three\nb: 1", "a", "one\n  two\n\t\n  three"},
		{"a: | # head\n  one\n  # two\n\nb: 1", "a", "| # head\n  one\n  # two"},
		{"a: [\n  1, # ]\n]\nb: 1", "a", "[\n  1, # ]\n]"},
		{"a: [b: 1]", "a", "[b: 1]"},
		{"a: {b, c: }", "a", "{b, c: }"},
		{"a:\n  - 1\n  - {}  # last\nb: 1", "a", "- 1\n  - {}"},
		{"a: &x !!str # note\n  7\nb: *x", "a", "7"},
		{"a: &x {c: 1}\nb: *x", "b c", "*x"},
		{"a: &x {c: 1}\nb:\n  d: 2\n  <<: *x\n", "b", "d: 2\n  <<: *x"},
		{"a: {<<: {c: é}, d: 2}", "a", "{<<: {c: é}, d: 2}"},
		{"a:\nb: 1", "a", ""},
		{"# \u2028\n---\n\t\na: \"\u2028\"\nb: 12", "b", "12"},
	} {
		doc, problems := ParseSettings("", []byte(c.text))
		n := doc.Root
		for key := range strings.FieldsSeq(c.path) {
			n = n.Get(key)
		}
		if len(problems) > 0 || n.Span.Of(c.text) != c.want {
			t.Errorf("%s of %q is %q, not %q %v", c.path, c.text, n.Span.Of(c.text), c.want, problems)
		}
	}
}

func TestKeySpans(t *testing.T) {
	const text = "a: {\"b c\" : 1}"
	doc, _ := ParseSettings("", []byte(text))
	if got := doc.Root.Get("a").Get("b c").KeySpan.Of(text); got != `"b c"` {
		t.Errorf("got %s", got)
	}
}

func BenchmarkParse(b *testing.B) {
	text := []byte("level: a\nplace:\n")
	for i := range 10_000 {
		text = fmt.Appendf(text, "  p%d: {use: building/house, at: [%d, %d], turn: 90}\n", i, i%100*20, i/100*20)
	}
	for b.Loop() {
		Parse(File{Bytes: text, Kinds: []string{"level"}})
	}
}
