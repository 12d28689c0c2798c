package source

import (
	"encoding/hex"
	"fmt"
	"math"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/kiln/kiln/internal/exact"
)

// Color is red, green, blue and alpha in sRGB. It is written as "#rgb", "#rrggbb", "#rrggbbaa" or a CSS name.
type Color [4]uint8

// ParseColor reads the forms that start with #.
func ParseColor(text string) (Color, bool) {
	digits, found := strings.CutPrefix(strings.TrimSpace(text), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if !found || err != nil || len(channels) != 4 {
		return Color{}, false
	}
	return Color(channels), true
}

// Hex is #rrggbb.
func (c Color) Hex() string { return fmt.Sprintf("#%02x%02x%02x", c[0], c[1], c[2]) }

func (c *Color) decode(written *Node, s *Scope, _ *rules) error {
	n, err := s.resolve(written, true)
	if err != nil {
		return err
	}
	parsed, ok := ParseColor(n.Text)
	if named, isName := colornames.Map[strings.ToLower(n.Text)]; isName {
		parsed, ok = Color{named.R, named.G, named.B, named.A}, true
	}
	*c = parsed
	if !ok {
		return n.mismatch("a colour").WithHint(`write it in quotes, as "#aa3311"`)
	}
	return nil
}

// About is a length that is exact, or, written as ~2.5, is stretched so that a whole number fit.
type About struct {
	Value float64
	About bool
}

func (a *About) decode(written *Node, s *Scope, r *rules) error {
	n, err := s.resolve(written, true)
	if err != nil {
		return err
	}
	if text, about := strings.CutPrefix(strings.TrimSpace(n.Text), "~"); about && n.Kind == Scalar {
		n, a.About = n.computed(text), true
	}
	a.Value, err = r.measure(n)
	return err
}

// Fit says how many go into a length, and how long each is. About ones fill it, and number at least one.
func (a About) Fit(length float64) (count int, each float64) {
	if !a.About {
		return int(exact.Clamp(math.Floor(length/a.Value+1e-9), 0, math.MaxInt32)), a.Value
	}
	whole := exact.Clamp(math.Round(length/a.Value), 1, math.MaxInt32)
	return int(whole), length / whole
}

// Path is a file's name, relative to the file that it was written in.
type Path struct {
	Text  string
	Where Where
}

func (p *Path) decode(n *Node, s *Scope, _ *rules) error {
	p.Where = n.Where()
	if err := Decode(n, s, &p.Text); err != nil || p.Text != "" {
		return err
	}
	return Errorf(p.Where, "%s is empty", n.label()).WithHint("write the path of a file, relative to this one")
}

// Point is [x, y, z], or [x, z] for a point that stands on whatever is below it.
type Point struct {
	At       [3]float64
	Grounded bool
}

func (p *Point) decode(written *Node, s *Scope, r *rules) error {
	n, err := s.resolve(written, true)
	switch {
	case err != nil:
		return err
	case n.Kind == List && len(n.Items) == 3:
		return decodeInto(n, s, &p.At, r)
	case n.Kind == List && len(n.Items) == 2:
		var plan [2]float64
		err = decodeInto(n, s, &plan, r)
		*p = Point{[3]float64{plan[0], 0, plan[1]}, true}
		return err
	}
	return n.mismatch("[x, z] or [x, y, z]")
}
