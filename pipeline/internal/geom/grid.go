package geom

// Baking rounds every position to one grid for the whole world, so that cells meet exactly. A vertex moves by 1.7 mm at most.
const (
	GridSteps = 512             // in a metre
	GridStep  = 1.0 / GridSteps // in metres
)
