package roadset

import (
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
)

// A plan is the borders that a piece reaches, as indices from the north and clockwise.
type plan struct {
	name  string
	sides []int
}

var plans = []plan{{"end", []int{0}}, {"straight", []int{0, 2}}, {"bend", []int{0, 1}}, {"tee", []int{0, 1, 2}}, {"cross", []int{0, 1, 2, 3}}}

func namesOf(classes []wire.RoadClass, traffic string) (names []string) {
	for _, class := range classes {
		if class.Traffic == traffic {
			names = append(names, class.Name)
		}
	}
	return names
}

// shapesOf lists every piece that tiles of some classes can come to need. None is another one turned.
func shapesOf(classes []wire.RoadClass) (shapes []wire.PieceShape) {
	listed := map[wire.PieceShape]bool{}
	add := func(form string, arms [4]string) {
		for range arms {
			arms = [4]string{arms[1], arms[2], arms[3], arms[0]}
			if listed[wire.PieceShape{Form: form, Arms: arms}] {
				return
			}
		}
		shapes = append(shapes, wire.PieceShape{Form: form, Arms: arms})
		listed[shapes[len(shapes)-1]] = true
	}
	for _, class := range classes {
		name := class.Name
		add(wire.FormAlone, [4]string{name})
		add(wire.FormSlope, [4]string{name, "", name})
		add(wire.FormBridge, [4]string{name, "", name})
		for _, other := range classes {
			if other.Traffic != class.Traffic {
				add(wire.FormCrossing, [4]string{name, other.Name, name, other.Name})
			}
		}
		for _, each := range plans {
			for _, arms := range mixes([4]string{name}, each.sides[1:], namesOf(classes, class.Traffic)) {
				add("", arms)
				if len(each.sides) > 2 && class.Traffic == "cars" {
					add(wire.FormLights, arms)
					add(wire.FormRoundabout, arms)
				}
			}
		}
	}
	return shapes
}

// mixes gives every way of putting a class on each of some sides.
func mixes(arms [4]string, sides []int, names []string) (all [][4]string) {
	if len(sides) == 0 {
		return [][4]string{arms}
	}
	for _, name := range names {
		arms[sides[0]] = name
		all = append(all, mixes(arms, sides[1:], names)...)
	}
	return all
}

// nameOf is such as bend/street, bridge/rail or lights-tee/avenue/street/avenue.
func nameOf(shape wire.PieceShape) string {
	var sides []int
	var classes []string
	for side, class := range shape.Arms {
		if class != "" {
			sides, classes = append(sides, side), append(classes, class)
		}
	}
	name := plans[slices.IndexFunc(plans, func(each plan) bool { return slices.Equal(each.sides, sides) })].name
	switch shape.Form {
	case "":
	case wire.FormLights, wire.FormRoundabout:
		name = shape.Form + "-" + name
	default:
		name = shape.Form
	}
	if len(slices.Compact(slices.Clone(classes))) == 1 {
		classes = classes[:1]
	}
	return name + "/" + strings.Join(classes, "/")
}
