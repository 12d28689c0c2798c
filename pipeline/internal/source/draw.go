package source

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
)

// drawers turn {pick: …} and its kin into a value. Each gets the whole mapping and its one entry.
var drawers map[string]func(s *Scope, n, argument *Node) (*Node, error)

// The table is filled here because its functions decode, and so refer back to it.
func init() {
	drawers = map[string]func(*Scope, *Node, *Node) (*Node, error){"pick": drawPick, "range": drawRange, "int": drawInt, "chance": drawChance}
}

// IsDrawName reports whether a key is pick or one of its kin.
func IsDrawName(key string) bool { return drawers[key] != nil }

// IsDraw reports whether a node has the shape of a draw.
func (n *Node) IsDraw() bool {
	return n.Kind == Mapping && len(n.Items) == 1 && IsDrawName(n.Items[0].Key)
}

func isWellFormedDraw(n *Node) bool {
	if !n.IsDraw() {
		return false
	}
	switch argument := n.Items[0]; argument.Key {
	case "pick":
		return argument.Kind != Scalar || strings.HasPrefix(argument.Text, "$")
	case "chance":
		p, err := argument.number()
		return argument.Kind == Scalar && (err == nil && p >= 0 && p <= 1 || strings.Contains(argument.Text, "$"))
	default:
		return argument.Kind == List
	}
}

func drawChance(s *Scope, n, argument *Node) (*Node, error) {
	var p float64
	err := decodeInto(argument, s, &p, &rules{min: new(0.0), max: new(1.0), percent: true})
	return n.computed(strconv.FormatBool(s.Chance(n.Where(), p))), err
}

func drawRange(s *Scope, n, argument *Node) (*Node, error) {
	ends, err := readEnds[float64](s, argument)
	if err != nil {
		return nil, err
	}
	drawn := exact.Round(s.draw(n.Where()).Range(ends[0], ends[1]), 6)
	return n.computedNumber(exact.Clamp(drawn, ends[0], ends[1])), nil
}

func drawInt(s *Scope, n, argument *Node) (*Node, error) {
	ends, err := readEnds[int32](s, argument)
	if err != nil {
		return nil, err
	}
	return n.computed(strconv.Itoa(s.draw(n.Where()).Int(int(ends[0]), int(ends[1])))), nil
}

func readEnds[T int32 | float64](s *Scope, argument *Node) (ends [2]T, err error) {
	if err = Decode(argument, s, &ends); err == nil && ends[0] > ends[1] {
		err = Errorf(argument.Where(), "%s runs backwards, from %v to %v", argument.Key, ends[0], ends[1]).WithHint("write the lower end first")
	}
	return ends, err
}

func drawPick(s *Scope, n, argument *Node) (*Node, error) {
	options, err := s.options(argument)
	if err != nil {
		return nil, err
	}
	weigh := func(i int) (string, float64) { return options[i].name, options[i].weight }
	chosen := *options[s.draw(n.Where()).Pick(len(options), weigh)].value
	chosen.Key = n.Key
	return &chosen, nil
}

type option struct {
	name   string
	weight float64
	value  *Node
}

// options reads a list of equally likely values, or a mapping of names to weights.
func (s *Scope) options(written *Node) ([]option, error) {
	n, err := s.resolve(written, false)
	if err != nil {
		return nil, err
	}
	if n.Kind != List && n.Kind != Mapping {
		return nil, n.mismatch("a list, or names with weights").WithHint("write [a, b] or {a: 3, b: 1}")
	}
	var options []option
	places, total := map[string]int{}, 0.0
	for _, item := range n.Items {
		o := option{weight: 1, value: item}
		if n.Kind == Mapping {
			o.value = item.computed(item.Key)
			o.value.settled = false
			if err := decodeInto(item, s, &o.weight, &rules{min: new(0.0), percent: true}); err != nil {
				return nil, err
			}
		}
		if o.value, err = s.Settle(o.value); err != nil {
			return nil, err
		}
		o.name = o.value.Text
		if o.value.Kind != Scalar {
			o.name = string(o.value.json())
		}
		if place, repeated := places[o.name]; repeated {
			options[place].weight += o.weight
		} else {
			places[o.name] = len(options)
			options = append(options, o)
		}
		total += o.weight
	}
	if total == 0 {
		return nil, Errorf(n.Where(), "there is nothing to pick from").WithHint("give at least one choice a weight above zero")
	}
	return options, nil
}

// Choice is weighted names, left for the generator to draw from as often as it needs.
// It is written as one name, a list, a mapping of weights, or a pick.
type Choice map[string]float64

func (c *Choice) decode(written *Node, s *Scope, _ *rules) error {
	n, err := s.resolve(written, false)
	if err != nil {
		return err
	}
	if n.Kind == Scalar {
		*c = Choice{n.Text: 1}
		return nil
	}
	if len(n.Items) == 1 && n.Get("pick") != nil {
		n = n.Items[0]
	}
	options, err := s.options(n)
	*c = Choice{}
	for _, o := range options {
		if o.value.Kind != Scalar {
			return o.value.mismatch("a name")
		}
		(*c)[o.name] = o.weight
	}
	return err
}

// Names lists the choices, sorted.
func (c Choice) Names() []string { return slices.Sorted(maps.Keys(c)) }

// Pick draws one name, or gives "" when there is none.
func (c Choice) Pick(key exact.Key) string {
	names := c.Names()
	if i := key.Pick(len(names), func(i int) (string, float64) { return names[i], c[names[i]] }); i >= 0 {
		return names[i]
	}
	return ""
}

func drawNames() []string { return slices.Sorted(maps.Keys(drawers)) }
