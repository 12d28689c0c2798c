package content_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/runtime/content"
)

const answers = "../testdata/answers/"

var update = flag.Bool("update", false, "write the vectors again")

// A vector is a question with its answer, which is null where there is none. runtime/web/test/world.test.js asks the same.
type vector struct {
	Ask     string          `json:"ask"`
	Numbers []float64       `json:"numbers"`
	Name    string          `json:"name,omitempty"`
	Want    json.RawMessage `json:"want"`
}

type point = [3]float64

func answersLevel(t *testing.T, name string) *content.Level {
	return must(must(content.Open(os.DirFS(answers+"built"))).Level(t.Context(), name))
}

// askers answer each sort of question. A question's name is a placement to remove, or a lot.
func askers(t *testing.T) map[string]func(n []float64, name string) any {
	ctx, town := t.Context(), answersLevel(t, "town")
	roads, circuit, zone := must(town.Roads(ctx)), answersLevel(t, "track").Circuit(), answersLevel(t, "pit").Arena().Zones[0]
	hut := must(must(content.Open(os.DirFS(answers+"built"))).Building(ctx, "hut"))
	maybe := func(answer any, found bool, err error) any { return map[bool]any{true: must(answer, err)}[found] }
	capsule := func(n []float64) content.Capsule { return content.Capsule{A: point(n), B: point(n[3:]), Radius: n[6]} }
	hit := func(h content.Hit, found bool, err error) any {
		return maybe([]any{h.Distance, h.At, h.Normal, h.Collider.Material, h.Collider.Placement}, found, err)
	}
	lights := func(signal content.Signal, remaining float64) any { return []any{signal, min(remaining, 1e9)} }
	return map[string]func([]float64, string) any{
		"height":   func(n []float64, _ string) any { return maybe(town.Height(ctx, n[0], n[1])) },
		"water":    func(n []float64, _ string) any { return maybe(town.Water(ctx, n[0], n[1])) },
		"material": func(n []float64, _ string) any { return maybe(town.Material(ctx, point(n))) },
		"cast": func(n []float64, removed string) any {
			town.Remove(removed)
			defer town.Restore(removed)
			return hit(town.Cast(ctx, point(n), point(n[3:]), n[6]))
		},
		"sweep": func(n []float64, skipped string) any {
			return hit(town.Sweep(ctx, capsule(n), point(n[7:]), n[10], func(c *content.Collider) bool { return string(c.Shape) != skipped }))
		},
		"overlap": func(n []float64, _ string) any {
			names := []string{}
			for _, c := range must(town.Overlap(ctx, capsule(n), nil)) {
				names = append(names, fmt.Sprint(c.Shape, " ", c.Material, " ", c.Placement))
			}
			return names
		},
		"walk": func(n []float64, _ string) any {
			walk, found, err := town.Walk(ctx, point(n), point(n[3:]), content.Costs{Road: n[6]})
			var legs []any
			for _, w := range walk {
				legs = append(legs, w.At, w.By)
			}
			return maybe(legs, found, err)
		},
		"near": func(n []float64, _ string) any {
			cells := [][2]int{}
			for _, cell := range town.Near(point(n), n[3]) {
				cells = append(cells, cell.At)
			}
			return cells
		},
		"nearest": func(n []float64, _ string) any {
			p, found := roads.Nearest(point(n), content.TrafficCars)
			return maybe([]any{p.Lane, p.Along, p.At, p.Turn}, found, nil)
		},
		"route": func(n []float64, _ string) any {
			route, found := roads.Route(roads.On(int(n[0]), n[1]), roads.On(int(n[2]), n[3]))
			return maybe([]any{route.Lanes, route.Metres, route.Seconds, route.Points}, found, nil)
		},
		"signal":     func(n []float64, _ string) any { return lights(roads.Signal(int(n[0]), n[1])) },
		"walkSignal": func(n []float64, _ string) any { return lights(roads.WalkSignal(int(n[0]), n[1])) },
		"progress": func(n []float64, _ string) any {
			p := circuit.Progress(point(n))
			return []any{p.Distance, p.Branch, p.Offset, p.Height, p.Outside, circuit.Respawn(p.Distance).At}
		},
		"gate": func(n []float64, _ string) any {
			share, crossed := circuit.Gates[int(n[6])].Crossed(point(n), point(n[3:]))
			return maybe(share, crossed, nil)
		},
		"zone": func(n []float64, _ string) any { return zone.Contains(point(n), n[3]) },
		"pick": func(n []float64, lot string) any {
			variant, found := hut.Pick(lot, int(n[0]))
			return maybe(variant.Name, found, nil)
		},
		"stage": func(n []float64, _ string) any {
			stage, building := hut.Variants[0].StageAt(n[0])
			return maybe(stage.Progress, building, nil)
		},
	}
}

