package source

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
)

// function is what a sum may call.
type function struct {
	// example shows how many values it takes. One that ends with … takes any more.
	example string
	call    func(values []float64) float64
}

func ofOne(name string, f func(float64) float64) function {
	return function{name + "(x)", func(values []float64) float64 { return f(values[0]) }}
}

// wholeSlack keeps floor(0.3 / 0.1) at 3, where binary fractions would make it 2.
const wholeSlack = 1e-9

// functions take and give angles in degrees, as every field does.
var functions = map[string]function{
	"min":   {"min(a, b, …)", slices.Min[[]float64]},
	"max":   {"max(a, b, …)", slices.Max[[]float64]},
	"atan2": {"atan2(y, x)", func(v []float64) float64 { return exact.Degrees(exact.Atan2(v[0], v[1])) }},
	"floor": ofOne("floor", func(x float64) float64 { return math.Floor(x + wholeSlack) }),
	"ceil":  ofOne("ceil", func(x float64) float64 { return math.Ceil(x-wholeSlack) + 0 }),
	"sqrt":  ofOne("sqrt", math.Sqrt),
	"abs":   ofOne("abs", math.Abs),
	"sin":   ofOne("sin", func(x float64) float64 { sin, _ := exact.SinCosDegrees(x); return sin }),
	"cos":   ofOne("cos", func(x float64) float64 { _, cos := exact.SinCosDegrees(x); return cos }),
}

var leadingCall = regexp.MustCompile(`^[a-z][a-z0-9]*\(`)

// call reads a function's name with its opening bracket, and then its values.
func (e *expression) call(opening string) float64 {
	f, known := functions[strings.TrimSuffix(opening, "(")]
	if !known {
		return e.fail(errNotArithmetic)
	}
	e.rest = e.rest[len(opening):]
	values := []float64{e.sum()}
	for e.take(',') {
		values = append(values, e.sum())
	}
	if !e.take(')') {
		return e.fail(errNotArithmetic)
	}
	wanted, open := 1+strings.Count(f.example, ","), strings.HasSuffix(f.example, "…)")
	if len(values) != wanted && (!open || len(values) < wanted-1) {
		return e.fail(Errorf(e.node.Where(), "%s) is given the wrong number of values", opening).WithHint("write %s", f.example))
	}
	// An infinity inside min or atan2 would otherwise pass unseen.
	if slices.ContainsFunc(values, func(v float64) bool { return !exact.Finite(v) }) {
		return math.NaN()
	}
	return f.call(values)
}

var callOfSeveral = regexp.MustCompile(`\b(min|max|atan2)\(`)

// splitCall refuses [min($a, 2), 3], where YAML takes the function's comma for its own.
func splitCall(n *Node) (at Position, hint, message string) {
	for _, item := range n.Items {
		open := strings.Count(item.Text, "(") > strings.Count(item.Text, ")")
		if item.Kind == Scalar && !item.quoted && open && callOfSeveral.MatchString(item.Text) {
			return item.at, `put the whole sum in quotes, as in "min($width, 2)"`, "inside [ ] or { }, a comma ends the value, so " + item.Text + " is cut short"
		}
	}
	return at, "", ""
}
