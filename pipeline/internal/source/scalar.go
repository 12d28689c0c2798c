package source

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// maxMagnitude keeps the products of a few numbers finite, and any one number safe to make an integer.
const maxMagnitude = 1e9

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// IsTruth reports whether a text reads as true or false.
func IsTruth(text string) bool {
	_, known := truths[strings.ToLower(text)]
	return known
}

func decodeScalar(n *Node, v reflect.Value, r *rules) error {
	switch {
	case v.Kind() == reflect.String:
		if n.Kind != Scalar {
			return n.mismatch("text")
		}
		if r.enum != nil && !slices.Contains(r.enum, n.Text) {
			return Unknown(n.Where(), n.label(), n.Text, r.enum)
		}
		v.SetString(n.Text)
	case v.Kind() == reflect.Bool:
		truth, ok := truths[strings.ToLower(strings.TrimSpace(n.Text))]
		if !ok {
			return n.mismatch("true or false")
		}
		v.SetBool(truth)
	case v.CanFloat():
		value, err := r.measure(n)
		v.SetFloat(value)
		return err
	default:
		return decodeInteger(n, v, r)
	}
	return nil
}

func decodeInteger(n *Node, v reflect.Value, r *rules) error {
	// A long seed would lose digits as a float.
	whole, err := strconv.ParseInt(n.Text, 10, 64)
	if err != nil {
		value, err := r.measure(n)
		if err != nil {
			return err
		}
		if math.Abs(value-math.Round(value)) > 1e-9 {
			return n.mismatch("a whole number")
		}
		whole = int64(math.Round(value))
	}
	if err := r.check(n, float64(whole)); err != nil {
		return err
	}
	switch {
	case v.CanInt() && !v.OverflowInt(whole):
		v.SetInt(whole)
	case v.CanUint() && whole >= 0 && !v.OverflowUint(uint64(whole)):
		v.SetUint(uint64(whole))
	default:
		return Errorf(n.Where(), "%s is out of range for %s", n.Text, n.label()).WithHint("write a smaller number that is not negative")
	}
	return nil
}

// measure reads a number and holds it to the rules.
func (r *rules) measure(n *Node) (float64, error) {
	digits, scale := n, 1.0
	if text, found := strings.CutSuffix(strings.TrimSpace(n.Text), "%"); found && r.percent {
		digits, scale = n.computed(text), 100
	}
	value, err := digits.number()
	if err != nil {
		return 0, err
	}
	value /= scale
	if err = r.check(n, value); err == nil && math.Abs(value) > maxMagnitude {
		err = Errorf(n.Where(), "%s is too large for %s", n.Text, n.label()).WithHint("sizes are in metres, angles in degrees and times in seconds")
	}
	return value, err
}

func (r *rules) check(n *Node, value float64) error {
	refuse := func(relation string, limit float64) error {
		bound := strconv.FormatFloat(limit, 'f', -1, 64)
		d := Errorf(n.Where(), "%s must be %s %s, not %s", n.label(), relation, bound, n.Text)
		if r.percent && value > 1 && !strings.Contains(n.Text, "%") {
			return d.WithHint("write a fraction, or a percentage such as %s%%", n.Text)
		}
		return d.WithHint("write a number %s %s; sizes are in metres, angles in degrees and times in seconds", strings.Replace(relation, "at ", "of at ", 1), bound)
	}
	switch {
	case r.positive && value <= 0:
		return refuse("above", 0)
	case r.min != nil && value < *r.min:
		return refuse("at least", *r.min)
	case r.max != nil && value > *r.max:
		return refuse("at most", *r.max)
	}
	return nil
}
