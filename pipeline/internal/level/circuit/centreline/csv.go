package centreline

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The narrowest and the widest deck that a file may give, in metres.
const narrowest, widest = 2, 100

func readCSV(text string) (line Line, err error) {
	t, err := readTable(text)
	if err != nil {
		return line, err
	}
	columns, err := t.columns()
	if err != nil {
		return line, err
	}
	points := make([]Point, len(t.rows))
	bounds := geom.NoBounds()
	for i, r := range t.rows {
		if points[i], err = t.point(r, columns); err != nil {
			return line, err
		}
		bounds = bounds.With(points[i].At)
	}
	line = Line{Points: points, Ignored: t.ignored(columns)}
	if columns.has(longitude) {
		return line, project(points)
	}
	// Game engines write x, y, z with y up. Read as a map, such a track would stand on its side.
	size := bounds.Max.Sub(bounds.Min)
	if i := columns.find(height); i >= 0 && meaningOf(columns[i].heading) == zed && size.Y > max(size.Z, size.X/8) {
		return line, source.Fault("z is read as the height, but it spans %.0f m where y spans %.0f m", size.Y, size.Z).
			WithHint("if y is up, head the columns x, height and z (south); if z is up, head it height")
	}
	// A national grid puts a track hundreds of kilometres from the origin.
	if first := points[0].At; max(math.Abs(first.X), math.Abs(first.Z)) > layout.MaxExtent {
		for i := range points {
			points[i].At = points[i].At.Sub(first.Plan().Up(0))
		}
	}
	return line, nil
}

// ignored lists the headings of the columns of numbers that Kiln does not understand.
func (t table) ignored(columns columns) (headings []string) {
	for i, cell := range t.rows[0].cells {
		if heading := columns[i].heading; heading != "" && meaningOf(heading) == "" && looksNumeric.MatchString(cell) {
			headings = append(headings, heading)
		}
	}
	return headings
}

func (t table) point(r row, columns columns) (Point, error) {
	if len(r.cells) > len(columns) {
		return Point{}, source.Fault("it has %d values where %d are expected", len(r.cells), len(columns)).OnLine(r.line).
			WithHint("numbers with decimal commas need semicolons between them")
	}
	values := map[string]float64{}
	for i, column := range columns {
		if column.holds == "" {
			continue
		}
		if i >= len(r.cells) || r.cells[i] == "" {
			return Point{}, source.Fault("the %s is missing", column.holds).OnLine(r.line).WithHint(columnsHint)
		}
		value, ok := t.number(r.cells[i])
		values[column.holds] = float64(value * column.scale)
		if !ok || !exact.Finite(values[column.holds]) {
			return Point{}, source.Fault("the %s is %.40q, which is not a number", column.holds, r.cells[i]).OnLine(r.line).WithHint(columnsHint)
		}
	}
	at := geom.Vec3{X: values[east] + values[longitude], Y: values[height], Z: values[latitude] + values[south] - values[north]}
	p := Point{At: at, Left: values[toLeft], Right: values[toRight]}
	if !columns.has(toLeft) {
		if !columns.has(width) {
			return p, nil
		}
		p.Left, p.Right = values[width]/2, values[width]/2
	}
	if whole := p.Left + p.Right; min(p.Left, p.Right) < 0 || whole < narrowest || whole > widest {
		return Point{}, source.Fault("the widths are %g m to the right and %g m to the left, but a deck is from %d m to %d m wide", p.Right, p.Left, narrowest, widest).OnLine(r.line).
			WithHint(columnsHint)
	}
	return p, nil
}
