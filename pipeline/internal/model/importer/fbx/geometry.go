package fbx

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// A geometry is a mesh as the nodes that give it the same materials share it.
type geometry struct {
	scene.Polygons
	morphs []scene.Morph
	// channels are the objects that a take changes to blend the morphs.
	channels []*object
}

type geometryKey struct {
	*object
	// materials is the identities of the node's materials.
	materials string
}

func (r *reader) addMeshes(m *model, o *object) {
	key := geometryKey{object: o}
	var materials []*scene.Material
	var identities []identity
	for _, c := range among(m.inputs, "Material", "") {
		materials = append(materials, r.material(c.object))
		identities = append(identities, identityOf(c.value(0)))
	}
	if len(materials) == 0 {
		materials = append(materials, r.material(nil))
	}
	key.materials = fmt.Sprint(identities)
	g := r.geometries[key]
	if g == nil {
		g = &geometry{Polygons: scene.Polygons{Budget: r.Budget}}
		r.geometries[key] = g
		if r.fail(r.addFaces(g, o, materials)) {
			return
		}
		r.addInfluences(g, o)
		r.addMorphs(g, o)
	}
	m.node.Meshes, m.node.Morphs, m.channels = g.Meshes, g.morphs, g.channels
	if geometric := m.geometric(); geometric != geom.Identity() {
		m.node.Instances = []geom.Transform{geometric}
	}
	m.node.Skin = r.skin(m, o)
}

func (r *reader) addFaces(g *geometry, o *object, materials []*scene.Material) error {
	g.Points = array[float32](r, o.record, "Vertices")
	corners := array[int32](r, o.record, "PolygonVertexIndex")
	normals := r.layer(o, "LayerElementNormal", "Normals", "NormalsIndex", 3)
	uvs := r.layer(o, "LayerElementUV", "UV", "UVIndex", 2)
	colors := r.layer(o, "LayerElementColor", "Colors", "ColorIndex", 4)
	slots := r.layer(o, "LayerElementMaterial", "Materials", "", 1)
	for color := range slices.Chunk(colors.values[:len(colors.values)/4*4], 4) {
		*(*[4]float32)(color) = scene.Linear([4]float32(color))
	}
	face := scene.Face{HasUVs: uvs.values != nil, HasColors: colors.values != nil}
	var at place
	for i, point := range corners {
		// The last corner of a polygon has its bits turned over.
		last := point < 0
		if last {
			point = ^point
		}
		if int(point) >= len(g.Points)/3 {
			return fmt.Errorf("a polygon names vertex %d, of only %d", point, len(g.Points)/3)
		}
		at[byCorner], at[byPoint] = i, int(point)
		corner := scene.Corner{Point: point, Color: [4]float32{1, 1, 1, 1}}
		normals.read(corner.Normal[:], &at)
		uvs.read(corner.UV[:], &at)
		colors.read(corner.Color[:], &at)
		face.Corners = append(face.Corners, corner)
		if !last {
			continue
		}
		var slot [1]float32
		slots.read(slot[:], &at)
		face.Material = materials[int(exact.Clamp(float64(slot[0]), 0, float64(len(materials)-1)))]
		if len(face.Corners) < 3 {
			r.WarnOfLines()
		} else if err := g.Add(&face); err != nil {
			return err
		}
		face.Corners = face.Corners[:0]
		at[byPolygon]++
	}
	if len(face.Corners) > 0 {
		return errors.New("its last polygon has no end")
	}
	for _, l := range []*layer{normals, uvs, colors, slots} {
		if l.short {
			r.Warn(fmt.Sprintf("a mesh's %s do not cover all its polygons", l.name), "export it again; until then, those polygons go without")
		}
	}
	return nil
}

// The ways that a layer's values are laid over a mesh.
const (
	allSame = iota
	byCorner
	byPoint
	byPolygon
)

var mappings = map[string]int{
	"AllSame": allSame, "ByPolygonVertex": byCorner, "ByPolygon": byPolygon, "ByVertice": byPoint, "ByVertex": byPoint, "ByControlPoint": byPoint,
}

// place is a corner's number under each mapping.
type place [4]int

// A layer is one attribute of a mesh.
type layer struct {
	name    string
	values  []float32
	indices []int32
	mapping int
	// short is set once a corner has found no value.
	short bool
}

// layer reads the first of a geometry's layers of one kind. It has no values if there is none.
func (r *reader) layer(o *object, kind, name, indexName string, width int) *layer {
	element := o.child(kind)
	mapping, known := mappings[element.child("MappingInformationType").text(0)]
	l := &layer{name: name, mapping: mapping}
	if !known {
		return l
	}
	if values := array[float32](r, element, name); len(values) >= width {
		l.values = values
	}
	if indexName != "" && strings.HasPrefix(element.child("ReferenceInformationType").text(0), "Index") {
		l.indices = array[int32](r, element, indexName)
	}
	return l
}

// read leaves a corner as it is where the layer has nothing for it, which an index of -1 says on purpose.
func (l *layer) read(into []float32, at *place) {
	if l.values == nil {
		return
	}
	i := at[l.mapping]
	if l.indices != nil {
		if i >= len(l.indices) {
			l.short = true
			return
		}
		i = int(l.indices[i])
	}
	if (i+1)*len(into) > len(l.values) {
		l.short = true
	} else if i >= 0 {
		copy(into, l.values[i*len(into):])
	}
}
