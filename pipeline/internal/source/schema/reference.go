package schema

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

const referenceHead = `# Field reference

This page is written by ` + "`kiln schema --markdown`" + ` from the definition types. Any value may also be a
param, a sum or a draw: see [Sources](sources.md). A field marked *short* may be written alone, in place of its
whole mapping.

`

// partType is the record that tiles, models and buildings all hold. It has a heading of its own, after the documents.
const partType, partTitle = "model.Part", "part"

// Markdown is a table of fields for each kind, and for each mapping within one.
func Markdown(definitions []source.Definition) []byte {
	r := &page{titles: map[*source.Description]string{}}
	r.WriteString(referenceHead)
	all := documents(definitions)
	for _, d := range all {
		fmt.Fprintf(r, "- [%s](#%s): %s\n", d.name, anchor(d.name), d.doc)
	}
	fmt.Fprintf(r, "- [%s](#%[1]s): One of the `parts` of a model, a building or a tile.\n", partTitle)
	for _, d := range all {
		r.section(d.name, d.Description)
	}
	if r.part != nil {
		r.section(partTitle, r.part)
	}
	return []byte(r.String())
}

// section is a record's table, and those of the records that are first met in it.
func (r *page) section(title string, record *source.Description) {
	fmt.Fprintf(r, "\n## %s\n", title)
	r.table(title, record)
	for ; len(r.waiting) > 0; r.waiting = r.waiting[1:] {
		next := r.waiting[0]
		fmt.Fprintf(r, "\n### %s\n", r.titles[next])
		r.table(r.titles[next], next)
	}
}

// page names each record by the path of fields at which it is first met.
type page struct {
	strings.Builder
	titles  map[*source.Description]string
	waiting []*source.Description
	part    *source.Description
}

func anchor(title string) string {
	return strings.NewReplacer(".", "", " ", "-").Replace(title)
}

func (r *page) table(title string, record *source.Description) {
	r.WriteString("\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n")
	for _, f := range record.Fields {
		name, fallback := "`"+f.Name+"`", ""
		if f.Short {
			name += " *short*"
		}
		if f.Required {
			fallback = "required"
		} else if f.Default != "" && f.Default != "{}" {
			fallback = "`" + f.Default + "`"
		}
		doc := strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`).Replace(f.Doc)
		fmt.Fprintf(r, "| %s | %s | %s | %s |\n", name, r.phrase(title+" "+f.Name, f.Description), fallback, doc)
	}
}

// phrase says in a few words how a value is written.
func (r *page) phrase(title string, d *source.Description) string {
	if d.Sort != source.Record && d.Name != "" {
		return d.Name
	}
	switch d.Sort {
	case source.Words:
		if d.Enum != nil {
			return "`" + strings.Join(d.Enum, "`, `") + "`"
		}
		return "text"
	case source.Truth:
		return "true or false"
	case source.Number:
		return "number" + limits(d)
	case source.Integer:
		return "whole number" + limits(d)
	case source.Sequence:
		if d.Length > 0 {
			return fmt.Sprintf("%d × %s", d.Length, r.phrase(title, d.Of))
		}
		return "list of " + r.phrase(title, d.Of)
	case source.Names:
		return "names, each with " + r.phrase(title, d.Of)
	case source.Record:
		if d.Name == partType {
			r.titles[d], r.part = partTitle, d
		}
		if r.titles[d] == "" {
			r.titles[d], r.waiting = title, append(r.waiting, d)
		}
		return fmt.Sprintf("[fields](#%s)", anchor(r.titles[d]))
	case source.Either:
		var forms []string
		for _, form := range d.Forms {
			forms = append(forms, r.phrase(title, form))
		}
		if len(forms) == 2 && strings.HasPrefix(forms[1], "list of ") && strings.HasSuffix(forms[1], forms[0]) {
			return forms[0] + ", or a list of them"
		}
		return strings.Join(forms, ", or ")
	}
	return "anything"
}

func limits(d *source.Description) (text string) {
	plain := func(limit *float64) string { return strconv.FormatFloat(*limit, 'f', -1, 64) }
	if d.Positive {
		text = " above 0"
	} else if d.Min != nil {
		text = " from " + plain(d.Min)
	}
	if d.Max != nil {
		text += " up to " + plain(d.Max)
	}
	return text
}
