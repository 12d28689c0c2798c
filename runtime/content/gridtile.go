package content

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/kiln/kiln/internal/wire"
)

// Side is a border of a tile.
type Side int

// North is towards -Z, and East towards +X.
const (
	North Side = iota
	East
	South
	West
)

// steps has the column and the row that each side leads to.
var steps = [4][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func (s Side) opposite() Side { return (s + 2) % 4 }

func (s Side) beyond(at [2]int) [2]int { return [2]int{at[0] + steps[s][0], at[1] + steps[s][1]} }

// RoadForm is what a tile has beside plain road, which is the empty form.
type RoadForm string

// Lights and a roundabout show once three roads for cars meet. The other forms run straight, whatever is beside them.
const (
	FormLights     RoadForm = wire.FormLights
	FormRoundabout RoadForm = wire.FormRoundabout
	FormSlope      RoadForm = wire.FormSlope
	FormBridge     RoadForm = wire.FormBridge
	FormCrossing   RoadForm = wire.FormCrossing
)

// RoadTile is the road on one tile. It joins each neighbour that has the same traffic at the same height.
type RoadTile struct {
	Class string
	// Level counts rises from the height 0. That of a slope is its foot's.
	Level int
	Form  RoadForm
	// Towards is the way that a slope climbs, or that the Class runs on a bridge or a crossing.
	Towards Side
	// Crosses is the other class of a crossing.
	Crosses string
}

func (t RoadTile) straight() bool {
	return t.Form == FormSlope || t.Form == FormBridge || t.Form == FormCrossing
}

// border is the road that a tile offers on a side. The class is empty where it has none.
func (t RoadTile) border(side Side) (class string, level int) {
	switch {
	case t.straight() && side%2 != t.Towards%2:
		return t.Crosses, t.Level
	case t.Form == FormSlope && side == t.Towards:
		return t.Class, t.Level + 1
	}
	return t.Class, t.Level
}

func (g *RoadGrid) checkClass(name string) error {
	if _, known := g.classes[name]; !known {
		return fmt.Errorf("roadset/%s has no class %q", g.wire.Name, name)
	}
	return nil
}

func (g *RoadGrid) check(t RoadTile) error {
	if err := g.checkClass(t.Class); err != nil {
		return err
	}
	controlled := t.Form == FormLights || t.Form == FormRoundabout
	switch {
	case t.Form != "" && !controlled && !t.straight():
		return fmt.Errorf("a tile of road has no form %q", t.Form)
	case controlled && g.classes[t.Class].Traffic != string(TrafficCars):
		return fmt.Errorf("the form %s is for cars, and %s is not", t.Form, t.Class)
	case t.Towards < North || t.Towards > West || t.Towards != North && !t.straight():
		return errors.New("a slope, a bridge or a crossing runs towards one of four sides, and no other tile does")
	case t.Form != FormCrossing && t.Crosses != "":
		return errors.New("only a crossing crosses another class")
	case t.Form == FormCrossing && g.alike(t.Class, t.Crosses):
		return fmt.Errorf("%s and %s carry the same traffic, so they meet in a plain tile", t.Class, t.Crosses)
	case t.Form == FormCrossing:
		return g.checkClass(t.Crosses)
	}
	return nil
}

func (g *RoadGrid) alike(a, b string) bool { return g.classes[a].Traffic == g.classes[b].Traffic }

// narrower settles a tie by name, so that two tiles agree on their border.
func (g *RoadGrid) narrower(a, b string) string {
	if cmp.Or(cmp.Compare(g.classes[a].Width, g.classes[b].Width), cmp.Compare(a, b)) < 0 {
		return a
	}
	return b
}

// arm is the class in which a tile reaches one of its borders, or is empty. A straight form has its own way.
func (g *RoadGrid) arm(at [2]int, tile RoadTile, side Side) string {
	mine, level := tile.border(side)
	neighbour := g.tiles[side.beyond(at)]
	theirs, theirLevel := neighbour.border(side.opposite())
	switch {
	case tile.straight():
		return mine
	case theirLevel != level || !g.alike(mine, theirs):
		return ""
	case neighbour.straight():
		return theirs
	}
	return g.narrower(mine, theirs)
}

func (g *RoadGrid) shapeAt(at [2]int, tile RoadTile) (shape wire.PieceShape) {
	count := 0
	for side := range Side(4) {
		if shape.Arms[side] = g.arm(at, tile, side); shape.Arms[side] != "" {
			count++
		}
	}
	if count == 0 {
		return wire.PieceShape{Form: wire.FormAlone, Arms: [4]string{tile.Class}}
	}
	if count > 2 || tile.straight() {
		shape.Form = string(tile.Form)
	}
	return shape
}
