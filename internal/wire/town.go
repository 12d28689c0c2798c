package wire

// Town is what terrain and roads add to a Level.
type Town struct {
	// Roads names the road graph.
	Roads *Ref `json:"roads,omitempty"`
}
