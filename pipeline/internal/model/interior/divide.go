package interior

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

const (
	// MaxRooms is the most rooms that one floor may have.
	MaxRooms = 24
	// attempts is how many divisions are drawn, and finalists how many of the best are tried with a walker.
	attempts, finalists = 160, 24
	// narrowest is the least width of a room.
	narrowest = 1.6
)

// What each flaw of a division costs. A room of half or twice its share costs 1.
const (
	costMissedPoint    = 1000
	costCutWindow      = 12
	costWrongEntrance  = 8
	costPrivateStairs  = 6
	costNoDaylight     = 5
	costPassingThrough = 3
)

// Wish is a room that is wanted.
type Wish struct {
	// Share is its size, against the others'.
	Share float64
	// At is a point that it must hold. With Size, it is the middle of a rectangle that is the room.
	At, Size *geom.Vec2
	// Through lets the stairs stand in it and other rooms open off it. Daylight asks for a window.
	Through, Daylight bool
	// Stairs asks for the stairs to stand in it.
	Stairs bool
}

// Room is the ground that a wish was given.
type Room struct {
	Wish int
	Area Area
}

// Division is the rooms of a floor, and the doors that join them.
type Division struct {
	Rooms []Room
	Doors []Door
	cost  float64
}

// Misfit says why a floor cannot be divided as wished.
type Misfit struct {
	// Wish is the room at fault, or -1 when it is no one room's.
	Wish   int
	Reason string
}

func (m *Misfit) Error() string { return m.Reason }

// divider draws one division.
type divider struct {
	Floor
	wishes []Wish
	key    exact.Key
	Division
}

// Divide draws many divisions by cutting the floor in two again and again, and keeps the best in which every room can be
// walked to. The first wish gets the entrance. A part of the floor that is cut off from the rest repeats the last wish.
func Divide(floor Floor, wishes []Wish, key exact.Key) (Division, *Misfit) {
	fixed, rest, misfit := floor.fixedRooms(wishes)
	if misfit != nil {
		return Division{}, misfit
	}
	islands := rest.islands()
	dealt := deal(islands, wishes)
	var drawn []Division
	for attempt := 0; attempt < attempts && (attempt == 0 || len(wishes) > 1); attempt++ {
		d := divider{Floor: floor, wishes: wishes, key: key.At(attempt), Division: Division{Rooms: slices.Clone(fixed)}}
		sound := true
		for i, island := range islands {
			sound = sound && d.split(island, dealt[i])
		}
		slices.SortStableFunc(d.Rooms, func(a, b Room) int { return cmp.Compare(a.Wish, b.Wish) })
		if sound && d.hangDoors() {
			d.judge()
			drawn = append(drawn, d.Division)
		}
	}
	slices.SortStableFunc(drawn, func(a, b Division) int { return cmp.Compare(a.cost, b.cost) })
	drawn = slices.CompactFunc(drawn, func(a, b Division) bool { return math.Abs(a.cost-b.cost) < 1e-9 })
	for _, division := range drawn[:min(len(drawn), finalists)] {
		if len(division.Doors) == 0 || floor.walkable(division) {
			return division, division.unmet(wishes)
		}
	}
	return Division{}, &Misfit{-1, "the rooms do not fit the floor with a door to each"}
}

// fixedRooms gives each wish with a size its rectangle, and says what ground is left.
func (f Floor) fixedRooms(wishes []Wish) (rooms []Room, rest Area, _ *Misfit) {
	rest = f.Area
	for i, wish := range wishes {
		if wish.At != nil && wish.Size == nil && !f.Area.Contains(*wish.At) {
			return nil, nil, &Misfit{i, "the room's point is outside the walls"}
		}
		if wish.Size == nil {
			continue
		}
		ring := geom.Rectangle(wish.At.Sub(wish.Size.Scale(0.5)), wish.At.Add(wish.Size.Scale(0.5)))
		area := rest.Within(ring)
		if area.Size() < 1 {
			return nil, nil, &Misfit{i, "the room lies outside the walls, or in another room"}
		}
		rest = rest.Without(ring)
		for _, wall := range area.Border(rest) {
			if what := f.inTheWay(wall); what != "" {
				return nil, nil, &Misfit{i, "a wall of the room runs into " + what}
			}
		}
		rooms = append(rooms, Room{i, area})
	}
	return rooms, rest, nil
}

