package roof

// shape is a pitched roof.
type shape struct {
	plan    planner
	profile profiler
	// pitch is the default, in degrees.
	pitch float64
	// curved blends the normals of neighbouring facets.
	curved bool
}

// shapes lists every shape but flat. Definition.Shape names them for the schema.
var shapes = map[string]shape{
	"shed":     {plan: leaning, profile: straight, pitch: 12},
	"sawtooth": {plan: leaning, profile: toothed, pitch: 24},
	"gable":    {plan: gabled, profile: straight, pitch: 35},
	"gambrel":  {plan: gabled, profile: barn, pitch: 60},
	"barrel":   {plan: gabled, profile: arched, pitch: 28, curved: true},
	"hip":      {plan: hipped, profile: straight, pitch: 30},
	"mansard":  {plan: hipped, profile: attic, pitch: 70},
	"pyramid":  {plan: peaked, profile: straight, pitch: 35},
	"dome":     {plan: peaked, profile: arched, pitch: 45, curved: true},
}
