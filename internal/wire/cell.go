package wire

// Cell is one square of a level's grid. Bounds includes whatever overhangs the square.
type Cell struct {
	At     [2]int `json:"at"`
	Bounds Bounds `json:"bounds"`
	Mesh   *Ref   `json:"mesh,omitempty"`
	Far    *Ref   `json:"far,omitempty"`
	Data   Ref    `json:"data"`
}

// CellData is the file that a cell's data names. It is in world metres.
type CellData struct {
	Fixtures
}
