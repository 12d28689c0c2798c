package edit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// splice replaces a span of the file's text.
type splice struct {
	source.Span
	text string
}

func (d *draft) put(start, end int32, text string) {
	d.splices = append(d.splices, splice{source.Span{Start: start, End: end}, text})
}

func (d *draft) insert(at int32, text string) { d.put(at, at, text) }

var (
	restOfLine = regexp.MustCompile(`^.*`)
	spaces     = regexp.MustCompile(`^[ \t]*`)
	// betweenEntries is all that can lie between the end of a list's entry and the start of the next.
	betweenEntries = regexp.MustCompile(`^(?:[\s,]|#.*)*`)
	colonAndAnchor = regexp.MustCompile(`^[ \t]*:(?:[ \t]+&[^\s,\]}]+)?`)
	comma          = regexp.MustCompile(`^\s*,`)
	// nothingMore follows an entry of a flow that ends its line.
	nothingMore = regexp.MustCompile(`^[ \t]*,?[ \t]*(?:#.*)?\n`)
)

// past is the end of a pattern's match at an offset, or the offset itself.
func (d *draft) past(pattern *regexp.Regexp, at int32) int32 {
	return at + int32(len(pattern.FindString(d.text[at:])))
}

func (d *draft) lineStart(at int32) int32 { return int32(strings.LastIndexByte(d.text[:at], '\n') + 1) }
func (d *draft) lineEnd(at int32) int32   { return d.past(restOfLine, at) }
func (d *draft) column(at int32) int      { return int(at - d.lineStart(at)) }
func (d *draft) startsLine(at int32) bool { return d.past(spaces, d.lineStart(at)) == at }

// entryStart is where an entry's key, dash or anchor is.
func (d *draft) entryStart(v *value, i int) int32 {
	switch {
	case v.Kind == source.Mapping:
		return v.own[i].KeySpan.Start
	case i > 0:
		return d.past(betweenEntries, v.own[i-1].Span.End)
	case v.hasBrackets():
		return d.past(betweenEntries, v.Span.Start+1)
	}
	return v.Span.Start
}

// replace writes another value in place of v.
func (d *draft) replace(v, to *value) {
	v.now = to
	line := to.flow(v, v.inFlow())
	block := !v.inFlow() && to.wantsBlock(v)
	if v.parent.Kind == source.List {
		if block && v.isBlock() {
			line = d.block(to, v, d.column(v.Span.Start))
		} else if v.raw() == "" {
			line = " " + line
		}
		d.put(v.Span.Start, v.Span.End, line)
		return
	}
	head := d.past(colonAndAnchor, v.KeySpan.End)
	indent := d.column(v.KeySpan.Start) + d.indentStep()
	switch {
	case block && v.isBlock() && v.Kind == to.Kind:
		d.put(v.Span.Start, v.Span.End, d.block(to, v, d.column(v.Span.Start)))
	case v.isBlock():
		d.insert(head, " "+line)
		d.put(d.lineStart(v.Span.Start)-1, d.lineEnd(v.Span.End), "")
	case block:
		end := max(head, v.Span.End)
		d.put(head, end, "")
		d.insert(d.lineEnd(end), newLine(indent)+d.block(to, nil, indent))
	case head == v.KeySpan.End:
		d.insert(head, ": "+line)
	case v.raw() == "":
		d.insert(head, " "+line)
	default:
		d.put(v.Span.Start, v.Span.End, line)
	}
}

// lengthen turns a lone value into the mapping that it stands for, so that other fields can join it.
func (d *draft) lengthen(v *value) {
	name := v.shortField().Name
	long := v.within([]string{name})
	d.again = true
	switch {
	case v.isBlock():
		// Each line moves in by a step, under the field's name.
		step := strings.Repeat(" ", d.indentStep())
		lead := ""
		if v.parent.Kind == source.Mapping && d.column(v.Span.Start) == d.column(v.KeySpan.Start) {
			lead = step
		}
		lines := strings.ReplaceAll(newLine(d.column(v.Span.Start))+v.raw(), "\n", "\n"+lead+step)
		d.put(v.Span.Start, v.Span.End, lead+name+":"+lines)
	case v.hasBrackets():
		d.insert(v.Span.Start, "{"+name+": ")
		d.insert(v.Span.End, "}")
	default:
		d.put(v.Span.Start, v.Span.End, long.flow(nil, true))
	}
	v.now = long
}

// replaceEntries puts new entries in place of those from one index up to another.
func (d *draft) replaceEntries(v *value, from, to int, entries ...*value) {
	after := *v
	after.own = slices.Concat(v.own[:from], entries, v.own[to:])
	if len(v.merged) == 0 && (len(v.own) == 0 || len(after.own) == 0) {
		whole := &value{Node: &source.Node{Kind: v.Kind}, own: after.own, opened: v.Kind == source.Mapping}
		d.replace(v, whole)
		return
	}
	// The fields of a record are unlike each other, but a list's entries and named things follow their neighbour.
	var like *value
	if len(v.own) > 0 && (v.Kind == source.List || v.form == nil || v.form.Sort != source.Record) {
		like = v.own[max(from-1, 0)]
	}
	texts := make([]string, len(entries))
	for i, entry := range entries {
		if v.isBlock() {
			texts[i] = d.blockEntry(entry, v, like, d.column(v.Span.Start))
		} else {
			texts[i] = entry.flowEntry(v, like)
		}
	}
	d.spliceEntries(v, from, to, texts)
	v.own = after.own
}

