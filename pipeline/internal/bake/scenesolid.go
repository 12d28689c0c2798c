package bake

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/navmesh"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// mostConvex is how many boxes and hulls a thing may have and keep each as a body of its own. Beyond that
// they are merged, or a town's walk-in buildings would be tens of thousands of nodes.
const mostConvex = 4

// A solid is a mesh to collide with.
type solid struct {
	mesh     int
	material string
	convex   bool
}

// solidsOf writes some colliders: one mesh of triangles for each material, and, if that is wanted and they
// are few, each box and hull apart.
func (s *scene) solidsOf(name string, colliders []wire.Collider, keepConvex bool) (solids []solid) {
	add := func(material string, faces []collide.Triangle, convex bool) {
		if len(faces) > 0 {
			solids = append(solids, solid{s.addFaces(name+"-"+material, faces), material, convex})
		}
	}
	var merged table[string, string]
	faces := map[string][]collide.Triangle{}
	merge := func(material string, face ...collide.Triangle) {
		merged.number(material, material)
		faces[material] = append(faces[material], face...)
	}
	for i := range colliders {
		c := &colliders[i]
		switch {
		case c.Shape == wire.ShapeHeightfield:
			for _, face := range fieldFaces(collide.Field{Heightfield: c.Heightfield}) {
				middle := collide.Lerp(face[0], collide.Lerp(face[1], face[2], 0.5), 0.5)
				merge(collide.MaterialAt(c, middle[0], middle[2]), face)
			}
		case c.Shape == wire.ShapeMesh:
			for k := range c.Triangles {
				merge(c.Material, collide.MeshTriangle(c, k))
			}
		case keepConvex && len(colliders) <= mostConvex:
			add(c.Material, collide.BodyOf(*c).Faces, true)
		default:
			merge(c.Material, collide.BodyOf(*c).Faces...)
		}
	}
	for _, material := range merged.values {
		add(material, faces[material], false)
	}
	return solids
}

func fieldFaces(field collide.Field) (faces []collide.Triangle) {
	for row := range field.Rows - 1 {
		for column := range field.Columns - 1 {
			if halves, solid := field.Square(column, row); solid {
				faces = append(faces, halves[:]...)
			}
		}
	}
	return faces
}

func (s *scene) addSolids(owner int, solids []solid, pose geom.Transform) {
	for _, each := range solids {
		shape, suffix := "mesh", s.engine.concave
		if each.convex {
			shape, suffix = "convex", s.engine.convex
		}
		name := s.doc.Nodes[owner].Name + "-" + cmp.Or(each.material, "solid")
		node := s.addChild(owner, name, pose, extras{Role: "collider", Shape: shape, Material: each.material})
		s.doc.Nodes[node].Mesh = &each.mesh
		s.suffixes[node] = suffix
	}
}

// addFaces writes a mesh that is not for drawing. Faces share the corners at which they meet.
func (s *scene) addFaces(name string, faces []collide.Triangle) int {
	var corners table[collide.Vector, geom.Vec3]
	var indices []uint32
	for _, face := range faces {
		for _, corner := range face {
			indices = append(indices, corners.number(corner, geom.V3(corner)))
		}
	}
	if s.engine.inset > 0 {
		shrink(corners.values, indices, s.engine.inset)
	}
	extent := noBox()
	points := s.scratch(floats3.stride * len(corners.values))
	for i, corner := range corners.values {
		point := [3]float32{float32(corner.X), float32(corner.Y), float32(corner.Z)}
		extent.grow(&point, &point)
		putFloats(points[floats3.stride*i:], point[:]...)
	}
	positions := s.addAccessor(points, floats3, gltf.TargetArrayBuffer)
	s.setExtent(positions, vector(extent.lo), vector(extent.hi))
	primitive := &gltf.Primitive{
		Attributes: gltf.PrimitiveAttributes{gltf.POSITION: positions}, Indices: new(s.addIndices(indices, false)), Material: s.unseenMaterial(),
	}
	s.doc.Meshes = append(s.doc.Meshes, &gltf.Mesh{Name: name, Primitives: []*gltf.Primitive{primitive}})
	return len(s.doc.Meshes) - 1
}

// shrink moves each corner against the mean of the ways that its triangles face.
func shrink(corners []geom.Vec3, indices []uint32, by float64) {
	outwards := make([]geom.Vec3, len(corners))
	for face := range slices.Chunk(indices, 3) {
		a, b, c := corners[face[0]], corners[face[1]], corners[face[2]]
		normal := b.Sub(a).Cross(c.Sub(a)).Unit()
		for _, i := range face {
			outwards[i] = outwards[i].Add(normal)
		}
	}
	for i := range corners {
		corners[i] = corners[i].Sub(outwards[i].Unit().Scale(by))
	}
}

// unseenMaterial hides a mesh from a program that knows no better than to draw it.
func (s *scene) unseenMaterial() *int {
	if s.unseen == nil {
		s.unseen = new(len(s.doc.Materials))
		s.doc.Materials = append(s.doc.Materials, &gltf.Material{
			Name: "unseen", AlphaMode: gltf.AlphaMask,
			PBRMetallicRoughness: &gltf.PBRMetallicRoughness{BaseColorFactor: &[4]float64{0, 1, 0.5, 0}, MetallicFactor: new(0.0)},
		})
	}
	return s.unseen
}

// addNavigation writes all the tiles as one mesh, so that no engine has to join them, and each link as a node at its start.
func (s *scene) addNavigation(root int, level *wire.Level) error {
	if level.Navigation == nil || len(level.Navigation.Cells) == 0 {
		return nil
	}
	node := s.addChild(root, "navigation", geom.Identity(), extras{Role: "navigation"})
	s.suffixes[node] = s.engine.walkable
	var faces []collide.Triangle
	for _, cell := range level.Navigation.Cells {
		tile, err := s.readTile(cell.Data)
		if err != nil {
			return err
		}
		side := level.Navigation.Side
		step := level.CellSize / float64(side)
		for _, triangle := range tile.Triangles {
			var face collide.Triangle
			for i := range face {
				face[i] = navmesh.Point(tile.Points[triangle[i]], cell.At, side, step)
			}
			faces = append(faces, face)
		}
		for _, link := range tile.Links {
			s.addChild(node, link.Kind, geom.Moved(geom.V3(link.From)), extras{Role: "link", Kind: link.Kind, To: &link.To})
		}
	}
	mesh := s.addFaces("navigation", faces)
	s.doc.Nodes[node].Mesh = &mesh
	return nil
}

func (s *scene) readTile(ref wire.Ref) (tile wire.NavigationTile, err error) {
	blob, err := output.BlobOf(ref)
	if err != nil {
		return tile, err
	}
	text, err := s.c.Read(blob)
	if err != nil {
		return tile, err
	}
	err = json.Unmarshal(text, &tile)
	return tile, err
}
