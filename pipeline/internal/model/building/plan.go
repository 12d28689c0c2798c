package building

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Plan is a block with every bay decided. Its walls and floors are in its own frame.
type Plan struct {
	Name      string
	Footprint geom.Polygon
	Round     bool `json:",omitempty"`
	Walls     []Wall
	Floors    []Floor
	Tiles     []*Tile
	Roof      Roof
	// Gables are the rows of tiles above the walls. They list only the bays that have room.
	Gables []Floor `json:",omitempty"`
	// Detailed hangs curtains and blinds, which Key draws.
	Detailed bool      `json:",omitempty"`
	Key      exact.Key `json:",omitempty"`
	// Pose maps the plan's frame into the building's.
	Pose geom.Transform
	// First is the number of the lowest storey, which is above 1 on a podium.
	First    int
	WalkIn   bool `json:",omitempty"`
	Interior Interior
	Wells    []Well `json:",omitempty"`
	// Furnished gives a walk-in plan rails, clear glass and rooms. A bare one has only slabs and stairs.
	Furnished bool    `json:",omitempty"`
	Yields    []Yield `json:",omitempty"`
	// Ways are asked for. Stairs are added to them, unless NoStairs is set.
	Ways     []Way `json:"-"`
	NoStairs bool  `json:"-"`

	// Warnings are what laying the bays found.
	Warnings []*source.Diagnostic `json:"-"`
	roofing  *roofing
}

// warn gives each place one warning.
func (p *Plan) warn(warning *source.Diagnostic) {
	if !slices.ContainsFunc(p.Warnings, func(d *source.Diagnostic) bool { return d.Where == warning.Where }) {
		p.Warnings = append(p.Warnings, warning)
	}
}

// Floor is one level of a storey.
type Floor struct {
	Storey       string
	Base, Height float64
	finish.Look
	Class   string   `json:",omitempty"`
	Courses []Course `json:",omitempty"`
	// Bays holds, for each wall, the stretches that make it up.
	Bays  [][]Bay
	Rooms []Room          `json:",omitempty"`
	Doors []interior.Door `json:",omitempty"`
}

// Bay is a stretch of wall, measured from the wall's left end.
type Bay struct {
	From, To float64
	// Tile counts from 1 into Plan.Tiles. Zero is plain wall.
	Tile int `json:",omitempty"`
	// Margin marks the plain wall on each side of a centred row, which has no number.
	Margin bool `json:",omitempty"`
	// Covered marks a bay that a neighbour stands against.
	Covered bool `json:",omitempty"`
}

// Drawer draws a tile for a bay of some size.
type Drawer func(tile *Tile, width, height float64) (*Tile, error)

// Height is the height of the top of the walls.
func (p *Plan) Height() float64 {
	last := p.Floors[len(p.Floors)-1]
	return last.Base + last.Height
}

// RoofStorey is the number that the roof lifts off with: one above the top floor.
func (p *Plan) RoofStorey() int { return p.First + len(p.Floors) }

// Bare is a copy with only what Shell draws.
func (p *Plan) Bare() *Plan {
	bare := *p
	bare.Roof, bare.roofing, bare.Tiles = Roof{}, nil, nil
	bare.Gables, bare.Detailed, bare.Key = nil, false, 0
	bare.Furnished, bare.Yields = false, nil
	bare.Floors = slices.Clone(p.Floors)
	for i := range bare.Floors {
		bare.Floors[i].Courses, bare.Floors[i].Rooms, bare.Floors[i].Doors = nil, nil, nil
	}
	for _, tile := range p.Tiles {
		kept := &Tile{Size: tile.Size}
		if o := tile.Opening; o != nil {
			kept.Opening = &Opening{Kind: o.Kind, At: o.At, Size: o.Size, Arch: o.Arch}
		}
		bare.Tiles = append(bare.Tiles, kept)
	}
	return &bare
}

// tileOf is a bay's tile, or nil for plain wall.
func (p *Plan) tileOf(bay Bay) *Tile {
	if bay.Tile == 0 {
		return nil
	}
	return p.Tiles[bay.Tile-1]
}

// bayFrame maps the frame of a bay's tile into the building's, stretching the tile to the bay.
func (p *Plan) bayFrame(floor *Floor, wall int, bay Bay) geom.Transform {
	frame := p.Walls[wall].Frame(exact.Lerp(bay.From, bay.To, 0.5), floor.Base)
	if tile := p.tileOf(bay); tile != nil {
		frame = tile.stretch(floor, bay).Then(frame)
	}
	return frame.Then(p.Pose)
}

// stretch scales a tile to a bay.
func (t *Tile) stretch(floor *Floor, bay Bay) geom.Transform {
	return geom.Scaled(geom.Vec3{X: (bay.To - bay.From) / t.Size[0], Y: floor.Height / t.Size[1], Z: 1})
}

// Lay divides the walls into bays. With no drawer, tiles are stretched and misfits become plain wall.
func (b Block) Lay(draw Drawer) (*Plan, error) {
	l := bayFiller{draw: draw, tiles: map[tileKey]int{}, plan: &Plan{
		Name: b.Name, Footprint: b.Footprint, Round: b.Round, Walls: b.walls(), Roof: b.Roof, Pose: geom.Moved(geom.Vec3{Y: b.Base}), First: 1,
	}}
	var errs []error
	base, count := 0.0, 0
	for _, storey := range b.Storeys {
		if storey.Count == 0 {
			continue
		}
		bays, err := l.storey(storey)
		errs = append(errs, err)
		count += storey.Count * len(slices.Concat(bays...))
		if count > MaxBays || len(l.plan.Floors)+storey.Count > MaxFloors {
			return nil, source.Errorf(b.Where, "%q is too large: a part may have %d floors and %d bays", b.Name, MaxFloors, MaxBays).
				WithHint("sizes are in metres; widen the bays, or give it fewer floors")
		}
		for i := range storey.Count {
			l.plan.Floors = append(l.plan.Floors, storey.floor(i, base, bays))
			base += storey.Height
		}
	}
	if len(l.plan.Floors) == 0 {
		return nil, source.Errorf(b.Where, "%q has no floors", b.Name).WithHint("give it `storeys`, at least one of them with a count above 0")
	}
	if b.Gable != nil {
		errs = append(errs, l.gables(*b.Gable))
	}
	return l.plan, errors.Join(errs...)
}

// floor is one of the storey's floors, counted from 0. It has bays of its own, since neighbours cover each floor differently.
func (s Storey) floor(index int, base float64, bays [][]Bay) Floor {
	floor := Floor{Storey: s.Name, Base: base, Height: s.Height, Look: s.Look, Class: s.Class}
	for _, wall := range bays {
		floor.Bays = append(floor.Bays, slices.Clone(wall))
	}
	if s.Plinth != nil && index == 0 {
		plinth := *s.Plinth
		plinth.Foot = true
		floor.Courses = append(floor.Courses, plinth)
	}
	top := s.Band
	if index == s.Count-1 {
		top = cmp.Or(s.Cornice, s.Band)
	}
	if top != nil {
		floor.Courses = append(floor.Courses, *top)
	}
	return floor
}
