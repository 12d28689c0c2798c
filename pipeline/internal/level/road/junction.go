package road

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A junction is the drawing of a node.
type junction struct {
	Style   *style
	Centre  geom.Vec3
	Corners [][]rib
	// Spills are faces of carriageway that reach beyond the corners.
	Spills [][]geom.Vec3 `json:",omitempty"`
	setting
	Drop float64
	// Island is the radius of a roundabout's island.
	Island float64 `json:",omitempty"`
	// Paint holds the faces of zebra crossings and stop lines.
	Paint [][]geom.Vec3 `json:",omitempty"`
	// Tracks holds the line of each railway track that runs through.
	Tracks [][]geom.Vec3 `json:",omitempty"`
	// Lights and Barriers stand beside the traffic that they stop, and look towards it.
	Lights, Barriers []section `json:",omitempty"`
}

// junctions draws each node, in order.
func (n *network) junctions() []junction {
	junctions := make([]junction, len(n.nodes))
	for i, at := range n.nodes {
		junctions[i] = n.junction(at)
	}
	return junctions
}

func (n *network) junction(at *node) junction {
	j := junction{Style: at.widest().style, Centre: at.at.Up(at.y), Corners: n.corners(at), setting: at.setting}
	j.Spills = at.spills(geom.PlanOf(j.kerbs()))
	for i := 0; i < len(j.Corners) && (len(at.arms) > 1 || at.control == roundabout); i++ {
		j.Corners[i] = n.bared(j.Corners[i], j.paving()[1:])
	}
	if at.control == roundabout {
		j.Island, _ = at.circles()
	}
	for _, a := range at.arms {
		if a.zebra {
			j.paintZebra(a)
		}
		n.placePost(a, j.paving())
		j.control(a)
	}
	for _, path := range at.railPaths() {
		j.Tracks = append(j.Tracks, sample(path))
	}
	return j
}

// Where a zebra crossing starts and ends, measured in from the mouth.
const (
	zebraNear = 1.0
	zebraFar  = zebraRoom - 0.2
)

func (j *junction) paintZebra(a *arm) {
	const pitch = 1.0
	from, to := a.section(a.trim-zebraFar), a.section(a.trim-zebraNear)
	stripes := int(2 * (a.style.Kerb - 0.1) / pitch)
	for i := range stripes {
		middle := float64((float64(i) - float64(float64(stripes-1)/2)) * pitch)
		j.Paint = append(j.Paint, geom.Strip(from, to, middle-pitch/4, middle+pitch/4, paintLift))
	}
}

// control gives an arm the stop line, and the lights or the barrier, that its node's control calls for.
func (j *junction) control(a *arm) {
	arriving := a.offsets(true)
	if len(arriving) == 0 || a.class.Traffic != cars {
		return
	}
	mouth := a.mouth()
	switch control := a.node.control; {
	case control == "" || control == zebra:
		return
	case a.post == nil:
	case control == lights:
		j.Lights = append(j.Lights, *a.post)
	default:
		j.Barriers = append(j.Barriers, *a.post)
	}
	if half := float64(a.class.LaneWidth / 2); len(a.style.Lines) > 0 && a.trim > 0.5 {
		j.Paint = append(j.Paint, geom.Strip(a.section(a.trim-0.4), mouth, slices.Min(arriving)-half, slices.Max(arriving)+half, paintLift))
	}
}

func (j junction) kerbs() []geom.Vec3 { return rim(j.Corners, func(r rib) geom.Vec3 { return r.Kerb }) }

// outline is the outer edge of the pavements.
func (j junction) outline() []geom.Vec3 { return rim(j.Corners, beyond(0, 0)) }

func (j junction) bounds() geom.Bounds {
	return geom.BoundsOf(slices.Concat(j.outline(), slices.Concat(j.Spills...))...).Grown(1.5)
}

