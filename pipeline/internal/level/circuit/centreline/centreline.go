// Package centreline reads the centre line of a race track from CSV or GeoJSON.
package centreline

import (
	"math"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Point is a point of the line in metres, with +X east and +Z south. Left and Right are the widths to
// each side, and are both zero when the file has none.
type Point struct {
	At          geom.Vec3
	Left, Right float64
}

// Towards is the point a share t of the way to q.
func (p Point) Towards(q Point, t float64) Point {
	return Point{p.At.Lerp(q.At, t), exact.Lerp(p.Left, q.Left, t), exact.Lerp(p.Right, q.Right, t)}
}

// Line is what a file holds.
type Line struct {
	Points []Point
	// Unused counts the file's other, shorter lines, such as a pit lane.
	Unused int
	// Ignored are the headings of a table's columns of numbers that were not understood.
	Ignored []string
}

// maxText is the size of a file with a point for every 10 cm of a long circuit.
const maxText = 16 << 20

// Read tells the two formats apart by their content. Every error is a source.Fault.
func Read(text string) (Line, error) {
	switch start := strings.TrimSpace(text); {
	case len(text) > maxText:
		return Line{}, source.Fault("it is larger than the limit of %d MB", maxText>>20).WithHint("a point every few metres is enough")
	case strings.HasPrefix(start, "<"):
		return Line{}, source.Fault("it is XML, such as GPX or KML").WithHint("convert it to GeoJSON, or to CSV with x and y in metres")
	case strings.HasPrefix(start, "{") || strings.HasPrefix(start, "["):
		return readGeoJSON(text)
	}
	return readCSV(text)
}

// project turns longitude (in X) and latitude (in Z) into metres from the first point, on the plane that
// touches the WGS 84 ellipsoid in the middle of the line. The lowest point goes to height zero.
func project(points []Point) error {
	const radius, eccentricity2 = 6378137.0, 0.00669437999014
	bounds := geom.NoBounds()
	for _, p := range points {
		if math.Abs(p.At.X) > 180 || math.Abs(p.At.Z) > 90 {
			return source.Fault("[%g, %g] is not a longitude and a latitude", p.At.X, p.At.Z).
				WithHint("export it in WGS 84 (EPSG:4326), longitude first, or as CSV with x and y in metres")
		}
		bounds = bounds.With(p.At)
	}
	if len(points) == 0 {
		return nil
	}
	sin, cos := exact.SinCosDegrees(bounds.Centre().Z)
	flattening := 1 - float64(eccentricity2*sin*sin)
	across := radius / math.Sqrt(flattening)
	first := points[0].At
	for i, p := range points {
		east, north := math.Remainder(p.At.X-first.X, 360), p.At.Z-first.Z
		points[i].At = geom.Vec3{
			X: exact.Radians(east) * across * cos, Y: p.At.Y - bounds.Min.Y, Z: 0 - exact.Radians(north)*across*(1-eccentricity2)/flattening,
		}
	}
	return nil
}