func (d *draft) spliceEntries(v *value, from, to int, texts []string) {
	text := strings.Join(texts, d.separator(v))
	switch {
	case from < to && len(texts) > 0:
		d.put(d.entryStart(v, from), v.own[to-1].Span.End, text)
	case from < to:
		d.deleteEntries(v, from, to)
	case from > 0:
		d.insertAfter(v, from-1, text)
	case len(v.own) > 0:
		d.insert(d.entryStart(v, 0), text+d.separator(v))
	case v.isBlock():
		d.insert(d.lineEnd(v.Span.End), d.separator(v)+text)
	default:
		inside := strings.TrimRight(strings.TrimSuffix(v.raw(), "}"), " \n,")
		d.insert(v.Span.Start+int32(len(inside)), ", "+text)
	}
}

// separator is what the author puts between entries.
func (d *draft) separator(v *value) string {
	switch last := len(v.own) - 1; {
	case v.isBlock():
		return newLine(d.column(v.Span.Start))
	case last >= 0 && d.startsLine(d.entryStart(v, last)):
		return "," + newLine(d.column(d.entryStart(v, last)))
	case last > 0 && v.own[0].Span.End+1 == d.entryStart(v, 1):
		return ","
	}
	return ", "
}

// insertAfter leaves an entry the comment at the end of its line.
func (d *draft) insertAfter(v *value, i int, text string) {
	end, separator := v.own[i].Span.End, d.separator(v)
	line, onOwnLines := strings.CutPrefix(separator, ",\n")
	switch {
	case v.isBlock():
		d.insert(d.lineEnd(end), separator+text)
	case !onOwnLines || !d.lineEndsAt(end):
		d.insert(end, separator+text)
	case d.past(comma, end) > end:
		d.insert(d.lineEnd(end), "\n"+line+text+",")
	default:
		d.insert(end, ",")
		d.insert(d.lineEnd(end), "\n"+line+text)
	}
}

// deleteEntries takes whole lines where the entries have them, with the comment at the end of the last.
func (d *draft) deleteEntries(v *value, from, to int) {
	start, end := d.entryStart(v, from), v.own[to-1].Span.End
	before := strings.TrimRight(d.text[:start], " \t\n")
	switch {
	case d.startsLine(start) && (v.isBlock() || d.lineEndsAt(end)):
		if first := d.lineStart(start); first > 0 {
			d.put(first-1, d.lineEnd(end), "")
		} else {
			d.put(0, d.lineEnd(end)+1, "")
		}
	case v.isBlock():
		// The entry shares its line with the dash of an outer list, which the next line now takes.
		d.put(start, d.past(spaces, d.lineEnd(end)+1), "")
	case d.past(comma, end) > end && !d.lineEndsAt(d.past(comma, end)):
		d.put(start, d.past(spaces, d.past(comma, end)), "")
	case strings.HasSuffix(before, ",") && !strings.Contains(d.text[len(before):start], "\n"):
		d.put(int32(len(before))-1, end, "")
	default:
		d.put(start, d.past(comma, end), "")
	}
}

func (d *draft) lineEndsAt(at int32) bool { return d.past(nothingMore, at) > at }

var anchor = regexp.MustCompile(`&[^\s,\[\]{}]+ ?`)

// repeat adds a copy of an entry after it, as it is written but for its anchors.
func (d *draft) repeat(v *value, name string) error {
	parent, i := v.parent, v.index()
	at := d.entryStart(parent, i)
	var text strings.Builder
	if parent.Kind == source.Mapping {
		if strings.TrimSpace(name) == "" {
			return source.Fault("the copy's name is empty")
		}
		if parent.child(name) != nil {
			return errTaken(parent, name)
		}
		text.WriteString(keyText(name))
		at = v.KeySpan.End
	}
	// An anchor can only lie between the keys and the scalars.
	keep := func(span source.Span) {
		if span.Start >= at {
			text.WriteString(anchor.ReplaceAllString(d.text[at:span.Start], "") + span.Of(d.text))
			at = span.End
		}
	}
	v.walk(func(inner *value) bool {
		keep(inner.KeySpan)
		if !inner.isCollection() || inner.isAlias() {
			keep(inner.Span)
		}
		return !inner.isAlias()
	})
	keep(source.Span{Start: v.Span.End, End: v.Span.End})
	d.insertAfter(parent, i, text.String())
	parent.own = slices.Insert(parent.own, i+1, v.named(name))
	return nil
}
