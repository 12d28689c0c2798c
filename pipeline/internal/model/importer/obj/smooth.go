package obj

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// smoothing gives normals to the faces that have none and are in a smoothing group.
type smoothing struct {
	groups map[string]int
	// group counts from 1. With zero, faces are flat.
	group   int
	sums    map[smoothPoint]geom.Vec3
	outline []geom.Vec3
}

type smoothPoint struct {
	group int
	point int32
}

// pending marks a normal that is still to be worked out, and holds its group in Y. No file's number is infinite.
var pending = float32(math.Inf(1))

func (s *smoothing) choose(name string) {
	if s.groups == nil {
		s.groups, s.sums = map[string]int{"": 0, "0": 0, "off": 0}, map[smoothPoint]geom.Vec3{}
	}
	if _, known := s.groups[name]; !known {
		s.groups[name] = len(s.groups)
	}
	s.group = s.groups[name]
}

func (s *smoothing) add(face *scene.Face, points []float32) {
	if s.group == 0 || face.Corners[0].Normal != [3]float32{} {
		return
	}
	s.outline = s.outline[:0]
	for _, corner := range face.Corners {
		s.outline = append(s.outline, scene.Vector(points[3*corner.Point:]))
	}
	normal := scene.AreaNormal(s.outline)
	for i, corner := range face.Corners {
		key := smoothPoint{s.group, corner.Point}
		s.sums[key] = s.sums[key].Add(normal)
		face.Corners[i].Normal = [3]float32{pending, float32(s.group)}
	}
}

func (s *smoothing) finish(faces *scene.Polygons) {
	for i, mesh := range faces.Meshes {
		for vertex, point := range faces.Sources[i] {
			if normal := mesh.Normals[3*vertex:]; normal[0] == pending {
				sum := s.sums[smoothPoint{int(normal[1]), point}].Unit()
				normal[0], normal[1], normal[2] = float32(sum.X), float32(sum.Y), float32(sum.Z)
			}
		}
	}
}
