// Package plan is what a custom section of a level works with.
//
// Lengths are in metres. +Y is up, +X east and +Z south.
package plan

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/custom"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
)

// The limits of one section.
const (
	maxEntries  = 200_000
	maxSurfaces = 200_000
	// maxSpan bounds a surface, each of whose cells is meshed.
	maxSpan = 2_000
)

// Level is a level in the making, for use on one goroutine.
//
// What it reads is the level without this section: its ground, its roads and its buildings, as they are
// written and as earlier custom sections left them. A call that cannot be carried out fails the section with a message.
type Level custom.Desk

func (l Level) work() *custom.Work { return custom.Desk(l).Work() }

// Height is the height of the ground. Beyond the terrain it is that of the edge, and with no terrain 0.
func (l Level) Height(x, z float64) float64 {
	height, _ := l.work().Ground(x, z)
	return height
}

// Water is the height of the water or lava that covers the ground there, if any does.
func (l Level) Water(x, z float64) (height float64, found bool) {
	if ground, water := l.work().Ground(x, z); ground < water {
		return water, true
	}
	return 0, false
}

// Road is a road or a track. Its points lie along its middle, and its width takes in the pavements.
type Road struct {
	Name   string
	Width  float64
	Points [][3]float64
}

// Roads lists them by name.
func (l Level) Roads() (roads []Road) {
	for _, road := range l.work().Roads {
		roads = append(roads, Road(road))
	}
	return roads
}

// Claim says what takes the ground at a point: its kind, such as "roads" or "buildings", and its name.
// Both are empty where the ground is free.
func (l Level) Claim(x, z float64) (kind, name string) {
	if claim := l.work().ClaimAt(geom.Vec2{X: x, Z: z}); claim != nil {
		return claim.Kind, claim.Name
	}
	return "", ""
}

// Draw is a number between 0 and 1 that depends only on the level's seed, the section and the name.
func (l Level) Draw(name string) float64 { return l.work().Key.With(name).Unit() }

// File is a param that names a file, relative to the level's source. The section runs again when the file changes.
type File string

// Read gives the bytes of a file that a param names.
func (l Level) Read(file File) []byte {
	data, named := l.work().Files[string(file)]
	if !named {
		l.fail("it reads %q, which no param names", file)
	}
	return data
}

var sections = []string{"areas", "blocks", "data", "lines", "markers", "pads", "parking", "place", "points", "props", "roads", "spawns"}

// Add gives one of the level's sections an entry, as if it had been written there: areas, blocks, data, lines,
// markers, pads, parking, place, points, props, roads or spawns. The entry is usually a shape.Fields.
func (l Level) Add(section, name string, entry any) {
	entries := l.work().Entries
	text, err := json.Marshal(entry)
	switch _, taken := entries[section][name]; {
	case !slices.Contains(sections, section):
		l.fail("it adds to %q, which is none of %s", section, strings.Join(sections, ", "))
	case name == "" || taken:
		l.fail("the name %q in %s is empty, or is added twice", name, section)
	case err != nil:
		l.fail("%s.%s: %v", section, name, err)
	case len(entries[section]) == maxEntries:
		l.fail("it adds more than %d entries to %s", maxEntries, section)
	case entries[section] == nil:
		entries[section] = map[string]json.RawMessage{name: text}
	default:
		entries[section][name] = text
	}
}

// Surface draws a flat, convex face in a kit's material or a colour, which is cut along the level's cells.
//
// With a depth, it is the top of a solid that reaches so far down, which collides and keeps props off.
// With none, it is only seen, and from the side where its corners run anticlockwise.
func (l Level) Surface(material string, depth float64, corners ...[3]float64) {
	s := custom.Surface{Material: material, Depth: depth}
	for _, corner := range corners {
		s.Corners = append(s.Corners, geom.V3(corner))
	}
	if depth > 0 && geom.PlanOf(s.Corners).Area() < 0 {
		slices.Reverse(s.Corners)
	}
	switch flaw := flawOf(s); {
	case flaw != "":
		l.fail("the surface %v %s", corners, flaw)
	case len(l.work().Surfaces) == maxSurfaces:
		l.fail("it draws more than %d surfaces", maxSurfaces)
	default:
		l.work().Surfaces = append(l.work().Surfaces, s)
	}
}

func flawOf(s custom.Surface) string {
	var normal geom.Vec3
	for i, corner := range s.Corners {
		tooWide := slices.ContainsFunc(s.Corners[:i], func(p geom.Vec3) bool { return p.Distance(corner) >= maxSpan })
		if !(corner.Length() < layout.MaxExtent) || tooWide {
			return fmt.Sprintf("must lie within %d m of the origin, and be under %d m across", layout.MaxExtent, maxSpan)
		}
		normal = normal.Add(corner.Sub(s.Corners[0]).Cross(s.Corners[(i+1)%len(s.Corners)].Sub(s.Corners[0])))
	}
	switch {
	case !(s.Depth >= 0 && s.Depth < maxSpan):
		return fmt.Sprintf("cannot be %v m deep", s.Depth)
	case normal.Length() < 1e-6:
		return "has no area"
	case s.Depth > 0 && normal.Y < 1e-6:
		return "stands upright, so it can have no depth"
	}
	normal = normal.Unit()
	for i, from := range s.Corners {
		inwards := normal.Cross(s.Corners[(i+1)%len(s.Corners)].Sub(from)).Unit()
		if slices.ContainsFunc(s.Corners, func(p geom.Vec3) bool {
			return p.Sub(from).Dot(inwards) < -1e-3 || math.Abs(p.Sub(from).Dot(normal)) > 0.01
		}) {
			return "is not flat and convex; draw it as triangles"
		}
	}
	return ""
}

func (l Level) fail(format string, args ...any) {
	if work := l.work(); work.Fault == nil {
		work.Fault = &sketch.Fault{Message: fmt.Sprintf(format, args...)}
	}
}
