package commands_test

import (
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestSetChangesOneValue(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "level: town\nparams: {x: 1}\npoints: {west: [70, 290]} # here\nplace: {inn: {use: pub, at: [$x, 2]}}\n"})
	run(t, p.Dir, "set level/town points.west [72,290]", 0, "Changed a.yaml")
	run(t, p.Dir, "set town place.inn.turn -90", 0)
	run(t, p.Dir, "set town place.inn.turn -- -90", 0, "already")
	run(t, p.Dir, "set town place.inn.at.0 5", 1, "a.yaml:4:30", "params.x", "--origin")
	run(t, p.Dir, "set town place.inn.at.0 5 --origin", 0)
	run(t, p.Dir, "set --flatten town place.inn.at[0] 6", 0)
	run(t, p.Dir, "set town place.inn.trun 5", 1, `did you mean "turn"`)
	run(t, p.Dir, "set tiwn seed 5", 1, "town")
	run(t, p.Dir, "set town points.west [1, 2]", 2, "quotes")
	const want = "level: town\nparams: {x: 5}\npoints: {west: [72, 290]} # here\nplace: {inn: {use: pub, at: [6, 2], turn: -90}}\n"
	if got := string(read(t, p.Dir, "a.yaml")); got != want {
		t.Errorf("the file is\n%s", got)
	}
}
