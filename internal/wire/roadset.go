package wire

// Roadset is the file in the role "roadset": pieces of road for a grid of square tiles.
type Roadset struct {
	Name string `json:"name"`
	// Tile is the side of a piece, and Rise the height of one level, which a slope climbs.
	Tile    float64     `json:"tile"`
	Rise    float64     `json:"rise"`
	Drive   string      `json:"drive"`
	Classes []RoadClass `json:"classes"`
	Pieces  []RoadPiece `json:"pieces"`
}

// RoadClass is a class that a roadset has pieces of. Its width takes in the pavements.
type RoadClass struct {
	Name    string  `json:"name"`
	Traffic string  `json:"traffic"`
	Width   float64 `json:"width"`
}

// The forms of piece, beside the plain one.
const (
	FormLights     = "lights"
	FormRoundabout = "roundabout"
	FormSlope      = "slope"
	FormBridge     = "bridge"
	FormCrossing   = "crossing"
	// FormAlone joins nothing. Its first arm only names its class.
	FormAlone = "alone"
)

// PieceShape tells one piece from another. Arms has the class of road at each border, if any: north, east,
// south and west. A slope climbs to the north.
type PieceShape struct {
	Form string    `json:"form,omitempty"`
	Arms [4]string `json:"arms"`
}

// RoadPiece is one tile of road, centred on its origin. The first four nodes of its graph are the middles of
// its borders, in the order of the arms. A lane's Clear may reach beyond a border.
type RoadPiece struct {
	Model
	PieceShape
	Graph RoadGraph `json:"graph"`
}
