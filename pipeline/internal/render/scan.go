package render

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// bandRows is the height of the strips that are drawn in parallel. It bounds the memory for samples.
const bandRows = 32

// patch is the share of a pixel that one triangle covers, or that none does if facet is nil.
type patch struct {
	facet *facet
	sight ray
	cover float64
}

// scan draws the set and calls visit once for each pixel. Calls for different bands run at once.
func scan(ctx context.Context, s *set, l *lens, visit func(x, y int, patches []patch)) error {
	reaches := make([]geom.Bounds, len(s.actors))
	for i := range s.actors {
		reaches[i] = l.reach(s.actors[i].bounds)
	}
	var bands atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), l.height/bandRows+1) {
		workers.Go(func() {
			count := l.width * bandRows * samples
			b := &band{canvas: canvas{lens: l, pattern: rooks, nearness: make([]float32, count), owners: make([]uint32, count)}}
			for ctx.Err() == nil {
				b.top = int(bands.Add(1)-1) * bandRows
				if b.top >= l.height {
					return
				}
				b.rows = min(bandRows, l.height-b.top)
				b.draw(s, reaches)
				b.visit(visit)
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}

// band is a canvas with the facets of the triangles that show in it.
type band struct {
	canvas
	// places gives each shown triangle's place in facets, counted from 1, once a pixel has needed it.
	places []int32
	facets []facet
}

func (b *band) visit(visit func(x, y int, patches []patch)) {
	b.places, b.facets = append(b.places[:0], make([]int32, len(b.shown)+1)...), b.facets[:0]
	patches := make([]patch, 0, samples)
	for row := range b.rows {
		for x := range b.lens.width {
			visit(x, b.top+row, b.patches(patches, x, row))
		}
	}
}

// patches groups a pixel's samples by their triangle. Each is looked at through the middle of its
// own samples, which always lies inside the triangle.
func (b *band) patches(patches []patch, x, row int) []patch {
	var owners [samples]uint32
	for i := range owners {
		owners[i] = b.owners[(row*samples+i)*b.lens.width+x]
	}
	done := 0
	for i, owner := range owners {
		if done>>i&1 != 0 {
			continue
		}
		var count, across, down float64
		for j := i; j < samples; j++ {
			if owners[j] == owner {
				done |= 1 << j
				count, across, down = count+1, across+rooks[j], down+float64(j)+0.5
			}
		}
		sight := b.lens.ray(float64(x)+across/count, float64(b.top+row)+down/(count*samples))
		patches = append(patches, patch{b.facet(owner), sight, count / samples})
	}
	return patches
}

func (b *band) facet(owner uint32) *facet {
	if owner == 0 {
		return nil
	}
	if b.places[owner] == 0 {
		b.facets = append(b.facets, newFacet(b.shown[owner-1]))
		b.places[owner] = int32(len(b.facets))
	}
	return &b.facets[b.places[owner]-1]
}
