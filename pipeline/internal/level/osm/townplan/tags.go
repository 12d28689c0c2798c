package townplan

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
	"github.com/kiln/kiln/pipeline/internal/source"
	"golang.org/x/image/colornames"
)

// tagged reads the tags of one element. A value that makes no sense is noted, and counts as absent.
type tagged struct {
	name string
	extract.Tags
	faults Faults
}

func (s *planner) tagged(name string, tags extract.Tags) tagged { return tagged{name, tags, s.Faults} }

func (t tagged) ignore(key string) {
	t.faults.Add("values of `"+key+"` that make no sense, which were ignored", t.name)
}

// is reports whether a tag is present and not denied.
func (t tagged) is(key string) bool { return t.Tags[key] != "" && t.Tags[key] != "no" }

// first is a tag's value, or the first of several, in lower case.
func (t tagged) first(key string) string {
	value, _, _ := strings.Cut(t.Tags[key], ";")
	return strings.ToLower(strings.TrimSpace(value))
}

// The units that may follow a number, in metres, metres a second and degrees.
var (
	plain   = map[string]float64{"": 1}
	lengths = map[string]float64{"": 1, "m": 1, "meter": 1, "meters": 1, "metre": 1, "metres": 1, "cm": 0.01, "ft": foot, "feet": foot, "'": foot}
	speeds  = map[string]float64{"": 1 / 3.6, "km/h": 1 / 3.6, "kmh": 1 / 3.6, "kph": 1 / 3.6, "mph": 0.44704, "knots": 0.51444}
	angles  = map[string]float64{"": 1, "°": 1}
)

const foot = 0.3048

// measure matches a number, its unit, and any inches. A comma before one or two digits is a decimal mark.
var measure = regexp.MustCompile(`^(-?\d*\.?\d+|\d+,\d\d?)\s*([a-z/'°]*)(?:\s*(\d+)")?$`)

// number reads a measure that must lie in a range.
func (t tagged) number(key string, units map[string]float64, least, most float64) (float64, bool) {
	text := t.first(key)
	if text == "" {
		return 0, false
	}
	if match := measure.FindStringSubmatch(text); match != nil {
		value, _ := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64)
		inches, _ := strconv.ParseFloat(match[3], 64)
		unit, known := units[match[2]]
		value = float64((value + inches/12) * unit)
		if known && value >= least && value <= most && (inches == 0 || unit == foot) {
			return value, true
		}
	}
	t.ignore(key)
	return 0, false
}

// color reads a CSS name or a hex colour, under either spelling of its key.
func (t tagged) color(prefix string) *source.Color {
	for _, key := range []string{prefix + "colour", prefix + "color"} {
		text := strings.NewReplacer(" ", "", "_", "", "-", "", "#", "").Replace(t.first(key))
		if text == "" {
			continue
		}
		if named, known := colornames.Map[text]; known {
			return &source.Color{named.R, named.G, named.B, 255}
		}
		if c, ok := source.ParseColor("#" + text); ok {
			c[3] = 255
			return &c
		}
		t.ignore(key)
	}
	return nil
}

var compass = strings.Fields("n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw")

// bearing reads degrees clockwise from north, or a point of the compass.
func (t tagged) bearing(key string) (float64, bool) {
	for i, point := range compass {
		if point == t.first(key) {
			return float64(float64(i) * 22.5), true
		}
	}
	return t.number(key, angles, 0, 360)
}
