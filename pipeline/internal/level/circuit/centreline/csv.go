package centreline

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// What a column can hold.
const (
	east      = "x"
	north     = "y"
	height    = "z"
	longitude = "longitude"
	latitude  = "latitude"
	toRight   = "right width"
	toLeft    = "left width"
	width     = "width"
)

// headings recognises a column by a word of its heading. The first match counts.
var headings = []struct {
	column string
	words  []string
}{
	{toRight, []string{"right", "wr"}},
	{toLeft, []string{"left", "wl"}},
	{width, []string{"width", "w"}},
	{longitude, []string{"longitude", "lon", "lng", "long"}},
	{latitude, []string{"latitude", "lat"}},
	{east, []string{"x", "east", "easting"}},
	{north, []string{"y", "north", "northing"}},
	{height, []string{"z", "height", "elevation", "ele", "altitude", "alt"}},
}

// plainColumns are the columns of a file with no header, by how many it has.
var plainColumns = map[int][]string{2: {east, north}, 3: {east, north, width}, 4: {east, north, toRight, toLeft}}

const columnsHint = "a row is x (east), y (north), right width and left width, in metres; a header may name them in any order"

// The narrowest and the widest deck that a file may give, in metres.
const narrowest, widest = 2, 100

func readCSV(text string) ([]Point, error) {
	t, err := readTable(text)
	if err != nil {
		return nil, err
	}
	columns, err := t.columns()
	if err != nil {
		return nil, err
	}
	points := make([]Point, len(t.rows))
	for i, r := range t.rows {
		if points[i], err = t.point(r, columns); err != nil {
			return nil, err
		}
	}
	if slices.Contains(columns, longitude) {
		return points, project(points)
	}
	// A national grid puts a track hundreds of kilometres from the origin.
	if first := points[0].At; max(math.Abs(first.X), math.Abs(first.Z)) > layout.MaxExtent {
		for i := range points {
			points[i].At = points[i].At.Sub(first.Plan().Up(0))
		}
	}
	return points, nil
}

var word = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

func columnOf(heading string) string {
	words := word.FindAllString(heading, -1)
	for _, known := range headings {
		if slices.ContainsFunc(words, func(w string) bool { return slices.Contains(known.words, strings.ToLower(w)) }) {
			return known.column
		}
	}
	return ""
}

// columns says what each column holds: by the lowest header that names a position, or else by their count.
func (t table) columns() ([]string, error) {
	for _, header := range slices.Backward(t.heading) {
		columns := make([]string, len(header.cells))
		for i, cell := range header.cells {
			columns[i] = columnOf(cell)
		}
		has := func(column string) bool { return slices.Contains(columns, column) }
		if has(east) && has(north) {
			for i, column := range columns {
				if column == longitude || column == latitude {
					columns[i] = ""
				}
			}
		} else if !has(longitude) || !has(latitude) {
			continue
		}
		// Widths with headings in another language are still the third and the fourth column.
		if slices.Equal(columns, []string{east, north, "", ""}) {
			return plainColumns[4], nil
		}
		return columns, checkHeader(header.line, columns)
	}
	first := t.rows[0]
	if columns, ok := plainColumns[len(first.cells)]; ok {
		return columns, nil
	}
	return nil, source.Fault("it has %d columns, and no header that names x and y", len(first.cells)).OnLine(first.line).
		WithHint(columnsHint)
}

func checkHeader(line int, columns []string) error {
	for i, column := range columns {
		if column != "" && slices.Index(columns, column) < i {
			return source.Fault("two columns are headed as the %s", column).OnLine(line).WithHint(columnsHint)
		}
	}
	if slices.Contains(columns, toLeft) != slices.Contains(columns, toRight) {
		return source.Fault("the header names a width for only one side").OnLine(line).WithHint(columnsHint)
	}
	return nil
}

func (t table) point(r row, columns []string) (Point, error) {
	if len(r.cells) > len(columns) {
		return Point{}, source.Fault("it has %d values where %d are expected", len(r.cells), len(columns)).OnLine(r.line).
			WithHint("numbers with decimal commas need semicolons between them")
	}
	values := map[string]float64{}
	for i, column := range columns {
		if column == "" {
			continue
		}
		if i >= len(r.cells) || r.cells[i] == "" {
			return Point{}, source.Fault("the %s is missing", column).OnLine(r.line).WithHint(columnsHint)
		}
		var ok bool
		if values[column], ok = t.number(r.cells[i]); !ok {
			return Point{}, source.Fault("the %s is %.40q, which is not a number", column, r.cells[i]).OnLine(r.line).WithHint(columnsHint)
		}
	}
	p := Point{At: geom.Vec3{X: values[east] + values[longitude], Y: values[height], Z: values[latitude] - values[north]}, Left: values[toLeft], Right: values[toRight]}
	if !slices.Contains(columns, toLeft) {
		if !slices.Contains(columns, width) {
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
