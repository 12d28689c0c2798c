package edit

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/kiln/kiln/pipeline/internal/source"
)

type point struct {
	At      source.Point `is:"short"`
	Control string       `enum:"lights,none"`
}

type town struct {
	Seed   int `min:"0"`
	Params source.Params
	Points source.Named[point]
	Roads  source.Named[struct{ Through []string }]
	A, B   any
}

const title = "town: t\n"

func document(file string) Document {
	return Document{
		File: source.File{Name: "t.yaml", Bytes: []byte(file), Kinds: []string{"town"}}, ID: "town/t",
		Form: source.Describer{}.Describe(town{}), References: []Reference{{Names: "points", Values: "**/through", Dotted: true}},
	}
}

// apply makes a change that is written as "do path rest", where the rest is a value or a name.
func apply(file, change string, mode Mode) (string, error) {
	words := append(strings.SplitN(change, " ", 3), "")
	doc := document(file)
	c := Change{Do: words[0], Path: doc.Path(words[1]), Value: words[2]}
	if c.Do == "rename" || c.Do == "copy" {
		c.Name = words[2]
	}
	edited, err := doc.Apply([]Change{c}, mode)
	return string(edited), err
}

func expect(t *testing.T, mode Mode, cases [][3]string) {
	t.Helper()
	for _, c := range cases {
		got, err := apply(title+c[0], c[1], mode)
		if err != nil || got != title+c[2] {
			t.Errorf("%s in %q\n got %q, %v\nwant %q", c[1], c[0], strings.TrimPrefix(got, title), err, c[2])
		}
	}
}

func TestAChangeReplacesOnlyItsOwnBytes(t *testing.T) {
	expect(t, Refuse, [][3]string{
		{"a: [ 1.0 ,  2 ]  # c\n", "set a [1.0, 3]", "a: [ 1.0 ,  3 ]  # c\n"},
		{"a: [1, 2]\n", "set a [1, 5, 2]", "a: [1, 5, 2]\n"},
		{"a: [1,2]\n", "set a[2] 3", "a: [1,2,3]\n"},
		{"a:\n  - 1 # x\n  - 2 # z\n", "set a [3, 9, 2]", "a:\n  - 3 # x\n  - 9\n  - 2 # z\n"},
		{"a: 'red'\n", "set a it's", "a: 'it''s'\n"},
		{"a: \"red\"\n", "set a 7", "a: 7\n"},
		{"a: red\n", "set a #aa3311", "a: \"#aa3311\"\n"},
		{"a: {b: c}\n", "set a.b x, y", "a: {b: \"x, y\"}\n"},
		{"a: &x 1\nb: *x\n", "set a 2", "a: &x 2\nb: *x\n"},
		{"a: |\n  one\n  two\nb: 1\n", "set a x", "a: x\nb: 1\n"},
		{"a: # c\n  x: 1\nb: 1\n", "set a 2", "a: 2 # c\nb: 1\n"},
		{"a: # c\n", "set a 2", "a: 2 # c\n"},
		{"a: {x, y: }\n", "set a {x: 1, y: 2}", "a: {x: 1, y: 2 }\n"},
		{"a: {main.roof: 1}\n", "set a.main.roof 2", "a: {main.roof: 2}\n"},
		{"a: {}\n", `set a.main\.roof 2`, "a:\n  main.roof: 2\n"},
		{"a: 1\n---\ntown: u\na: 1\n", "set a 2", "a: 2\n---\ntown: u\na: 1\n"},
	})
}

