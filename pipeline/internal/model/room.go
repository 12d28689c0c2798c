package model

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// roomsSection is the section of a kit that holds kinds of room.
	roomsSection = "rooms"
	// autoRooms asks for the rooms that suit a floor.
	autoRooms = "auto"
)

// RoomEntry is an entry in a kit's rooms.
type RoomEntry struct {
	Fittings
	Through  bool `doc:"Lets stairs stand in it and other rooms open off it, as a hall does."`
	Stairs   bool `doc:"Asks for the stairs, or a lift."`
	Daylight bool `doc:"Asks for a window."`
}

// Fittings is what a kind of room says, and a single room may say in its place.
type Fittings struct {
	Share     float64      `is:"positive" max:"1000" doc:"Its size, against the other rooms of its floor. The default is its kind's, or 1."`
	Floor     Word         `doc:"The material of its floor."`
	Walls     Word         `doc:"The material of its walls."`
	Furniture *[]Furniture `doc:"What it fills itself with, lamps included, in order of importance. Whatever has no place is left out."`
}

// Furniture is a model that a room finds places for.
type Furniture struct {
	Use    Word           `is:"required,short" doc:"The model, with its front towards +Z."`
	Params source.Params  `doc:"Values for its params."`
	Place  interior.Place `default:"wall" doc:"Where it goes. Several in the middle or on the ceiling stand in rows. One drawn 0.9 m or more above the ground hangs on its wall."`
	Count  int            `min:"0" max:"100" doc:"The most copies. The default is 1, or 100 with per."`
	Per    float64        `is:"positive" doc:"Gives a copy for each so many square metres of the room, and at least one."`
}

// Room is one room of a floor.
type Room struct {
	Where source.Where
	Kind  Word        `is:"required,short" doc:"A kit's kind of room, such as kitchen."`
	Name  string      `doc:"The name in its anchor. The default is its kind."`
	At    *[2]float64 `min:"-2000" max:"2000" doc:"A point that it must hold, as [x, z] on the footprint."`
	Size  *[2]float64 `min:"1" max:"2000" doc:"Makes it the rectangle of this width and depth round at, or as much of that as is indoors."`
	Fittings
}

// Rooms is a list of rooms, or one. The first gets the entrance.
type Rooms []Room

// DecodeYAML reads either form.
func (r *Rooms) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind != source.List {
		*r = make(Rooms, 1)
		return source.Decode(n, s, &(*r)[0])
	}
	if len(n.Items) == 0 || len(n.Items) > interior.MaxRooms {
		return source.Errorf(n.Where(), "a floor has 1 to %d rooms, and this lists %d", interior.MaxRooms, len(n.Items)).WithHint("write `rooms: empty` for one bare room; split a large floor into several parts")
	}
	return source.Decode(n, s, (*[]Room)(r))
}

// Forms is for the schema.
func (Rooms) Forms() []any { return []any{Room{}, []Room{}} }

// wantedRoom is a room with all that its kind says.
type wantedRoom struct {
	building.Room
	interior.Wish
	furniture []Furniture
	// scope is what the params of its furniture are read in.
	scope *source.Scope
}

// wantedRooms is what was written for the floors of a plan.
type wantedRooms struct {
	where    source.Where
	key      exact.Key
	byStorey map[string]Rooms
	scope    *source.Scope
}

// noteRooms keeps a block's rooms until its doors and stairs are known. It reads them now, so that their mistakes show
// even while the building is shut.
func (m *partBuilder) noteRooms(plan *building.Plan) error {
	wanted := wantedRooms{where: m.Where, key: m.scope.Key.With(m.name), byStorey: map[string]Rooms{}, scope: m.scope}
	var errs []error
	for _, storey := range m.Storeys {
		rooms := storey.Value.Rooms
		if rooms == nil {
			rooms = m.Rooms
		}
		if len(rooms) == 1 && rooms[0].Kind.Text == autoRooms {
			if auto := rooms[0]; auto != (Room{Where: auto.Where, Kind: auto.Kind}) {
				errs = append(errs, source.Errorf(auto.Where, "auto picks the rooms, so it takes no other field").WithHint("name a kind of room, or remove the other fields"))
			}
			continue
		}
		wanted.byStorey[storey.Name] = rooms
		for _, room := range rooms {
			_, err := readRoom(m.c, room, 0, m.scope)
			errs = append(errs, err)
		}
	}
	m.rooms[plan] = wanted
	return errors.Join(errs...)
}

