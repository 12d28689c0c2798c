// Package line is the lines section of a level: guardrails, fences, walls, hedges and cables. A line is cut into
// straight bays that follow the ground, and its style says what each bay holds.
package line

import (
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is an entry of a level's lines.
type Definition struct {
	Use    model.Word  `doc:"A style from a kit's lines, such as guardrail. Fields written here replace the style's, and sweeps and posts do so by name."`
	Along  model.Words `doc:"The roads or tracks that it runs beside. all is every one."`
	Side   string      `enum:"left,right,both,centre" doc:"The side of the road, looking along it. The default is the right, or the centre of a line of its own."`
	Offset *float64    `min:"-1000" max:"1000" doc:"How far beyond the kerb it runs. By default it runs just outside the pavement."`
	place.Course
	Style
	place.Allowance
}

// Style is an entry of a kit's lines. Across it, x is to the right of the line, or away from its road, and y is up.
type Style struct {
	Where    source.Where
	Every    *source.About       `min:"0.3" max:"500" doc:"The longest bay. Bays are shortened to fit between corners. The default is 3."`
	Height   float64             `is:"positive" max:"200" doc:"Stretches or squeezes it to this height."`
	Material model.Words         `doc:"The material of sweeps and posts that have none. Several take turns. The default is concrete."`
	Sweeps   source.Named[Sweep] `doc:"Profiles that run along it."`
	Posts    source.Named[Post]  `doc:"Uprights that stand at intervals."`
	Models   source.Choice       `doc:"A model to stand at each end of each bay, facing along the line, or several with weights."`
	Collider *bool               `doc:"Whether it stops things. By default each bay is one box, or each post is when only cables join them."`
}

// Piece is what sweeps and posts share.
type Piece struct {
	Where    source.Where
	At       [2]float64  `min:"-200" max:"200" doc:"Where the middle of its foot is, as [x, y]."`
	Material model.Words `doc:"A kit's material or a colour. Several take turns along the line."`
	Detail   string      `default:"both" enum:"near,far,both" doc:"The forms that it is in."`
}

// Sweep is a profile that runs along a line.
type Sweep struct {
	Profile [][2]float64 `is:"short" min:"-200" max:"200" doc:"Its outline, as [x, y] points in either direction."`
	Size    *[2]float64  `is:"positive" max:"200" doc:"The width and height of a rectangle, in place of a profile."`
	Sag     float64      `is:"percent" min:"0" max:"0.5" doc:"How far it hangs in the middle of a bay, as a share of the bay's length."`
	Piece
}

// Post is an upright prism.
type Post struct {
	Size  [2]float64 `is:"required,short,positive" max:"200" doc:"Its width across the line, and its height."`
	Depth float64    `is:"positive" max:"200" doc:"Its thickness along the line. The default is its width."`
	Sides int        `default:"4" min:"3" max:"24" doc:"4 is a box, and more make it round."`
	Every float64    `min:"0.1" max:"500" doc:"About how far apart they stand within a bay, as pickets do. By default there is one at each end of a bay."`
	Piece
}
