package viewer

import (
	"crypto/sha256"
	"math"
	"net/http"
	"strings"
	"sync"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// lastLayout keeps the level that is being edited, so that a click need not lay it again.
type lastLayout struct {
	laying sync.Mutex
	key    layoutKey
	layout *layout.Layout
}

type layoutKey struct {
	document [sha256.Size]byte
	builds   int
}

func (s *Site) layoutOf(c *project.Context, doc *source.Doc) *layout.Layout {
	s.laying.Lock()
	defer s.laying.Unlock()
	latest, _ := s.read()
	key := layoutKey{doc.Root.Digest(), latest.Builds}
	if key == s.key {
		return s.layout
	}
	l := level.Draft(c, doc)
	if c.Context().Err() == nil {
		s.key, s.layout = key, l
	}
	return l
}

// outline is what the editor cannot work out from a level's source: where things came to stand.
type outline struct {
	// Routes hold stations, as x, y, z, distance and half the width.
	Routes map[string][][5]float64 `json:"routes"`
	// Poses are keyed by section/name.
	Poses  map[string]pose `json:"poses"`
	Ground *groundGrid     `json:"ground,omitempty"`
}

type pose struct {
	At   [3]float64 `json:"at"`
	Turn float64    `json:"turn"`
	// Box is in the thing's own frame.
	Box *wire.Bounds `json:"box,omitempty"`
}

type groundGrid struct {
	Origin  [2]float64 `json:"origin"`
	Step    float64    `json:"step"`
	Columns int        `json:"columns"`
	Heights []float64  `json:"heights"`
}

func (s *Site) serveLayout(w http.ResponseWriter, r *http.Request) {
	s.answer(w, r, func(c *project.Context, doc *source.Doc) (any, error) {
		if doc.Kind != "level" || doc.Root.Faulty() {
			return nil, source.ErrReported
		}
		l := s.layoutOf(c, doc)
		if l == nil {
			return nil, source.ErrReported
		}
		return outline{routesOf(l), posesOf(l), groundOf(l)}, nil
	})
}

func routesOf(l *layout.Layout) map[string][][5]float64 {
	routes := map[string][][5]float64{}
	for name, route := range l.Routes {
		for _, s := range route.Stations {
			at := s.At.Rounded()
			routes[name] = append(routes[name], [5]float64{at[0], at[1], at[2], exact.Round(s.Distance, 2), exact.Round(s.Edge, 2)})
		}
	}
	return routes
}

func posesOf(l *layout.Layout) map[string]pose {
	poses := map[string]pose{}
	bounds := map[*prefab.Built]geom.Bounds{}
	for _, p := range l.Placements {
		if strings.Contains(p.Name, "/") {
			continue
		}
		if _, known := bounds[p.Built]; !known {
			bounds[p.Built] = p.Built.Bounds()
		}
		placed := pose{At: p.At.Rounded(), Turn: p.Turn}
		if own := bounds[p.Built]; !own.Empty() {
			placed.Box = boxOf(own.Transformed(geom.Scaled(p.Scale)))
		}
		poses["place/"+p.Name] = placed
	}
	for _, spawn := range l.Level.Spawns {
		poses["spawns/"+spawn.Name] = pose{At: spawn.At, Turn: spawn.Turn}
	}
	for _, marker := range l.Level.Markers {
		poses["markers/"+marker.Name] = pose{At: marker.At, Turn: marker.Turn}
	}
	return poses
}

// groundOf samples the terrain finely enough for a handle to sit on it.
func groundOf(l *layout.Layout) *groundGrid {
	const mostSamples, finest = 160, 2
	bounds := geom.NoBounds()
	for _, piece := range l.Areas[layout.Everywhere] {
		bounds = bounds.Union(geom.BoundsOf(piece.Outline.Up(0)...))
	}
	if bounds.Empty() {
		return nil
	}
	size := bounds.Size()
	grid := &groundGrid{Origin: [2]float64{bounds.Min.X, bounds.Min.Z}, Step: max(finest, size.X/mostSamples, size.Z/mostSamples)}
	samples := func(length float64) int { return int(math.Ceil(length/grid.Step)) + 1 }
	grid.Columns = samples(size.X)
	for row := range samples(size.Z) {
		for column := range grid.Columns {
			at := geom.Vec3{X: float64(column), Z: float64(row)}.Scale(grid.Step).Add(bounds.Min).Min(bounds.Max)
			grid.Heights = append(grid.Heights, exact.Round(l.Ground.Height(at.Plan()), 2))
		}
	}
	return grid
}

// resolve gives the first variant of whatever a `use` can name.
func resolve(c *project.Context, use string) (*prefab.Built, error) {
	family, err := model.Find(c, use, "")
	if err != nil {
		return nil, err
	}
	return family.Resolve(c, model.Request{})
}

// serveBounds gives the size of something that is about to be placed.
func (s *Site) serveBounds(w http.ResponseWriter, r *http.Request) {
	var box *wire.Bounds
	s.inspect(r, func(c *project.Context) error {
		built, err := resolve(c, r.FormValue("use"))
		if err == nil {
			box = boxOf(built.Bounds())
		}
		return err
	})
	reply(w, http.StatusOK, box)
}
