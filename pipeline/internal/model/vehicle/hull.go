package vehicle

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

var factory = Hull{Beam: 1, Profile: 1, Length: 1, WingSpan: 1, EngineGirth: 1}

// shaping moves a point of the factory hull. It depends on the position alone, so no seam can open.
type shaping func(geom.Vec3) geom.Vec3

// wingRoot is where the body ends and the wings begin, as a share of the half-beam.
const wingRoot = 0.45

// place is a point of the factory hull, as the landmarks see it.
type place struct {
	// at is measured from the centre.
	at geom.Vec3
	// along runs from 0 at the tail to 1 at the nose. Across and up are 1 at the half-beam and the half-height.
	along, across, up float64
}

// shaping lays the changes over one another: first the details, then the proportions of the whole.
func (h Hull) shaping(m landmarks) shaping {
	return func(p geom.Vec3) geom.Vec3 {
		at := p.Sub(m.centre)
		here := place{at, at.Z/m.length + 0.5, math.Abs(at.X) / m.halfBeam, at.Y / m.halfHeight}
		at = at.Add(h.engines(m, here)).Add(h.wings(m, here)).Add(h.section(m, here))
		at = h.ends(at, here)
		at.Y += float64(h.SpineArch * 2 * m.halfHeight * 4 * here.along * (1 - here.along))
		at = geom.Rotated(geom.Around(geom.Vec3{Z: 1}, h.Twist*(here.along-0.5))).Point(at)
		// The profile grows from the bottom, so that the model stays on the ground.
		lift := geom.Vec3{Y: m.centre.Y - m.bottom}
		return at.Add(lift).Times(geom.Vec3{X: h.Beam, Y: h.Profile, Z: h.Length}).Sub(lift).Add(m.centre)
	}
}

// bump is 1 at zero, and falls smoothly to nothing at a distance of reach.
func bump(x, reach float64) float64 { return 1 - exact.Smoothstep(0, reach, math.Abs(x)) }

// engines swells the hull about each nozzle, and draws it out behind.
func (h Hull) engines(m landmarks, p place) (by geom.Vec3) {
	aft, total := bump(p.along, 0.45), 0.0
	for _, nozzle := range m.nozzles {
		off := p.at.Sub(nozzle.Sub(m.centre))
		off.Z = 0
		near := bump(off.Length(), 1.2*max(m.halfBeam, m.halfHeight))
		swell := off.Scale((h.EngineGirth - 1) * near * near)
		by = by.Add(swell).Add(geom.Vec3{Z: -h.EngineOverhang * m.length * near})
		total += near
	}
	return by.Scale(aft / max(1, total))
}

// wings stretches, sweeps and lifts whatever lies beyond the body.
func (h Hull) wings(m landmarks, p place) geom.Vec3 {
	beyond := max(0, p.across-wingRoot) * m.halfBeam
	reach := beyond * h.WingSpan
	return geom.Vec3{
		X: (float64(reach) - float64(beyond)) * math.Copysign(1, p.at.X),
		Y: reach * exact.Tan(exact.Radians(h.WingDihedral)),
		Z: -reach * exact.Tan(exact.Radians(h.WingSweep)),
	}
}

// section changes the outline that a cut across the hull shows.
func (h Hull) section(m landmarks, p place) geom.Vec3 {
	middle := bump(p.across, 1.6)
	canopy := h.CanopyRise * max(0, p.at.Y) * middle * bump(p.along-m.cockpit, 0.6)
	keel := h.KeelDepth * min(0, p.at.Y) * middle * bump(p.along-0.5, 0.9)
	return geom.Vec3{X: h.ChineFlare * p.at.X * bump(p.up, 1.5), Y: float64(canopy) + float64(keel)}
}

// ends pinches the nose and the tail. They stop short of a point, where triangles would have no area.
func (h Hull) ends(at geom.Vec3, p place) geom.Vec3 {
	nose, tail := max(0, 2*p.along-1), max(0, 1-2*p.along)
	pinch := float64(h.NoseSharpness*nose*nose) + float64(h.TailTaper*tail*tail)
	return at.Times(geom.Vec3{X: 1 - float64(0.85*pinch), Y: 1 - float64(0.6*pinch), Z: 1})
}
