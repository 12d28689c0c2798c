package assembly

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Group is everything that a part, or several, came to.
type Group struct {
	Solids   []finish.Solid   `json:",omitempty"`
	Plans    []*building.Plan `json:",omitempty"`
	Imports  []Import         `json:",omitempty"`
	Signs    []prefab.Sign    `json:",omitempty"`
	Pictures []Picture        `json:",omitempty"`
	wire.Fixtures
}

// Import is a finished prefab, such as a glTF file's, that keeps every triangle.
type Import struct {
	// Name replaces the names of its parts. A model's own file has none, and keeps its nodes and its clips.
	Name   string
	Prefab store.Blob
	// Bounds is in the prefab's own frame.
	Bounds   geom.Bounds
	Pose     geom.Transform
	Detail   string `json:",omitempty"`
	Storey   int    `json:",omitempty"`
	Joint    string `json:",omitempty"`
	Collides bool   `json:",omitempty"`
	// Paint is the group of its opaque parts that have none.
	Paint string `json:",omitempty"`
}

// Add takes in all of another group.
func (g *Group) Add(other Group) {
	g.Solids = append(g.Solids, other.Solids...)
	g.Plans = append(g.Plans, other.Plans...)
	g.Imports = append(g.Imports, other.Imports...)
	g.Signs = append(g.Signs, other.Signs...)
	g.Pictures = append(g.Pictures, other.Pictures...)
	g.Anchors = append(g.Anchors, other.Anchors...)
	g.Lights = append(g.Lights, other.Lights...)
	g.Colliders = append(g.Colliders, other.Colliders...)
}

// Merge is one group with all that some items hold.
func Merge(items []Item) (all Group) {
	for _, item := range items {
		all.Add(item.Group)
	}
	return all
}

// Move moves the group in place.
func (g *Group) Move(t geom.Transform) {
	for i := range g.Solids {
		g.Solids[i].Pose = g.Solids[i].Pose.Then(t)
	}
	for _, plan := range g.Plans {
		plan.Pose = plan.Pose.Then(t)
	}
	for i := range g.Imports {
		g.Imports[i].Pose = g.Imports[i].Pose.Then(t)
	}
	for i := range g.Signs {
		g.Signs[i] = g.Signs[i].Transformed(t)
	}
	for i := range g.Pictures {
		g.Pictures[i].Pose = g.Pictures[i].Pose.Then(t)
	}
	var moved wire.Fixtures
	prefab.AddFixtures(&moved, g.Fixtures, t, "", 0)
	g.Fixtures = moved
}

// SetStorey says which storey the group lifts off with.
func (g *Group) SetStorey(storey int) {
	for i := range g.Solids {
		g.Solids[i].Storey = storey
	}
	for i := range g.Imports {
		g.Imports[i].Storey = storey
	}
	for i := range g.Signs {
		g.Signs[i].Storey = storey
	}
	for i := range g.Pictures {
		g.Pictures[i].Storey = storey
	}
}

// SetJoint says which joint moves whatever in the group has none.
func (g *Group) SetJoint(joint string) {
	for i := range g.Solids {
		g.Solids[i].Joint = cmp.Or(g.Solids[i].Joint, joint)
	}
	for i := range g.Imports {
		g.Imports[i].Joint = cmp.Or(g.Imports[i].Joint, joint)
	}
	for i := range g.Pictures {
		g.Pictures[i].Joint = cmp.Or(g.Pictures[i].Joint, joint)
	}
}

// Outside is the faces of the solids, with a box for each block and import: enough to stand things on.
func (g *Group) Outside() (faces solid.Faces) {
	for _, s := range g.Solids {
		s.Bevel = solid.Bevel{}
		faces = append(faces, s.Piece(false).Faces...)
	}
	for _, plan := range g.Plans {
		faces = append(faces, solid.Cuboid(plan.Bounds()).Transformed(plan.Pose)...)
	}
	for _, imported := range g.Imports {
		faces = append(faces, solid.Cuboid(imported.Bounds).Transformed(imported.Pose)...)
	}
	return faces
}

// roomSize is the size, in every direction, from which a plain solid counts as a wing of a building.
const roomSize = 2

// Masses lists what is large enough to make plain wall of the bays that it stands against.
func (g *Group) Masses() (masses []building.Mass) {
	for _, plan := range g.Plans {
		masses = append(masses, plan.Mass())
	}
	for _, s := range g.Solids {
		if size := s.Size(); s.Detail == finish.Far || min(size.X, size.Y, size.Z) < roomSize {
			continue
		}
		body := s.Piece(true).Body
		var cores []solid.Convex
		for _, core := range body.Cores {
			cores = append(cores, solid.ConvexOf(core))
		}
		masses = append(masses, building.Mass{Bounds: body.Faces.Bounds(), Holds: func(point geom.Vec3) bool {
			return slices.ContainsFunc(cores, func(c solid.Convex) bool { return c.Contains(point, 0) })
		}})
	}
	return masses
}
