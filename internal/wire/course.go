package wire

// Course is what a circuit or an arena adds to a Level.
type Course struct {
	Circuit *Circuit `json:"circuit,omitempty"`
}

// Circuit is a race track's route.
type Circuit struct {
	Centreline [][3]float64 `json:"centreline"`
}
