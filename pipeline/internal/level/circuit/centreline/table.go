package centreline

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// row is a line of the file that is not blank.
type row struct {
	line  int
	cells []string
}

// table is a CSV file: whatever stands above the numbers, and the rows from there on.
type table struct {
	heading, rows []row
	decimalComma  bool
}

// readTable takes the first separator that splits the file into rows of numbers. The comma comes after
// the semicolon and the tab, since files that use those may have decimal commas.
func readTable(text string) (table, error) {
	var first error
	for _, separator := range ";\t,| " {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		t, err := split(text, separator)
		if err == nil && len(t.rows) > len(t.heading)/4 {
			return t, nil
		}
		if first == nil {
			first = err
		}
	}
	if first == nil && strings.Contains(text, `"coordinates"`) {
		first = source.Fault("it holds GeoJSON, but does not start with {").WithHint("remove the comment or the fence round it")
	}
	if first == nil {
		first = source.Fault("it has no rows of numbers").WithHint(columnsHint)
	}
	return table{}, first
}

func split(text string, separator rune) (t table, err error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return table{}, source.Fault("%v", err).WithHint(columnsHint)
		}
		line, _ := reader.FieldPos(0)
		numbers := 0
		for i, cell := range cells {
			if cells[i] = strings.TrimSpace(cell); looksNumeric.MatchString(cells[i]) {
				numbers++
			}
		}
		for len(cells) > 0 && cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		switch comment := len(cells) > 0 && strings.HasPrefix(cells[0], "#") && !strings.HasSuffix(cells[0], "!") && cells[0] != "#N/A"; {
		case len(cells) == 0 || comment && len(t.rows) > 0:
		case len(t.rows) == 0 && (comment || numbers < 2):
			t.heading = append(t.heading, row{line, cells})
		case len(t.heading) == 0 || !slices.Equal(cells, t.heading[len(t.heading)-1].cells):
			t.rows = append(t.rows, row{line, cells})
		}
	}
	t.decimalComma = hasDecimalCommas(t.rows)
	return t, nil
}

var (
	looksNumeric = regexp.MustCompile(`^[-+−]?[.,]?\d[\d.,'’\x{a0}\x{202f} ]*([eE][-+]?\d+)?$`)
	// Each of these takes a number with its thousands grouped, or not.
	withPoint = regexp.MustCompile(`^[-+−]?(\d*|[1-9]\d{0,2}([,'’\x{a0}\x{202f} ]\d{3})+)(\.\d*)?([eE][-+]?\d+)?$`)
	withComma = regexp.MustCompile(`^[-+−]?(\d*|[1-9]\d{0,2}([.'’\x{a0}\x{202f} ]\d{3})+)(,\d*)?([eE][-+]?\d+)?$`)
)

// hasDecimalCommas lets the cells that can be read only one way decide for the whole file.
// With none of those, a file whose only marks are commas, such as 5,739, has decimal commas.
func hasDecimalCommas(rows []row) bool {
	votes, points := 0, false
	for _, r := range rows {
		for _, cell := range r.cells {
			points = points || strings.Contains(cell, ".")
			if withComma.MatchString(cell) {
				votes++
			}
			if withPoint.MatchString(cell) {
				votes--
			}
		}
	}
	return votes > 0 || votes == 0 && !points
}

func (t table) number(cell string) (float64, bool) {
	form, mark := withPoint, '.'
	if t.decimalComma {
		form, mark = withComma, ','
	}
	value, err := strconv.ParseFloat(strings.Map(func(r rune) rune {
		switch {
		case r == mark:
			return '.'
		case r == '−':
			return '-'
		case strings.ContainsRune("0123456789+-eE", r):
			return r
		}
		return -1
	}, cell), 64)
	return value, err == nil && form.MatchString(cell) && exact.Finite(value)
}
