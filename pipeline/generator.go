package pipeline

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/shape"
)

// Generator is a studio's own kind of part. Make one with NewGenerator, and give it to Build or to cli.Main.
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
			refusal, _ := errors.AsType[shape.ParamError](err)
			pen.Sketch().Fault = &sketch.Fault{Param: refusal.Param, Message: err.Error()}
		}
	})))
}
