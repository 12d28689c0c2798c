package edit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

var indexInBrackets = regexp.MustCompile(`\[(\d+)\]`)

// plan turns a change into splices.
func (d *draft) plan(c Change) error {
	if len(c.Path) == 0 {
		return source.Fault("no field is named").WithHint("name one, such as terrain.size")
	}
	if c.Do == "set" || c.Do == "insert" {
		return d.planValue(c)
	}
	parent, rest, err := d.find(c.Path[:len(c.Path)-1], true)
	if err != nil || d.again {
		return err
	}
	v := parent.child(c.Path[len(c.Path)-1])
	if len(rest) > 0 || v == nil {
		return source.Fault("%s is not written in %s", strings.Join(c.Path, "."), d.ID)
	}
	if v.isMerged() {
		from := d.indirect(v)
		if d.mode != AtOrigin {
			return from
		}
		v = from.origin
	}
	switch c.Do {
	case "remove":
		return d.remove(v)
	case "rename":
		return d.rename(v, c.Name)
	case "copy":
		return d.repeat(v, c.Name)
	}
	return source.Unknown("", "change", c.Do, []string{"set", "insert", "remove", "rename", "copy"})
}

func (d *draft) planValue(c Change) error {
	to, err := parseValue(c.Value)
	if err != nil {
		return err
	}
	if err := d.check(c.Path, to); err != nil {
		return err
	}
	path, last := c.Path, c.Path[len(c.Path)-1]
	if c.Do == "insert" {
		path = path[:len(path)-1]
	}
	v, rest, err := d.find(path, c.Do == "insert")
	switch {
	case err != nil || d.again:
		return err
	case c.Do == "insert":
		return d.add(v, slices.Concat(rest, []string{last}), to, c.Name)
	case len(rest) > 0:
		return d.add(v, rest, to, "")
	}
	return d.set(v, to)
}

// find follows a path as far as it is written, and gives the rest. With inside set, it also steps
// through a param or an alias at the end.
func (d *draft) find(path []string, inside bool) (v *value, rest []string, err error) {
	v = d.root
	for i, step := range path {
		if short := v.shortField(); short != nil && short.Name == step {
			v.form = short.Description
			continue
		}
		// The choices of a draw may be changed like any other list.
		if !v.isDraw() || v.isAlias() || v.child(step) == nil {
			if v, err = d.enter(v); err != nil || d.again {
				return nil, nil, err
			}
		}
		next := v.child(step)
		if next == nil {
			return v, path[i:], nil
		}
		next.form, _ = formOf(v.form, step)
		v = next
	}
	if inside {
		v, err = d.enter(v)
	}
	return v, nil, err
}

// add puts a value at a path in v, whose first step is new to a mapping or a place in a list.
func (d *draft) add(v *value, path []string, to *value, before string) error {
	entry := to.within(path[1:]).named(path[0])
	index, notIndex := strconv.Atoi(path[0])
	switch {
	case v.Kind == source.List && notIndex == nil:
		if index < 0 || index > len(v.own) {
			return source.Fault("%s has %d entries, and no entry %d", v.label(), len(v.own), index).WithHint("entries count from 0")
		}
		d.replaceEntries(v, index, index, entry)
	case v.shortField() != nil:
		d.lengthen(v)
	case v.Kind == source.Null:
		d.replace(v, to.within(path))
		return checkValue(v.form, v.now, v.label())
	case v.Kind != source.Mapping:
		return source.Fault("%s has no field %q", v.label(), path[0]).WithHint("set the whole of it")
	case v.child(path[0]) != nil:
		return errTaken(v, path[0])
	case before != "" && v.child(before) == nil:
		return source.Fault("%s has no entry %q to go before", v.label(), before)
	default:
		index = v.placeFor(path[0], before)
		d.replaceEntries(v, index, index, entry)
		// An index on the way has made a mapping, where a list may belong.
		form, _ := formOf(v.form, path[0])
		return checkValue(form, entry, strings.Join(append(v.path(), path[0]), "."))
	}
	return nil
}

func errTaken(v *value, key string) error {
	return source.Fault("%s already has an entry called %q", v.label(), key).WithHint("choose another name")
}

// set changes as little of v as will make it another value.
func (d *draft) set(v, to *value) error {
	if v.content() == to.content() || v.isAlias() && d.written(v).content() == to.content() {
		return nil
	}
	// One param or draw in place of another flattens nothing.
	if from := d.indirect(v); from != nil && (v.isAlias() || !to.isComputed()) {
		switch {
		case d.mode == AtOrigin && from.origin != nil:
			if err := d.follow(from); err != nil {
				return err
			}
			return d.set(from.origin, to)
		case d.mode != Flatten:
			return from
		}
		d.override(v, to)
		return nil
	}
	if v.Kind == to.Kind && v.isCollection() && len(v.merged)+len(to.merged) == 0 && !to.isAlias() {
		return d.setEntries(v, to)
	}
	if to.isComputed() && v.isComputed() {
		d.replace(v, to)
		return nil
	}
	err := d.checkKept(v.entries(), to)
	d.replace(v, to)
	return err
}

// setEntries pairs off the entries at both ends of two lists or mappings, and replaces those between.
func (d *draft) setEntries(v, to *value) error {
	old, wanted := v.own, to.own
	pairs := func(a, b *value) bool {
		if v.Kind == source.Mapping {
			return a.key == b.key
		}
		return a.content() == b.content()
	}
	shorter := min(len(old), len(wanted))
	head, tail := 0, 0
	for head < shorter && pairs(old[head], wanted[head]) {
		head++
	}
	for head+tail < shorter && pairs(old[len(old)-1-tail], wanted[len(wanted)-1-tail]) {
		tail++
	}
	if v.Kind == source.List {
		head = shorter - tail
	}
	kept := slices.Concat(wanted[:head], wanted[len(wanted)-tail:])
	for i, entry := range slices.Concat(old[:head], old[len(old)-tail:]) {
		entry.form, _ = formOf(v.form, entry.key)
		if err := d.set(entry, kept[i]); err != nil {
			return err
		}
	}
	if len(kept) == len(old) && len(kept) == len(wanted) {
		return nil
	}
	err := d.checkKept(old[head:len(old)-tail], to)
	d.replaceEntries(v, head, len(old)-tail, wanted[head:len(wanted)-tail]...)
	return err
}

func (d *draft) remove(v *value) error {
	if user := d.aliasOf(v); user != nil {
		return source.Fault("%s is also used as %s, by %s", v.label(), user.raw(), user.label()).WithHint("give that a value of its own first")
	}
	d.replaceEntries(v.parent, v.index(), v.index()+1)
	return nil
}

// Path splits a field's name at its dots, but for those within a key that is written, or after a backslash.
// An index may be written as a step, or in square brackets.
func (doc Document) Path(field string) []string {
	const dot = "\x00"
	field = indexInBrackets.ReplaceAllString(strings.ReplaceAll(field, `\.`, dot), ".$1")
	steps := strings.Split(field, ".")
	var v *value
	if d, err := doc.open(); err == nil {
		v = d.root
	}
	var path []string
	for len(steps) > 0 {
		key := func(count int) string { return strings.ReplaceAll(strings.Join(steps[:count], "."), dot, ".") }
		count := len(steps)
		for count > 1 && v.child(key(count)) == nil {
			count--
		}
		path = append(path, key(count))
		v = v.child(key(count))
		steps = steps[count:]
	}
	return path
}
