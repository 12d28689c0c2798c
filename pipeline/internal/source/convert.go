package source

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

const (
	// maxDepth is how deeply lists and mappings may nest. It also ends an alias that holds itself.
	maxDepth = 64
	// maxExpanded is how many values the aliases of one file may stand for.
	maxExpanded = 500_000
)

func (p *parser) position(y *yaml.Node) Position {
	return Position{int32(p.firstLine + y.Line), int32(y.Column)}
}

// convert fills n from y. Within an alias, whose span it is given, it stays quiet, since the anchor has had its say.
func (p *parser) convert(n *Node, y *yaml.Node, depth int, alias *Span) {
	y, alias = p.follow(y, alias)
	aliased := alias != nil
	n.at = p.position(y)
	if !p.withinLimits(n.at, depth, aliased) {
		n.Kind, n.faulty = Mapping, true
		return
	}
	switch y.Kind {
	case yaml.ScalarNode:
		n.Kind, n.Text = Scalar, y.Value
		n.quoted = y.Style&^yaml.TaggedStyle != 0 || y.Tag == "!!str" && y.Style != 0
		if y.Tag == "!!null" {
			n.Kind = Null
		}
	case yaml.SequenceNode:
		n.Kind, n.Items = List, make([]*Node, len(y.Content))
		items := make([]Node, len(y.Content))
		for i, item := range y.Content {
			n.Items[i] = &items[i]
			items[i].parent, items[i].index = n, int32(i)
			p.convert(&items[i], item, depth+1, alias)
		}
	default:
		n.Kind, n.Items = Mapping, make([]*Node, 0, len(y.Content)/2)
		p.entries(n, y, map[string]Position{}, depth, alias, false)
	}
	n.Span = p.measure(y, alias)
	if at, hint, message := p.trap(n, y); message != "" {
		n.faulty = true
		if !aliased {
			p.report(at, hint, "%s", message)
		}
	}
}

// follow gives the node that y stands for, and the span of the outermost alias on the way to it.
func (p *parser) follow(y *yaml.Node, alias *Span) (*yaml.Node, *Span) {
	if y.Kind != yaml.AliasNode {
		return y, alias
	}
	return y.Alias, new(p.measure(y, alias))
}

func (p *parser) measure(y *yaml.Node, alias *Span) Span {
	if alias != nil {
		return *alias
	}
	return p.span(y)
}

func (p *parser) withinLimits(at Position, depth int, aliased bool) bool {
	if p.expanded > maxExpanded {
		return false
	}
	if aliased {
		p.expanded++
	}
	switch {
	case depth > maxDepth:
		p.report(at, "check that no alias holds itself", "values are nested more than %d deep", maxDepth)
		p.expanded = maxExpanded + 1
	case p.expanded > maxExpanded:
		p.report(at, "use fewer aliases within aliases", "the aliases of this file expand to more than %d values", maxExpanded)
	}
	return p.expanded <= maxExpanded
}

// entries adds the entries of y to the mapping n. Its own keys win over merged ones, and earlier merges over later.
func (p *parser) entries(n *Node, y *yaml.Node, seen map[string]Position, depth int, alias *Span, merging bool) {
	var merges []*yaml.Node
	items := make([]Node, len(y.Content)/2)
	for i := range items {
		key, keyAlias := p.follow(y.Content[2*i], alias)
		value := y.Content[2*i+1]
		at := p.position(key)
		first, repeated := seen[key.Value]
		switch {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merges = append(merges, value.Content...)
		case key.Tag == "!!merge":
			merges = append(merges, value)
		case key.Kind != yaml.ScalarNode:
			p.report(at, "look for a doubled { or a missing name", "a key must be a name, not a list or a mapping")
			n.faulty = true
		case !repeated:
			seen[key.Value] = at
			items[i] = Node{Key: key.Value, parent: n, index: int32(len(n.Items)), keyAt: at, KeySpan: p.measure(key, keyAlias)}
			n.Items = append(n.Items, &items[i])
			p.convert(&items[i], value, depth+1, alias)
		case !merging && alias == nil:
			hint := fmt.Sprintf("it is first given on line %d; remove or rename one", first.Line)
			if depth == 0 && slices.Contains(p.Kinds, key.Value) {
				hint = "put a line of --- before each further document"
			}
			p.report(at, hint, "duplicate key %q", key.Value)
		}
	}
	for _, written := range merges {
		at := p.position(written)
		merge, mergeAlias := p.follow(written, alias)
		if merge.Kind != yaml.MappingNode {
			p.report(at, "write `<<: *name`, where &name marks a mapping", "only a mapping can be merged")
		} else if p.withinLimits(at, depth, true) {
			p.entries(n, merge, seen, depth+1, mergeAlias, true)
			p.measure(merge, mergeAlias)
		}
	}
}

