package pipeline

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/level/custom"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/plan"
	"github.com/kiln/kiln/pipeline/shape"
)

// Generator is a studio's own kind of part, or section of a level. Make one with NewGenerator or NewSection,
// and give it to Build or to cli.Main.
type Generator kinds.Generator

// NewGenerator makes a generator that a part names with `generator: name`.
//
// The part's params are decoded strictly into P, a struct whose exported fields are written in snake case.
// The tags default, min, max and enum, and is:"required", check them. P must survive encoding/json.
//
// The drawing is cached by its params and the program's build, so draw must depend on nothing else.
// It may be called from several goroutines. Its error is reported at the part, or at one param if it is a shape.ParamError.
func NewGenerator[P any](name string, draw func(pen shape.Pen, params P) error) Generator {
	return Generator(kinds.NewGenerator(model.Generator(name, func(pen sketch.Pen, params P) {
		if err := draw(shape.Pen(pen), params); err != nil {
			pen.Sketch().Fault = faultOf(err)
		}
	})))
}

// NewSection makes a generator that a level runs when it has the field `name: {…}`, whose value is decoded into P
// as for NewGenerator. A param of the type plan.File names a file.
//
// The result is cached by its params, its files, what it may read of the level and the program's build, so lay must
// depend on nothing else. Its error is reported at the field, or at one param if it is a shape.ParamError.
func NewSection[P any](name string, lay func(level plan.Level, params P) error) Generator {
	return Generator(kinds.NewGenerator(custom.New[P, plan.File](name, func(desk custom.Desk, params P) {
		// An earlier fault, such as a file that could not be read, is the cause of the error.
		if err := lay(plan.Level(desk), params); err != nil && desk.Work().Fault == nil {
			desk.Work().Fault = faultOf(err)
		}
	})))
}

func faultOf(err error) *sketch.Fault {
	refusal, _ := errors.AsType[shape.ParamError](err)
	return &sketch.Fault{Param: refusal.Param, Message: err.Error()}
}