// readRoom lays a room over its kind, whose draws are made with a key.
func readRoom(c *project.Context, def Room, key exact.Key, scope *source.Scope) (room wantedRoom, err error) {
	node, err := c.KitEntry(roomsSection, def.Kind.Text, def.Kind.Where)
	if err != nil {
		return room, err
	}
	var kind RoomEntry
	if err := source.Decode(node, source.NewScope(key), &kind); err != nil {
		return room, err
	}
	room.Name, room.Kind, room.Where = cmp.Or(def.Name, node.Key), node.Key, def.Where
	room.Wish = interior.Wish{Share: cmp.Or(def.Share, kind.Share, 1), Through: kind.Through, Daylight: kind.Daylight, Stairs: kind.Stairs}
	switch {
	case def.Size != nil && def.At == nil:
		return room, source.Errorf(def.Where.Field("size"), "a room with a size needs a place").WithHint("add `at: [x, z]`, or use `share` to have it placed for you")
	case def.Size != nil:
		room.At, room.Size = new(geom.V2(*def.At)), new(geom.V2(*def.Size))
	case def.At != nil:
		room.At = new(geom.V2(*def.At))
	}
	room.furniture, room.scope = *cmp.Or(def.Furniture, kind.Furniture, &[]Furniture{}), scope
	if def.Furniture == nil {
		room.scope = source.NewScope(key)
	}
	var floorErr, wallsErr error
	room.Floor, floorErr = Painted{Material: cmp.Or(def.Floor, kind.Floor)}.lookOr(c, "concrete")
	room.Walls, wallsErr = Painted{Material: cmp.Or(def.Walls, kind.Walls)}.lookOr(c, "plaster")
	errs := []error{floorErr, wallsErr}
	for _, piece := range room.furniture {
		_, err := Find(c, piece.Use.Text, piece.Use.Where)
		errs = append(errs, err)
	}
	return room, errors.Join(errs...)
}

// checkRoom tries a kind of room that nothing may be using yet.
func checkRoom(c *project.Context, node *source.Node) error {
	_, kitName, _ := strings.Cut(project.DocumentID(node.Where()), "/")
	_, err := readRoom(c, Room{Kind: Word{kitName + "/" + node.Key, node.Where()}}, 0, nil)
	return err
}

// programme is the rooms that a sort of floor has, from the most needed, and the square metres that each takes.
type programme struct {
	each  float64
	kinds []string
}

// programmes are listed under a class of window, and then again for its upper floors if those differ.
var programmes = map[string]programme{
	"home":            {16, []string{"living", "kitchen", "hall", "dining", "study", "bathroom"}},
	"home upstairs":   {14, []string{"bedroom", "bathroom", "hall", "bedroom", "living", "kitchen", "bedroom", "study"}},
	"bungalow":        {13, []string{"living", "bedroom", "kitchen", "bathroom", "bedroom", "hall", "dining"}},
	"shop":            {30, []string{"shop", "store"}},
	"office":          {40, []string{"lobby", "office", "meeting", "washroom"}},
	"office upstairs": {40, []string{"office", "meeting", "kitchen", "washroom"}},
	"hall":            {1000, []string{"waiting-room"}},
	"industry":        {1000, []string{"workshop"}},
}

// usualRooms lists the rooms that suit a floor's size, and what its windows say that it is for.
func usualRooms(plan *building.Plan, f int, inside interior.Floor) (rooms Rooms) {
	class := plan.Class(f)
	usual, known := programmes[class]
	switch upstairs, differs := programmes[class+" upstairs"]; {
	case !known:
		usual = programme{1, []string{"empty"}}
	case differs && plan.First+f > 1:
		usual = upstairs
	case class == "home" && len(inside.Wells) == 0:
		usual = programmes["bungalow"]
	}
	free := inside.Area.Size()
	for _, well := range inside.Wells {
		free -= float64(well.Taken.Area() / 2)
	}
	kinds := slices.Clone(usual.kinds[:int(exact.Clamp(math.Round(free/usual.each), 1, float64(len(usual.kinds))))])
	if hall := slices.Index(kinds, "hall"); hall > 0 {
		kinds = slices.Insert(slices.Delete(kinds, hall, hall+1), 0, "hall")
	} else if len(kinds) == 1 && len(inside.Wells) > 0 && free < 20 {
		kinds = []string{"hall"}
	}
	for _, kind := range kinds {
		rooms = append(rooms, standardRoom(kind))
	}
	return rooms
}

func standardRoom(kind string) Room { return Room{Kind: Word{"furniture/" + kind, kit.Standard}} }
