package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// maxOffsets is the most that a model's morphs may come to: the vertices of each node, times its morphs.
const maxOffsets = 16_000_000

// morphTable gathers a node's morphs, with a row for each vertex that any of them moves. Row 0 is for those that stay.
type morphTable struct {
	prefab.MorphSet
	rows, vertices int
}

// newMorphs is nil for a node that has none to keep.
func (c *converter) newMorphs(n *node) *morphTable {
	if len(n.written.Morphs) == 0 {
		return nil
	}
	if len(n.written.Instances) > 1 {
		c.Warn("the morph targets of its instanced meshes are dropped", "export each instance as a node of its own")
		return nil
	}
	t := &morphTable{MorphSet: prefab.MorphSet{Node: n.Name}, rows: 1}
	for i, name := range morphNames(n.written) {
		t.Morphs = append(t.Morphs, prefab.Morph{Name: name, Weight: n.written.Morphs[i].Weight, Offsets: make(prefab.Floats, 6)})
	}
	return t
}

func morphNames(n *scene.Node) (names []string) {
	uses := map[string]int{}
	for i, morph := range n.Morphs {
		names = append(names, unique(tidyName(morph.Name, strconv.Itoa(i)), uses))
	}
	return names
}

// add gives the row of each of a mesh's vertices.
func (t *morphTable) add(mesh *scene.Mesh) []float32 {
	if t == nil {
		return nil
	}
	rows := make([]float32, len(mesh.Positions)/3)
	t.vertices += len(rows)
	if t.vertices*len(t.Morphs) > maxOffsets {
		return rows
	}
	offset := func(list []float32, vertex int) (numbers [3]float32) {
		if list != nil {
			numbers = [3]float32(list[3*vertex:])
		}
		return numbers
	}
	for v := range rows {
		moves := func(target scene.Target) bool {
			return offset(target.Positions, v) != [3]float32{} || offset(target.Normals, v) != [3]float32{}
		}
		if !slices.ContainsFunc(mesh.Targets, moves) {
			continue
		}
		rows[v] = float32(t.rows)
		t.rows++
		for k, target := range mesh.Targets {
			position, normal := offset(target.Positions, v), offset(target.Normals, v)
			t.Morphs[k].Offsets = append(append(t.Morphs[k].Offsets, position[:]...), normal[:]...)
		}
	}
	return rows
}

// addMorphs takes a table into the prefab's frame, and gives its number among the morph sets, or zero for none.
func (c *converter) addMorphs(t *morphTable, pose geom.Transform) (int, error) {
	if t == nil {
		return 0, nil
	}
	c.offsets += t.vertices * len(t.Morphs)
	if c.offsets > maxOffsets {
		return 0, scene.TooMany("vertices in its morph targets", maxOffsets)
	}
	normals := pose.Normals()
	stretch := cmp.Or((normals.X.Length()+normals.Y.Length()+normals.Z.Length())/3, 1)
	for _, morph := range t.Morphs {
		for row := range slices.Chunk(morph.Offsets, 6) {
			position := pose.Direction(scene.Vector(row))
			normal := normals.Direction(scene.Vector(row[3:])).Scale(1 / stretch)
			if !(position.Length()+normal.Length() <= layout.MaxExtent) {
				return 0, fmt.Errorf("the morph target %q moves a vertex further than %d m", morph.Name, layout.MaxExtent)
			}
			copy(row, []float32{float32(position.X), float32(position.Y), float32(position.Z), float32(normal.X), float32(normal.Y), float32(normal.Z)})
		}
	}
	c.MorphSets = append(c.MorphSets, t.MorphSet)
	return len(c.MorphSets), nil
}
