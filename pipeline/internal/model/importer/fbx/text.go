package fbx

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// A textParser reads records of the form `Name: value, value { records }`.
type textParser struct {
	itemCount
	text []byte
	at   int
}

func parseText(in scene.Input) (*record, error) {
	p := &textParser{itemCount: itemCount{Budget: in.Budget}, text: scene.Plain(in.Data)}
	root := &record{}
	for p.peek() != 0 {
		child, err := p.record(0)
		if err != nil {
			return nil, err
		}
		root.children = append(root.children, child)
		if version := child.child("FBXVersion"); version != nil {
			if err := checkVersion(int(version.value(0).whole)); err != nil {
				return nil, err
			}
		}
	}
	return root, nil
}

// peek passes over space and comments, and gives the next byte, or zero at the end.
func (p *textParser) peek() byte {
	for ; p.at < len(p.text); p.at++ {
		c := p.text[p.at]
		if c == ';' {
			p.until("\r\n")
			p.at--
		} else if c > ' ' {
			return c
		}
	}
	return 0
}

// until takes the text before the first of some bytes.
func (p *textParser) until(stops string) []byte {
	rest := p.text[p.at:]
	if length := bytes.IndexAny(rest, stops); length >= 0 {
		rest = rest[:length]
	}
	p.at += len(rest)
	return rest
}

// skip passes over one byte, if it comes next.
func (p *textParser) skip(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.at++
	return true
}

func (p *textParser) word() []byte { return p.until(":,{}; \t\r\n") }

func (p *textParser) expected(what string) error {
	line := bytes.Count(p.text[:p.at], []byte("\n")) + 1
	if p.peek() == 0 {
		return fmt.Errorf("it is cut short at line %d, where %s should follow", line, what)
	}
	return fmt.Errorf("line %d lacks %s", line, what)
}

func (p *textParser) record(depth int) (*record, error) {
	if depth > maxDepth {
		return nil, scene.TooMany("records within each other", maxDepth)
	}
	r := &record{name: string(p.word())}
	if !p.skip(':') {
		return nil, p.expected("a name and a colon")
	}
	if err := cmp.Or(p.add(), p.values(r)); err != nil {
		return nil, err
	}
	if !p.skip('{') {
		if depth == 0 && p.peek() == 0 {
			return nil, p.expected("an opening brace")
		}
		return r, nil
	}
	for !p.skip('}') {
		if p.peek() == 0 {
			return nil, p.expected("a closing brace")
		}
		child, err := p.record(depth + 1)
		if err != nil {
			return nil, err
		}
		r.children = append(r.children, child)
	}
	return r, nil
}

func (p *textParser) values(r *record) error {
	// An embedded file starts with a comma.
	p.skip(',')
	for more := true; more && p.atValue(); more = p.skip(',') {
		v, err := p.value()
		if err := cmp.Or(err, p.add()); err != nil {
			return err
		}
		r.values = append(r.values, v)
	}
	return nil
}

// atValue tells a value from a brace, and from the name of the next record.
func (p *textParser) atValue() bool {
	switch p.peek() {
	case 0, '{', '}':
		return false
	case '"':
		return true
	}
	start := p.at
	p.word()
	isName := p.at < len(p.text) && p.text[p.at] == ':'
	p.at = start
	return !isName
}

func (p *textParser) value() (value, error) {
	if p.skip('"') {
		text := p.until(`"`)
		if !p.skip('"') {
			return value{}, p.expected("a closing quote")
		}
		if bytes.Contains(text, []byte("&quot;")) {
			text = bytes.ReplaceAll(text, []byte("&quot;"), []byte(`"`))
		}
		return value{kind: textValue, data: text}, nil
	}
	if p.skip('*') {
		return p.array()
	}
	word := p.word()
	if whole, err := strconv.ParseInt(string(word), 10, 64); err == nil {
		return value{whole: whole}, nil
	}
	if x, ok := scene.Number(word); ok {
		return value{kind: realValue, real: x, data: word}, nil
	}
	return value{kind: textValue, data: word}, nil
}

// array passes over `count { a: numbers }`.
func (p *textParser) array() (value, error) {
	count, err := strconv.ParseInt(string(p.word()), 10, 64)
	if err != nil || count < 0 || !p.skip('{') {
		return value{}, p.expected("the count of an array, and its opening brace")
	}
	p.skip('a')
	p.skip(':')
	numbers := p.until("}")
	if !p.skip('}') {
		return value{}, p.expected("a closing brace")
	}
	return value{kind: writtenArray, whole: count, data: numbers}, nil
}
