package place

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A Middle is the ground that a block's lots leave, which is filled once its buildings stand.
type Middle struct {
	// Name is the block's, and Use says what the middle is for.
	Name, Use string
	Where     source.Where
	Area      geom.Polygon
	// Turn lines things up with the block's longest side, and Rim is how far in from the area's edge the lots reach.
	Turn, Rim float64
}

// A Strewing is some models to scatter over a middle.
type Strewing struct {
	Name    string
	Use     source.Choice
	Spacing float64
	// ByWalls keeps them within a few steps of a building.
	ByWalls bool
}

// Strew scatters some models over a middle, clear of all that stands there.
func (s *Site) Strew(m Middle, what Strewing) error {
	props := &Props{Where: m.Where, Use: what.Use, Chance: 1, Avoid: []string{layout.Roads, layout.Buildings, layout.Water}}
	s.fileFeet()
	return propGroup{Site: s, Props: props, name: m.Name + "/" + what.Name, byWalls: what.ByWalls}.scatterIn(m.Area, nil, what.Spacing)
}

// nearWall reports whether a building stands within a few steps of a point.
func (s *Site) nearWall(p geom.Vec2) bool {
	const across = 5
	return s.Taken(geom.RectangleAround(p, geom.Vec2{X: across, Z: across}), layout.Buildings) != nil
}
