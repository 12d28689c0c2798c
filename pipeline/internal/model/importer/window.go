package importer

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// addWindows lists the upright panes of each piece that a rule made a window.
func (c *converter) addWindows() {
	for _, p := range c.drawn() {
		if p.look.window == "" {
			continue
		}
		before := len(c.Windows)
		for _, island := range islandsOf(&p.Mesh) {
			c.Windows = append(c.Windows, panesOf(pointsAt(&p.Mesh, island), p.look.window)...)
		}
		if len(c.Windows) == before {
			c.Warn(fmt.Sprintf("the material %q of the node %q has no upright pane, so it makes no window", p.Material.Name, p.Name), "only upright glass is lit at night")
		}
	}
}

// A pane is the triangles of one piece of glass that lie in one plane, with their bounds in a frame that looks along +Z.
type pane struct {
	frame  geom.Transform
	bounds geom.Bounds
	area   float64
}

// panesOf takes the corners of some triangles that hang together.
func panesOf(corners []geom.Vec3, class string) (windows []wire.Window) {
	const (
		// upright is the most that a normal may rise or fall, and parallel the least cosine between two of one pane.
		upright, parallel = 0.35, 0.98
		depth             = 0.05
		mostPanes         = 256
		// A pane under this share of the largest is the edge of a sheet.
		edge = 0.15
	)
	var panes []*pane
	largest := 0.0
	for triangle := range slices.Chunk(corners, 3) {
		across := scene.AreaNormal(triangle)
		if across.Length() == 0 || math.Abs(across.Unit().Y) > upright {
			continue
		}
		facing := across.Plan().Unit().Up(0)
		at := slices.IndexFunc(panes, func(p *pane) bool {
			offset := triangle[0].Sub(p.frame.At)
			return p.frame.Z.Dot(facing) > parallel && math.Abs(offset.Dot(across.Unit())) < depth
		})
		if at < 0 && len(panes) == mostPanes {
			continue
		} else if at < 0 {
			at = len(panes)
			panes = append(panes, &pane{frame: geom.Placed(triangle[0], facing.Plan().Heading()), bounds: geom.NoBounds()})
		}
		p := panes[at]
		for _, corner := range triangle {
			p.bounds = p.bounds.With(p.frame.Inverse().Point(corner))
		}
		p.area += across.Length()
		largest = max(largest, p.area)
	}
	for _, p := range panes {
		if size := p.bounds.Size(); p.area >= edge*largest {
			windows = append(windows, finish.WindowAt(p.frame, p.bounds.Centre().Add(geom.Vec3{Z: size.Z / 2}), [2]float64{size.X, size.Y}, 0, class))
		}
	}
	return windows
}
