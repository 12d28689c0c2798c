// Package road turns lines on a map into roads: their junctions, heights, surfaces, bridges and tunnels,
// and the graph that traffic follows.
//
// A way is a road as it was asked for. Ways are cut at their junctions, the nodes, into links, which are
// rows of stations. Once the stations have heights, the network is described as plain drawings, which a
// step meshes cell by cell.
package road

import "github.com/kiln/kiln/pipeline/internal/source"

// Definition is the part of a level that describes its roads. A level embeds it.
type Definition struct {
	Points source.Named[Point] `doc:"Named places that roads run through. A point that roads share is a junction."`
	Roads  source.Named[Road]  `doc:"The roads, by name."`
}

// Point is a named place.
type Point struct {
	Where   source.Where
	At      source.Point           `is:"required,short" doc:"[x, z] follows the ground, and [x, y, z] fixes the height of the road."`
	Control string                 `default:"none" enum:"none,lights,roundabout,crossing,level-crossing" doc:"What stands there. A crossing is for people. Rail gets a level crossing wherever it meets a road."`
	Ban     []Ban                  `doc:"Turns that may not be made here."`
	Lanes   source.Named[[]string] `doc:"The turns of each lane that arrives from a road or a neighbouring point, from the driver's left: [left, straight right]. They are painted as arrows."`
}

// Ban forbids each turn that fits all of its fields.
type Ban struct {
	Where source.Where
	Turn  string `is:"short" enum:"left,right,straight,back" doc:"The way that the driver turns."`
	From  string `doc:"The road, or the neighbouring point, that traffic arrives from."`
	To    string `doc:"The road, or the neighbouring point, that traffic leaves for."`
}

// Road is one road from end to end.
type Road struct {
	Where    source.Where
	Class    string   `default:"street" doc:"A road class from a kit."`
	Through  []Stop   `is:"required" doc:"The points that it runs through, by name or as [x, z] or [x, y, z]. A loop ends with its first point."`
	Smooth   bool     `doc:"Curves through the points, rather than running straight between them."`
	Ground   string   `enum:"follow,bridge,flyover,tunnel" doc:"follow, the default, cuts and fills the ground. A bridge runs from end to end above it, a flyover climbs clear of it, and a tunnel runs under it."`
	Bridge   string   `enum:"girder,arch,suspension" doc:"What carries a bridge or a flyover; a girder by default. Naming one makes the road a bridge."`
	MaxSlope *float64 `is:"percent,positive" max:"1" doc:"The steepest rise over run, such as 12%, in place of the class's."`
	Lanes    *int     `min:"1" max:"16" doc:"The number of lanes in both directions together, in place of the class's."`
	OneWay   bool     `doc:"Every lane runs from the first point to the last."`
	Speed    *float64 `is:"positive" doc:"The speed limit in metres a second, in place of the class's."`
	Shoulder *float64 `min:"0" max:"20" doc:"The width between the outer lanes and the kerbs, in place of the class's. 2.4 makes room for parking."`
	Pavement *float64 `min:"0" max:"20" doc:"The width of each pavement, in place of the class's."`
	Median   *float64 `min:"0" max:"40" doc:"The width between the two directions, in place of the class's."`
}

// Stop is one entry of a road's `through`: the name of a point, or a place.
type Stop struct {
	Where source.Where
	Name  string
	Place *source.Point
}

// DecodeYAML implements source.Decoder.
func (s *Stop) DecodeYAML(n *source.Node, scope *source.Scope) error {
	s.Where = n.Where()
	if n.Kind == source.Scalar {
		return source.Decode(n, scope, &s.Name)
	}
	s.Place = new(source.Point)
	return source.Decode(n, scope, s.Place)
}

// Forms implements source.Decoder.
func (Stop) Forms() []any { return []any{"", source.Point{}} }

// Class is an entry of a kit's `roads`.
type Class struct {
	Where            source.Where
	Traffic          string  `default:"cars" enum:"cars,foot,rail,air" doc:"What travels on it. Each lane of rail is a track."`
	Lanes            int     `default:"2" min:"1" max:"16" doc:"The number of lanes in both directions together. A single lane serves both."`
	LaneWidth        float64 `default:"3.2" min:"0.5" max:"80" doc:"The width of a lane."`
	Shoulder         float64 `min:"0" max:"20" doc:"The width between the outer lanes and the kerbs."`
	Median           float64 `min:"0" max:"40" doc:"The width between the two directions, which makes a dual carriageway."`
	Barrier          bool    `doc:"Puts a concrete barrier down the median, in place of a kerbed strip."`
	MedianMaterial   string  `default:"lawn" doc:"The material of a kerbed median."`
	Slip             bool    `doc:"Makes it a slip road: one-way, and curved to leave and join a fast road at a shallow angle."`
	Pavement         float64 `min:"0" max:"20" doc:"The width of each pavement. With none, there are no kerbs."`
	Kerb             float64 `default:"0.12" min:"0.02" max:"1" doc:"The height of the kerbs."`
	Speed            float64 `default:"14" is:"positive" doc:"The speed limit, in metres a second."`
	MaxSlope         float64 `default:"0.1" is:"percent,positive" max:"1" doc:"The steepest rise over run, such as 12%."`
	Material         string  `default:"asphalt" doc:"The material of the carriageway."`
	PavementMaterial string  `default:"pavement" doc:"The material of the pavements."`
	Lines            Lines   `default:"{}" doc:"The painted lines."`
	Crossings        bool    `doc:"Paints a zebra crossing wherever the road meets a junction."`
}

// Lines is the paint of a class.
type Lines struct {
	Centre         string  `default:"none" enum:"none,dashed,solid,double" doc:"The line between the two directions."`
	Lane           string  `default:"none" enum:"none,dashed,solid,double" doc:"The lines between lanes of one direction."`
	Edge           string  `default:"none" enum:"none,dashed,solid,double" doc:"The lines outside the outer lanes."`
	Width          float64 `default:"0.15" min:"0.02" max:"3" doc:"The width of a line."`
	Dash           float64 `default:"3" min:"0.5" doc:"About how long a dash is, and the gap after it."`
	Material       string  `default:"marking" doc:"The material of the lines."`
	CentreMaterial string  `doc:"Another material for the centre line."`
}