func TestNewEntriesAreWrittenLikeTheirNeighbours(t *testing.T) {
	expect(t, Refuse, [][3]string{
		{"a: 1", "set b 2", "a: 1\nb: 2"},
		{"a:\n    x: 1\n", "set points.p [1,2]", "points:\n    p: [1, 2]\na:\n    x: 1\n"},
		{"points:  # c\n", "set points.p [1, 2]", "points:  # c\n  p: [1, 2]\n"},
		{"points:\n  p:\n    at: [1, 2] # c\n\n# d\na: 1\n", "set points.q {at: [3, 4]}", "points:\n  p:\n    at: [1, 2] # c\n  q:\n    at: [3, 4]\n\n# d\na: 1\n"},
		{"a: [\n  1,\n  2  # c\n]\n", "set a.2 3", "a: [\n  1,\n  2,  # c\n  3\n]\n"},
		{"a:\n- x: 1\n", "insert a.0 {x: 2, y: 3}", "a:\n- x: 2\n  y: 3\n- x: 1\n"},
		{"points: {p: [1, 2]}\n", "set points.p.control lights", "points: {p: {at: [1, 2], control: lights}}\n"},
		{"points: {p: [1, 2]}\n", "set points.p.at.1 3", "points: {p: [1, 3]}\n"},
		{"points:\n  p:\n  - 1 # x\n  - 2\n", "set points.p.control lights", "points:\n  p:\n    at:\n      - 1 # x\n      - 2\n    control: lights\n"},
		{"x-a: &a {x: 1}\na: {<<: *a}\n", "set a.y 2", "x-a: &a {x: 1}\na: {<<: *a, y: 2}\n"},
		{"a:\n  x: {y: &n [1], z: $p} # c\n", "copy a.x w", "a:\n  x: {y: &n [1], z: $p} # c\n  w: {y: [1], z: $p}\n"},
	})
}

func TestRemoving(t *testing.T) {
	expect(t, Refuse, [][3]string{
		{"a: [1, 2, 3]\n", "remove a.0", "a: [2, 3]\n"},
		{"a: [1, 2, 3]\n", "remove a.2", "a: [1, 2]\n"},
		{"a:\n  # keep\n  x: 1 # go\n\n  y: 2\n", "remove a.x", "a:\n  # keep\n\n  y: 2\n"},
		{"a: # c\n  x: 1\nb: 2\n", "remove a.x", "a: {} # c\nb: 2\n"},
		{"a:\n  - x: 1\n    y: 2\n", "remove a.0.x", "a:\n  - y: 2\n"},
		{"a: [\n  1, # one\n  2, # two\n]\n", "remove a.0", "a: [\n  2, # two\n]\n"},
	})
}

func TestARenameReachesEveryReference(t *testing.T) {
	const file = "x-t: &t [w, e]\nparams: {p: w}\npoints: {w: [1, 2], e: [3, 4]} # w\nroads:\n  w: {through: *t}\n" +
		"  b: {through: [$p, 'w', w.x, {pick: {w: 1}}]}\n  c: {through: *t}\n"
	want := strings.NewReplacer("[w,", "[n,", "p: w", "p: n", "{w:", "{n:", "'w'", "'n'", "w.x", "n.x").Replace(file)
	expect(t, Refuse, [][3]string{{file, "rename points.w n", want}})
}

const indirect = "x-a: &a {x: 1, y: 2}\nparams: {p: [1, 2], n: 3}\n"

