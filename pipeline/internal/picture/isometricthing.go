package picture

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// isometricThing is a building or a prop that an isometric document lists.
type isometricThing struct {
	Where  source.Where
	Use    string        `is:"required,short" doc:"The building or model."`
	Params source.Params `doc:"Values for its params."`
	Turns  []float64     `min:"0" max:"359" doc:"Its own turns, in place of the document's."`
}

func (set *isometricSet) addThings(c *project.Context, doc *source.Doc) error {
	set.index.Things = map[string]wire.IsometricThing{}
	scope := source.NewScope(exact.Key(0).With(doc.ID))
	var errs []error
	for _, thing := range slices.Concat(set.Buildings, set.Props) {
		errs = append(errs, set.addThing(c, thing, scope))
	}
	return errors.Join(errs...)
}

// turnsOf gives a thing's turns in rising order, each once.
func (set *isometricSet) turnsOf(thing isometricThing) ([]float64, error) {
	turns, where := set.Turns, set.Where
	if thing.Turns != nil {
		turns, where = thing.Turns, thing.Where
	}
	if len(turns) == 0 {
		return nil, source.Errorf(where.Field("turns"), "there is no turn to draw at").WithHint("write [0] for one")
	}
	return slices.Compact(slices.Sorted(slices.Values(turns))), nil
}

func (set *isometricSet) addThing(c *project.Context, thing isometricThing, scope *source.Scope) error {
	turns, err := set.turnsOf(thing)
	if err != nil {
		return err
	}
	choices, err := project.Given[Scenery](c).Choices(c, thing.Use, thing.Where)
	if err != nil {
		return err
	}
	variants := slices.DeleteFunc(choices.Variants, func(v prefab.Choice) bool { return set.Variants > 0 && v.Variant > set.Variants })
	if count := len(set.sitters) + len(variants)*(1+len(choices.Stages))*len(turns); count > maxFrames {
		return source.Errorf(thing.Where, "with %q the atlas has %d frames, and the limit is %d", thing.Use, count, maxFrames).WithHint(fewerFramesHint)
	}
	forms, err := thing.make(c, variants, len(choices.Stages), scope)
	if err != nil {
		return err
	}
	id := forms[0][0].Use
	if _, listed := set.index.Things[id]; listed {
		return source.Errorf(thing.Where, "%q is listed twice", thing.Use).WithHint("remove one; for a second look, define a model that uses it")
	}
	described := wire.IsometricThing{Designs: choices.Designs}
	for i, choice := range variants {
		finished := forms[i][0]
		v := wire.IsometricVariant{
			Name: fmt.Sprintf("%d-%s-%d", choice.Tier, choice.Design, choice.Variant), Tier: choice.Tier, Design: choice.Design, Variant: choice.Variant,
			Lot: lotOf(finished.Prefab), Lights: outdoorLights(finished.Prefab), Data: finished.Data,
		}
		v.Frames = set.addTurns(subject{id + "/" + v.Name, thing.Where, finished, true}, v.Lot, turns)
		for k, progress := range choices.Stages {
			stage := subject{fmt.Sprintf("%s/%s.stage-%d", id, v.Name, k+1), thing.Where, forms[i][k+1], true}
			v.Stages = append(v.Stages, wire.IsometricStage{Progress: progress, Frames: set.addTurns(stage, v.Lot, turns)})
		}
		described.Variants = append(described.Variants, v)
	}
	set.index.Things[id] = described
	return nil
}

// make gives each variant finished, and then in each of its stages.
func (thing isometricThing) make(c *project.Context, variants []prefab.Choice, stages int, scope *source.Scope) ([][]*prefab.Built, error) {
	forms := make([][]*prefab.Built, len(variants))
	err := c.Each(len(variants), func(i int) error {
		def := render.Definition{Where: thing.Where, Use: thing.Use, Params: thing.Params, Tier: variants[i].Tier, Design: variants[i].Design, Variant: variants[i].Variant}
		for def.Stage = 0; def.Stage <= stages; def.Stage++ {
			built, err := project.Given[Scenery](c).Model(c, def, scope)
			if err != nil {
				return err
			}
			forms[i] = append(forms[i], built)
		}
		return nil
	})
	return forms, err
}

// A subject is a prefab to draw at several turns.
type subject struct {
	name  string
	where source.Where
	*prefab.Built
	shadow bool
}

// addTurns gives a frame for each turn. A name never ends in a digit, which would make its frames an animation.
func (set *isometricSet) addTurns(s subject, lot [2]float64, turns []float64) []wire.IsometricFrame {
	frames := make([]wire.IsometricFrame, len(turns))
	extent := s.Bounds().Size()
	for i, turn := range turns {
		shot := set.shot(turn)
		shot.Shadow, shot.Lights = s.shadow, true
		frames[i] = wire.IsometricFrame{Turn: turn, Lot: turnedLot(lot, turn)}
		set.sitters = append(set.sitters, sitter{
			name: fmt.Sprintf("%s/%gdeg", s.name, turn), where: s.where, frame: &frames[i], extent: extent,
			draw: func(c *project.Context) (drawnFrame, error) { return drawSprite(c, s.Blob, s.Prefab, shot) },
		})
	}
	return frames
}

// lotOf is a building's lot, or else the least rectangle about the origin that holds a model.
func lotOf(p *prefab.Prefab) [2]float64 {
	bounds := p.Bounds()
	if p.Lot != [2]float64{} || bounds.Empty() {
		return p.Lot
	}
	half := bounds.Max.Max(bounds.Min.Scale(-1))
	return [2]float64{exact.Round(2*half.X, 3), exact.Round(2*half.Z, 3)}
}

// turnedLot is the size, along X and Z, of what holds a lot once it is turned.
func turnedLot(lot [2]float64, turn float64) [2]float64 {
	across, deep := geom.Vec2{X: lot[0]}.Turned(turn), geom.Vec2{Z: lot[1]}.Turned(turn)
	return [2]float64{exact.Round(math.Abs(across.X)+math.Abs(deep.X), 3), exact.Round(math.Abs(across.Z)+math.Abs(deep.Z), 3)}
}

func outdoorLights(p *prefab.Prefab) []wire.Light {
	return slices.DeleteFunc(slices.Clone(p.Lights), func(light wire.Light) bool { return light.Indoor })
}