// inTheWay names what an inner wall would run into, if anything.
func (f Floor) inTheWay(wall Edge) string {
	ground := wall.Beside(-Partition/2, Partition/2)
	for _, o := range f.Openings {
		switch {
		case o.Way && meet(ground, o.Beside(0, doorway/2)):
			return "a doorway"
		case meet(ground, o.Beside(0, 0.1)):
			return "a window"
		}
	}
	if slices.ContainsFunc(f.Wells, func(w Well) bool { return meet(ground, w.Ground) }) {
		return "the stairs or a lift"
	}
	return ""
}

// deal shares the wishes that have no size among some islands, each to the one with the most ground to spare.
func deal(islands []Area, wishes []Wish) [][]int {
	dealt, shares := make([][]int, len(islands)), make([]float64, len(islands))
	last := len(wishes) - 1
	for i, wish := range wishes {
		if wish.Size != nil || len(islands) == 0 {
			continue
		}
		best := 0
		for j, island := range islands {
			if wish.At != nil && island.Contains(*wish.At) {
				best = j
				break
			}
			if island.Size()/(shares[j]+0.01) > islands[best].Size()/(shares[best]+0.01) {
				best = j
			}
		}
		dealt[best] = append(dealt[best], i)
		shares[best] += wish.Share
		last = i
	}
	for i := range dealt {
		if dealt[i] == nil {
			dealt[i] = []int{last}
		}
	}
	return dealt
}

func (d *divider) draw() float64 {
	d.key = d.key.At(0)
	return d.key.Unit()
}

// split gives some wishes an area, and reports whether they fit.
func (d *divider) split(area Area, wishes []int) bool {
	if len(wishes) == 1 {
		d.Rooms = append(d.Rooms, Room{wishes[0], area})
		return true
	}
	directions := []geom.Vec2{d.Axis, d.Axis.Left()}
	low, high := area.extent(directions[0])
	otherLow, otherHigh := area.extent(directions[1])
	if (high-low < otherHigh-otherLow) == (d.draw() < 0.75) {
		slices.Reverse(directions)
	}
	for _, sparing := range []bool{true, false} {
		for _, direction := range directions {
			wishes = d.ordered(area, wishes, direction)
			count := 1 + int(float64(len(wishes)-1)*(d.draw()+d.draw())/2)
			at, found := d.cutAt(area, direction, d.shareOf(wishes[:count])/d.shareOf(wishes), sparing)
			before, after := area.cut(direction, at)
			if !found || len(before.islands()) != 1 || len(after.islands()) != 1 {
				continue
			}
			if !sparing {
				d.cost += costCutWindow
			}
			return d.split(before, wishes[:count]) && d.split(after, wishes[count:])
		}
	}
	return false
}

func (d *divider) shareOf(wishes []int) (share float64) {
	for _, wish := range wishes {
		share += d.wishes[wish].Share
	}
	return share
}

// ordered sorts wishes along a direction, by the points that they must hold or else at random.
func (d *divider) ordered(area Area, wishes []int, direction geom.Vec2) []int {
	low, high := area.extent(direction)
	places := make([]float64, len(d.wishes))
	for _, wish := range wishes {
		places[wish] = exact.Lerp(low, high, d.draw())
		if at := d.wishes[wish].At; at != nil {
			places[wish] = at.Dot(direction)
		} else if wish == 0 && d.Entrance != nil && d.draw() < 0.6 {
			places[wish] = d.Entrance.Dot(direction)
		}
	}
	return slices.SortedStableFunc(slices.Values(wishes), func(a, b int) int { return cmp.Compare(places[a], places[b]) })
}

