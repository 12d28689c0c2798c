package roof

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// curveSlack is how far a straight edge may stray from the curve that it stands for, in metres.
	curveSlack = 0.03
	// shortestSplit is the length of the shortest edge that is halved.
	shortestSplit = 0.6
	maxSplits     = 14
)

// upturn is how far the eaves rise over each point of the plan. Nothing rises over the walls, so they still meet the roof.
type upturn struct {
	walls          [][2]geom.Vec2
	footprint      geom.Polygon
	tips           []tip
	overhang, rise float64
}

// tip is an outer corner of the eaves, with how far from it they begin to rise.
type tip struct {
	at    geom.Vec2
	reach float64
}

func (f *Form) turnUp(footprint, eaves geom.Polygon, def Definition) {
	u := upturn{walls: footprint.Edges(), footprint: footprint, overhang: def.Overhang, rise: def.Upturn}
	ring := eaves.Outline
	for i, corner := range ring {
		in, out := corner.Sub(ring[(i+len(ring)-1)%len(ring)]), ring[(i+1)%len(ring)].Sub(corner)
		if in.Cross(out) > 0 && in.Unit().Dot(out.Unit()) < 0.9 {
			u.tips = append(u.tips, tip{corner, min(min(in.Length(), out.Length())/2, 3+float64(2*def.Overhang))})
		}
	}
	for _, mesh := range []*prefab.Mesh{&f.Covering, &f.Trim, &f.Caps} {
		var bent prefab.Mesh
		for at := 0; at < len(mesh.Indices); at += 3 {
			var corners [3]vertex
			for k, index := range mesh.Indices[at : at+3] {
				corners[k] = vertex{mesh.Positions[index], mesh.Normals[index]}
			}
			u.bend(&bent, corners, maxSplits)
		}
		*mesh = bent
	}
}

func (u upturn) at(p geom.Vec2) float64 {
	nearness := 0.0
	for _, t := range u.tips {
		nearness = max(nearness, 1-p.Distance(t.at)/t.reach)
	}
	if nearness == 0 || u.footprint.Contains(p) {
		return 0
	}
	out := 1.0
	for _, wall := range u.walls {
		nearest, _ := geom.Nearest(wall[0], wall[1], p)
		out = min(out, nearest.Distance(p)/u.overhang)
	}
	return float64(u.rise * out * nearness * nearness)
}

type vertex struct{ at, normal geom.Vec3 }

// strays reports whether an edge needs halving. Only the edge decides, so the triangles on both its sides agree.
func (u upturn) strays(a, b geom.Vec2) bool {
	middle := a.Add(b).Scale(0.5)
	ends := u.at(a) + u.at(b)
	return a.Distance(b) > shortestSplit && math.Abs(u.at(middle)-float64(ends/2)) > curveSlack*max(1, u.rise)
}

// bend adds a triangle, halved until it follows the curve.
func (u upturn) bend(mesh *prefab.Mesh, t [3]vertex, splits int) {
	split, longest := -1, 0.0
	for i := range t {
		a, b := t[i].at.Plan(), t[(i+1)%3].at.Plan()
		if splits > 0 && a.Distance(b) > longest && u.strays(a, b) {
			split, longest = i, a.Distance(b)
		}
	}
	if split < 0 {
		for _, v := range t {
			mesh.Indices = append(mesh.Indices, uint32(len(mesh.Positions)))
			mesh.Positions = append(mesh.Positions, v.at.Add(geom.Vec3{Y: u.at(v.at.Plan())}))
			mesh.Normals = append(mesh.Normals, u.tilted(v))
		}
		return
	}
	a, b, c := t[split], t[(split+1)%3], t[(split+2)%3]
	middle := vertex{a.at.Add(b.at).Scale(0.5), a.normal.Add(b.normal).Unit()}
	u.bend(mesh, [3]vertex{a, middle, c}, splits-1)
	u.bend(mesh, [3]vertex{middle, b, c}, splits-1)
}

// tilted is a vertex's normal once the surface has risen.
func (u upturn) tilted(v vertex) geom.Vec3 {
	slope := func(step geom.Vec2) float64 {
		return (u.at(v.at.Plan().Add(step)) - u.at(v.at.Plan().Sub(step))) / (2 * step.Length())
	}
	gradient := geom.Vec3{X: slope(geom.Vec2{X: 0.2}), Z: slope(geom.Vec2{Z: 0.2})}
	return v.normal.Sub(gradient.Scale(v.normal.Y)).Unit()
}
