package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The most furniture that one variant may have, in pieces and in triangles. The rooms after that stay empty.
const maxPieces, maxFurnitureTriangles = 2000, 300_000

// outfitter divides the floors of one building into rooms, and furnishes them.
type outfitter struct {
	*drafter
	items             []assembly.Item
	plans             []*building.Plan
	pieces, triangles int
	// last is the floor before, which the next is often the same as.
	last struct {
		inside   interior.Floor
		rooms    Rooms
		division interior.Division
	}
}

// furnish adds an item for the furniture of each plan.
func (d *drafter) furnish(items []assembly.Item, plans []*building.Plan) ([]assembly.Item, error) {
	o := &outfitter{drafter: d, items: items, plans: plans}
	for _, plan := range plans {
		item := assembly.Item{Name: plan.Name + ".furniture", Where: d.rooms[plan].where, Fitting: true, Allow: []string{assembly.Floating, assembly.Covering, assembly.Overhanging}}
		for f, floor := range plan.Floors {
			if floor.Height < building.LowestRoom {
				if written := d.rooms[plan].byStorey[floor.Storey]; len(written) > 0 {
					d.warn(source.Errorf(written[0].Where, "the storey %q is under %g m high, so it gets no rooms", floor.Storey, building.LowestRoom).WithHint("raise its `height`"))
				}
				continue
			}
			if err := cmp.Or(d.c.Context().Err(), o.floor(plan, f, &item.Group)); err != nil {
				return nil, err
			}
		}
		items = append(items, item)
	}
	if o.full() {
		d.warn(source.Errorf(d.rooms[plans[0]].where, "the furniture reaches the limit of %d pieces or %d triangles, so the last rooms are empty", maxPieces, maxFurnitureTriangles).
			WithHint("give some storeys `rooms: empty`"))
	}
	return items, nil
}

func (o *outfitter) full() bool { return o.pieces >= maxPieces || o.triangles >= maxFurnitureTriangles }

func (o *outfitter) floor(plan *building.Plan, f int, group *assembly.Group) error {
	inside, floor := plan.Inside(f, o.plans), &plan.Floors[f]
	if inside.Area.Size() < 1 {
		return nil
	}
	wanted, division, err := o.divide(plan, f, inside)
	if err != nil {
		return err
	}
	floor.Doors = division.Doors
	standing, counts := o.standing(plan, f), map[string]int{}
	for _, given := range division.Rooms {
		room := wanted[given.Wish]
		counts[room.Name]++
		if count := counts[room.Name]; count > 1 {
			room.Name = fmt.Sprintf("%s-%c", room.Name, 'a'+count-1)
		}
		room.Name, room.Area = fmt.Sprintf("%s-%s-%d", plan.Name, room.Name, plan.First+f), given.Area
		furnisher := interior.NewFurnisher(inside.Room(given.Area, division.Doors), standing)
		for i, piece := range room.furniture {
			if err := o.put(furnisher, piece, room, o.rooms[plan].key.With(room.Name).At(i), func(placed assembly.Import) {
				placed.Name, placed.Storey = plan.Name+".furniture", plan.First+f
				placed.Pose = placed.Pose.Then(geom.Moved(geom.Vec3{Y: plan.Standing(f)})).Then(plan.Pose)
				group.Imports = append(group.Imports, placed)
			}); err != nil {
				return err
			}
		}
		room.Spot = furnisher.Spot()
		floor.Rooms = append(floor.Rooms, room.Room)
	}
	return nil
}

