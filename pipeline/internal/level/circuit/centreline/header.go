package centreline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// What a column can hold. A z is a height beside a y, and otherwise runs south, as in a level.
const (
	east      = "x"
	north     = "y"
	zed       = "z"
	south     = "south"
	height    = "height"
	longitude = "longitude"
	latitude  = "latitude"
	toRight   = "right width"
	toLeft    = "left width"
	width     = "width"
)

// headings recognises a column by a word of its heading. The first match counts.
var headings = []struct{ holds, words string }{
	{toRight, "right wr rechts droite derecha destra direita"},
	{toLeft, "left wl links gauche izquierda sinistra esquerda"},
	{width, "width w breite breedte largeur ancho anchura larghezza largura"},
	{longitude, "longitude lon lng long"},
	{latitude, "latitude lat"},
	{height, "height elevation elev ele altitude alt höhe hoehe hoogte hauteur altura altezza quota"},
	{south, "south"},
	{east, "x east easting"},
	{north, "y north northing"},
	{zed, "z"},
}

// units are in metres. Those of zero are known to be no length.
var units = []struct {
	metres float64
	words  string
}{
	{0.3048, "ft feet foot"}, {0.9144, "yd yds yard yards"}, {0.0254, "inch inches"}, {1609.344, "mi mile miles"},
	{1000, "km kilometre kilometres kilometer kilometers"},
	{0.01, "cm centimetre centimetres centimeter centimeters"},
	{0.001, "mm millimetre millimetres millimeter millimeters"},
	{1, "m metre metres meter meters mètres metros metri"},
	{0, "px pixel pixels deg degree degrees rad radians"},
}

// plainColumns are the columns of a file with no header, by how many it has.
var plainColumns = map[int][]string{2: {east, north}, 3: {east, north, width}, 4: {east, north, toRight, toLeft}}

const columnsHint = "head the columns x (east) and y (north) or z (south), with any of height, width, or right and left; " +
	"with no header, a row is x, y, right width and left width, in metres"

// A column holds nothing if its heading is unknown. Its numbers are multiplied by scale.
type column struct {
	heading, holds string
	scale          float64
}

type columns []column

func (c columns) find(holds string) int {
	return slices.IndexFunc(c, func(one column) bool { return one.holds == holds })
}

func (c columns) has(holds string) bool { return c.find(holds) >= 0 }

func (c columns) rename(from, to string) {
	for i := range c {
		if c[i].holds == from {
			c[i].holds = to
		}
	}
}

var (
	word      = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
	bracketed = regexp.MustCompile(`[(\[{][^)\]}]+`)
	// A last word "in" is inches. Any other is English.
	endsInInches = regexp.MustCompile(`(?i)[\W_]in\W*$`)
	unitsLine    = regexp.MustCompile(`(?i)\bunits?\s*[:=]\s*\pL+`)
	statedUnit   = regexp.MustCompile(`(?i)\b(units?|in)\W+\pL+`)
)

func hasWord(text, wanted string) bool {
	return slices.ContainsFunc(word.FindAllString(norm.NFC.String(text), -1), func(w string) bool {
		return slices.Contains(strings.Fields(wanted), strings.ToLower(w))
	})
}

func meaningOf(heading string) string {
	for _, known := range headings {
		if hasWord(heading, known.words) {
			return known.holds
		}
	}
	return ""
}

func unitOf(text string) (metres float64, found bool) {
	for _, unit := range units {
		if hasWord(endsInInches.ReplaceAllString(text, " inch"), unit.words) {
			return unit.metres, true
		}
	}
	return 0, false
}

// columns says what each column holds, by the lowest header that names a position. Only a file with no header
// is read by the count of its columns.
func (t table) columns() (columns, error) {
	if fault := t.checkStatedUnit(); fault != nil {
		return nil, fault
	}
	for i, header := range slices.Backward(t.heading) {
		if found := named(header.cells); found != nil {
			if fault := spoiltRow(t.heading[i+1:]); fault != nil {
				return nil, fault
			}
			found.addUnitRows(t.heading[i+1:])
			if fault := cmp.Or(found.check(), found.setScales(t.statedUnit())); fault != nil {
				return nil, fault.OnLine(header.line)
			}
			return found, nil
		}
	}
	first := t.rows[0]
	for _, header := range t.heading {
		if len(header.cells) == len(first.cells) && !slices.ContainsFunc(header.cells, looksNumeric.MatchString) {
			return nil, source.Fault("the header %.80q does not say which columns hold the position", strings.Join(header.cells, ", ")).
				OnLine(header.line).WithHint(columnsHint)
		}
	}
	var plain columns
	for _, holds := range plainColumns[len(first.cells)] {
		plain = append(plain, column{holds, holds, cmp.Or(t.statedUnit(), 1)})
	}
	if plain == nil {
		return nil, source.Fault("it has %d columns, and no header that names x and y", len(first.cells)).OnLine(first.line).WithHint(columnsHint)
	}
	return plain, nil
}

