package wire

// Town is what terrain and roads add to a Level.
type Town struct {
	// Roads names a RoadGraph.
	Roads *Ref `json:"roads,omitempty"`
}

// RoadGraph is a level's roads as traffic sees them. Nodes and lanes are named by their index.
type RoadGraph struct {
	// Drive is the side of the road that traffic keeps to: left or right.
	Drive     string       `json:"drive"`
	Nodes     []RoadNode   `json:"nodes"`
	Lanes     []Lane       `json:"lanes"`
	Pavements []Pavement   `json:"pavements"`
	Heads     []SignalHead `json:"heads,omitempty"`
}

// RoadNode is a junction or the end of a road.
type RoadNode struct {
	Name string     `json:"name"`
	At   [3]float64 `json:"at"`
	// Control is lights, roundabout, crossing or level-crossing, if the node has any.
	Control string `json:"control,omitempty"`
	// Signals is the fixed plan of a junction with lights. It repeats from time zero.
	Signals []SignalPhase `json:"signals,omitempty"`
}

// SignalPhase lets some lanes into a junction. It shows them green, amber and then red for so many
// seconds each, while every other lane has red.
type SignalPhase struct {
	Lanes []int   `json:"lanes"`
	Green float64 `json:"green"`
	Amber float64 `json:"amber"`
	Red   float64 `json:"red"`
}

// Lane is a line of traffic from one node to another. Its points run the way that traffic does, and stop
// short of the junctions, which Turns cross.
type Lane struct {
	Road  string `json:"road"`
	Class string `json:"class"`
	// Traffic is cars, foot, rail or air.
	Traffic string `json:"traffic"`
	From    int    `json:"from"`
	To      int    `json:"to"`
	// Number counts from 1 at the kerb, among the lanes that run the same way.
	Number int `json:"number"`
	// Speed is in metres a second.
	Speed  float64      `json:"speed"`
	Width  float64      `json:"width"`
	Points [][3]float64 `json:"points"`
	// Beside lists the lanes that traffic may change into.
	Beside []int  `json:"beside,omitempty"`
	Turns  []Turn `json:"turns,omitempty"`
	// Circulates marks a lane on the ring of a mapped roundabout.
	Circulates bool `json:"circulates,omitempty"`
	// Clear is the part, as two distances along it, in which a car touches no other lane, turn or crossing.
	// A lane with no room to wait has none.
	Clear [2]float64 `json:"clear,omitzero"`
}

// Turn is an allowed way from the end of one lane to the start of another.
type Turn struct {
	Lane int `json:"lane"`
	// Kind is straight, left, right or back.
	Kind   string       `json:"kind"`
	Points [][3]float64 `json:"points"`
	// Conflicts are the turns on which a car could touch one on this, and Yields those of them that go first.
	Conflicts []TurnRef `json:"conflicts,omitempty"`
	Yields    []TurnRef `json:"yields,omitempty"`
	// Crossings are the pavements that it passes over.
	Crossings []int `json:"crossings,omitempty"`
}

// TurnRef is a lane, and an index into its turns.
type TurnRef [2]int

// Pavement is a line to walk along, either way. Pavements that meet share an end point exactly.
type Pavement struct {
	// Kind is side (along a road), corner (round a junction) or crossing (over a road).
	Kind   string       `json:"kind"`
	Road   string       `json:"road,omitempty"`
	Width  float64      `json:"width"`
	Points [][3]float64 `json:"points"`
	// A crossing has its Node, the Lanes that arrive or leave over it, and the Phases of the node's signals in which people may cross.
	Node   *int  `json:"node,omitempty"`
	Lanes  []int `json:"lanes,omitempty"`
	Phases []int `json:"phases,omitempty"`
}

// SignalHead is the lights on one post, or the warning lamps of a level crossing. It faces the Lanes that it stops.
type SignalHead struct {
	Node  int        `json:"node"`
	Lanes []int      `json:"lanes"`
	At    [3]float64 `json:"at"`
	Turn  float64    `json:"turn"`
	Lamps []Lamp     `json:"lamps"`
}

// Lamp is the front of a lens, which is baked dark. Color is red, amber or green.
type Lamp struct {
	Color  string     `json:"color"`
	At     [3]float64 `json:"at"`
	Radius float64    `json:"radius"`
}