// questions are drawn near the things that they could meet.
func questions(t *testing.T) (all []vector) {
	roads, circuit := must(answersLevel(t, "town").Roads(t.Context())), answersLevel(t, "track").Circuit()
	for i := range 32 {
		drawn := 0
		draw := func(lo, hi float64) float64 {
			drawn++
			return exact.Round(exact.Key(18).At(i).At(drawn).Range(lo, hi), 2)
		}
		index := func(count int) float64 { return math.Floor(draw(0, float64(count)-0.01)) }
		about := func(p point, by float64) []float64 {
			return []float64{exact.Round(p[0]+draw(-by, by), 2), exact.Round(p[1]+draw(0, by), 2), exact.Round(p[2]+draw(-by, by), 2)}
		}
		add := func(ask, name string, numbers ...[]float64) {
			all = append(all, vector{Ask: ask, Name: name, Numbers: slices.Concat(numbers...)})
		}
		one := func(numbers ...float64) []float64 { return numbers }
		thing := []point{{20, 0, 56}, {70, 0, 9}, {62, 0, 54}, {48, 0, 48}}[i%4]
		from, aim := about(thing, 6), about(thing, 1)
		way := one(exact.Round(aim[0]-from[0], 2), exact.Round(aim[1]-from[1], 2), exact.Round(aim[2]-from[2], 2))
		shore := about([]point{{72, 0, 72}, {14, 3, 82}}[i%2], 12-float64(7*(i%2)))
		gate := circuit.Gates[i%len(circuit.Gates)]
		add("height", "", one(draw(-9, 99), draw(50, 99)))
		add("water", "", one(shore[0], shore[2]))
		add("material", "", shore)
		add("cast", []string{"", "", "crate"}[i%3], from, way, one(draw(3, 60)))
		add("sweep", []string{"", "heightfield", ""}[i%3], from, about(point(from), float64(i%5)/4), one(draw(0, 0.7)), way, one(20))
		add("overlap", "", aim, about(point(aim), 1), one(draw(0, 1)))
		add("walk", "", one(draw(0, 96), 0, draw(0, 60)), []([]float64){one(draw(0, 96), 0, draw(0, 96)), one(20, 3, 56), one(68, 1.5, 8)}[max(0, i%6-3)], one(float64(i%2)))
		add("near", "", from, one(draw(0, 50)))
		add("nearest", "", about(point{44, 0, 30}, 40))
		add("route", "", one(index(len(roads.Lanes)), draw(0, 30), index(len(roads.Lanes)), draw(0, 30)))
		add("signal", "", one(index(len(roads.Lanes)), draw(-99, 999)))
		add("walkSignal", "", one(index(len(roads.Pavements)), draw(-99, 999)))
		add("progress", "", about([]point{gate.At, {56, 1, -50}}[i%4/3], 8))
		add("gate", "", about(gate.At, 5), about(gate.At, 5), one(float64(i%len(circuit.Gates))))
		add("zone", "", about(point{}, 14), one(9))
		add("pick", fmt.Sprint("lot-", i, []string{"", "é", "屋"}[i%3]), one(float64(1+i%5/2)))
		add("stage", "", one(float64(i)/20-0.25))
	}
	return all
}

func TestVectors(t *testing.T) {
	var vectors []vector
	if *update {
		vectors = questions(t)
	} else if err := json.Unmarshal(must(os.ReadFile(answers+"vectors.json")), &vectors); err != nil {
		t.Fatal(err)
	}
	ask, lines, different := askers(t), [][]byte{}, map[string]map[string]bool{}
	for _, v := range vectors {
		got := must(json.Marshal(ask[v.Ask](v.Numbers, v.Name)))
		if !*update && !bytes.Equal(got, v.Want) {
			t.Errorf("%s %v %s gives %s, want %s", v.Ask, v.Numbers, v.Name, got, v.Want)
		}
		v.Want = got
		lines = append(lines, must(json.Marshal(v)))
		if different[v.Ask] == nil {
			different[v.Ask] = map[string]bool{}
		}
		different[v.Ask][string(got)] = true
	}
	for name := range ask {
		if len(different[name]) < 2 {
			t.Errorf("every %s has the same answer, so it proves little", name)
		}
	}
	if *update {
		if err := os.WriteFile(answers+"vectors.json", fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
