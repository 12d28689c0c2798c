package building

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// slot is one bay of a row, before its tile is drawn.
type slot struct {
	Entry
	width float64
}

// fixed is the width that an entry's tile insists on, or zero.
func (e Entry) fixed() float64 {
	if e.Tile == nil {
		return 0
	}
	return e.Tile.Width
}

func (e Entry) flexible() bool { return e.fixed() == 0 }

// counts says how many entries stand once, and how many repeat.
func (r Row) counts() (once, repeating int) {
	for _, entry := range r {
		if entry.Repeat {
			repeating++
		}
	}
	return len(r) - repeating, repeating
}

// share is how many bays entry i gets, when some spare bays are dealt among the repeating entries that
// are in the deal. The leftmost get any that are left over.
func (r Row) share(i, spare int, inDeal func(Entry) bool) int {
	if !r[i].Repeat {
		return 1
	}
	place, players := 0, 0
	for j, entry := range r {
		if entry.Repeat && inDeal(entry) {
			players++
			if j < i {
				place++
			}
		}
	}
	return (spare + players - 1 - place) / players
}

// divide gives each entry its bays on a wall.
func (r Row) divide(wall Wall, bay source.About) ([]slot, error) {
	counts, room, flexible := r.fixedCounts(wall.Length(), bay.Value)
	bays, each := bay.Fit(max(room, 0))
	stretches := slices.ContainsFunc(r, func(e Entry) bool { return e.Repeat && e.flexible() })
	switch {
	case room < -1e-6 || (flexible > bays && (!bay.About || room/float64(flexible) < bay.Value/2)):
		need := wall.Length() - room + float64(float64(flexible)*bay.Value)
		return nil, misfit{source.Errorf(r[0].Where, "the row needs %v m, and the %s wall is %v m long", exact.Round(need, 2), wall.Face, exact.Round(wall.Length(), 2)).
			WithHint("take a tile out of the row, narrow `bay`, or lengthen the wall")}
	case flexible > bays:
		bays, each = flexible, room/float64(flexible)
	case !stretches && room < wall.Length():
		each = min(each, bay.Value)
	}
	if room < 1e-6 {
		bays = 0
	}
	if bays > MaxBays {
		return nil, source.Errorf(r[0].Where, "the %s wall would have over %d bays", wall.Face, MaxBays).WithHint("sizes are in metres; widen `bay`")
	}
	var slots []slot
	for i, entry := range r {
		if entry.flexible() {
			slots = append(slots, slices.Repeat([]slot{{entry, each}}, r.share(i, max(bays-flexible, 0), Entry.flexible))...)
		} else {
			slots = append(slots, slices.Repeat([]slot{{entry, entry.fixed()}}, counts[i])...)
		}
	}
	return slots, nil
}

// fixedCounts says how often each entry of fixed width stands, what room that leaves, and how many
// entries must stand once in that room. A fixed tile that repeats fills its share of the spare length.
func (r Row) fixedCounts(length, bay float64) (counts []int, room float64, flexible int) {
	counts, room = make([]int, len(r)), length
	for i, entry := range r {
		switch {
		case entry.Repeat:
		case entry.flexible():
			flexible++
		default:
			counts[i] = 1
			room -= entry.fixed()
		}
	}
	_, repeating := r.counts()
	spare := max(room-float64(float64(flexible)*bay), 0)
	for i, entry := range r {
		if entry.Repeat && !entry.flexible() {
			counts[i], _ = source.About{Value: entry.fixed()}.Fit(spare / float64(repeating))
			room -= float64(float64(counts[i]) * entry.fixed())
		}
	}
	return counts, room, flexible
}
