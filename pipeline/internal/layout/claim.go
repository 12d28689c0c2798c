package layout

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// What a Claim can be for. A prop's avoid lists the first three.
const (
	Roads     = "roads"
	Buildings = "buildings"
	Water     = "water"
	// Barriers are solid and convex, as a bay of a fence is. Props keep off them, and off Parking.
	Barriers = "barriers"
	Parking  = "parking"
	// Slabs are placed models that are nearly all flat top. They displace lots, but things may stand on them.
	Slabs = "slabs"
	// Scenery keeps nothing off. It only says what made a plateau, a plinth or a yard.
	Scenery = "scenery"
)

// Claim is ground that something takes. Meshes are merged by cell, so a surface's claims are also
// the record of which field made each part of it.
type Claim struct {
	Kind string
	// Name is what a message calls it.
	Name string
	// Where is the field that made it, and Section is the row of the level's table that did.
	Where   source.Where
	Section string
	Area    geom.Polygon
	// Low and High are the heights that it spans. Draped is set in their place for what follows the ground.
	Low, High float64
	Draped    bool
}

// Over gives the claim the ground under some points, and the heights between them.
func (c Claim) Over(points ...geom.Vec3) Claim {
	bounds := geom.BoundsOf(points...)
	c.Area = geom.Polygon{Outline: geom.Hull(geom.PlanOf(points))}
	c.Low, c.High = bounds.Min.Y, bounds.Max.Y
	return c
}

// Gap is how far the claim lies above or below some heights. It is zero where they meet.
func (c *Claim) Gap(low, high float64) float64 { return max(0, c.Low-high, low-c.High) }

// SourceAt is the field that made the surface at a point of a piece: that of the smallest claim there,
// or else the piece's own.
func (l *Layout) SourceAt(piece Piece, p geom.Vec3) source.Where {
	// A kerb or a wall stands this far above the surface that was claimed.
	const reach = 1.5
	var best *Claim
	for i := range l.Claims {
		c := &l.Claims[i]
		if !c.Draped && c.Gap(p.Y, p.Y) > reach || !c.Area.Contains(p.Plan()) {
			continue
		}
		if best == nil || c.hides(best) {
			best = c
		}
	}
	if best == nil {
		return piece.Where
	}
	return best.Where
}

func (c *Claim) hides(other *Claim) bool {
	if c.Draped != other.Draped {
		return other.Draped
	}
	return c.Area.Area() < other.Area.Area()
}
