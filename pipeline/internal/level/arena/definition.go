package arena

import "github.com/kiln/kiln/pipeline/internal/source"

// Definition is the arena section of a level. Its positions are [x, z] from the centre of the floor.
type Definition struct {
	Where     source.Where
	Size      [2]float64            `is:"required" min:"10" max:"2000" doc:"The room inside the wall, along x and z, in metres."`
	At        *source.Point         `doc:"Where the centre of the floor lies in the level; the origin unless given."`
	Wall      Wall                  `default:"{}" doc:"The perimeter wall."`
	Plateaus  source.Named[Plateau] `doc:"Raised decks."`
	Zones     source.Named[Zone]    `doc:"Discs to capture."`
	Teams     source.Named[Team]    `doc:"The sides of the battle."`
	Materials Materials             `default:"{}" doc:"What the arena is made of."`
}

// Wall stands just outside the floor.
type Wall struct {
	Height    float64 `is:"short" default:"6" min:"0.2" max:"100" doc:"Metres above the floor."`
	Thickness float64 `default:"2" min:"0.2" max:"20" doc:"In metres."`
}

// Plateau is a block that stands on the floor.
type Plateau struct {
	Where  source.Where
	At     [2]float64 `is:"required" doc:"Its centre."`
	Size   [2]float64 `is:"required" min:"0.5" doc:"Metres along x and z."`
	Height float64    `is:"required" min:"0.2" max:"200" doc:"Metres above the floor, also when it stands on another plateau."`
	Ramps  []Ramp     `doc:"The faces that have ramps."`
}

// Ramp runs from the top of a plateau down to the deck beside it.
type Ramp struct {
	Where  source.Where
	Face   string   `is:"required,short" enum:"north,south,east,west" doc:"The face that it leans on. North is -z, and east is +x."`
	Width  *float64 `min:"1" doc:"In metres. Unless given it is 14, or the whole of a narrower face."`
	Length *float64 `min:"0.5" doc:"How far out it reaches, in metres: 3.5 times its rise unless given."`
	Offset float64  `doc:"Metres from the middle of the face, towards +x or +z."`
}

// Zone is a disc on whichever deck is under its centre.
type Zone struct {
	Where  source.Where
	At     [2]float64 `is:"required" doc:"Its centre."`
	Radius float64    `default:"10" min:"0.5" max:"1000" doc:"In metres."`
}

// Team has a base and spawns.
type Team struct {
	Where  source.Where
	Base   *[2]float64   `doc:"The centre of its base; the middle of its spawns unless given."`
	Spawns []Spawn       `doc:"Where its vehicles enter."`
	Color  *source.Color `doc:"Its colour. A team named red, blue, green, yellow, orange or purple has that one unless given."`
}

// Spawn is where one vehicle enters.
type Spawn struct {
	Where source.Where
	At    source.Point `is:"required,short" doc:"[x, z] on the floor, or [x, y, z] on a plateau of height y."`
	Turn  *float64     `doc:"Its heading in degrees; towards the centre unless given."`
}

// Materials are kit materials or colours.
type Materials struct {
	Where   source.Where
	Floor   string `default:"asphalt" doc:"The floor."`
	Wall    string `default:"concrete-dark" doc:"The wall, and the sides of plateaus."`
	Plateau string `default:"concrete" doc:"The tops of plateaus."`
	Ramp    string `default:"cladding" doc:"The ramps."`
	Trim    string `default:"marking-yellow" doc:"The bands along the edges of the wall and the plateaus."`
	Zone    string `default:"lamp-white" doc:"The rings around zones."`
}
