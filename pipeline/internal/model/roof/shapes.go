package roof

// Shape names a roof: flat, or a row of the shapes table.
type Shape string

// shape is a pitched roof.
type shape struct {
	name    Shape
	plan    planner
	profile profiler
	// pitch is the default, in degrees.
	pitch float64
	// curved blends the normals of neighbouring facets.
	curved bool
}

// shapes lists every shape but flat. The schema, the reference and the tests follow it.
var shapes = []shape{
	{name: "shed", plan: leaning, profile: straight, pitch: 12},
	{name: "gable", plan: gabled, profile: straight, pitch: 35},
	{name: "hip", plan: hipped, profile: straight, pitch: 30},
	{name: "mansard", plan: hipped, profile: attic, pitch: 70},
	{name: "gambrel", plan: gabled, profile: barn, pitch: 60},
	{name: "pyramid", plan: peaked, profile: straight, pitch: 35},
	{name: "dome", plan: peaked, profile: arched, pitch: 45, curved: true},
	{name: "sawtooth", plan: leaning, profile: toothed, pitch: 24},
	{name: "barrel", plan: gabled, profile: arched, pitch: 28, curved: true},
}

// Choices lists the names that a source may write.
func (Shape) Choices() []string {
	names := []string{"flat"}
	for _, s := range shapes {
		names = append(names, string(s.name))
	}
	return names
}
