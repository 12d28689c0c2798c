package building

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// leastSqueeze is the share of its least width under which a tile no longer reads as itself.
const leastSqueeze = 0.6

// bayFiller fills the walls of one plan.
type bayFiller struct {
	plan  *Plan
	draw  Drawer
	tiles map[tileKey]int
}

type tileKey struct {
	tile *Tile
	size [2]float64
	// share is the share of the height that lies under the storey's band or cornice.
	share float64
}

// storey lays one floor of a storey.
func (l *bayFiller) storey(s Storey) ([][]Bay, error) {
	walls := l.plan.Walls
	bays := make([][]Bay, len(walls))
	var errs []error
	for i, wall := range walls {
		row, strict := s.rowOf(wall)
		var err error
		bays[i], err = l.lay(s, i, row)
		if err == nil && strict && l.draw != nil {
			l.checkWindows(row, i, bays[i])
		}
		if err != nil && l.draw != nil && (strict || !errors.As(err, new(misfit))) {
			errs = append(errs, err)
		}
	}
	return bays, errors.Join(errs...)
}

// lay fills one wall with a row. After a mistake it is plain.
func (l *bayFiller) lay(s Storey, wall int, row Row) (bays []Bay, err error) {
	length := l.plan.Walls[wall].Length()
	slots, err := l.slots(s, wall, row)
	if err == nil {
		bays, err = l.fill(slots, length, s)
	}
	if err != nil {
		return []Bay{{To: length}}, err
	}
	return bays, nil
}

// checkWindows warns of a row whose windows have all given way to plain wall.
func (l *bayFiller) checkWindows(row Row, index int, bays []Bay) {
	wanted := slices.IndexFunc(row, func(e Entry) bool { return e.Repeat && e.Tile != nil && e.Tile.Glazed })
	glazed := func(bay Bay) bool { return bay.Tile > 0 && l.plan.tileOf(bay).Glazed }
	if wanted < 0 || slices.ContainsFunc(bays, glazed) {
		return
	}
	wall, tile := l.plan.Walls[index], row[wanted].Tile
	if l.plan.Round && wall.Length() >= float64(leastSqueeze*tile.Least[0]) && len(row) > 1 {
		// Each wall of a round is one bay, which another tile of the row may rightly have.
		return
	}
	l.plan.warn(source.Errorf(row[wanted].Where, "the row loses its windows: the %s wall is %v m long, which leaves no room for %q", wall.Face, exact.Round(wall.Length(), 2), tile.Name).
		WithHint("change `bay`, lengthen the wall, choose a narrower tile, or write `wall` in its place"))
}

// misfit is a row or a tile too wide for its wall. It is forgiven on a wall that the row was not written for.
type misfit struct{ error }

func (m misfit) Unwrap() error { return m.error }

// rowOf chooses a wall's row, and says whether it must fit. A side's lesser walls take only the
// tiles that repeat, so that a U has one front door and not three.
func (s Storey) rowOf(wall Wall) (row Row, strict bool) {
	if wall.Side == Party {
		return nil, false
	}
	for _, name := range []string{wall.Alias, wall.Face} {
		if row, found := s.Rows[name]; found {
			return row, true
		}
	}
	for _, name := range []string{wall.Side, Other, All} {
		row, found := s.Rows[name]
		repeating := slices.DeleteFunc(slices.Clone(row), func(e Entry) bool { return !e.Repeat })
		switch {
		case !found:
		case wall.Face == wall.Side:
			return row, true
		case len(repeating) > 0:
			return repeating, false
		case name != wall.Side:
			return row, false
		}
	}
	return nil, false
}

// slots gives the entries of a row their bays on one wall.
func (l *bayFiller) slots(s Storey, wall int, row Row) ([]slot, error) {
	if len(row) == 0 {
		row = Row{{Repeat: true}}
	}
	if l.plan.Round && l.plan.Walls[wall].Side != Court {
		return l.facet(wall, row)
	}
	return row.divide(l.plan.Walls[wall], s.Bay)
}

// facet is the one bay of a round block's wall. The row is dealt out over all the walls of its side.
func (l *bayFiller) facet(wall int, row Row) ([]slot, error) {
	face := l.plan.wallsOf(l.plan.Walls[wall].Face)
	if l.plan.Walls[wall].Alias != "" {
		face = []int{wall}
	}
	once, repeating := row.counts()
	if once > len(face) {
		return nil, source.Errorf(row[0].Where, "the row has %d tiles, and this side of the round has %d bays", once, len(face)).
			WithHint("shorten the row, or give the footprint more `sides`")
	}
	var entries []Entry
	for i, entry := range row {
		entries = append(entries, slices.Repeat([]Entry{entry}, row.share(i, len(face)-once, func(Entry) bool { return true }))...)
	}
	place := slices.Index(face, wall)
	if repeating == 0 {
		place -= (len(face) - once) / 2
	}
	one := slot{width: l.plan.Walls[wall].Length(), Entry: Entry{Repeat: true}}
	if place >= 0 && place < len(entries) {
		one.Entry = entries[place]
	}
	return []slot{one}, nil
}

