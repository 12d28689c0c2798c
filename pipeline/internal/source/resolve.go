package source

import (
	"errors"
	"strings"
	"unicode"
)

// maxComputed bounds what params can grow to by naming each other: the bytes of a text, and the
// values of a list or a mapping.
const maxComputed = 100_000

// resolve replaces a $param, an expression or a draw by its value. What is inside a list or a mapping
// is left for later.
func (s *Scope) resolve(n *Node, draws bool) (*Node, error) {
	switch {
	case n.faulty:
		return nil, ErrReported
	case n.settled:
		return n, nil
	case n.Kind == Scalar && strings.Contains(n.Text, "$"):
		return s.substitute(n)
	case draws && n.IsDraw():
		return drawers[n.Items[0].Key](s, n, n.Items[0])
	}
	return n, nil
}

// Settle resolves a value and everything in it.
func (s *Scope) Settle(n *Node) (*Node, error) {
	budget := maxComputed
	return s.settle(n, true, &budget)
}

func (s *Scope) settle(written *Node, draws bool, budget *int) (*Node, error) {
	// Free data may have a field called range or chance, so only a well-formed draw counts.
	n, err := s.resolve(written, draws && isWellFormedDraw(written))
	if err != nil {
		return nil, err
	}
	*budget--
	if *budget < 0 {
		return nil, Errorf(written.Where(), "this value holds more than %d others", maxComputed).WithHint("keep large tables in a file, and ship it with `copy`")
	}
	settled := *n
	settled.settled, settled.Items = true, make([]*Node, len(n.Items))
	var errs []error
	for i, item := range n.Items {
		settled.Items[i], err = s.settle(item, true, budget)
		if *budget < 0 {
			return nil, err
		}
		errs = append(errs, err)
	}
	return &settled, errors.Join(errs...)
}

// substitute reads a scalar that holds a $: one param, arithmetic, or text with params in it.
func (s *Scope) substitute(n *Node) (*Node, error) {
	text := strings.TrimSpace(n.Text)
	if name := s.paramName(text[1:]); text[0] == '$' && name != "" && len(name) == len(text)-1 {
		value, err := s.param(name, n)
		if err != nil {
			return nil, err
		}
		// A mistake in a single value is shown where it is used, since that is what gives it a meaning.
		used := *value
		used.Key = n.Key
		if value.Kind == Scalar {
			used.parent, used.index = n.parent, n.index
		}
		return &used, nil
	}
	sum, about := strings.CutPrefix(text, "~")
	value, err := s.evaluate(sum, n)
	if errors.Is(err, errNotArithmetic) {
		return s.interpolate(n)
	}
	result := n.computedNumber(value)
	if about {
		result.Text = "~" + result.Text
	}
	return result, err
}

func (s *Scope) interpolate(n *Node) (*Node, error) {
	var out strings.Builder
	for rest := n.Text; ; {
		before, after, found := strings.Cut(rest, "$")
		out.WriteString(before)
		if !found {
			result := n.computed(out.String())
			result.quoted = true
			return result, nil
		}
		name := s.paramName(after)
		if name == "" {
			out.WriteByte('$')
			rest = strings.TrimPrefix(after, "$")
			continue
		}
		value, err := s.param(name, n)
		if err != nil {
			return nil, err
		}
		if value.Kind != Scalar || out.Len() > maxComputed {
			return nil, Errorf(n.Where(), "the param %q cannot be part of this text or sum", name).WithHint("it must be one short value, and it is %.40s", value.describe())
		}
		out.WriteString(value.Text)
		rest = after[len(name):]
	}
}

// paramName is the name that text starts with. A hyphen may be part of it or a minus, so the longest
// name that is defined wins: $floors-1 subtracts unless there is a param called floors-1.
func (s *Scope) paramName(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
	if end < 0 {
		end = len(text)
	}
	whole := strings.TrimRight(text[:end], "-")
	if whole == "" || whole[0] == '-' || whole[0] >= '0' && whole[0] <= '9' {
		return ""
	}
	for name := whole; name != ""; name = name[:max(0, strings.LastIndexByte(name, '-'))] {
		if s.params[name] != nil {
			return name
		}
	}
	return whole
}
