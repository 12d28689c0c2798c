package bake

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A chunk is the parts of a prefab that always stay together, welded and ordered once so that each
// placement only has to move them. It becomes one range. Nothing changes a finished chunk.
//
// Vertices point into tables, because a flat-shaded mesh has few distinct points, normals and colours:
// a placement transforms the tables and then only copies.
type chunk struct {
	chunkKey
	material prefab.Material

	points, normals []geom.Vec3
	// tints multiply base.
	tints   []prefab.Color
	carried [len(prefab.Carried)][]prefab.Value
	// translucent is set when a tint's alpha is below 1.
	translucent bool
	// optional is set when all its parts could go without their pattern. Area is theirs, in square metres.
	optional bool
	area     float64

	topology
	// mirrored is the topology with its winding reversed.
	mirrored func() *topology
}

// chunkKey is what the parts of a chunk share.
type chunkKey struct {
	placement, joint, paint string
	look                    look
	storey                  int
	overhead                bool
	// base is the colour that painting replaces, or white outside a paint group.
	base prefab.Color
}

// topology is triangles in the order for the vertex cache, with their vertices in the order of first use.
type topology struct {
	vertices []vertex
	indices  []uint32
}

type vertex struct {
	point, normal, tint uint32
	carried             [len(prefab.Carried)]uint32
}

var white = prefab.Color{1, 1, 1, 1}

// chunksOf welds parts into chunks, sorted so that those of one placement and storey lie together.
func chunksOf(parts []prefab.Part, occlusion bool) []*chunk {
	return chunksTaking(slices.Clone(parts), occlusion)
}

// chunksTaking empties each part once it is welded, so that a dense mesh is not held twice.
func chunksTaking(parts []prefab.Part, occlusion bool) []*chunk {
	var chunks []*chunk
	members := map[chunkKey][]*prefab.Part{}
	for i := range parts {
		part := &parts[i]
		if len(part.Mesh.Indices) == 0 {
			continue
		}
		if part.Bend != (prefab.Bend{}) && !part.Bend.Bound {
			part = new(part.Stiff())
		}
		key := chunkKey{part.Placement, part.Joint, part.Paint, lookOf(part), part.Storey, part.Overhead, white}
		if part.Paint != "" {
			key.base = part.Material.Color
		}
		members[key] = append(members[key], part)
		if len(members[key]) == 1 {
			chunks = append(chunks, &chunk{chunkKey: key, material: part.Material, optional: true})
		}
	}
	w := new(welder)
	for _, c := range chunks {
		for _, part := range members[c.chunkKey] {
			color := part.Material.Color
			if part.Paint != "" {
				color = white
			}
			w.add(&part.Mesh, color, occlusion)
			c.optional = c.optional && part.Material.Coat.Optional
			if c.optional {
				c.area += areaOf(&part.Mesh)
			}
			part.Mesh = prefab.Mesh{}
		}
		w.finish(c)
	}
	slices.SortStableFunc(chunks, func(a, b *chunk) int {
		return cmp.Or(cmp.Compare(a.placement, b.placement), cmp.Compare(a.storey, b.storey), cmp.Compare(a.paint, b.paint))
	})
	return chunks
}

// A welder merges the vertices that no profile could tell apart.
type welder struct {
	points  table[[3]uint32, geom.Vec3]
	normals table[uint64, geom.Vec3]
	tints   table[uint64, prefab.Color]
	carried [len(prefab.Carried)]table[prefab.Value, prefab.Value]
	// has marks the carried attributes of the mesh in hand.
	has      [len(prefab.Carried)]bool
	vertices set[vertex]
	indices  []uint32
}

func (w *welder) add(mesh *prefab.Mesh, color prefab.Color, occlusion bool) {
	const unseen = math.MaxUint32
	for k := range w.has {
		w.has[k] = prefab.Carried[k].In(mesh)
	}
	w.vertices.reserve(len(mesh.Positions))
	w.indices = slices.Grow(w.indices, len(mesh.Indices))
	welded := slices.Repeat([]uint32{unseen}, len(mesh.Positions))
	for _, i := range mesh.Indices {
		if welded[i] == unseen {
			v := w.vertex(mesh, i, color, occlusion)
			welded[i] = w.vertices.number(v)
		}
		w.indices = append(w.indices, welded[i])
	}
}

func (w *welder) vertex(mesh *prefab.Mesh, i uint32, tint prefab.Color, occlusion bool) vertex {
	if len(mesh.Tints) > 0 {
		tint = tint.Times(mesh.Tints[i])
	}
	if occlusion && len(mesh.Shades) > 0 {
		tint = tint.Times(prefab.Color{mesh.Shades[i], mesh.Shades[i], mesh.Shades[i], 1})
	}
	p, n := mesh.Positions[i], mesh.Normals[i]
	bits := func(x float64) uint32 { return math.Float32bits(float32(x + 0)) }
	// Normals within a twentieth of a degree are one: those of a flat face differ only by rounding.
	coarse := func(x float64) uint64 { return uint64(uint16(nearest(x * 1024))) }
	v := vertex{
		point:  w.points.number([3]uint32{bits(p.X), bits(p.Y), bits(p.Z)}, p),
		normal: w.normals.number(coarse(n.X)|coarse(n.Y)<<16|coarse(n.Z)<<32, n),
		tint:   w.tints.number(wideColor(tint), tint),
	}
	for k := range prefab.Carried {
		// Only texture coordinates can be in some parts of a chunk and not in others.
		if k != prefab.UV && !w.has[k] {
			continue
		}
		value := prefab.Carried[k].At(mesh, int(i))
		v.carried[k] = w.carried[k].number(value, value)
	}
	return v
}

func (w *welder) finish(c *chunk) {
	c.points, c.normals, c.tints = w.points.take(), w.normals.take(), w.tints.take()
	for k := range c.carried {
		c.carried[k] = w.carried[k].take()
	}
	c.translucent = slices.ContainsFunc(c.tints, func(tint prefab.Color) bool { return tint[3] < 1 })
	c.indices = meshopt.OrderTriangles(w.indices, len(w.vertices.keys))
	w.indices = nil
	c.vertices = meshopt.OrderVertices(c.indices, w.vertices.take())
	c.mirrored = sync.OnceValue(func() *topology {
		indices := slices.Clone(c.indices)
		for i := 0; i < len(indices); i += 3 {
			indices[i+1], indices[i+2] = indices[i+2], indices[i+1]
		}
		return &topology{meshopt.OrderVertices(indices, c.vertices), indices}
	})
}

func triangleCount(chunks []*chunk) (count int) {
	for _, c := range chunks {
		count += len(c.indices) / 3
	}
	return count
}
