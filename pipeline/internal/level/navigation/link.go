package navigation

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/navmesh"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A climb is a ladder, or a lift from one stop to the next, before its ends are found on the mesh.
type climb struct {
	Kind string
	Foot geom.Vec3
	// Tops are the places where it may end, in order of preference.
	Tops []geom.Vec3
}

// climbsOf reads a ladder's `rise` or a lift's `stops`. An anchor that has neither leads nowhere.
func climbsOf(anchor wire.Anchor, placements []wire.Placement) (climbs []climb) {
	// A building's own ladder comes up through a hatch, and is left backwards. One against a wall is left forwards.
	const stepOff = 0.9
	var data struct {
		Rise  float64
		Stops []float64
	}
	if anchor.Kind != "ladder" && anchor.Kind != "lift" || json.Unmarshal(anchor.Data, &data) != nil {
		return nil
	}
	scale := 1.0
	if i := slices.IndexFunc(placements, func(p wire.Placement) bool { return p.Name == anchor.Placement }); i >= 0 && placements[i].Scale != nil {
		scale = placements[i].Scale[1]
	}
	above := func(height float64) geom.Vec3 { return geom.V3(anchor.At).Add(geom.Vec3{Y: height}.Scale(scale)) }
	if data.Rise != 0 {
		ahead := geom.Vec2{Z: stepOff}.Turned(anchor.Turn).Up(0)
		climbs = append(climbs, climb{anchor.Kind, above(0), []geom.Vec3{above(data.Rise).Sub(ahead), above(data.Rise).Add(ahead)}})
	}
	for i := 1; i < len(data.Stops); i++ {
		climbs = append(climbs, climb{anchor.Kind, above(data.Stops[i-1]), []geom.Vec3{above(data.Stops[i])}})
	}
	return climbs
}

// ends finds a floor at each end of a climb.
func (c climb) ends(mesh *navmesh.Mesh) (foot, top navmesh.Spot, found bool) {
	floor := func(p geom.Vec3) (navmesh.Spot, bool) {
		spot, found := mesh.Locate(p.Array())
		spot.At = geom.V3(spot.At).Rounded()
		return spot, found && math.Abs(spot.At[1]-p.Y) < mesh.Height/2
	}
	if foot, found = floor(c.Foot); !found {
		return foot, top, false
	}
	for _, p := range c.Tops {
		if top, found = floor(p); found {
			break
		}
	}
	return foot, top, found
}
