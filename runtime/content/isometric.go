package content

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"math"

	"github.com/kiln/kiln/internal/wire"
)

// Isometric is buildings, props, ground and roads in one view and one scale.
type Isometric struct {
	// A tile of Metres a side is a diamond Size pixels wide, and half as high.
	Metres float64
	Size   int
	// Things holds the variants of each building and prop, by its ID. They run by tier, then by design, then by draw.
	Things map[string][]IsometricVariant
	// Ground is in the order in which it is laid, each material over those before it.
	Ground []IsometricGround
	// Roads holds the level pieces of a roadset, by name.
	Roads map[string]IsometricPiece
}

// IsometricVariant has a frame for each turn. Its Name is that of the Variant that it shows.
type IsometricVariant struct {
	Name   string
	Tier   int
	Design string
	Draw   int
	Lot    [2]float64
	Frames []IsometricFrame
	Stages []IsometricStage
	Lights []Light
	Data   json.RawMessage
}

// IsometricStage is a variant under construction.
type IsometricStage struct {
	Progress float64
	Frames   []IsometricFrame
}

// IsometricGround is the tiles of a material. A tile's index plus 1 is the sum of 1, 2, 4 and 8 for each corner
// that the material covers: north-west, north-east, south-east and south-west.
type IsometricGround struct {
	Material string
	Frames   []IsometricFrame
}

// IsometricPiece is a tile of road at each quarter turn. Frames lie flat, and Standing is whatever rises from them.
type IsometricPiece struct {
	Frames, Standing []IsometricFrame
	Lights           []Light
}

// IsometricFrame is the same rectangle of several pictures.
type IsometricFrame struct {
	Image Ref
	// Layers holds its other pictures by role: "shadow", "lights" and "paint.<group>".
	Layers map[string]Ref
	Bounds image.Rectangle
	// Pivot is where its origin lies, from the corner of Bounds.
	Pivot image.Point
	Turn  float64
	// Lot is the ground that it takes once turned, along X and Z, centred on the pivot.
	Lot [2]float64
}

// Isometric loads isometric/<name>.
func (c *Content) Isometric(ctx context.Context, name string) (*Isometric, error) {
	var w wire.Isometric
	if err := c.readRole(ctx, "isometric/"+name, "isometric", &w); err != nil {
		return nil, err
	}
	files := isometricFiles(c.manifest.Assets["isometric/"+name].Files)
	set := &Isometric{Metres: w.Metres, Size: w.Size, Things: map[string][]IsometricVariant{}, Roads: map[string]IsometricPiece{}}
	for id, thing := range w.Things {
		set.Things[id] = converted(thing.Variants, files.variant)
	}
	for _, ground := range w.Ground {
		set.Ground = append(set.Ground, IsometricGround{ground.Material, converted(ground.Frames, files.frame)})
	}
	for piece, road := range w.Roads {
		set.Roads[piece] = IsometricPiece{converted(road.Frames, files.frame), converted(road.Standing, files.frame), lightsOf(road.Lights)}
	}
	return set, nil
}

// ToPixels is where a point of the world is drawn, from where its origin is. East runs down to the right.
func (s *Isometric) ToPixels(at [3]float64) [2]float64 {
	scale := float64(s.Size) / s.Metres
	// Seen from 30° above, a metre upwards rises as far as √6 metres to the north.
	down := at[0] + at[2] - float64(at[1]*math.Sqrt(6))
	return [2]float64{(at[0] - at[2]) * scale / 2, down * scale / 4}
}

// ToGround is the x and z of the ground that is drawn at a pixel position.
func (s *Isometric) ToGround(position [2]float64) (x, z float64) {
	right, down := position[0], float64(2*position[1])
	return (down + right) * s.Metres / float64(s.Size), (down - right) * s.Metres / float64(s.Size)
}

// isometricFiles are the files of a set, by role.
type isometricFiles map[string]wire.Ref

func (files isometricFiles) variant(v wire.IsometricVariant) IsometricVariant {
	stages := converted(v.Stages, func(s wire.IsometricStage) IsometricStage {
		return IsometricStage{s.Progress, converted(s.Frames, files.frame)}
	})
	return IsometricVariant{
		Name: v.Name, Tier: v.Tier, Design: v.Design, Draw: v.Variant, Lot: v.Lot,
		Frames: converted(v.Frames, files.frame), Stages: stages, Lights: lightsOf(v.Lights), Data: v.Data,
	}
}

func (files isometricFiles) frame(f wire.IsometricFrame) IsometricFrame {
	page := fmt.Sprint("page.", f.Page)
	layers := map[string]Ref{}
	for _, role := range f.Layers {
		layers[role] = Ref(files[role+"."+page])
	}
	return IsometricFrame{Image: Ref(files[page]), Layers: layers, Bounds: rectangle(f.Rect), Pivot: image.Pt(f.Pivot[0], f.Pivot[1]), Turn: f.Turn, Lot: f.Lot}
}
