package custom_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/pipeline/plan"
)

func probing[P any](t *testing.T, fields string, lay func(plan.Level, P)) *kilntest.Project {
	p := kilntest.OneLevel(t, fields)
	kinds.AddGenerators(&p.Options, []pipeline.Generator{pipeline.NewSection("probe", func(l plan.Level, params P) error {
		lay(l, params)
		return nil
	})})
	return p
}

func TestASectionFindsTheGroundWhereAGameDoes(t *testing.T) {
	const terrain = "terrain: {size: [64, 32], origin: [-64, 0], features: {pit: {shape: basin, at: [-50, 10], radius: 25, depth: 12}}}"
	heights := map[[2]float64]float64{}
	var edge, beyond float64
	level, _ := probing(t, "probe: {}\n"+terrain, func(l plan.Level, _ struct{}) {
		for key := range exact.Key(200) {
			x := -64 * key.At(0).Unit()
			z := 32 * key.At(1).Unit()
			heights[[2]float64{x, z}] = l.Height(x, z)
		}
		edge = l.Height(-64, 11)
		beyond = l.Height(-900, 11)
	}).Level("l")
	for at, height := range heights {
		if top := kilntest.Top(t, level, at[0], at[1]).At[1]; math.Abs(top-height) > 1.0/512 {
			t.Errorf("at %v the section finds %v m, and the game %v m", at, height, top)
		}
	}
	if edge >= 0 || beyond != edge {
		t.Errorf("the pit's edge is at %v m, and the ground beyond at %v m", edge, beyond)
	}
}

func TestFilesAreFoundAtAnyDepthOfTheParams(t *testing.T) {
	type inner struct{ File plan.File }
	type params struct {
		Title  string
		Unset  plan.File
		Absent *inner
		Inner  *inner
		List   []plan.File
		Named  map[string]inner
	}
	read := ""
	p := probing(t, "probe:\n  title: no.txt\n  inner: {file: a.txt}\n  list: [b.txt]\n  named:\n    one: {file: c.txt}", func(l plan.Level, p params) {
		read = string(l.Read(p.Inner.File)) + string(l.Read(p.List[0])) + string(l.Read(p.Named["one"].File))
	})
	p.Write("a.txt", []byte("A"))
	p.Write("b.txt", []byte("B"))
	p.Fails("a.yaml:8", "c.txt")
	p.Write("c.txt", []byte("C"))
	p.Build()
	if read != "ABC" {
		t.Errorf("it read %q", read)
	}
}