// cutAt finds the place for a wall that leaves about some share of an area before it. A sparing one meets no window.
func (d *divider) cutAt(area Area, direction geom.Vec2, share float64, sparing bool) (at float64, found bool) {
	low, high := area.extent(direction)
	from, to, wanted := low, high, float64(share*area.Size())
	for range 8 {
		middle := float64((from + to) / 2)
		if before, _ := area.cut(direction, middle); before.Size() < wanted {
			from = middle
		} else {
			to = middle
		}
	}
	target, start := from+float64(d.draw()-0.5), low+narrowest
	barred := append(d.barred(area, direction, sparing), [2]float64{high - narrowest, math.MaxFloat64})
	slices.SortFunc(barred, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })
	for _, bar := range barred {
		if bar[0] >= start {
			// A wall looks best well clear of the windows on either side.
			margin := min(0.35, float64((bar[0]-start)/2))
			if next := exact.Clamp(target, start+margin, bar[0]-margin); !found || math.Abs(next-target) < math.Abs(at-target) {
				at, found = next, true
			}
		}
		start = max(start, bar[1])
	}
	return at, found
}

// barred lists the stretches along a direction in which no wall may cross an area.
func (d *divider) barred(area Area, direction geom.Vec2, sparing bool) (stretches [][2]float64) {
	bar := func(ring geom.Ring) {
		low, high := Area{ring}.extent(direction)
		stretches = append(stretches, [2]float64{low - 0.6*Partition, high + 0.6*Partition})
	}
	room := d.Room(area, nil)
	for _, o := range room.Openings {
		if o.Way {
			bar(o.Beside(0, doorway))
		} else if sparing && math.Abs(o.Along().Dot(direction)) > 0.1 {
			bar(geom.Ring{o.From, o.To})
		}
	}
	for _, well := range room.Wells {
		bar(well.Ground)
	}
	// A wall may run on from an inner corner, but one just beside it would leave a sliver.
	for _, edge := range area.edges() {
		if at := edge.From.Dot(direction); math.Abs(edge.Along().Dot(direction)) < 0.01 {
			stretches = append(stretches, [2]float64{at - 1.2, at - hair/10}, [2]float64{at + hair/10, at + 1.2})
		}
	}
	return stretches
}

// judge adds up the flaws of the rooms.
func (d *divider) judge() {
	shares := 0.0
	for _, room := range d.Rooms {
		shares += d.wishes[room.Wish].Share
	}
	for _, room := range d.Rooms {
		wish, own, size := d.wishes[room.Wish], d.Room(room.Area, nil), room.Area.Size()
		if wish.Size != nil {
			continue
		}
		ratio, around := size/(d.Area.Size()*wish.Share/shares), 0.0
		for _, edge := range room.Area.Outline() {
			around += edge.Length()
		}
		// The second term is 0 for a square, and 1 for a room three times as long as it is wide.
		d.cost += max(ratio, 1/ratio) - 1 + float64(3*(around*around/(16*size)-1))
		if room.Wish == 0 && d.Entrance != nil && !room.Area.Contains(*d.Entrance) {
			d.cost += costWrongEntrance
		}
		if len(own.Wells) > 0 && !wish.Through {
			d.cost += costPrivateStairs
		}
		if wish.Stairs && len(own.Wells) == 0 && len(d.Wells) > 0 {
			d.cost += costPrivateStairs
		}
		if wish.Daylight && !slices.ContainsFunc(own.Openings, func(o Opening) bool { return !o.Way }) {
			d.cost += costNoDaylight
		}
		if wish.At != nil && !room.Area.Contains(*wish.At) {
			d.cost += costMissedPoint
		}
	}
}

// unmet finds a wish that got no ground, or not the point that it asked for.
func (d Division) unmet(wishes []Wish) *Misfit {
	for i, wish := range wishes {
		met := func(r Room) bool {
			return r.Wish == i && (wish.At == nil || wish.Size != nil || r.Area.Contains(*wish.At))
		}
		if !slices.ContainsFunc(d.Rooms, met) {
			return &Misfit{i, "the other rooms leave this one no place where it is wanted"}
		}
	}
	return nil
}
