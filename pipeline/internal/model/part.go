package model

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/model/vehicle"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Part is one named piece of a model, a building or a tile. It is one of: a shape, a use, a generator,
// a footprint with storeys, a sign, a street number, a picture or a light.
type Part struct {
	solid.Shape
	Use       Word          `doc:"A model or a building by its name, or a kit's model as kit/name."`
	Generator Word          `doc:"A custom generator that the program has registered."`
	Params    source.Params `doc:"Values for the params of the use, of the generator, or of a footprint's tiles."`
	Block
	Lettered
	Picture *Picture `doc:"A poster, a logo, a decal or a livery: cast on a side of the part, or alone as a sheet."`
	Light   *Light   `doc:"A lamp for the game to light, at the middle of the part, or alone at its position."`

	Placing
	At    *source.Point `min:"-10000" max:"10000" doc:"Where the centre of its base is. [x, z] stands on the ground, or on what it is attached to."`
	Turn  float64       `doc:"Degrees anticlockwise, seen from above."`
	Tilt  float64       `doc:"Degrees that its top leans towards its front, about the centre of its base."`
	Roll  float64       `doc:"Degrees that its top leans towards -X, about the centre of its base. It rolls, then tilts, then turns."`
	Scale *source.Scale `doc:"One factor, or one for each axis. A negative factor mirrors."`

	Joint *vehicle.Joint `doc:"Makes it move: a wheel, a steering wheel, a door or a limb."`

	Painted
	Bevel    *float64 `min:"0" max:"100" doc:"Rounds off its sharp edges by this many metres, or those of the model that it uses. 0 keeps them sharp even with look: detailed."`
	Cut      Parts    `doc:"Shapes to take out of it, by name. They are placed as parts are, from the centre of its base, before it is turned or scaled."`
	Detail   string   `enum:"near,far,both" doc:"The forms that it is in. By default it is in both, unless it is a small part of a building with storeys."`
	Collider *bool    `doc:"Whether it has colliders. By default it does, unless it is near detail or part of a tile."`
	Window   string   `doc:"Lists the shape's front as a window of this class, to be lit at night."`
	Replaces bool     `doc:"Makes plain wall of the bays that it is attached to."`
	Allow    []string `enum:"floating,covering,overhanging,downstairs,unreachable" doc:"What is meant, and so no mistake: not touching the rest, covering a window or door, leaving the lot, a balcony on the ground floor, or a room with no way in."`
}

// Painted is a material and a paint group.
type Painted struct {
	Material Word   `doc:"A kit's material, or a colour such as \"#aa3311\". The default is that of whatever holds or uses it."`
	Paint    string `doc:"The paint group, through which a placement or a game recolours it."`
}

// Siting says what a part or an anchor is fixed to.
type Siting struct {
	Where  source.Where
	Above  Word     `doc:"Another part, on whose top it stands. Its position is then measured from that part's."`
	Attach Word     `doc:"A face or a roof: main.front, main.all, main.roof, or main.roof.front for the slope over a face."`
	Storey []string `doc:"The floors of the face: a storey's name, a number, top, or a range such as 2..last. The default is the lowest."`
	Bays   []string `doc:"The bays of the face, from 1 at the left: a number, last, middle, a range such as 2..last, or a list. The default is all."`
	Each   bool     `doc:"Gives each bay a copy of its own."`
	Out    *float64 `min:"-1000" max:"1000" doc:"How far out from the face it stands. On a roof's slope the default is -0.6."`
}

// Placing is the fields of a part that are read first, since they decide its copies and their params.
type Placing struct {
	Siting
	Copying
}

// Copying is the fields that are read for each place that a part is fixed to, and so may name that place's $width.
type Copying struct {
	Repeat *Repeat `doc:"Copies of the part. Each has its own draws, and $index, counted from 0."`
	Chance Odds    `default:"1" doc:"The chance that the part, or each copy, is there: 0 to 1, or true or false."`
}

// sitingFields are the names of the fields of Siting.
var sitingFields = []string{"above", "attach", "storey", "bays", "each", "out"}

// Repeat is a row or a ring of copies.
type Repeat struct {
	Count   float64    `is:"required,short" min:"0" max:"1000" doc:"How many. A fraction is dropped, so that $width / 0.3 will do."`
	Step    [3]float64 `min:"-10000" max:"10000" doc:"How far each copy is from the last."`
	Turn    float64    `doc:"How far each copy is turned from the last, about the origin that the part is placed from."`
	Centred bool       `doc:"Puts the middle copy, not the first, at the part's position."`
}

// Light is a lamp.
type Light struct {
	Range float64       `default:"8" is:"short,positive" max:"10000" doc:"How far it shines, in metres."`
	Color *source.Color `doc:"Its colour. The default is that of an emissive part, or else a warm white."`
}

// Odds is a probability.
type Odds float64

// DecodeYAML reads a number, a percentage, true or false.
func (o *Odds) DecodeYAML(n *source.Node, s *source.Scope) error {
	if certain, ok := map[string]Odds{"true": 1, "false": 0}[n.Text]; ok {
		*o = certain
		return nil
	}
	var odds struct {
		Chance float64 `is:"short,percent,required" min:"0" max:"1"`
	}
	err := source.Decode(n, s, &odds)
	*o = Odds(odds.Chance)
	return err
}

// Forms is for the schema.
func (Odds) Forms() []any { return []any{0.0, false, ""} }

// pose is the part's own scale and rotation, before it is moved anywhere.
func (p *Part) pose() geom.Transform {
	pose := geom.Identity()
	if p.Scale != nil {
		pose = geom.Scaled(geom.V3(*p.Scale))
	}
	return pose.Leant(p.Tilt, p.Roll).Then(geom.Placed(geom.Vec3{}, p.Turn))
}

// resolved is a node with its own $param or draw worked out, and everything inside it left for later.
type resolved struct{ *source.Node }

func (r *resolved) DecodeYAML(n *source.Node, _ *source.Scope) error {
	r.Node = n
	return nil
}

// only is a mapping with some of its fields. A lone value, which has no fields, gives nil.
func only(n *source.Node, fields ...string) *source.Node {
	if n.Kind != source.Mapping {
		return nil
	}
	kept := *n
	kept.Items = slices.DeleteFunc(slices.Clone(n.Items), func(item *source.Node) bool { return !slices.Contains(fields, item.Key) })
	return &kept
}
