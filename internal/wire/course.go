package wire

// Course is what a circuit or an arena adds to a Level.
type Course struct {
	Circuit *Circuit `json:"circuit,omitempty"`
	Arena   *Arena   `json:"arena,omitempty"`
}

// Circuit is a race track. Its distances are measured along the centre line from the start line.
type Circuit struct {
	Loop bool `json:"loop"`
	Laps int  `json:"laps"`
	// Length is one lap, or from the start line to the finish of a sprint.
	Length float64 `json:"length"`
	Path
	// Nodes gives the distance of each named node.
	Nodes    map[string]float64 `json:"nodes,omitempty"`
	Branches []Branch           `json:"branches,omitempty"`
	// Gates are in the order of driving. The first is the start line.
	Gates []Gate `json:"gates"`
	// Grid lists the starting slots from pole position back.
	Grid     []Pose `json:"grid"`
	Respawns []Pose `json:"respawns"`
}

// Path is the centre line of a deck. Every list but Jumps has one entry for each point.
// A loop repeats its first point at its end.
type Path struct {
	Centreline [][3]float64 `json:"centreline"`
	Distance   []float64    `json:"distance"`
	// Width is the whole width, and Left is the share of it to the left of the line, both in metres.
	Width []float64 `json:"width"`
	Left  []float64 `json:"left"`
	// Bank is in degrees. Positive raises the right edge.
	Bank  []float64 `json:"bank"`
	Jumps []Jump    `json:"jumps,omitempty"`
}

// Jump is a gap in a deck, between two distances along its path.
type Jump struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// Branch is another way between two distances of the lap. Its path has distances of its own, from zero.
type Branch struct {
	Name string  `json:"name"`
	From float64 `json:"from"`
	To   float64 `json:"to"`
	Path
	// Pit marks a pit lane, which the first gate spans. Boxes are where cars stop in it, from its exit back.
	Pit   bool   `json:"pit,omitempty"`
	Boxes []Pose `json:"boxes,omitempty"`
}

// Pose is a place on the deck, facing the way of the race. Turn is its heading in degrees, and
// Rotation is the same heading with the deck's slope and bank, as x, y, z, w.
type Pose struct {
	Distance float64    `json:"distance"`
	At       [3]float64 `json:"at"`
	Turn     float64    `json:"turn"`
	Rotation [4]float64 `json:"rotation"`
}

// Gate is a rectangle that stands across the deck, with At in the middle of its lower edge.
// It counts when it is crossed along Forward.
type Gate struct {
	Pose
	Forward [3]float64 `json:"forward"`
	Up      [3]float64 `json:"up"`
	Width   float64    `json:"width"`
	Height  float64    `json:"height"`
}

// Arena is a walled floor to fight on.
type Arena struct {
	// At is the centre of the floor, and Size is the room inside the wall along X and Z.
	At    [3]float64 `json:"at"`
	Size  [2]float64 `json:"size"`
	Zones []Zone     `json:"zones,omitempty"`
	Teams []Team     `json:"teams,omitempty"`
}

// Zone is a disc to capture. At is on the deck.
type Zone struct {
	Name   string     `json:"name"`
	At     [3]float64 `json:"at"`
	Radius float64    `json:"radius"`
}

// Team is one side of a battle. Color is sRGB, as #rrggbb.
type Team struct {
	Name   string     `json:"name"`
	Color  string     `json:"color"`
	Base   [3]float64 `json:"base"`
	Spawns []Anchor   `json:"spawns"`
}
