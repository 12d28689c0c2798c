package solid

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Crease is the cosine of the sharpest bend in a profile that still shades smoothly: 35 degrees.
const Crease = 0.82

// Station puts a point of a cross-section in its place.
type Station func(geom.Vec2) geom.Vec3

func (s Station) ring(outline geom.Ring) []geom.Vec3 {
	corners := make([]geom.Vec3, len(outline))
	for i, p := range outline {
		corners[i] = s(p)
	}
	return corners
}

// Skin joins the copies of an outline at two or more stations. Light runs smoothly round any corner of the outline whose
// cosine is at least sharp.
func Skin(outline geom.Ring, stations []Station, closed bool, sharp float64) (body Body) {
	if outline.Area() < 0 {
		outline = outline.Reversed()
	}
	pieces := Convexes(geom.Polygon{Outline: outline})
	first, second := Face{Corners: stations[0].ring(outline)}, Face{Corners: stations[1].ring(outline)}
	if first.across().Dot(second.Centre().Sub(first.Centre())) < 0 {
		outline = outline.Reversed()
		for i := range pieces {
			pieces[i] = pieces[i].Reversed()
		}
	}
	last := len(stations) - 1
	if closed {
		stations = append(stations, stations[0])
	}
	for i, to := range stations[1:] {
		body.Faces.addBand(stations[i].ring(outline), to.ring(outline), sharp)
		for _, piece := range pieces {
			body.Cores = append(body.Cores, Loft(stations[i].ring(piece), to.ring(piece)))
		}
	}
	for i := 0; !closed && i < len(pieces); i++ {
		body.Faces.Add(stations[0].ring(pieces[i].Reversed())...)
		body.Faces.Add(stations[last].ring(pieces[i])...)
	}
	return body
}

// addBand joins two rings. A face that twists becomes two triangles.
func (fs *Faces) addBand(from, to []geom.Vec3, sharp float64) {
	count := len(from)
	quads, normals := make([][]geom.Vec3, count), make([]geom.Vec3, count)
	for i := range from {
		next := (i + 1) % count
		quads[i] = []geom.Vec3{from[i], from[next], to[next], to[i]}
		normals[i] = Face{Corners: quads[i]}.across().Unit()
	}
	for i, quad := range quads {
		blend := func(other int) geom.Vec3 {
			if normals[i].Dot(normals[other%count]) < sharp {
				return normals[i]
			}
			return normals[i].Add(normals[other%count]).Unit()
		}
		before, after := blend(i+count-1), blend(i+1)
		if math.Abs(quad[1].Sub(quad[0]).Dot(normals[i])) < Flush/10 {
			fs.addSmooth(quad, []geom.Vec3{before, after, after, before})
			continue
		}
		fs.addSmooth(quad[:3], []geom.Vec3{before, after, after})
		fs.addSmooth([]geom.Vec3{quad[0], quad[2], quad[3]}, []geom.Vec3{before, after, before})
	}
}
