package wire

import "encoding/json"

// Bounds is a box along the axes, in metres.
type Bounds struct {
	Min [3]float64 `json:"min"`
	Max [3]float64 `json:"max"`
}

// Fixtures is what a game needs of a building, a model or a cell apart from its triangles.
type Fixtures struct {
	Colliders []Collider `json:"colliders,omitempty"`
	Anchors   []Anchor   `json:"anchors,omitempty"`
	Windows   []Window   `json:"windows,omitempty"`
	Lights    []Light    `json:"lights,omitempty"`
	// Liquids are the surfaces of a cell's water and lava, as meshes. Their edges run on under the shore.
	Liquids []Collider `json:"liquids,omitempty"`
}

// The shapes of a Collider.
const (
	ShapeBox         = "box"
	ShapeHull        = "hull"
	ShapeMesh        = "mesh"
	ShapeHeightfield = "heightfield"
)

// Collider is an oriented box, a convex hull, a mesh or a heightfield. Only the fields of its shape are set.
type Collider struct {
	Shape     string `json:"shape"`
	Material  string `json:"material"`
	Placement string `json:"placement,omitempty"`

	// A box. Rotation is a quaternion: x, y, z, w.
	Centre   *[3]float64 `json:"centre,omitempty"`
	Size     *[3]float64 `json:"size,omitempty"`
	Rotation *[4]float64 `json:"rotation,omitempty"`

	// A hull is the least convex solid that holds its points.
	Points [][3]float64 `json:"points,omitempty"`
	// A mesh is a surface with no inside, met from either side. Each triangle is three of its points, anticlockwise from the front.
	Triangles [][3]int `json:"triangles,omitempty"`

	Heightfield *Heightfield `json:"heightfield,omitempty"`
	// Materials is set for a heightfield that has more than one.
	Materials *MaterialMap `json:"materials,omitempty"`
}

// Lava is the material of the one liquid that is not water.
const Lava = "lava"

// MaterialMap cuts a heightfield's plan into equal squares, which are numbered row by row.
type MaterialMap struct {
	Names   []string `json:"names"`
	Columns int      `json:"columns"`
	Rows    int      `json:"rows"`
	// Runs each give a square, and the index of the name that holds from it to the next run.
	Runs [][2]int `json:"runs"`
}

// Heightfield is a grid of heights, row by row from Origin. Columns run along +X and rows along +Z.
// Each square is two triangles that share the diagonal from its (+X, -Z) corner to its (-X, +Z) corner.
type Heightfield struct {
	Origin  [2]float64 `json:"origin"`
	Step    [2]float64 `json:"step"`
	Columns int        `json:"columns"`
	Rows    int        `json:"rows"`
	Heights []float64  `json:"heights"`
	// Holes lists the squares that have no ground, such as a tunnel's mouth, as row × (Columns-1) + column.
	Holes []int `json:"holes,omitempty"`
}

// Anchor is a named pose. It faces +Z turned anticlockwise by Turn degrees.
type Anchor struct {
	Name      string          `json:"name"`
	Kind      string          `json:"kind,omitempty"`
	Placement string          `json:"placement,omitempty"`
	At        [3]float64      `json:"at"`
	Turn      float64         `json:"turn"`
	Data      json.RawMessage `json:"data,omitempty"`
}

// Window is an upright rectangle of glass. Its seed lets it keep its own hours at night.
type Window struct {
	Placement string     `json:"placement,omitempty"`
	Centre    [3]float64 `json:"centre"`
	Size      [2]float64 `json:"size"`
	Normal    [3]float64 `json:"normal"`
	Storey    int        `json:"storey"`
	Class     string     `json:"class"`
	Seed      uint32     `json:"seed"`
}

// Light is a lamp. Color is sRGB, as #rrggbb.
type Light struct {
	Placement string     `json:"placement,omitempty"`
	At        [3]float64 `json:"at"`
	Color     string     `json:"color"`
	Range     float64    `json:"range"`
	// Indoor marks a lamp in a room, which burns by day too.
	Indoor bool `json:"indoor,omitempty"`
}