// fill centres slots on a wall and draws their tiles.
func (l *bayFiller) fill(slots []slot, length float64, storey Storey) (bays []Bay, err error) {
	at := length
	for _, s := range slots {
		at -= s.width
	}
	at /= 2
	if at > 1e-6 {
		bays = append(bays, Bay{To: at, Margin: true})
	} else {
		at = 0
	}
	for _, s := range slots {
		bay := Bay{From: at, To: at + s.width}
		bay.Tile, err = l.tile(s, storey.Height, storey.headroom())
		forgiven := l.draw == nil || (s.Repeat && len(slots) == 1 && errors.As(err, new(misfit)))
		if err != nil && !forgiven {
			return nil, err
		}
		bays = append(bays, bay)
		at = bay.To
	}
	if length-at > 1e-6 || len(bays) == 0 {
		bays = append(bays, Bay{From: at, Margin: true})
	}
	bays[len(bays)-1].To = length
	return bays, nil
}

// tile draws a slot's tile, once for each size, and gives its number.
func (l *bayFiller) tile(s slot, height, headroom float64) (int, error) {
	if s.Tile == nil {
		return 0, nil
	}
	if least := float64(leastSqueeze * s.Tile.Least[0]); s.width < least {
		if s.Repeat {
			return 0, nil
		}
		return 0, misfit{source.Errorf(s.Where, "%q needs a bay %.2f m wide, and this one is %.2f m", s.Tile.Name, least, s.width).
			WithHint("widen `bay`, or put fewer tiles in the row")}
	}
	key := tileKey{tile: s.Tile, size: s.Tile.Size}
	if l.draw != nil {
		key.size = [2]float64{exact.Round(max(s.width, s.Tile.Least[0]), 6), max(height, s.Tile.Least[1])}
		key.share = headroom / height
	}
	if number, found := l.tiles[key]; found {
		return number, nil
	}
	tile, err := l.drawn(s, key.size)
	if err != nil {
		return 0, err
	}
	if l.draw != nil && tile.Opening != nil && tile.Opening.box().Max.Y > float64(key.share*key.size[1])+solid.Flush {
		tile = l.lowered(s, tile, headroom, key.share)
	}
	if tile.Opening != nil || len(tile.Solids)+len(tile.Signs)+len(tile.Lights) > 0 {
		l.plan.Tiles = append(l.plan.Tiles, tile)
		l.tiles[key] = len(l.plan.Tiles)
	}
	return l.tiles[key], nil
}

func (l *bayFiller) drawn(s slot, size [2]float64) (tile *Tile, err error) {
	tile = s.Tile
	if l.draw != nil {
		if tile, err = l.draw(s.Tile, size[0], size[1]); err != nil {
			return nil, err
		}
	}
	switch across, upwards := tile.fits(); {
	case !upwards:
		return nil, source.Errorf(s.Where, "the opening of %q reaches %.2f m up, and the storey is %.2f m high", tile.Name, tile.Opening.box().Max.Y, size[1]).
			WithHint("raise the storey's `height`, or give the tile a `least` size to be squeezed from")
	case !across:
		width := float64(2*math.Abs(tile.Opening.At[0])) + tile.Opening.Size[0]
		return nil, misfit{source.Errorf(s.Where, "the opening of %q needs %.2f m, and its bay is %.2f m wide", tile.Name, width, size[0]).
			WithHint("widen `bay`, or give the tile a `width`")}
	}
	return tile, nil
}

// lowered draws a tile again for the wall under a moulding that its opening would reach into. If it cannot be, it stays.
func (l *bayFiller) lowered(s slot, tile *Tile, headroom, share float64) *Tile {
	if share < 0.5 {
		return tile
	}
	lower, err := l.drawn(s, [2]float64{tile.Size[0], max(headroom, s.Tile.Least[1])})
	if err != nil {
		return tile
	}
	lower.Size[1] /= share
	return lower
}

// headroom is the height of the wall under the storey's band or cornice.
func (s Storey) headroom() float64 {
	headroom := s.Height
	for _, course := range []*Course{s.Band, s.Cornice} {
		if course != nil {
			headroom = min(headroom, s.Height-course.Height)
		}
	}
	return headroom
}
