package edit

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

func fieldNames(form *source.Description) (names []string) {
	for _, field := range form.Fields {
		names = append(names, field.Name)
	}
	return names
}

func shortOf(form *source.Description) *source.Field {
	if form == nil {
		return nil
	}
	if i := slices.IndexFunc(form.Fields, func(f source.Field) bool { return f.Short }); i >= 0 {
		return &form.Fields[i]
	}
	return nil
}

// shortField is the field that v fills, when v is a lone value written in place of a mapping.
func (v *value) shortField() *source.Field {
	if v.Kind == source.Null || v.Kind == source.Mapping && !v.isDraw() {
		return nil
	}
	return shortOf(v.form)
}

// ownsKey reports whether a form has its own use for a key that would otherwise start a draw.
func ownsKey(form *source.Description, key string) bool {
	return form != nil && (form.Sort == source.Names || slices.Contains(fieldNames(form), key))
}

// formOf is the form of an entry, which is nil where anything goes.
func formOf(form *source.Description, key string) (entry *source.Description, allowed bool) {
	if form == nil || form.Sort == source.Anything {
		return nil, true
	}
	_, notIndex := strconv.Atoi(key)
	if i := slices.Index(fieldNames(form), key); i >= 0 {
		return form.Fields[i].Description, true
	}
	if form.Sort == source.Names || form.Sort == source.Sequence && notIndex == nil {
		return form.Of, true
	}
	if short := shortOf(form); short != nil && notIndex == nil {
		return formOf(short.Description, key)
	}
	for _, other := range form.Forms {
		if entry, allowed = formOf(other, key); allowed {
			return entry, true
		}
	}
	return nil, source.IsDrawName(key)
}

// placeFor is where a new key goes in a mapping: before a given one, or before the first that the manual lists after it.
func (v *value) placeFor(key, before string) int {
	var later []string
	if before != "" {
		later = []string{before}
	} else if v.form != nil {
		names := fieldNames(v.form)
		later = names[slices.Index(names, key)+1:]
	}
	if i := slices.IndexFunc(v.own, func(entry *value) bool { return slices.Contains(later, entry.key) }); i >= 0 {
		return i
	}
	return len(v.own)
}

// check refuses a field that the document cannot have, and a value that the field plainly cannot.
func (d *draft) check(path []string, to *value) error {
	if path[0] == d.parsed.Kind || strings.HasPrefix(path[0], source.AnchorPrefix) {
		return nil
	}
	form := d.Form
	for i, step := range path {
		next, allowed := formOf(form, step)
		if !allowed {
			return errNoField(form, strings.Join(path[:i], "."), step)
		}
		form = next
	}
	return checkValue(form, to, strings.Join(path, "."))
}

func errNoField(form *source.Description, owner, key string) error {
	if form.Sort == source.Record {
		return source.Unknown("", "field", key, fieldNames(form))
	}
	return source.Fault("%s has no field %q", owner, key).WithHint("a list's entries count from 0")
}

// checkValue passes whatever only a build can judge, such as a sum or the name of a model.
func checkValue(form *source.Description, v *value, label string) error {
	v.form = form
	if form == nil || form.Sort == source.Anything || v.Kind == source.Null || v.isComputed() {
		return nil
	}
	if short := v.shortField(); short != nil {
		return checkValue(short.Description, v, label)
	}
	mismatch := func(want string) error {
		return source.Fault("%s must be %s, not %s", label, want, v.flow(nil, false))
	}
	switch form.Sort {
	case source.Either:
		var err error
		for _, other := range form.Forms {
			if err = checkValue(other, v, label); err == nil {
				return nil
			}
		}
		if form.Name != "" {
			return mismatch(form.Name)
		}
		return err
	case source.Record, source.Names:
		if v.Kind != source.Mapping {
			return mismatch("a mapping")
		}
	case source.Sequence:
		if form.Length > 0 && (v.Kind != source.List || len(v.own) != form.Length) {
			return mismatch("a list of " + strconv.Itoa(form.Length))
		} else if v.Kind != source.List {
			return mismatch("a list")
		}
	default:
		if v.Kind != source.Scalar {
			return mismatch("a single value")
		}
		if want := refusal(form, v.Text); want != "" {
			return mismatch(want)
		}
	}
	for _, entry := range v.entries() {
		inner, allowed := formOf(form, entry.key)
		if !allowed {
			return errNoField(form, label, entry.key)
		}
		if err := checkValue(inner, entry, label+"."+entry.key); err != nil {
			return err
		}
	}
	return nil
}

// refusal says what a scalar should have been, or is "" for one that may do.
func refusal(form *source.Description, text string) string {
	number, notNumber := strconv.ParseFloat(text, 64)
	limit := func(relation string, bound float64) string { return relation + strconv.FormatFloat(bound, 'f', -1, 64) }
	switch {
	case form.Enum != nil && !slices.Contains(form.Enum, text):
		return "one of " + strings.Join(form.Enum, ", ")
	case form.Sort == source.Truth && !source.IsTruth(text):
		return "true or false"
	case form.Sort != source.Number && form.Sort != source.Integer:
	case strings.Contains(text, "("):
		// The build will judge a sum, which may call a function.
	case strings.Trim(text, "0123456789.eE+-*/~% ") != "":
		return "a number"
	case notNumber != nil:
	case form.Sort == source.Integer && number != math.Round(number):
		return "a whole number"
	case form.Positive && number <= 0:
		return "above 0"
	case form.Min != nil && number < *form.Min:
		return limit("at least ", *form.Min)
	case form.Max != nil && number > *form.Max:
		return limit("at most ", *form.Max)
	}
	return ""
}
