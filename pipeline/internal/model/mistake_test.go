package model_test

import (
	"strings"
	"testing"
)

// house is sound. Each case adds lines to it, from line 7.
const house = `building: a
lot: [12, 12]
stages: 0
params: {floors: 1}
parts:
  main: {footprint: [9, 6], storeys: {ground: {height: 3, front: [door, sash*]}, up: {height: 3, count: $floors, all: [sash*]}}}
`

func TestEachMistakeHasItsLineAndItsCause(t *testing.T) {
	block := func(footprint, storey string) string {
		return "  b: {footprint: " + footprint + ", above: main, storeys: {s: {" + storey + "}}}"
	}
	for lines, want := range map[string]string{
		"  b: {box: [1, 1, 1], at: [0, 9, 0]}":                              `"b" floats`,
		"  b: {box: [1, 1, 1], at: [0, 9, 0]}\n  c: {sphere: 1, above: b}":  `"b" floats`,
		"  b: {box: [1, 1, 1], at: [6, 0]}":                                 "leaves the lot by 0.50 m at the right",
		"  b: {box: [2, 2, 0.2], attach: main.front, storey: up, bays: 2}":  "covers the window in bay 2 of main.front",
		"  b: {box: [2.5, 2.5, 2.5], at: [-3, 4.3]}":                        "covers the door",
		"  b: {box: [1, 1, 1], attach: main.front, bays: 4}":                "bay 4 is out of range",
		"  b: {box: [1, 1, 1], attach: main.front, bays: two}":              "not a bay",
		"  b: {box: [1, 1, 1], attach: main.front, storey: 3}":              "storey 3 is out of range",
		"  b: {box: [1, 1, 1], attach: main.front, storey: grund}":          `did you mean "ground"`,
		"  b: {box: [1, 1, 1], attach: main.frnt}":                          `did you mean "front"`,
		"  b: {box: [1, 1, 1], attach: mian.front}":                         `did you mean "main"`,
		"  b: {box: [1, 1, 1], attach: main}":                               "needs a part and its face",
		"  b: {box: [1, 1, 1], attach: main.roof, at: [5.5, 0]}":            "no roof under",
		"  b: {box: [1, 1, 1], storey: up}":                                 "need a face",
		"  b: {box: [1, 1, 1], above: b}":                                   "rests on itself",
		"  balcony: {box: [2, 0.2, 1], attach: main.front, storey: ground}": "balcony on the ground floor",
		"  b: {box: [1, 1, 1], material: brik}":                             `did you mean "brick"`,
		"  b: {box: [1, 0, 1]}":                                             "box",
		"  b: {box: [1, 1, 1], scale: 0}":                                   "scale",
		"  b: {box: [1, 1, 1], sphere: 1}":                                  "both a box and a sphere",
		"  b: {material: brick}":                                            "has no shape",
		"  b: {box: [1, 1, 1], roof: hip}":                                  "no use for roof",
		"  b: {box: [1, 1, 1], material: brik, chance: 0.000001}":           "brik",
		"  b: {use: a}":                                                                           "a uses a",
		"  b: {use: nothing-like-it}":                                                             "unknown building or model",
		"  b: {box: [1, 1, 1], repeat: 1001}":                                                     "1000",
		block("[3, 3]", "height: 300"):                                                            "sizes are in metres",
		block("[3, 3]", "height: 3, all: [sahs*]"):                                                `did you mean "sash"`,
		block("[3, 3]", "height: 3, front: [sash, sash, sash]"):                                   "the row needs 9 m",
		block("[3, 3]", "height: 3, count: 0"):                                                    "no floors",
		block("[3, 3]", "height: 3, faces: {front-2: [sash]}"):                                    "unknown face",
		block("{shape: L, size: [3, 3], notch: [3, 1]}", "height: 3"):                             "cuts right through",
		block("{size: [3, 3], notch: [1, 1]}", "height: 3"):                                       "has no notch",
		block("{outline: [[0, 0], [2, 2], [2, 0], [0, 2]]}", "height: 3"):                         "crosses itself",
		"budget: {triangles: 100}":                                                                "exceed the budget of 100",
		"designs: {odd: {omit: [chimney]}}":                                                       "unknown part",
		"designs: {odd: {set: {main.rof: hip}}}":                                                  `did you mean "roof"`,
		"designs: {odd: {set: {main.material: brik}}, even: {}}":                                  "(design odd)",
		"designs: {odd: {weight: 0}}":                                                             "weight 0",
		"tiers: {big: {}}":                                                                        "not a tier's number",
		"tiers: {1: {}, 2: {params: {flors: 2}}}":                                                 `did you mean "floors"`,
		"anchors: {x: {attach: main.front, storey: 3}}\ntiers: {1: {params: {floors: 2}}, 2: {}}": "(tier 2)",
	} {
		t.Run(want, func(t *testing.T) { projectOf(t, house+lines).Fails("a.yaml:7", want) })
	}
}

func TestUnusedKitEntriesAreChecked(t *testing.T) {
	for section, want := range map[string]string{
		"materials: {x: {color: '#ff0000', surface: shiny}}":     "shiny",
		"tiles: {x: {opening: {size: [1, 1], fill: glas}}}":      `did you mean "glass"`,
		"tiles: {x: {parts: {p: {footprint: [1, 1]}}}}":          "cannot hold",
		"models: {x: {parts: {p: {use: x, params: {size: 1}}}}}": "x uses x",
		"matrials: {}": `did you mean "materials"`,
	} {
		projectOf(t, "kit: k\n"+section).Fails("a.yaml:2", want)
	}
}

func TestWhatIsMeantIsNoMistake(t *testing.T) {
	out := projectOf(t, house+`
  blimp: {sphere: 1, at: [0, 20, 0], allow: floating}
  gondola: {box: [0.5, 0.5, 0.5], at: [0, 19.5, 0]}
  jetty: {box: [9, 0.2, 1], at: [9, 0], allow: overhanging}
  boards: {box: [2, 2, 0.1], attach: main.front, storey: up, bays: 1, allow: covering}
  balcony: {box: [2, 0.2, 1], attach: main.front, storey: up, each: true, out: 0.5}
  loft: {footprint: {outline: [[0, 0], [0, 0], [2, 0], [2, 2], [1, 2], [0, 2], [0, 0]]}, above: main, storeys: {s: {height: 2}}}
`).Build()
	if len(out.Warnings) > 0 {
		t.Error(out.Warnings)
	}
}

func TestWarningsAreGivenOnceAndAgainFromTheCache(t *testing.T) {
	for yaml, want := range map[string]string{
		strings.Replace(house, "door, ", "", 1) + "designs: {a: {}, b: {}}": "no door (design a, and 1 more)",
		house + "  board: {sign: パン屋, attach: main.front}":                  "no glyph",
	} {
		p := projectOf(t, yaml)
		for range 2 {
			if warnings := p.Build().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], want) {
				t.Errorf("got %q, want %q", warnings, want)
			}
		}
	}
}
