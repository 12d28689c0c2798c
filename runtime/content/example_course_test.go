package content_test

import (
	"fmt"

	"github.com/kiln/kiln/runtime/content"
)

// dragStrip stands in for level.Circuit(): 400 m along +Z, and 12 m wide.
func dragStrip() *content.Circuit {
	gate := func(z float64) content.Gate {
		return content.Gate{Pose: content.Pose{Distance: z, At: [3]float64{0, 0, z}}, Forward: [3]float64{0, 0, 1}, Up: [3]float64{0, 1, 0}, Width: 14, Height: 12}
	}
	return &content.Circuit{
		Laps: 1, Length: 400, Gates: []content.Gate{gate(0), gate(200), gate(400)}, Respawns: []content.Pose{gate(0).Pose, gate(200).Pose},
		Track: content.Track{Sections: []content.Section{{Left: 6, Right: 6}, {At: [3]float64{0, 0, 400}, Distance: 400, Left: 6, Right: 6}}},
	}
}

func ExampleCircuit_Progress() {
	circuit := dragStrip()
	car := circuit.Progress([3]float64{-9, 0.5, 250})
	fmt.Printf("%.0f m along, %.0f m to the right, %.0f m off the deck\n", car.Distance, car.Offset, car.Outside)
	if car.Outside > 0 {
		fmt.Println("back to", circuit.Respawn(car.Distance).At)
	}
	// Output:
	// 250 m along, 9 m to the right, 3 m off the deck
	// back to [0 0 200]
}

func ExampleGate_Crossed() {
	circuit := dragStrip()
	// A car makes 30 m a second, and only the gate that it is due at counts.
	car, next := [3]float64{2, 0.5, -6}, 0
	for second := 0.0; next < len(circuit.Gates); second++ {
		moved := [3]float64{car[0], car[1], car[2] + 30}
		if share, crossed := circuit.Gates[next].Crossed(car, moved); crossed {
			fmt.Printf("gate %d at %.2f s\n", next, second+share)
			next++
		}
		car = moved
	}
	// Output:
	// gate 0 at 0.20 s
	// gate 1 at 6.87 s
	// gate 2 at 13.53 s
}

func ExampleZone_Contains() {
	summit := content.Zone{Name: "summit", At: [3]float64{0, 8, 0}, Radius: 14}
	fmt.Println(summit.Contains([3]float64{5, 9, 5}, 3), summit.Contains([3]float64{5, 1, 5}, 3))
	// Output: true false
}

func ExampleRig_Wheels() {
	// A loaded model has a rig like this one.
	rig := content.Rig{Joints: []content.Joint{
		{Name: "door", Kind: content.JointDoor, Range: [2]float64{-70, 0}},
		{Name: "front", Kind: content.JointWheel, Pivot: [3]float64{0, 0.34, 1.2}, Radius: 0.34, Steers: true},
	}}
	const speed = 17 // metres a second
	for _, wheel := range rig.Wheels() {
		fmt.Printf("%s spins at %.0f radians a second about %v\n", wheel.Name, speed/wheel.Radius, wheel.Pivot)
	}
	// Output: front spins at 50 radians a second about [0 0.34 1.2]
}
