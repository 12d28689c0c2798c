package render

import (
	"image"

	"github.com/kiln/kiln/internal/exact"
)

// glowCell is the width, in pixels, of the cells that gather light. It divides bandRows, so no two bands share a cell.
const glowCell = 4

// glow is the halo around lamps and lit windows, as a field for each of red, green and blue.
type glow [3]field

func newGlow(width, height int) (g glow) {
	for i := range g {
		g[i] = newField(width/glowCell+1, height/glowCell+1)
	}
	return g
}

func (g *glow) add(x, y int, light rgb) {
	for i, level := range light.Scale(1.0 / (glowCell * glowCell)).Array() {
		g[i].values[y/glowCell*g[i].width+x/glowCell] += float32(level)
	}
}

// spread screens a tight halo and a wide one over the picture.
func (g *glow) spread(over *image.NRGBA) {
	for channel := range g {
		tight := g[channel].halved()
		wide := tight.halved()
		wide = wide.halved()
		for y := range over.Rect.Dy() {
			for x := range over.Rect.Dx() {
				across, down := (float64(x)+0.5)/glowCell, (float64(y)+0.5)/glowCell
				halo := exact.Dot2(0.3, tight.at(across/2, down/2), 0.35, wide.at(across/8, down/8))
				level := &over.Pix[over.PixOffset(x, y)+channel]
				*level += toByte(halo * float64(255-*level) / 255)
			}
		}
	}
}
