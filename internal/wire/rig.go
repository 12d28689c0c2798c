package wire

// Rig is what a game needs to drive a vehicle or to move a figure. All of it is in the model's frame, at rest.
type Rig struct {
	// Joints lists parents before their children.
	Joints  []Joint      `json:"joints,omitempty"`
	Seats   []Seat       `json:"seats,omitempty"`
	Panes   []Pane       `json:"panes,omitempty"`
	Nozzles [][3]float64 `json:"nozzles,omitempty"`
	// Animations describes the clips in the model's mesh.
	Animations []Animation `json:"clips,omitempty"`
	// Nodes are those of an imported file, parents first.
	Nodes []Node `json:"nodes,omitempty"`
	// Bones and Morphs name the joints of the mesh's skins, and its morph targets.
	Bones  []string `json:"bones,omitempty"`
	Morphs []string `json:"morphs,omitempty"`
}

// Node is a named pose of an imported file. Bounds holds its own triangles, and an empty has none.
type Node struct {
	Name     string     `json:"name"`
	Parent   string     `json:"parent,omitempty"`
	At       [3]float64 `json:"at"`
	Rotation [4]float64 `json:"rotation"`
	Bounds   *Bounds    `json:"bounds,omitempty"`
}

// The kinds of Joint.
const (
	JointWheel    = "wheel"
	JointSteering = "steering"
	JointDoor     = "door"
	JointLimb     = "limb"
)

// Joint is a node of the model's mesh that a game may turn. Pivot is in the model's frame.
type Joint struct {
	Name   string     `json:"name"`
	Kind   string     `json:"kind"`
	Parent string     `json:"parent,omitempty"`
	Pivot  [3]float64 `json:"pivot"`
	// Axis is of unit length. Range is the least and the greatest right-handed turn about it, in degrees.
	Axis  [3]float64  `json:"axis"`
	Range *[2]float64 `json:"range,omitempty"`

	// A wheel's pivot is its hub.
	Radius float64 `json:"radius,omitempty"`
	Width  float64 `json:"width,omitempty"`
	Steers bool    `json:"steers,omitempty"`

	// Entry is where a person stands to use a door.
	Entry *Spot `json:"entry,omitempty"`
}

// Spot is a place to stand, facing +Z turned anticlockwise by Turn degrees.
type Spot struct {
	At   [3]float64 `json:"at"`
	Turn float64    `json:"turn"`
}

// Seat is a place for one person. At is under the hips, and View is where the eyes are.
type Seat struct {
	Name string `json:"name"`
	Spot
	Pose  string     `json:"pose"`
	View  [3]float64 `json:"view"`
	Doors []string   `json:"doors,omitempty"`
}

// Pane is a flat piece of glass. Its outline runs anticlockwise about its normal.
type Pane struct {
	Name string `json:"name"`
	// Joint names the door that carries the pane, if one does.
	Joint   string       `json:"joint,omitempty"`
	Centre  [3]float64   `json:"centre"`
	Normal  [3]float64   `json:"normal"`
	Outline [][3]float64 `json:"outline"`
}

// Animation names a clip, and gives its length in seconds.
type Animation struct {
	Name     string  `json:"name"`
	Duration float64 `json:"duration"`
}
