package model

import (
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Parts are named parts, left unread until a design has had its say and their params are known.
type Parts = source.Later[source.Named[source.Later[Part]]]

// Common is what models and buildings share.
type Common struct {
	Where    source.Where
	Params   source.Params                      `doc:"Named values with their defaults, written elsewhere as $name."`
	Parts    Parts                              `doc:"What it is made of, by name. Their order does not matter."`
	Anchors  source.Named[source.Later[Anchor]] `doc:"Named poses for the game, such as an entrance."`
	Variants int                                `min:"1" max:"64" doc:"How many times the draws are made. The default is 4 where anything is random, and otherwise 1."`
	Budget   Budget                             `doc:"The most that any variant may cost."`
	Data     source.Later[source.Data]          `doc:"Free data, which reaches the game as it is."`
}

// Budget is the most that a variant may cost.
type Budget struct {
	Triangles int `is:"short,positive" doc:"The most triangles in the near form."`
}

// Model is a model document, or an entry in a kit's models.
type Model struct {
	Use Word `doc:"Another model to start from, such as vehicles/sedan. Its params, parts, seats and the like are replaced entry by entry."`
	importer.Definition
	Common
	Rigging
	Upstairs *bool `doc:"Refuses to be attached to a ground floor. The default is true when the name ends in the word balcony."`
	Replaces bool  `doc:"Makes plain wall of the bays that it is attached to, as a bay window does."`
}

// Building is a building document.
type Building struct {
	Common
	Lot     source.Later[*[2]float64] `is:"positive" max:"4000" doc:"The width and depth of its ground, centred on the origin. The default is the least that holds it."`
	Designs source.Named[Design]      `doc:"Other looks of the same building. Each placement draws one by weight."`
	Tiers   source.Named[Change]      `doc:"The levels that it grows through, named 1, 2 and so on."`
	WalkIn  source.Later[bool]        `doc:"Gives it an inside: floors, stairs and open doorways. It may be a param, and a placement may say otherwise."`
	Stages  int                       `default:"3" min:"0" max:"16" doc:"How many construction stages each variant gets."`
	Tags    []string                  `doc:"Words for the catalogue, such as home or civic."`
	Ladder  string                    `doc:"The size ladder that it is a rung of. Buildings of one ladder do the same job on different lots."`
}

// Change is what a tier or a design alters.
type Change struct {
	Params source.Params                   `doc:"New values for params."`
	Set    source.Named[source.Later[any]] `doc:"New values by path, such as main.roof. A path starts at a part, and a new name adds a part."`
	Omit   Words                           `doc:"Parts to leave out, with whatever is attached to them, or paths of fields to remove."`
	Lot    source.Later[*[2]float64]       `is:"positive" max:"4000" doc:"Another lot."`
	Data   source.Later[source.Data]       `doc:"Data to lay over the building's. A tier's goes on first, and then a design's."`
}

// Design is one look of a building.
type Design struct {
	Weight float64 `default:"1" min:"0" doc:"Its share of the placements. With 0 it is used only where it is named."`
	Change
}

// Anchor is a named pose.
type Anchor struct {
	Siting
	At   *source.Point `is:"short" min:"-10000" max:"10000" doc:"Where it is. [x, z] stands on the ground, or on what it is attached to."`
	Turn float64       `doc:"Degrees anticlockwise from +Z, or from straight out of the wall that it is attached to."`
	Kind string        `doc:"What it is for, such as ladder, lift, shop or place. A door, gate, platform or dock is also a mark in the catalogue."`
	Data source.Data   `doc:"Free data."`
}

// Word is a name with the place where it was written, which a design's set may have changed.
type Word struct {
	Text  string
	Where source.Where
}

// DecodeYAML reads a text.
func (w *Word) DecodeYAML(n *source.Node, s *source.Scope) error {
	w.Where = n.Where()
	return source.Decode(n, s, &w.Text)
}

// Forms is for the schema.
func (Word) Forms() []any { return []any{""} }

// Words is a list of names, or one name.
type Words []Word

// DecodeYAML reads either form.
func (w *Words) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind != source.Scalar {
		return source.Decode(n, s, (*[]Word)(w))
	}
	*w = make(Words, 1)
	return (*w)[0].DecodeYAML(n, s)
}

// Forms is for the schema.
func (Words) Forms() []any { return []any{[]string{}} }
