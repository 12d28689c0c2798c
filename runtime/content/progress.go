package content

import (
	"math"
	"sort"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
)

// Progress is where a point is on a circuit.
type Progress struct {
	// Distance is from 0 up to the length of a loop. On a sprint it is negative behind the start line.
	// A branch runs evenly from the distance at which it leaves to that at which it rejoins.
	Distance float64
	// Branch names the branch that the point is on, or is empty on the route.
	Branch string
	// Offset is metres to the right of the centre line, and Height is metres above the deck.
	Offset, Height float64
	// Outside is how far the point is beyond the edge or the end of the deck. It is 0 on the deck.
	Outside float64
}

// Progress finds how far along the lap a point is. It measures in three dimensions, so a bridge and the
// deck under it are told apart.
func (c *Circuit) Progress(point [3]float64) Progress {
	// Where a branch shares the route's deck, the route wins by this many metres.
	const favour = 0.25
	best := c.locate(point)
	least := exact.Hypot(best.Outside, best.Height) - favour
	for _, branch := range c.Branches {
		on := branch.locate(point)
		if miss := exact.Hypot(on.Outside, on.Height); miss < least {
			on.Branch, on.Distance = branch.Name, exact.Lerp(branch.From, branch.To, on.Distance/branch.Sections[len(branch.Sections)-1].Distance)
			best, least = on, miss
		}
	}
	if c.Loop {
		best.Distance = math.Mod(best.Distance, c.Length)
	}
	return best
}

// locate measures a point against the nearest part of the centre line.
func (t Track) locate(point [3]float64) Progress {
	if len(t.Sections) < 2 {
		return Progress{Outside: math.Inf(1)}
	}
	i, share := t.nearest(point)
	a, b := t.Sections[i], t.Sections[i+1]
	step := collide.Sub(b.At, a.At)
	away := collide.Sub(point, collide.Along(a.At, step, share))
	sin, cos := exact.SinCosDegrees(exact.Lerp(a.Bank, b.Bank, share))
	right := collide.Along(collide.Vector{1: sin}, collide.Unit(collide.Vector{-step[2], 0, step[0]}), cos)
	up := collide.Unit(collide.Cross(right, step))
	on := Progress{Distance: exact.Lerp(a.Distance, b.Distance, share), Offset: collide.Dot(away, right), Height: collide.Dot(away, up)}
	on.Outside = max(0, on.Offset-exact.Lerp(a.Right, b.Right, share), -on.Offset-exact.Lerp(a.Left, b.Left, share))
	last := len(t.Sections) - 1
	if t.Sections[0].At != t.Sections[last].At && (i == 0 && share == 0 || i+1 == last && share == 1) {
		on.Outside = exact.Hypot(on.Outside, collide.Dot(away, collide.Cross(up, right)))
	}
	return on
}

// nearest gives the section after which the centre line passes nearest to a point, and how far towards the next.
func (t Track) nearest(point [3]float64) (section int, share float64) {
	least := math.Inf(1)
	for i := 0; i+1 < len(t.Sections); {
		a, b := t.Sections[i], t.Sections[i+1]
		step := collide.Sub(b.At, a.At)
		along := exact.Clamp(collide.Dot(collide.Sub(point, a.At), step)/collide.Dot(step, step), 0, 1)
		away := collide.Sub(point, collide.Along(a.At, step, along))
		gap := math.Sqrt(collide.Dot(away, away))
		if gap < least {
			section, share, least = i, along, gap
		}
		// The line cannot come nearer than it has been in less road than the difference.
		clear, rest := b.Distance+gap-least, t.Sections[i+2:]
		i += 1 + sort.Search(len(rest), func(k int) bool { return rest[k].Distance >= clear })
	}
	return section, share
}
