package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// samples is the number of points at which each pixel is tested.
const samples = 8

// A pattern cuts a row of pixels into lines, and gives how far across each pixel a line's sample lies.
// No two of the rooks share a row or a column, so upright and level edges both get every shade.
var (
	rooks   = []float64{15.0 / 16, 5.0 / 16, 9.0 / 16, 1.0 / 16, 13.0 / 16, 7.0 / 16, 3.0 / 16, 11.0 / 16}
	centred = []float64{0.5}
)

// nothing is the nearness of a sample that no triangle covers.
const nothing = -math.MaxFloat32

// triangle names one triangle of a set.
type triangle struct {
	actor *actor
	piece *piece
	index int
}

// canvas is a depth buffer over some rows of a lens's picture. Shading comes later, once for each
// triangle that is left showing in a pixel.
type canvas struct {
	lens      *lens
	pattern   []float64
	top, rows int
	nearness  []float32
	// owners gives each sample's place in shown, counted from 1. A canvas for depth alone has none,
	// and draws the backs of triangles too.
	owners []uint32
	shown  []triangle

	inView, onScreen []geom.Vec3
}

// depthMap is the nearness of the set at the centre of each pixel of an orthographic lens.
func depthMap(s *set, l *lens) []float32 {
	c := canvas{lens: l, pattern: centred, rows: l.height, nearness: make([]float32, l.width*l.height)}
	c.draw(s, nil)
	return c.nearness
}

// draw clears the canvas and draws the set. reaches, if given, holds each actor's reach.
func (c *canvas) draw(s *set, reaches []geom.Bounds) {
	for i := range c.nearness {
		c.nearness[i] = nothing
	}
	clear(c.owners)
	c.shown = c.shown[:0]
	for i := range s.actors {
		a := &s.actors[i]
		if reaches != nil && c.misses(reaches[i]) || reaches == nil && c.misses(c.lens.reach(a.bounds)) {
			continue
		}
		toView := a.Transform.Then(c.lens.toView)
		for j := range a.pieces {
			c.drawPiece(a, &a.pieces[j], toView)
		}
	}
}

func (c *canvas) misses(reach geom.Bounds) bool {
	return reach.Max.Y < float64(c.top) || reach.Min.Y > float64(c.top+c.rows) || reach.Max.X < 0 || reach.Min.X > float64(c.lens.width)
}

func (c *canvas) drawPiece(a *actor, p *piece, toView geom.Transform) {
	c.inView, c.onScreen = c.inView[:0], c.onScreen[:0]
	for _, position := range p.Mesh.Positions {
		v := toView.Point(position)
		c.inView, c.onScreen = append(c.inView, v), append(c.onScreen, c.lens.project(v))
	}
	for index := range p.Mesh.Triangles() {
		t, corner := triangle{a, p, index}, p.Mesh.Indices[3*index:]
		i, j, k := corner[0], corner[1], corner[2]
		if c.lens.perspective && (c.inView[i].Z < nearPlane || c.inView[j].Z < nearPlane || c.inView[k].Z < nearPlane) {
			c.fillClipped(t, [3]geom.Vec3{c.inView[i], c.inView[j], c.inView[k]})
		} else {
			c.fill(t, c.onScreen[i], c.onScreen[j], c.onScreen[k])
		}
	}
}

// fillClipped draws what lies beyond the near plane of a triangle in view space.
func (c *canvas) fillClipped(t triangle, corners [3]geom.Vec3) {
	kept := make([]geom.Vec3, 0, 4)
	for i, from := range corners {
		to := corners[(i+1)%3]
		if from.Z >= nearPlane {
			kept = append(kept, c.lens.project(from))
		} else {
			// Cutting from the visible end gives both triangles of an edge the same point.
			from, to = to, from
		}
		if from.Z >= nearPlane && to.Z < nearPlane {
			kept = append(kept, c.lens.project(from.Lerp(to, (from.Z-nearPlane)/(from.Z-to.Z))))
		}
	}
	for i := 2; i < len(kept); i++ {
		c.fill(t, kept[0], kept[i-1], kept[i])
	}
}