// divide plans a floor's rooms. Where none were written it takes the usual ones, and does without some if it must.
func (o *outfitter) divide(plan *building.Plan, f int, inside interior.Floor) ([]wantedRoom, interior.Division, error) {
	noted := o.rooms[plan]
	written := noted.byStorey[plan.Floors[f].Storey]
	rooms := written
	if written == nil {
		rooms = usualRooms(plan, f, inside)
	} else if !slices.ContainsFunc(rooms, func(r Room) bool { return r.Size == nil }) {
		rooms = append(slices.Clip(rooms), standardRoom("hall"))
	}
	for ; ; rooms = rooms[:len(rooms)-1] {
		wanted, wishes := make([]wantedRoom, len(rooms)), make([]interior.Wish, len(rooms))
		for i, room := range rooms {
			var err error
			if wanted[i], err = readRoom(o.c, room, noted.key.At(f).At(i), noted.scope); err != nil {
				return nil, interior.Division{}, err
			}
			wishes[i] = wanted[i].Wish
		}
		if reflect.DeepEqual(inside, o.last.inside) && reflect.DeepEqual(rooms, o.last.rooms) {
			return wanted, o.last.division, nil
		}
		division, misfit := interior.Divide(inside, wishes, noted.key)
		switch {
		// The hall that takes whatever ground is left may rightly get none.
		case misfit == nil || (written != nil && misfit.Wish == len(written)):
			o.last.inside, o.last.rooms, o.last.division = inside, rooms, division
			return wanted, division, nil
		case written != nil || len(rooms) == 1:
			return nil, division, source.Errorf(cmp.Or(rooms[max(misfit.Wish, 0)].Where, noted.where), "%s, on floor %d of %q", misfit.Reason, f+1, plan.Name).
				WithHint("the floor has %.0f m², and a room needs 1.6 m each way; list fewer rooms, move this one, or place the `stairs`", inside.Area.Size())
		}
	}
}

// standing lists the author's own parts that are on a floor, for furniture to keep clear of.
func (o *outfitter) standing(plan *building.Plan, f int) (spaces []interior.Space) {
	toFloor := geom.Moved(geom.Vec3{Y: plan.Standing(f)}).Then(plan.Pose).Inverse()
	add := func(box geom.Bounds, pose geom.Transform) {
		corners := box.Corners()
		for i := range corners {
			corners[i] = pose.Then(toFloor).Point(corners[i])
		}
		if box = geom.BoundsOf(corners[:]...); box.Max.Y > 0.05 && box.Min.Y < plan.Floors[f].Height {
			spaces = append(spaces, interior.Space{Ground: geom.Hull(geom.PlanOf(corners[:])), Low: box.Min.Y, High: box.Max.Y})
		}
	}
	all := assembly.Merge(o.items)
	for _, s := range all.Solids {
		if s.Cuts == nil {
			add(s.Shape.Body(true).Faces.Bounds(), s.Pose)
		}
	}
	for _, imported := range all.Imports {
		add(imported.Bounds, imported.Pose)
	}
	return spaces
}

// put finds places for the copies of a piece. Each model is finished once, and its copies are imports of that.
func (o *outfitter) put(furnisher *interior.Furnisher, piece Furniture, room wantedRoom, key exact.Key, add func(assembly.Import)) error {
	if o.full() {
		return nil
	}
	built, err := o.furniture(piece, key, room.scope)
	if err != nil {
		return err
	}
	count := cmp.Or(piece.Count, 1)
	if piece.Per > 0 {
		count = int(exact.Clamp(math.Round(room.Area.Size()/piece.Per), 1, float64(cmp.Or(piece.Count, 100))))
	}
	bounds := built.Bounds()
	if bounds.Empty() {
		bounds = geom.Bounds{Min: geom.Vec3{X: -0.05, Z: -0.05}, Max: geom.Vec3{X: 0.05, Y: 0.05, Z: 0.05}}
	}
	for _, pose := range furnisher.Put(bounds, piece.Place, count, key) {
		add(assembly.Import{Prefab: built.Blob, Bounds: bounds, Pose: pose, Detail: finish.Near, Collides: true})
		o.pieces++
		o.triangles += prefab.Triangles(built.Near)
	}
	return nil
}

func (o *outfitter) furniture(piece Furniture, key exact.Key, scope *source.Scope) (*prefab.Built, error) {
	family, err := Find(o.c, piece.Use.Text, piece.Use.Where)
	if err != nil {
		return nil, err
	}
	if family.IsBuilding() {
		return nil, source.Errorf(piece.Use.Where, "%q is a building, so it cannot furnish a room", piece.Use.Text).WithHint("name a model")
	}
	built, err := family.Resolve(o.c, Request{Key: key, Params: piece.Params, Scope: scope, Where: piece.Use.Where})
	if errors.Is(err, project.ErrCycle) {
		return nil, source.Errorf(piece.Use.Where, "a cycle of uses: %q leads back to this room", piece.Use.Text).WithHint("furniture cannot hold the building that it stands in")
	}
	return built, err
}
