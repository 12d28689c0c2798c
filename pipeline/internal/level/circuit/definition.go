package circuit

import "github.com/kiln/kiln/pipeline/internal/source"

// Definition is the circuit section of a level.
type Definition struct {
	Where     source.Where
	Route     source.Named[Node]   `doc:"The nodes that the centre line passes, in the order of driving."`
	File      *source.Path         `doc:"A CSV or GeoJSON centre line, in place of a route."`
	Loop      bool                 `default:"true" doc:"false makes a sprint from the first node to the last."`
	Laps      *int                 `min:"1" max:"1000" doc:"Laps in a race: 3 for a loop unless given, and always 1 for a sprint."`
	Width     *float64             `min:"3" max:"100" doc:"The width of the deck in metres. Unless given, it is 14 for a route, and a file's own widths or else 10."`
	Bank      Banking              `doc:"The bank wherever a node gives none: degrees, or {auto: degrees}."`
	Branches  source.Named[Branch] `doc:"Other ways between two nodes."`
	Walls     *Walls               `doc:"Walls along both edges. There are none unless asked for."`
	Kerbs     bool                 `default:"true" doc:"Whether corners have striped kerbs, flush with the deck."`
	RunOff    *RunOff              `yaml:"runoff" doc:"Room to run wide outside the corners, by how sharp they are. It also widens their kerbs."`
	Pit       *Pit                 `doc:"A pit lane beside the start line."`
	Start     Start                `default:"{}" doc:"The start line and the grid behind it."`
	Gates     Gates                `default:"{}" doc:"The checkpoints of a lap."`
	Headroom  float64              `default:"4" min:"1" max:"50" doc:"The clear height that a deck needs under another, in metres."`
	Materials Materials            `default:"{}" doc:"What the circuit is made of."`
}

// Node is a named point of the route.
type Node struct {
	Where    source.Where
	At       source.Point `is:"required,short" doc:"[x, y, z], or [x, z] on the ground."`
	Width    *float64     `min:"3" max:"100" doc:"The width here, in metres."`
	Bank     *float64     `min:"-60" max:"60" doc:"The bank here, in degrees. Positive raises the right edge."`
	Straight bool         `doc:"Runs straight and unbanked up to the next node."`
	Jump     *Jump        `doc:"A gap in the deck after this node."`
}

// Banking is a fixed bank, or one that follows the corners.
type Banking struct {
	Degrees float64 `is:"short" min:"-60" max:"60" doc:"The same bank everywhere but on straights. Positive raises the right edge."`
	Auto    float64 `min:"0" max:"60" doc:"Banks each corner by its curvature, up to this many degrees."`
}

// Branch leaves the route at one node and rejoins it at a later one.
type Branch struct {
	Where source.Where
	From  string         `is:"required" doc:"The node at which it leaves."`
	To    string         `is:"required" doc:"The node at which it rejoins."`
	Via   []source.Point `doc:"The points that it passes on the way."`
	Width *float64       `min:"3" max:"100" doc:"Its width in metres; the circuit's unless given."`
	Jump  *Jump          `doc:"A gap in its deck."`
}

// Jump is a gap with a take-off ramp before it.
type Jump struct {
	Where  source.Where
	At     float64 `is:"required" min:"0" doc:"Metres from the node, or from the start of the branch, to the take-off."`
	Length float64 `is:"required" min:"3" max:"200" doc:"The length of the gap, in metres."`
	Rise   float64 `default:"1" min:"0" max:"5" doc:"How far the ramp lifts the take-off, in metres."`
}

// Walls line the deck.
type Walls struct {
	Where  source.Where
	Height float64  `is:"short" default:"1.2" min:"0.2" max:"30" doc:"Metres above the deck."`
	Except []string `doc:"Branches with no walls, and nodes with none up to the next node."`
}

// RunOff lies between the route and its walls.
type RunOff struct {
	Width  float64 `is:"short" default:"20" min:"0" max:"60" doc:"Its width outside the sharpest corner, in metres."`
	Gravel bool    `default:"true" doc:"Whether all but its first 5 m is a gravel trap."`
	Verge  float64 `default:"3" min:"0" max:"30" doc:"The width of the grass before the walls, all round the lap."`
}

// Pit is a branch named pit, which Kiln lays beside the start line.
type Pit struct {
	Where  source.Where
	Side   string  `is:"short" default:"right" enum:"left,right" doc:"The side of the route that it lies on."`
	Boxes  *int    `min:"1" max:"64" doc:"How many cars can stop in it, 10 m apart. The default is the start's slots."`
	Width  float64 `default:"10" min:"7" max:"30" doc:"Its width in metres."`
	Garage string  `default:"racing/garage" doc:"The model that stands behind each box, or none."`
}

// Start is the start line and its grid.
type Start struct {
	Where   source.Where
	At      string `is:"short" doc:"The node on the line, or its distance in metres. Unless given, the straight nearest to the first node."`
	Slots   int    `default:"8" min:"1" max:"64" doc:"How many vehicles start."`
	Columns int    `default:"2" min:"1" max:"8" doc:"How many stand abreast."`
	Gantry  bool   `doc:"Whether a gantry with lights spans the line."`
}

// Gates are the checkpoints.
type Gates struct {
	Where  source.Where
	Every  source.About `is:"short" default:"~150" doc:"Metres between gates. ~150 stretches to fit the lap."`
	Height float64      `default:"12" min:"1" max:"200" doc:"How far up a gate reaches, unless another deck is in the way."`
}

// Materials are kit materials or colours.
type Materials struct {
	Where  source.Where
	Deck   string    `default:"asphalt" doc:"The driving surface."`
	Line   string    `default:"marking" doc:"The edge lines and the grid."`
	Kerb   [2]string `default:"[red, white]" doc:"The stripes of the kerbs."`
	Wall   string    `default:"concrete" doc:"The walls."`
	Trim   string    `default:"blue" doc:"The band along the top of the walls."`
	Base   string    `default:"concrete-dark" doc:"The sides and underside of the deck, and its piers."`
	RunOff string    `yaml:"runoff" default:"concrete-dark" doc:"The paving of a run-off, and that beside a pit lane."`
	Gravel string    `default:"gravel" doc:"The gravel traps."`
	Verge  string    `default:"grass" doc:"The verges."`
}
