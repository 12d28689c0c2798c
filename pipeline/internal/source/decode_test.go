package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/kiln/kiln/internal/exact"
)

type hinge struct {
	Range [2]float64
}

type plank struct {
	Where    Where
	Box      [3]float64 `is:"positive"`
	Material string     `default:"oak"`
	Color    Color
	Detail   string  `enum:"near,far" default:"far"`
	Chance   float64 `default:"1"`
	MaxSlope float64 `is:"percent" max:"1"`
	Bay      About
	Count    int
	Hinge    *hinge
	Roof     struct {
		Shape string  `is:"short" default:"flat"`
		Pitch float64 `default:"30"`
	}
	Fill Choice
	Data Data
}

type shed struct {
	Parts Named[plank]
}

// read decodes the first document with its params, and prints each mistake as line:column: message (hint).
func read(text string) (shed, []string) {
	docs, diagnostics := Parse(File{Name: "a.yaml", Bytes: []byte(text), Kinds: []string{"shed", "model"}})
	var result shed
	if len(docs) > 0 {
		var params Params
		scope := NewScope(exact.Key(1))
		if n := docs[0].Root.Get("params"); n != nil {
			_ = Decode(n, scope, &params)
		}
		for _, d := range Diagnostics(Decode(docs[0].Root.Without([]string{"params"}), scope.WithParams(params), &result), docs[0].Where) {
			d.Position = docs[0].Locate(d.Where)
			diagnostics = append(diagnostics, d)
		}
	}
	var lines []string
	for _, d := range diagnostics {
		lines = append(lines, fmt.Sprintf("%d:%d: %s (%s)", d.Line, d.Column, d.Message, d.Hint))
	}
	return result, lines
}

func mustRead(t *testing.T, text string) shed {
	t.Helper()
	result, problems := read(text)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return result
}

const clean = `shed: hütte
x-base: &base {material: $wood, box: [1, 2, 3]}
params: {wood: café, h: 2, h-top: $h * 2 + 1}
parts:
  wall:
    <<: *base
    box: ["6", $h-1, ($h-top - 1) / 8]
    color: "#a31"
    max_slope: 12%
    bay: ~$h * 2
    hinge: {range: [-70, 0]}
    roof: hip
    fill: {pick: {shop: 1, home: 4}}
    data: {range: [1, 5], zip: 007, price: $$5 for $wood, jobs: $h * 2, open: true}
`

