package road

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

type section = geom.CrossSection

// A rib is a line across a verge, from the foot of the kerb to the outer edge of the pavement. A verge is
// a row of ribs that has the carriageway on its left. With no pavement, Kerb and Edge are one point.
type rib struct {
	Kerb, Edge geom.Vec3
	// Out points away from the road.
	Out geom.Vec2
	// Bare is set when the verge is flat from here to the next rib.
	Bare bool `json:",omitempty"`
}

// rib is the right verge at a section.
func (of *style) rib(s section) rib {
	return rib{Kerb: s.Point(of.Kerb, 0), Edge: s.Point(of.Edge, of.Rise), Out: s.Right}
}

// beyond is a point outside the pavement, and above the carriageway.
func (r rib) beyond(out, up float64) geom.Vec3 {
	return r.Edge.Plan().Add(r.Out.Scale(out)).Up(r.Kerb.Y + up)
}

// walk is the middle of the pavement.
func (r rib) walk() geom.Vec3 { return r.Kerb.Lerp(r.Edge, 0.5).Plan().Up(r.Edge.Y) }

func (r rib) lerp(to rib, t float64) rib {
	return rib{Kerb: r.Kerb.Lerp(to.Kerb, t), Edge: r.Edge.Lerp(to.Edge, t), Out: r.Out.Lerp(to.Out, t)}
}

func (r rib) width() float64 { return r.Edge.Plan().Distance(r.Kerb.Plan()) }

// swerve is a curve between two points that leaves and arrives in given directions. It is close to a
// circle's arc where one would fit.
func swerve(from geom.Vec3, leave geom.Vec2, to geom.Vec3, arrive geom.Vec2) geom.Span {
	chord := to.Plan().Distance(from.Plan())
	out, in := chord, chord
	if t, u, meet := meeting(from.Plan(), leave, to.Plan(), arrive); meet && t > 0 && u < 0 {
		out, in = min(float64(1.7*t), float64(2*chord)), min(float64(-1.7*u), float64(2*chord))
	} else if leave.Dot(arrive) < -0.5 {
		out, in = float64(2*chord), float64(2*chord)
	}
	return geom.Span{From: from, To: to, Leave: leave.Scale(out).Up(to.Y - from.Y), Arrive: arrive.Scale(in).Up(to.Y - from.Y)}
}

// piecesFor is how many straight pieces a swerve needs to look round.
func piecesFor(curve geom.Span) int {
	chord := curve.To.Sub(curve.From).Plan()
	turning := math.Abs(turnBetween(curve.Leave.Plan(), chord)) + math.Abs(turnBetween(chord, curve.Arrive.Plan()))
	return 1 + int(turning/16)
}

// sample lists the points of a swerve, with both of its ends.
func sample(curve geom.Span) []geom.Vec3 {
	pieces := piecesFor(curve)
	points := []geom.Vec3{curve.From}
	for i := 1; i < pieces; i++ {
		points = append(points, curve.At(float64(i)/float64(pieces)))
	}
	return append(points, curve.To)
}
