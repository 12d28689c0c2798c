package source

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
)

var errNotArithmetic = errors.New("not arithmetic")

// evaluate works out numbers and $params joined by + - * /, parentheses and functions.
func (s *Scope) evaluate(text string, n *Node) (float64, error) {
	e := expression{scope: s, node: n, rest: text}
	value := e.sum()
	if e.next() != 0 {
		e.fail(errNotArithmetic)
	}
	if e.err == nil && !exact.Finite(value) {
		return 0, Errorf(n.Where(), "%s is not a finite number", text).WithHint("look for a division by zero, or the root of a negative number")
	}
	return value, e.err
}

// expression is a recursive-descent parser that computes as it reads. The first error ends it.
type expression struct {
	scope *Scope
	node  *Node
	rest  string
	depth int
	err   error
}

func (e *expression) fail(err error) float64 {
	if e.err == nil {
		e.err = err
	}
	e.rest = ""
	return 0
}

// next is the coming character, or 0 at the end.
func (e *expression) next() byte {
	if e.rest = strings.TrimSpace(e.rest); e.rest == "" {
		return 0
	}
	return e.rest[0]
}

func (e *expression) take(symbol byte) bool {
	if e.next() != symbol {
		return false
	}
	e.rest = e.rest[1:]
	return true
}

func (e *expression) sum() float64 {
	for value := e.product(); ; {
		switch {
		case e.take('+'):
			value += e.product()
		case e.take('-'):
			value -= e.product()
		default:
			return value
		}
	}
}

func (e *expression) product() float64 {
	for value := e.factor(); ; {
		switch {
		case e.take('*'):
			value = float64(value * e.factor())
		case e.take('/'):
			value /= e.factor()
		default:
			return value
		}
	}
}

var leadingNumber = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)

func (e *expression) factor() float64 {
	e.depth++
	defer func() { e.depth-- }()
	switch {
	case e.depth > maxDepth:
		return e.fail(Errorf(e.node.Where(), "this expression is nested more than %d deep", maxDepth).WithHint("split it into params"))
	case e.take('-'):
		return -e.factor()
	case e.take('+'):
		return e.factor()
	case e.take('$'):
		return e.param()
	case e.take('('):
		if value := e.sum(); e.take(')') {
			return value
		}
		return e.fail(errNotArithmetic)
	}
	if name := leadingCall.FindString(e.rest); name != "" {
		return e.call(name)
	}
	digits := leadingNumber.FindString(e.rest)
	if digits == "" {
		return e.fail(errNotArithmetic)
	}
	e.rest = e.rest[len(digits):]
	// An overflow gives an infinity, which evaluate refuses.
	value, _ := strconv.ParseFloat(digits, 64)
	return value
}

func (e *expression) param() float64 {
	name := e.scope.paramName(e.rest)
	if name == "" {
		return e.fail(errNotArithmetic)
	}
	e.rest = e.rest[len(name):]
	value, err := e.scope.param(name, e.node)
	if err != nil {
		return e.fail(err)
	}
	if truth, is := map[string]float64{"true": 1, "false": 0}[value.Text]; is && !value.quoted {
		return truth
	}
	number, err := value.number()
	if err != nil {
		return e.fail(errNotArithmetic)
	}
	return number
}

var (
	commaNumber = regexp.MustCompile(`^[-+]?\d[\d.]*,\d+$`)
	withUnit    = regexp.MustCompile(`^[-+]?[\d.]+\s*[\pL°%"']+$`)
	notFinite   = regexp.MustCompile(`(?i)^[-+]?\.?(inf|infinity|nan)$`)
)

// number reads a resolved scalar. It may be quoted, and may be arithmetic such as 1/3.
func (n *Node) number() (float64, error) {
	if n.Kind != Scalar {
		return 0, n.mismatch("a number")
	}
	if value, err := strconv.ParseFloat(n.Text, 64); err == nil && exact.Finite(value) {
		return value + 0, nil // Adding zero turns -0 into 0.
	}
	text := strings.TrimSpace(n.Text)
	value, err := new(Scope).evaluate(text, n)
	if !errors.Is(err, errNotArithmetic) {
		return value, err
	}
	d := n.mismatch("a number")
	switch {
	case commaNumber.MatchString(text):
		return 0, d.WithHint("write decimals with a point, and no separator between thousands")
	case notFinite.MatchString(text):
		return 0, Errorf(n.Where(), "%s must be a finite number, not %s", n.label(), text).WithHint("write an ordinary number")
	case withUnit.MatchString(text):
		return 0, d.WithHint("leave out the unit: sizes are in metres, angles in degrees and times in seconds")
	}
	return 0, d.WithHint("write a number, or arithmetic with + - * / ( ), $params and %s", strings.Join(slices.Sorted(maps.Keys(functions)), ", "))
}