func TestNothingIsFlattenedUnasked(t *testing.T) {
	for _, c := range [][3]string{
		{"a: $n", "set a 4", "a is $n, which comes from the param at params.n, on line 3"},
		{"a: $n-1", "set a 4", "params.n"},
		{"a: [$n, 1]", "set a [3, 2]", "a.0 is $n"},
		{"a: [$n, 1]", "set a 5", "a.0 is $n"},
		{"a: {x: $n}", "set a {y: $nine}", "a.x is $n"},
		{"a: $p", "set a.0 4", "params.p"},
		{"a: {int: [1, 2]}", "set a 4", "a is drawn at random, from {int: [1, 2]}"},
		{"points: {q: {pick: [[1, 2]]}}", "set points.q.at.0 4", "drawn at random"},
		{"a: *a", "set a.x 4", "a is *a, which comes from the alias at x-a, on line 2"},
		{"a: {<<: *a}", "set a.x 4", "x-a.x"},
		{"a: {<<: *a}", "remove a.x", "x-a.x"},
		{"a: {<<: *a}", "set a {x: 1, y: 2}", "x-a.x"},
	} {
		_, err := apply(title+indirect+c[0], c[1], Refuse)
		if from, ok := errors.AsType[*Indirect](err); !ok || !strings.Contains(from.Error(), c[2]) {
			t.Errorf("%s in %s gave %v", c[1], c[0], err)
		}
	}
	expect(t, Refuse, [][3]string{
		{indirect + "a: [$n, 1]", "set a [$n, 2]", indirect + "a: [$n, 2]"},
		{indirect + "a: {int: [1, 2]}", "set a.int.1 5", indirect + "a: {int: [1, 5]}"},
		{indirect + "a: {int: [1, 2]}", "set a $n", indirect + "a: $n"},
	})
	expect(t, AtOrigin, [][3]string{
		{indirect + "a: $p", "set a.1 4", strings.Replace(indirect, "[1, 2]", "[1, 4]", 1) + "a: $p"},
		{indirect + "a: {<<: *a}", "set a.x 4", strings.Replace(indirect, "x: 1", "x: 4", 1) + "a: {<<: *a}"},
	})
	expect(t, Flatten, [][3]string{
		{indirect + "a: $p", "set a.1 4", indirect + "a: [1, 4]"},
		{indirect + "a: *a", "set a.x 4", indirect + "a: {x: 4, y: 2}"},
		{indirect + "a:\n  <<: *a\n", "set a.x 4", indirect + "a:\n  <<: *a\n  x: 4\n"},
		{indirect + "a: {int: [1, 2]}", "set a 4", indirect + "a: 4"},
	})
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"", "set sed 1", `unknown field "sed"`},
		{"", "set seed many", "seed must be a number"},
		{"", "set seed -1", "at least 0"},
		{"", "set points.p {control: light}", "one of lights, none"},
		{"", "set points.p [1]", "[x, z] or [x, y, z]"},
		{"", "set roads.r.through.0 a", "through must be"},
		{"", "set a [1, 2", "not good YAML"},
		{"", "set a", "empty"},
		{"a: [1]", "set a.5 1", "no entry 5"},
		{"a: 1", "set a.b 1", `no field "b"`},
		{"a: [", "set seed 1", "not valid YAML"},
		{"a: {x: 1, y: 2}", "rename a.x y", "already has"},
		{"a: {x: 1}", "copy a.x  ", "name is empty"},
		{"params: {p: 1}\na: 2*$p", "rename params.p q", "cannot be renamed here"},
		{"a: [&x 1]\nb: *x", "remove a", "also used as *x, by b"},
		{"a: [&x 1]\nb: *x", "set a 2", "would break the file"},
		{"a: !!str 1", "set a 2", "cannot be changed alone"},
		{"params: {p: $p, q: $r, r: $q}\na: $q", "set a 1", "depends on itself"},
		{"params: {p: 1}\na: [$p, $p]", "set a [2, 3]", "two meanings"},
	} {
		if got, err := apply(title+c[0], c[1], AtOrigin); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s in %q gave %q, %v", c[1], c[0], got, err)
		}
	}
}

func TestAnInsertBeforeNothingIsRefused(t *testing.T) {
	doc := document(title + "a: {x: 1}")
	got, err := doc.Apply([]Change{{Do: "insert", Path: doc.Path("a.y"), Value: "2", Name: "z"}}, Refuse)
	if err == nil || !strings.Contains(err.Error(), `no entry "z"`) {
		t.Errorf("it gave %q, %v", got, err)
	}
}

func TestTheFileKeepsItsEncoding(t *testing.T) {
	const before = title + "a: {café 🏠: é, é: 1} # é\nb:\n  x: 1\n"
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF": strings.NewReplacer("\n", "\r\n").Replace, "CR": strings.NewReplacer("\n", "\r").Replace,
		"mixed": strings.NewReplacer("é\n", "é\r\n").Replace, "decomposed": strings.NewReplacer("é", "e\u0301").Replace,
		"BOM": func(text string) string { return "\ufeff" + text }, "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
	} {
		for change, after := range map[string]string{"set a.é 22": strings.Replace(before, "é: 1", "é: 22", 1), "set b.y 2": before + "  y: 2\n"} {
			if got, err := apply(save(before), change, Refuse); err != nil || got != save(after) {
				t.Errorf("%s, %s: got %q, %v", name, change, got, err)
			}
		}
	}
}

func FuzzApply(f *testing.F) {
	f.Add(indirect+"a:\n- {<<: *a, z: $p} # c\n", "set a.0.z.1 [1, {b: 2}]")
	f.Add("a: {x: 'y'}\nb: |\n  t\n", "copy a.x w")
	f.Fuzz(func(t *testing.T, file, change string) {
		edited, err := apply(title+file, change+" a", Flatten)
		if docs, _ := source.Parse(document(edited).File); err == nil && (len(docs) == 0 || docs[0].Root.Faulty()) {
			t.Errorf("%s broke the file: %q", change, edited)
		}
	})
}
