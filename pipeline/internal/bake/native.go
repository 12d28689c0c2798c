package bake

import (
	"regexp"
	"strconv"
)

// An Engine is a program that a scene is exported for.
type Engine struct {
	// concave, convex and walkable end the names of the nodes that are not for drawing.
	concave, convex, walkable string
	// hinted is set when the importer acts on the ends of names. Godot's shows vertex colours only for a
	// material whose name asks for them, and then takes them as sRGB.
	hinted bool
	// inset is how far inside its true place a collider lies.
	inset float64
	// intensity is that of a lamp which reaches some metres.
	intensity func(reach float64) float64
}

// Engines are the values of `kiln export --for`.
var Engines = map[string]*Engine{
	// Godot takes a lamp's intensity as its energy, whose usual value is 1.
	"godot": {"-colonly", "-convcolonly", "-navmesh", true, 0, func(float64) float64 { return 3 }},
	// Blender takes it as candelas, and ignores the range. Its Cycles sees through any surface that a clear one coincides with.
	"blender": {"-collider", "-collider", "", false, 0.005, func(reach float64) float64 { return 60 * reach * reach }},
}

const vertexColorHint = "-vcol"

var (
	// Godot drops or replaces these, each version in its own way.
	unwelcome = regexp.MustCompile(`[^\pL\pN_ -]`)
	// Godot looks for a hint behind any closing number, so a ferris-wheel would become a vehicle's part.
	hintLike = regexp.MustCompile(`(?i)[-_](noimp|(conv)?col(only)?|occ(only)?|navmesh|rigid|vehicle|wheel)[\d_ ]*$`)
)

// spell gives a name as the engine will keep it.
func (e *Engine) spell(name string) string {
	if !e.hinted {
		return name
	}
	return hintLike.ReplaceAllString(unwelcome.ReplaceAllString(name, "_"), "$0-")
}

// names hands out names that an engine will keep, each once.
type names struct {
	engine *Engine
	uses   map[string]int
}

func (n names) take(name, suffix string) string {
	name = n.engine.spell(name)
	unique := name + suffix
	for n.uses[unique] > 0 {
		n.uses[name+suffix]++
		unique = name + "-" + strconv.Itoa(n.uses[name+suffix]) + suffix
	}
	n.uses[unique] = 1
	return unique
}
