package wire

// Navigation is where a walker of some measurements can go, as one tile of triangles to a cell.
type Navigation struct {
	Height float64 `json:"height"`
	Radius float64 `json:"radius"`
	Step   float64 `json:"step"`
	Slope  float64 `json:"slope"`
	// Side is how many steps of the tiles' grid make the side of a cell.
	Side  int              `json:"side"`
	Cells []NavigationCell `json:"cells,omitempty"`
}

// NavigationCell names the NavigationTile of one square of the level's grid.
type NavigationCell struct {
	At   [2]int `json:"at"`
	Data Ref    `json:"data"`
}

// NavigationTile is one cell's share of the navigation mesh. Triangles that meet share both ends of an
// edge, within a tile and across its borders.
type NavigationTile struct {
	// Points have x and z in steps of the grid from the cell's north-west corner, and y in centimetres.
	Points [][3]int `json:"points"`
	// Triangles are three points, anticlockwise from above, and an index into Areas.
	Triangles [][4]int `json:"triangles"`
	// Links are those that start in this tile. Each has a twin that runs the other way.
	Links []Link `json:"links,omitempty"`
}

// The areas that a triangle can have.
const (
	AreaGround = iota
	AreaPavement
	AreaCrossing
	AreaRoad
)

// Areas names them.
var Areas = [...]string{"ground", "pavement", "crossing", "road"}

// Link is a ladder or a lift, between two points of the mesh in world metres.
type Link struct {
	Kind string     `json:"kind"`
	From [3]float64 `json:"from"`
	To   [3]float64 `json:"to"`
}
