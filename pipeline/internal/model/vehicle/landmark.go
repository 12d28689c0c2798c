package vehicle

import (
	"math"
	"regexp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// landmarks are the measures of a hull that its shaping is relative to.
type landmarks struct {
	// centre is on the long axis, half way from tail to nose, at the height of the waist.
	centre geom.Vec3
	// The half-beam and the half-height are quantiles, so that an antenna cannot set them.
	halfBeam, halfHeight, length float64
	bottom                       float64
	// cockpit is where the top is highest, from 0 at the tail to 1 at the nose.
	cockpit float64
	// nozzles lists the one on the left (+X) first.
	nozzles []geom.Vec3
}

// tailSlab is the share of the length whose vertices stand in for the nozzles when nothing glows.
const tailSlab = 0.06

var glowName = regexp.MustCompile(`(?i)(^|:)glow(\.\d+)?$`)

// NamesGlow reports whether a material's name marks the nozzles. Maya may put a namespace before it.
func NamesGlow(name string) bool { return glowName.MatchString(name) }

func glows(part prefab.Part) bool { return NamesGlow(part.Material.Name) }

// distinct drops repeats, so that a corner counts once however many faces meet at it.
func distinct(points []geom.Vec3) []geom.Vec3 {
	seen := make(map[geom.Vec3]bool, len(points)/2)
	return slices.DeleteFunc(points, func(p geom.Vec3) bool {
		had := seen[p]
		seen[p] = true
		return had
	})
}

// quantiles sorts a measure of some points, and gives the value under which any share of them lies.
func quantiles(points []geom.Vec3, of func(geom.Vec3) float64) func(share float64) float64 {
	values := make([]float64, len(points))
	for i, p := range points {
		values[i] = of(p)
	}
	slices.Sort(values)
	return func(share float64) float64 { return values[int(math.Round(share*float64(len(values)-1)))] }
}

func measure(parts []prefab.Part) (m landmarks) {
	const outliers, least = 0.1, 1e-6
	points := distinct(pointsOf(parts, anyPart))
	if len(points) == 0 {
		return m
	}
	bounds := geom.BoundsOf(points...)
	x := quantiles(points, func(p geom.Vec3) float64 { return p.X })
	y := quantiles(points, func(p geom.Vec3) float64 { return p.Y })
	m.centre = geom.Vec3{X: (x(outliers) + x(1-outliers)) / 2, Y: (y(outliers) + y(1-outliers)) / 2, Z: bounds.Centre().Z}
	// Most hulls are drawn about x = 0, and then a lopsided detail must not move the axis.
	if math.Abs(m.centre.X) < (x(1-outliers)-x(outliers))/8 {
		m.centre.X = 0
	}
	m.halfBeam = max(least, quantiles(points, func(p geom.Vec3) float64 { return math.Abs(p.X - m.centre.X) })(1-outliers))
	m.halfHeight = max(least, y(1-outliers)-m.centre.Y)
	m.length = max(least, bounds.Size().Z)
	m.bottom = bounds.Min.Y

	only := func(keep func(geom.Vec3) bool) []geom.Vec3 {
		return slices.DeleteFunc(slices.Clone(points), func(p geom.Vec3) bool { return !keep(p) })
	}
	top := pointsOf(parts, func(part prefab.Part) bool { return isGlass(part.Material) })
	if len(top) == 0 {
		top = only(func(p geom.Vec3) bool { return p.Y >= y(1-2*outliers) })
	}
	m.cockpit = (mean(top).Z - bounds.Min.Z) / m.length
	exhaust := distinct(pointsOf(parts, glows))
	if len(exhaust) == 0 {
		exhaust = only(func(p geom.Vec3) bool { return p.Z <= bounds.Min.Z+float64(tailSlab*m.length) })
	}
	m.nozzles = eitherSide(exhaust, m.centre.X)
	return m
}

// eitherSide gives the centroid of the points on each side of the axis. Those on the axis count for both.
func eitherSide(points []geom.Vec3, axis float64) (centroids []geom.Vec3) {
	for _, side := range []float64{1, -1} {
		if half := slices.DeleteFunc(slices.Clone(points), func(p geom.Vec3) bool { return side*(p.X-axis) < -1e-6 }); len(half) > 0 {
			centroids = append(centroids, mean(half))
		}
	}
	return slices.Compact(centroids)
}
