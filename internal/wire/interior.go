package wire

// The kinds of anchor that a walk-in building gives its inside.
const (
	AnchorRoom      = "room"
	AnchorInnerDoor = "inner-door"
	AnchorStairs    = "stairs"
	AnchorLadder    = "ladder"
	AnchorLift      = "lift"
	AnchorEscalator = "escalator"
)

// Room is the data of an anchor on a free spot of a room.
type Room struct {
	Kind   string  `json:"kind"`
	Storey int     `json:"storey"`
	Area   float64 `json:"area"`
}

// InnerDoor is the data of an anchor in the middle of a doorway. It faces the first of its rooms, which are named as anchors.
type InnerDoor struct {
	Rooms [2]string  `json:"rooms"`
	Size  [2]float64 `json:"size"`
}

// Climb is the data of an anchor at the foot of stairs or a ladder.
type Climb struct {
	Rise float64 `json:"rise"`
}

// Lift is the data of an anchor on the landing before a lift's lowest door, facing out.
type Lift struct {
	// Stops are heights above the anchor, rising from 0.
	Stops []float64 `json:"stops"`
	// Depth is how far behind the anchor the middle of the car is.
	Depth float64 `json:"depth"`
	// Car is the width, height and depth of its inside, and Door the width and height of its doorway.
	Car   [3]float64 `json:"car"`
	Door  [2]float64 `json:"door"`
	Speed float64    `json:"speed"`
}

// Escalator is the data of an anchor at the foot of an escalator's slope, facing up it.
type Escalator struct {
	Rise  float64 `json:"rise"`
	Run   float64 `json:"run"`
	Width float64 `json:"width"`
	// Speed is along the slope, in metres a second. Direction is up or down.
	Speed     float64 `json:"speed"`
	Direction string  `json:"direction"`
}
