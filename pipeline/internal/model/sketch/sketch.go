// Package sketch holds what a custom generator has drawn. It lies between the public package that
// generators draw with and the package that reads their drawings, so that neither exposes the other.
package sketch

import (
	"encoding/json"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

// Sketch is plain data, so a step can cache it.
type Sketch struct {
	Strokes []Stroke      `json:",omitempty"`
	Parts   []Part        `json:",omitempty"`
	Anchors []wire.Anchor `json:",omitempty"`
	// Fault is the first thing that went wrong.
	Fault *Fault `json:",omitempty"`
}

// Stroke is one shape.
type Stroke struct {
	Shape solid.Shape
	Style
}

// Part is a part as YAML would write it.
type Part struct {
	Name   string
	Fields json.RawMessage
	Style
}

// Style is where and how a shape is drawn. With no material, it takes its part's.
type Style struct {
	Pose     geom.Transform
	Material string `json:",omitempty"`
	Paint    string `json:",omitempty"`
	Near     bool   `json:",omitempty"`
	// Solid gives loose triangles a collider.
	Solid bool `json:",omitempty"`
}

// Fault is a generator's complaint, about one of its params if it names one.
type Fault struct{ Param, Message string }

// Pen draws into a sketch. Its fields are hidden, so that a public type may be defined as it.
type Pen struct {
	sketch *Sketch
	style  Style
}

// NewPen starts at the origin of an empty sketch.
func NewPen() Pen { return Pen{&Sketch{}, Style{Pose: geom.Identity()}} }

// Sketch is all that the pen and its copies have drawn.
func (p Pen) Sketch() *Sketch { return p.sketch }

// Style is the pen's own.
func (p Pen) Style() Style { return p.style }

// With is a pen of another style that draws into the same sketch.
func (p Pen) With(change func(*Style)) Pen {
	change(&p.style)
	return p
}