// fill draws a projected triangle line by line. Every edge is followed downwards, so two triangles
// that share one agree on it to the last bit, and no sample falls between them.
func (c *canvas) fill(t triangle, p, q, r geom.Vec3) {
	plane := q.Sub(p).Cross(r.Sub(p))
	if backwards := plane.Z > 0 != t.actor.mirrored; plane.Z == 0 || backwards && c.owners != nil && !t.piece.doubleSided() {
		return
	}
	p, q, r = downwards(p, q, r)
	first, end := c.line(p.Y), c.line(r.Y)
	if first == end {
		return
	}
	var veil *facet
	if t.piece.seeThrough {
		veil = new(newFacet(t))
	}
	perX, perY := -plane.X/plane.Z, -plane.Y/plane.Z
	long, upper, lower := (r.X-p.X)/(r.Y-p.Y), (q.X-p.X)/(q.Y-p.Y), (r.X-q.X)/(r.Y-q.Y)
	middle, drawn := c.line(q.Y), false
	for line := first; line < end; line++ {
		x, y := c.sample(0, line)
		left, right := p.X+float64((y-p.Y)*long), q.X+float64((y-q.Y)*lower)
		if line < middle {
			right = p.X + float64((y-p.Y)*upper)
		}
		if left > right {
			left, right = right, left
		}
		if from, to := c.column(left-x), c.column(right-x); from < to {
			nearness := p.Z + float64((y-p.Y)*perY) + float64((float64(from)+x-p.X)*perX)
			drawn = c.span(line, from, to, nearness, perX, veil) || drawn
		}
	}
	if drawn && c.owners != nil {
		c.shown = append(c.shown, t)
	}
}

// span gives the samples of a line that pass the depth test to the triangle that is being filled.
func (c *canvas) span(line, from, to int, nearness, step float64, veil *facet) (drawn bool) {
	start, owner := line*c.lens.width+from, uint32(len(c.shown)+1)
	depths := c.nearness[start : start+to-from]
	for i := range depths {
		if float32(nearness) > depths[i] && (veil == nil || c.stops(veil, from+i, line)) {
			depths[i], drawn = float32(nearness), true
			if c.owners != nil {
				c.owners[start+i] = owner
			}
		}
		nearness += step
	}
	return drawn
}

// stops reports whether a see-through triangle covers a sample. A blended one covers as many of a
// pixel's samples as its alpha earns, which needs no sorting.
func (c *canvas) stops(veil *facet, column, line int) bool {
	sight := c.lens.ray(c.sample(column, line))
	hit := veil.hit(sight)
	alpha := float64(veil.pigment(hit, c.lens.pixelSize(hit.depth)/2)[3])
	if pbr := veil.piece.Material.PBR; pbr != nil && pbr.AlphaMode == "MASK" {
		return alpha >= pbr.AlphaCutoff
	}
	return alpha > c.pattern[line%len(c.pattern)]
}

// sample is the pixel position of the sample in a column of a line.
func (c *canvas) sample(column, line int) (x, y float64) {
	lines := len(c.pattern)
	return float64(column) + c.pattern[line&(lines-1)], (float64(c.top*lines+line) + 0.5) / float64(lines)
}

// line is the first line of the canvas at or below y.
func (c *canvas) line(y float64) int {
	lines := len(c.pattern)
	return int(math.Ceil(exact.Clamp(float64(y*float64(lines))-0.5, float64(c.top*lines), float64((c.top+c.rows)*lines)))) - c.top*lines
}

func (c *canvas) column(x float64) int {
	return int(math.Ceil(exact.Clamp(x, 0, float64(c.lens.width))))
}

func downwards(p, q, r geom.Vec3) (top, middle, bottom geom.Vec3) {
	if p.Y > q.Y {
		p, q = q, p
	}
	if q.Y > r.Y {
		q, r = r, q
	}
	if p.Y > q.Y {
		p, q = q, p
	}
	return p, q, r
}

func (p *piece) doubleSided() bool { return p.Material.PBR != nil && p.Material.PBR.DoubleSided }
