package centreline

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// object is any GeoJSON object.
type object struct {
	Type                 string
	Features, Geometries []object
	Geometry             *object
	Coordinates          json.RawMessage
}

const geoJSONHint = "the track is a LineString or a Polygon of [longitude, latitude] pairs, alone or in a Feature"

// maxLines keeps joining them quick.
const maxLines = 2000

func readGeoJSON(text string) (Line, error) {
	var root object
	if err := json.Unmarshal([]byte(text), &root); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return Line{}, source.Fault("it is not valid JSON: %v", syntax).OnLine(1 + strings.Count(text[:syntax.Offset], "\n")).
				WithHint("the file may be cut short; export it again")
		}
		return Line{}, source.Fault("it is JSON, but not GeoJSON").WithHint(geoJSONHint)
	}
	lines, err := root.lines()
	if err != nil {
		return Line{}, err
	}
	if len(lines) == 0 {
		return Line{}, source.Fault("it holds no line").WithHint(geoJSONHint)
	}
	if len(lines) > maxLines {
		return Line{}, source.Fault("it holds %d lines, and the limit is %d", len(lines), maxLines).WithHint("export the track alone")
	}
	lines = joined(lines)
	longest := slices.MaxFunc(lines, func(a, b []Point) int { return cmp.Compare(planLength(a), planLength(b)) })
	return Line{Points: longest, Unused: len(lines) - 1}, project(longest)
}

// lines lists every line in an object, in degrees. A polygon gives its outline, and points are passed over.
func (o *object) lines() (lines [][]Point, err error) {
	var many [][][]*float64
	switch o.Type {
	case "LineString":
		many = make([][][]*float64, 1)
		err = json.Unmarshal(o.Coordinates, &many[0])
	case "MultiLineString":
		err = json.Unmarshal(o.Coordinates, &many)
	case "Polygon":
		err = json.Unmarshal(o.Coordinates, &many)
		many = many[:min(1, len(many))]
	case "MultiPolygon":
		var polygons [][][][]*float64
		err = json.Unmarshal(o.Coordinates, &polygons)
		for _, rings := range polygons {
			many = append(many, rings[:min(1, len(rings))]...)
		}
	}
	for _, positions := range many {
		line, ok := pointsOf(positions)
		if !ok {
			err = errors.ErrUnsupported
		} else if len(line) > 0 {
			lines = append(lines, line)
		}
	}
	if err != nil {
		return nil, source.Fault("the coordinates of a %s are not lists of numbers", o.Type).WithHint(geoJSONHint)
	}
	children := slices.Concat(o.Features, o.Geometries)
	if o.Geometry != nil {
		children = append(children, *o.Geometry)
	}
	for _, child := range children {
		more, err := child.lines()
		if err != nil {
			return nil, err
		}
		lines = append(lines, more...)
	}
	return lines, nil
}

// pointsOf keeps heights only when every position has one.
func pointsOf(positions [][]*float64) (line []Point, ok bool) {
	level := slices.ContainsFunc(positions, func(p []*float64) bool { return len(p) < 3 || p[2] == nil })
	for _, p := range positions {
		if len(p) < 2 || p[0] == nil || p[1] == nil {
			return nil, false
		}
		at := geom.Vec3{X: *p[0], Z: *p[1]}
		if !level {
			at.Y = *p[2]
		}
		line = append(line, Point{At: at})
	}
	return line, true
}

// joined links lines that meet end to end, as the ways of a map do. Each keeps the direction of its first piece.
func joined(lines [][]Point) (whole [][]Point) {
	meet := func(a, b Point) bool { return a.At.Plan() == b.At.Plan() }
	for len(lines) > 0 {
		line := lines[0]
		lines = lines[1:]
		for i := 0; i < len(lines) && !meet(line[0], line[len(line)-1]); i++ {
			next := lines[i]
			if meet(next[len(next)-1], line[len(line)-1]) || meet(next[0], line[0]) {
				slices.Reverse(next)
			}
			switch {
			case meet(line[len(line)-1], next[0]):
				line = append(line, next[1:]...)
			case meet(next[len(next)-1], line[0]):
				line = append(next, line[1:]...)
			default:
				continue
			}
			lines, i = slices.Delete(lines, i, i+1), -1
		}
		whole = append(whole, line)
	}
	return whole
}

func planLength(line []Point) (degrees float64) {
	for i, p := range line[1:] {
		degrees += p.At.Plan().Distance(line[i].At.Plan())
	}
	return degrees
}