// named reads a row as a header, or gives nil if it names no position.
func named(cells []string) columns {
	found := make(columns, len(cells))
	for i, cell := range cells {
		found[i] = column{heading: cell, holds: meaningOf(cell)}
	}
	mapped := found.has(longitude) && found.has(latitude)
	if found.has(north) || found.has(south) || mapped {
		found.rename(zed, height)
	}
	found.rename(zed, south)
	unused := []string{longitude, latitude}
	if planar := found.has(east) && (found.has(north) || found.has(south)); !planar && !mapped {
		return nil
	} else if !planar {
		unused = []string{east, north, south}
	}
	for _, holds := range unused {
		found.rename(holds, "")
	}
	return found
}

// spoiltRow finds a first row of numbers that has something else among them, and so would pass for a row of units.
func spoiltRow(below []row) *source.Diagnostic {
	for _, r := range below {
		other := slices.IndexFunc(r.cells, func(cell string) bool { return !looksNumeric.MatchString(cell) })
		if len(r.cells) > 1 && other >= 0 && !strings.HasPrefix(r.cells[0], "#") && slices.ContainsFunc(r.cells, looksNumeric.MatchString) {
			return source.Fault("%.40q is not a number", r.cells[other]).OnLine(r.line).WithHint(columnsHint)
		}
	}
	return nil
}

// addUnitRows joins to the headings the row of units that data loggers write under them.
func (c columns) addUnitRows(below []row) {
	for _, r := range below {
		if len(r.cells) < 2 || len(r.cells) > len(c) {
			continue
		}
		for i, cell := range r.cells {
			if cell != "" {
				c[i].heading += " (" + cell + ")"
			}
		}
	}
}

// statedUnit is the one that a line such as "# units: feet" gives the whole file, or zero.
func (t table) statedUnit() float64 {
	for _, r := range t.heading {
		if named(r.cells) != nil {
			continue
		}
		for _, phrase := range statedUnit.FindAllString(strings.Join(r.cells, " "), -1) {
			if metres, _ := unitOf(phrase); metres > 0 {
				return metres
			}
		}
	}
	return 0
}

// checkStatedUnit refuses a line such as "# units: px".
func (t table) checkStatedUnit() *source.Diagnostic {
	for _, r := range t.heading {
		phrase := unitsLine.FindString(strings.Join(r.cells, " "))
		if metres, _ := unitOf(phrase); phrase != "" && metres == 0 && named(r.cells) == nil {
			return source.Fault("%.40q names a unit that Kiln does not know", phrase).WithHint("convert the file to metres or feet").OnLine(r.line)
		}
	}
	return nil
}

func (c columns) check() *source.Diagnostic {
	for i, one := range c {
		if one.holds != "" && c.find(one.holds) < i || one.holds == south && c.has(north) {
			return source.Fault("two columns are headed as the %s", one.holds).WithHint(columnsHint)
		}
	}
	if c.has(toLeft) != c.has(toRight) {
		return source.Fault("the header names a width for only one side").WithHint(columnsHint)
	}
	return nil
}

// setScales takes a length with no unit for metres, unless another column shows that the file is not in metres.
func (c columns) setScales(stated float64) *source.Diagnostic {
	const hint = "give each length its unit, as in `x (ft)`: m, km, cm, mm, ft, in, yd or mi; head degrees as longitude and latitude"
	var bare, foreign string
	for i, one := range c {
		metres, found := unitOf(one.heading)
		remark := bracketed.FindString(one.heading)
		switch {
		case one.holds == "" || (one.holds == longitude || one.holds == latitude) && !hasWord(one.heading, "rad radians"):
			metres = 1
		case found && metres == 0, !found && remark != "" && meaningOf(remark) == "":
			return source.Fault("the column %.40q is in a unit that Kiln does not know", one.heading).WithHint(hint)
		case !found && stated == 0:
			bare = one.heading
		case found && metres != 1:
			foreign = one.heading
		}
		c[i].scale = cmp.Or(metres, stated, 1)
		if one.holds == width && hasWord(one.heading, "half") {
			c[i].scale *= 2
		}
	}
	if bare != "" && foreign != "" {
		return source.Fault("the column %.40q has no unit, and %.40q is not in metres", bare, foreign).WithHint(hint)
	}
	return nil
}