var (
	colorComment = regexp.MustCompile(`(?:[:,\[]|^\s*-)\s*(#(?:[[:xdigit:]]{8}|[[:xdigit:]]{6}|[[:xdigit:]]{3}))(?:[\s,\]}]|$)`)
	endsInDigits = regexp.MustCompile(`(^|[^\w.])\d+$`)
)

const colorHint = `put the colour in quotes: "%s"`

// trap finds valid YAML that does not mean what its writer thought.
func (p *parser) trap(n *Node, y *yaml.Node) (at Position, hint, message string) {
	switch {
	case n.Kind == Null && n.Text == "":
		line := cmp.Or(n.keyAt.Line, n.at.Line)
		if at, color := p.unquotedColor(int(line)); color != "" {
			return at, fmt.Sprintf(colorHint, color), "# starts a comment, so this colour is lost"
		}
	case y.Style&yaml.FlowStyle == 0:
	default:
		return slipInFlow(n)
	}
	return at, "", ""
}

func slipInFlow(n *Node) (at Position, hint, message string) {
	if at, hint, message = splitCall(n); message != "" {
		return at, hint, message
	}
	if n.Kind == List {
		return decimalCommaInList(n)
	}
	return slipInFlowMapping(n)
}

func (p *parser) unquotedColor(line int) (Position, string) {
	if line < 1 || line > len(p.lines) {
		return Position{}, ""
	}
	text := p.lines[line-1]
	match := colorComment.FindStringSubmatchIndex(text)
	if match == nil {
		return Position{}, ""
	}
	return Position{int32(line), positionOf(text, match[2]).Column}, text[match[2]:match[3]]
}

// joinedByComma reports whether digits follow the number a after a comma with no space.
func joinedByComma(a *Node, digits string, at Position) bool {
	return touches(a, at) && digits != "" && strings.Trim(digits, "0123456789") == "" && endsInDigits.MatchString(a.Text)
}

func touches(a *Node, at Position) bool {
	return a.Kind == Scalar && !a.quoted && at == Position{a.at.Line, a.at.Column + int32(len(a.Text)) + 1}
}

// decimalCommaInList refuses [1,5, 2]. A list with no space after any comma is left alone.
func decimalCommaInList(n *Node) (at Position, hint, message string) {
	spaced := false
	for i := 1; i < len(n.Items); i++ {
		a, b := n.Items[i-1], n.Items[i]
		if !b.quoted && joinedByComma(a, b.Text, b.at) && message == "" {
			at, hint, message = decimalComma(a, b.Text)
		}
		spaced = spaced || !touches(a, b.at) && a.at.Line == b.at.Line
	}
	if !spaced {
		return at, "", ""
	}
	return at, hint + ", or put a space after every comma", message
}

func decimalComma(whole *Node, fraction string) (at Position, hint, message string) {
	return whole.at, fmt.Sprintf("write %s.%s", whole.Text, fraction), fmt.Sprintf("%s,%s looks like a decimal comma, but reads as two values", whole.Text, fraction)
}

// slipInFlowMapping refuses {width:3} and {width: 1,5}, each of which makes a key with no value.
func slipInFlowMapping(n *Node) (at Position, hint, message string) {
	for i, item := range n.Items {
		if item.Kind != Null || item.Text != "" {
			continue
		}
		if key, value, found := strings.Cut(item.Key, ":"); found {
			return item.keyAt, fmt.Sprintf("write `%s: %s`", key, value), fmt.Sprintf("%q needs a space after its colon", item.Key)
		}
		if i > 0 && joinedByComma(n.Items[i-1], item.Key, item.keyAt) {
			return decimalComma(n.Items[i-1], item.Key)
		}
	}
	return at, "", ""
}
