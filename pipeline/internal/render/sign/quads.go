package sign

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// A line is this many atlas pixels high, with its baseline this far down, which centres capitals.
	lineHeight = 56
	baseline   = 44
	// fill is the share of a sign's width and height that its text may take.
	fill = 0.92
	// lift holds the letters off their board, in metres.
	lift = 5 * geom.GridStep
	// fringe is the clear border of each quad, in atlas pixels, which keeps a glyph's soft edge.
	fringe = 1
)

// lines splits a text at its line breaks. Accents are composed, so that every way of typing é is one glyph.
func lines(text string) [][]rune {
	var split [][]rune
	for line := range strings.Lines(norm.NFC.String(strings.TrimSpace(text))) {
		split = append(split, []rune(strings.Join(strings.Fields(line), " ")))
	}
	return split
}

// quads sets a text in the middle of its sign, as large as fits. It gives a mesh for each block.
func quads(face *typeface, s prefab.Sign, text string) map[rune]*prefab.Mesh {
	rows := lines(text)
	widths, widest := make([]float64, len(rows)), 1.0
	for i, row := range rows {
		for _, r := range row {
			g, _ := face.glyph(r)
			widths[i] += g.advance
		}
		widest = max(widest, widths[i])
	}
	height := len(rows) * lineHeight
	metres := fill * min(s.Size[0]/widest, s.Size[1]/float64(max(height, 1)))
	board := geom.Transform{
		X:  s.Normal.Plan().Unit().Left().Up(0).Scale(metres),
		Y:  geom.Vec3{Y: -metres},
		At: s.Centre.Add(s.Normal.Scale(lift)),
	}
	meshes := map[rune]*prefab.Mesh{}
	for i, row := range rows {
		pen := geom.Vec3{X: float64(-widths[i] / 2), Y: float64(i*lineHeight + baseline - height/2)}
		for _, r := range row {
			g, ok := face.glyph(r)
			if ok && !g.blank() {
				if meshes[r/blockSize] == nil {
					meshes[r/blockSize] = new(prefab.Mesh)
				}
				addQuad(meshes[r/blockSize], r, g, geom.Moved(pen).Then(board))
			}
			pen.X += g.advance
		}
	}
	return meshes
}

// addQuad adds one glyph. place maps its pixels into the prefab's frame.
func addQuad(m *prefab.Mesh, r rune, g glyph, place geom.Transform) {
	right, bottom := g.right-g.left+fringe, g.bottom-g.top+fringe
	offsets := [4]geom.Vec3{{X: -fringe, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: -fringe}, {X: -fringe, Y: -fringe}}
	stored := geom.Vec3{X: float64(slot(r).X + gutter), Y: float64(slot(r).Y + gutter)}
	var corners [4]geom.Vec3
	for i, offset := range offsets {
		corners[i] = place.Point(offset.Add(geom.Vec3{X: g.left, Y: g.top}))
	}
	m.Face(corners[:]...)
	// Face adds no corners for a quad with no area.
	for _, offset := range offsets[:len(m.Positions)-len(m.UVs)] {
		uv := stored.Add(offset.Scale(g.shrink())).Scale(1.0 / atlasSize)
		m.UVs = append(m.UVs, [2]float32{float32(uv.X), float32(uv.Y)})
	}
}