func TestDecode(t *testing.T) {
	want := plank{
		Where: "shed/hütte#/parts/wall", Box: [3]float64{6, 1, 0.5}, Material: "café", Color: Color{0xaa, 0x33, 0x11, 0xff},
		Detail: "far", Chance: 1, MaxSlope: 0.12, Bay: About{4, true}, Hinge: &hinge{[2]float64{-70, 0}},
		Fill: Choice{"shop": 1, "home": 4}, Data: Data(`{"jobs":4,"open":true,"price":"$5 for café","range":[1,5],"zip":"007"}`),
	}
	want.Roof.Shape, want.Roof.Pitch = "hip", 30
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"BOM": "\ufeff" + clean, "UTF-16": utf16, "decomposed": strings.ReplaceAll(clean, "é", "e\u0301"),
		"markers": "%YAML 1.2\n---\n" + clean + "...\n---\n# nothing\n", "blank tab": strings.Replace(clean, "parts:\n", "parts:\n\t\n", 1),
	} {
		if diff := cmp.Diff(want, mustRead(t, text).Parts[0].Value); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestMistakes(t *testing.T) {
	const head = "shed: a\nparts:\n  wall:\n"
	bomb := "shed: a\nx-0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("x-%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for _, c := range [][2]string{
		{head + "    materal: oak", `4:5: unknown field "materal" (did you mean "material"?)`},
		{head + "    roof:\n      shape: hip\n    pitch: 3", `6:5: unknown field "pitch" ("pitch" belongs under "roof"`},
		{head + "    count: 1\n    count: 2", `5:5: duplicate key "count" (it is first given on line 4`},
		{head + "    color: #aa3311", `4:12: # starts a comment, so this colour is lost (put the colour in quotes: "#aa3311")`},
		{head + "    {color: #aa3311, count: 2}\n  b: {}", `4:13: # starts a comment`},
		{"```yaml\n" + head + "```", `1:1: this is a Markdown fence`},
		{head + "    count:\u00a01\n    chance: 1", `4:11: this is a no-break space`},
		{head + "    box: [1,5, 2]", `4:11: 1,5 looks like a decimal comma`},
		{head + "    {chance: 0,5}", `4:14: 0,5 looks like a decimal comma`},
		{head + "    chance: 0,5", `4:13: chance must be a number, not "0,5" (write decimals with a point`},
		{head + "    {count:3}", `4:6: "count:3" needs a space after its colon`},
		{head + "    count:3\n    chance: 1", `4:10: this colon needs a space`},
		{head + "    count: 1\n\tchance: 1", `5:1: YAML does not allow a tab here`},
		{head + "    count: 1\n    chance: 1\n   box: [1, 1, 1]\n", `6:4: this line does not line up`},
		{head + "    box: [1, 2, 3\n    count: 1\n", `4:5: this list is not closed`},
		{head + "    box: [1, -2, 3]", `4:14: box must be above 0, not -2`},
		{head + "    box: [1, .inf, 3]", `4:14: box must be a finite number`},
		{head + "    box: [1, 1/0, 3]", `4:14: 1/0 is not a finite number`},
		{head + "    box: [1, 2m, 3]", `leave out the unit`},
		{head + "    count: 1.5", `4:12: count must be a whole number`},
		{head + "    count:", `4:5: count has no value`},
		{head + "    max_slope: 12", `a percentage such as 12%`},
		{head + "    detail: Near", `4:13: unknown detail "Near" (did you mean "near"?)`},
		{head + "    count: {int: [4, 2]}", `int runs backwards`},
		{head + "    count: $n\nparams: {n: $m, m: $n}", `depends on itself`},
		{head + "    count: $flors\nparams: {floors: 2}", `4:12: unknown param "flors" (did you mean "floors"?)`},
		{head + "    material: caf\xe9", `4:18: this is not UTF-8 text`},
		{"shed: a\nmodel: b\n", `2:1: unknown field "model" (put a line of ---`},
		{"shad: a\n", `1:1: unknown kind "shad" (did you mean "shed"?)`},
		{"shed: ../a\n", `may not hold /`},
		{"  shed: a\nparts: {}\n", `2:1: this line is outside the document`},
		{"shed: a\nx-a: &a [*a]\n", `nested more than 64 deep`},
		{bomb, `expand to more than`},
	} {
		if _, got := read(c[0]); len(got) != 1 || !strings.Contains(got[0], c[1]) {
			t.Errorf("%q\n got %q\nwant %q", c[0], got, c[1])
		}
	}
}

func TestEveryDocumentIsChecked(t *testing.T) {
	docs, diagnostics := Parse(File{Bytes: []byte("shed: a\nb: [\n---\nshed: b\nc: 1\nc: 2\n"), Kinds: []string{"shed"}})
	if len(docs) != 2 || !docs[0].Root.Faulty() || len(diagnostics) != 2 || diagnostics[1].Line != 6 {
		t.Errorf("got %d documents and %v", len(docs), diagnostics)
	}
}

func TestDrawsAreKeyedByName(t *testing.T) {
	parts := make([]string, 400)
	for i := range parts {
		parts[i] = fmt.Sprintf("  p%d: {material: {pick: [a, b, c, d]}, count: {int: [1, 3]}}\n", i)
	}
	text := strings.Join(parts, "")
	before := mustRead(t, "shed: a\nparts:\n"+text).Parts
	after := mustRead(t, "shed: a\nparts:\n  new: {}\n"+strings.ReplaceAll(text, "a, b, c, d", "e, d, c, b, a")).Parts[1:]
	moved, counts := 0, map[int]int{}
	for i, part := range before {
		counts[part.Value.Count]++
		switch now := after[i].Value; {
		case now.Count != part.Value.Count, now.Material != part.Value.Material && now.Material != "e":
			t.Fatalf("%s changed from %v to %v", part.Name, part.Value, now)
		case now.Material == "e":
			moved++
		}
	}
	if moved < 55 || moved > 105 || len(counts) != 3 {
		t.Errorf("a fifth choice took %d of 400, and the counts drawn were %v", moved, counts)
	}
}

func TestDefaultsFollowOverrides(t *testing.T) {
	doc, _ := ParseSettings("a", []byte("base: {floors: 2, height: $floors * 3}\ntier: {floors: $floors + 2}\nuse: $height"))
	var def struct {
		Base, Tier Params
		Use        Later[float64]
	}
	if err := doc.Decode(&def); err != nil {
		t.Fatal(err)
	}
	base := NewScope(0).WithParams(def.Base)
	low, _ := def.Use.Decode(base)
	high, _ := def.Use.Decode(base.WithParams(def.Tier))
	if low != 6 || high != 12 || base.Drew() {
		t.Errorf("got heights %v and %v, and drew is %v", low, high, base.Drew())
	}
}

func TestGraftsKeepTheirPlace(t *testing.T) {
	doc, _ := ParseSettings("a", []byte("parts: {wall: {count: 1}}\nset: {wall.count: many}\n"))
	edited := doc.Root.With([]string{"parts", "wall", "count"}, doc.Root.Get("set").Items[0]).Without([]string{"set"})
	got := Diagnostics(Decode(edited, NewScope(0), new(shed)), "")
	if len(got) != 1 || doc.Locate(got[0].Where) != (Position{2, 19}) {
		t.Errorf("got %v", got)
	}
}

func TestMergeData(t *testing.T) {
	got := MergeData(Data(`{"a":{"x":1,"y":2},"b":[1]}`), nil, Data(`{"a":{"y":3},"b":[2]}`))
	if want := `{"a":{"x":1,"y":3},"b":[2]}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzDefinition(f *testing.F) {
	f.Add(clean)
	f.Fuzz(func(t *testing.T, text string) {
		_, problems := read(text)
		for _, problem := range problems {
			if strings.HasPrefix(problem, "0:") {
				t.Errorf("no position: %s", problem)
			}
		}
	})
}

func FuzzExpression(f *testing.F) {
	f.Add("($a + 1.5e2) / -$a-b")
	scope := NewScope(0).WithValue("a", 2.0).WithValue("a-b", 0.5)
	f.Fuzz(func(t *testing.T, text string) {
		if value, err := scope.evaluate(text, Literal(text)); err == nil && !exact.Finite(value) {
			t.Errorf("%q gave %v", text, value)
		}
	})
}
