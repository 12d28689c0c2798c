package key

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// rings reports whether the backdrop is rougher near the subject than away from it. That is the mark of
// a JPEG, and it stays when an editor or a web site saves the picture again as a PNG.
func (k *keyer) rings() bool {
	// A soft edge or a resampling filter reaches 3 pixels, and a JPEG's block 8.
	const softEdge, block = 3, 8
	subject := k.grid.Nearest(func(i int) bool { return k.distance(i) > speckDistance })
	luma := func(i int) float64 { return pixels.Color(k.source, i).Luma() }
	var near, far struct{ roughness, count float64 }
	for i := k.grid.Width; i < len(subject)-k.grid.Width && subject[i] >= 0; i++ {
		away, area := k.grid.Centre(i).Distance(k.grid.Centre(int(subject[i]))), &far
		if away <= softEdge || pixels.Alpha(k.source, i) < 255 {
			continue
		} else if away < block {
			area = &near
		}
		area.roughness += math.Abs(luma(i) - float64((luma(i-1)+luma(i+1)+luma(i-k.grid.Width)+luma(i+k.grid.Width))/4))
		area.count++
	}
	// Noisy PNGs measured 1.0 times as rough, and JPEGs of quality 90 over 1.7 times.
	return near.roughness/max(near.count, 1) > 1.25*far.roughness/max(far.count, 1)+0.15
}
