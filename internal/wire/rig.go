package wire

// Rig is what moves on a model.
type Rig struct {
	Joints []Joint `json:"joints,omitempty"`
}

// Joint is a node of the model's mesh that a game may turn. Pivot is in the model's frame.
type Joint struct {
	Name   string     `json:"name"`
	Kind   string     `json:"kind"`
	Parent string     `json:"parent,omitempty"`
	Pivot  [3]float64 `json:"pivot"`
}
