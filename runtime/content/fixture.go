package content

import (
	"encoding/json"

	"github.com/kiln/kiln/internal/wire"
)

// Bounds is a box along the axes.
type Bounds struct{ Min, Max [3]float64 }

// Fixtures is what a game needs of a building, a model or a cell apart from its triangles.
// In a cell, each fixture names the placement that it belongs to, if any.
type Fixtures struct {
	Colliders []Collider
	Anchors   []Anchor
	Windows   []Window
	Lights    []Light
}

// Shape is the kind of a Collider.
type Shape string

// The shapes of colliders.
const (
	ShapeBox         Shape = wire.ShapeBox
	ShapeHull        Shape = wire.ShapeHull
	ShapeMesh        Shape = wire.ShapeMesh
	ShapeHeightfield Shape = wire.ShapeHeightfield
)

// Collider is an oriented box, a convex hull, a mesh or a heightfield. Only the fields of its shape are set.
type Collider struct {
	Shape               Shape
	Material, Placement string
	// Centre, Size and Rotation describe a box. Rotation is a quaternion: x, y, z, w.
	Centre, Size [3]float64
	Rotation     [4]float64
	// Points are the corners of a hull or of a mesh.
	Points      [][3]float64
	Heightfield *Heightfield
	// Triangles make a mesh, which is a surface with no inside. Each is three of its Points, anticlockwise from the front.
	Triangles [][3]int
}

// Heightfield is a grid of heights, row by row from Origin. Columns run along +X and rows along +Z.
// Each square is two triangles that share the diagonal from its (+X, -Z) corner to its (-X, +Z) corner.
type Heightfield struct {
	Origin, Step  [2]float64
	Columns, Rows int
	Heights       []float64
	// Holes lists the squares that have no ground, as row × (Columns-1) + column.
	Holes []int
}

// Anchor is a named pose, such as an entrance or a spawn.
type Anchor struct {
	Name, Kind, Placement string
	At                    [3]float64
	Turn                  float64
	Data                  json.RawMessage
}

// Window is an upright rectangle of glass. Its seed lets it keep its own hours at night.
type Window struct {
	Placement string
	Centre    [3]float64
	Size      [2]float64
	Normal    [3]float64
	Storey    int
	Class     string
	Seed      uint32
}

// Light is a lamp. Color is sRGB, as #rrggbb.
type Light struct {
	Placement string
	At        [3]float64
	Color     string
	Range     float64
	// Indoor marks a lamp in a room, which burns by day too.
	Indoor bool
}

// Anchor finds an anchor by name.
func (f Fixtures) Anchor(name string) (Anchor, bool) { return anchorNamed(f.Anchors, name) }

func anchorNamed(anchors []Anchor, name string) (Anchor, bool) {
	return find(anchors, func(a Anchor) bool { return a.Name == name })
}

func anchorOf(a wire.Anchor) Anchor { return Anchor(a) }

func fixturesOf(f wire.Fixtures) Fixtures {
	return Fixtures{
		Colliders: converted(f.Colliders, func(c wire.Collider) Collider {
			return Collider{
				Shape: Shape(c.Shape), Material: c.Material, Placement: c.Placement,
				Centre: orZero(c.Centre), Size: orZero(c.Size), Rotation: orZero(c.Rotation),
				Points: c.Points, Triangles: c.Triangles, Heightfield: (*Heightfield)(c.Heightfield),
			}
		}),
		Anchors: converted(f.Anchors, anchorOf),
		Windows: converted(f.Windows, func(w wire.Window) Window { return Window(w) }),
		Lights:  lightsOf(f.Lights),
	}
}

func lightsOf(lights []wire.Light) []Light {
	return converted(lights, func(l wire.Light) Light { return Light(l) })
}