// fill covers a level outline round the centre with convex faces.
func (j junction) fill(outline []geom.Vec3) [][]geom.Vec3 {
	ring := slices.Compact(geom.PlanOf(outline))
	var faces [][]geom.Vec3
	if simple(ring) {
		for _, triangle := range geom.Triangulate(geom.Polygon{Outline: ring}) {
			faces = append(faces, geom.Ring(triangle[:]).Up(j.Centre.Y))
		}
		return faces
	}
	// Arms that overlap leave no simple outline. A fan from the centre covers it all the same.
	for i := range ring {
		from, to := ring.Edge(i)
		if blade := geom.Hull([]geom.Vec2{j.Centre.Plan(), from, to}); len(blade) > 2 && blade.Area() > 1e-4 {
			faces = append(faces, blade.Up(j.Centre.Y))
		}
	}
	return faces
}

// simple reports whether a ring runs anticlockwise and never crosses itself.
func simple(ring geom.Ring) bool {
	cleaned := ring.Cleaned(1e-4)
	return len(cleaned) > 2 && cleaned.Area() > 0 && (geom.Polygon{Outline: cleaned}).Flaw() == nil
}

// wedges covers the junction with a few convex faces, which may overlap: one for each corner and each mouth.
func (j junction) wedges(lines ...func(rib) geom.Vec3) [][]geom.Vec3 {
	wedges := slices.Clone(j.Spills)
	for i, corner := range j.Corners {
		mouth := []rib{corner[len(corner)-1], j.Corners[(i+1)%len(j.Corners)][0]}
		for _, ribs := range [2][]rib{corner, mouth} {
			points := geom.Ring{j.Centre.Plan()}
			for _, of := range lines {
				points = append(points, geom.PlanOf(rim([][]rib{ribs}, of))...)
			}
			if hull := geom.Hull(points); len(hull) > 2 && hull.Area() > 0.01 {
				wedges = append(wedges, hull.Up(j.Centre.Y))
			}
		}
	}
	return wedges
}

func (j junction) draw(c *canvas) {
	surface := c.pen("road", j.Style.Surface)
	for _, face := range append(j.fill(j.kerbs()), j.Spills...) {
		surface.Face(face...)
	}
	for _, wedge := range j.wedges(func(r rib) geom.Vec3 { return r.Kerb }) {
		surface.Solid(wedge, deckDepth)
	}
	for _, corner := range j.Corners {
		var metres [2]float64
		for i := range len(corner) - 1 {
			metres = [2]float64{metres[1], metres[1] + corner[i].walk().Distance(corner[i+1].walk())}
			verge{corner[i], corner[i+1], j.setting, j.Drop, metres}.draw(c, j.Style)
		}
	}
	if j.Aloft || j.Buried {
		for _, face := range append(j.fill(j.outline()), j.Spills...) {
			cover(c, face, j.setting)
		}
	}
	for _, face := range j.Paint {
		c.pen("lines", paint).NearOnly().Floor(face...)
	}
	j.drawIsland(c)
	j.drawTracks(c)
	for _, s := range j.Lights {
		drawLights(c, s)
	}
	for _, s := range j.Barriers {
		drawBarrier(c, s)
	}
}

func (j junction) drawIsland(c *canvas) {
	if j.Island == 0 {
		return
	}
	circle := func(radius, up float64) []geom.Vec3 { return circle(j.Centre.Add(geom.Vec3{Y: up}), radius) }
	kerb := c.pen("kerb", kerbStone)
	kerb.Prism(circle(j.Island, 0), circle(j.Island, 0.15))
	kerb.Solid(circle(j.Island, 0.15), deckDepth)
	c.pen("island", lawn).Prism(circle(j.Island-0.5, 0.15), circle(j.Island-1.5, 0.35))
}

func (j junction) drawTracks(c *canvas) {
	// Rails sink into a road, so that wheels can cross them.
	height := 2 * paintLift
	if len(j.Style.Tracks) > 0 {
		height = railHeight
	}
	for _, track := range j.Tracks {
		across := func(i int) section {
			return section{At: track[i], Right: track[min(i+1, len(track)-1)].Sub(track[max(i-1, 0)]).Plan().Unit().Right()}
		}
		for i := range len(track) - 1 {
			drawRails(c, across(i), across(i+1), 0, height)
			if height == railHeight {
				span{From: across(i), To: across(i + 1), Dashes: [2]float64{0, track[i].Distance(track[i+1]) / 6}}.drawSleepers(c, 0)
			}
		}
	}
}
