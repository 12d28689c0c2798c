package wheel

import (
	"math"
	"testing"

	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

func at(x, y, radius float64) Wheel { return Wheel{pixels.Point{X: x, Y: y}, radius} }

func expect(t *testing.T, name string, got, want []Wheel, within float64) {
	t.Helper()
	if t.Logf("%s: %.1f", name, got); len(got) != len(want) {
		t.Fatalf("%s: want %v", name, want)
	}
	for i, w := range want {
		if got[i].Hub.Distance(w.Hub) > within || math.Abs(got[i].Radius-w.Radius) > within {
			t.Errorf("%s: want %v", name, w)
		}
	}
}

func TestTheWheelsOfTheNotoCars(t *testing.T) {
	saloon := []Wheel{at(128, 440, 56), at(410, 442, 55.5)}
	for name, want := range map[string][]Wheel{"car": saloon, "taxi": saloon, "racecar": {at(131, 433.5, 62.5), at(409, 434, 62.5)}} {
		car := draw.Corpus(t, "images/sprites/noto-"+name+".png")
		expect(t, name, Find(car), want, 2)
		rough := []Wheel{Snap(car, at(145, 425, 45)), Snap(car, at(395, 450, 72))}
		expect(t, name+" from guesses", rough, want, 2)
	}
}

func TestALorryWithThreeSpokedWheels(t *testing.T) {
	lorry := pixels.New(300, 120)
	draw.Box(lorry, 8, 10, 292, 92, draw.Dark)
	want := []Wheel{at(50.5, 92, 20), at(96, 92, 20), at(250.25, 92, 20)}
	for _, w := range want {
		draw.Disc(lorry, w.Hub.X, w.Hub.Y, w.Radius, 1, draw.Dark)
		draw.Disc(lorry, w.Hub.X, w.Hub.Y, 13, 1, pixels.White)
		for k := range 5 {
			sin, cos := math.Sincos(float64(k) * 2 * math.Pi / 5)
			draw.Disc(lorry, w.Hub.X+8*sin, w.Hub.Y+8*cos, 3, 1, draw.Dark)
		}
	}
	expect(t, "lorry", Find(lorry), want, 0.5)
	if ground := LevelGround(lorry, want); ground != [2]pixels.Point{{X: 8, Y: 112}, {X: 292, Y: 112}} {
		t.Errorf("the ground is %v", ground)
	}
}

func TestABoxHasNoWheels(t *testing.T) {
	if wheels := Find(pixels.Filled(120, 60, draw.Red)); len(wheels) > 0 {
		t.Errorf("found %v", wheels)
	}
}

func TestSlopingGroundRunsUnderTheNearWheels(t *testing.T) {
	car := pixels.New(200, 120)
	draw.Box(car, 20, 20, 190, 60, draw.Red)
	for _, hub := range [][2]float64{{35, 65}, {135, 95}, {175, 75}} {
		draw.Disc(car, hub[0], hub[1], 15, 1, draw.Dark)
	}
	ground := SlopingGround(car)
	if ground[0].Distance(pixels.Point{X: 30.7, Y: 79.4}) > 2 || ground[1].Distance(pixels.Point{X: 130.7, Y: 109.4}) > 2 {
		t.Errorf("the ground is %v", ground)
	}
}
