package meshopt

import "github.com/kiln/kiln/internal/bulk"

// cacheSize is how many vertices a graphics card, and the triangle codec, is taken to remember.
const cacheSize = 16

// OrderTriangles gives the triangles in an order that reuses recent vertices. It is Tipsify (Sander,
// Nehab and Barczak, "Fast triangle reordering for vertex locality and reduced overdraw", 2007), which
// emits the fan round one vertex and moves to a neighbour that will still be in the cache.
// Triangles that share no vertex keep their order. Every index must be below vertices.
func OrderTriangles(indices []uint32, vertices int) []uint32 {
	t := tipsifier{
		indices: indices, out: make([]uint32, 0, len(indices)), emitted: make([]bool, len(indices)/3),
		live: make([]int32, vertices), stamp: make([]int32, vertices), clock: cacheSize + 1,
	}
	t.link()
	for _, seed := range indices {
		for v, more := seed, t.live[seed] > 0; more; {
			v, more = t.next(t.fan(v))
		}
	}
	return t.out
}

type tipsifier struct {
	indices, out []uint32
	// The triangles of vertex v are triangles[start[v]:start[v+1]].
	start, triangles []int32
	emitted          []bool
	// live counts each vertex's triangles that are still to come; stamp is when it entered the cache.
	live, stamp []int32
	clock       int32
	// trail holds the vertices emitted so far, for finding the way out of a dead end.
	trail []uint32
}

func (t *tipsifier) link() {
	for _, v := range t.indices {
		t.live[v]++
	}
	t.start, t.triangles = make([]int32, len(t.live)+1), make([]int32, len(t.indices))
	total := int32(0)
	for v, count := range t.live {
		total += count
		t.start[v] = total
	}
	t.start[len(t.live)] = total
	for i := len(t.indices) - 1; i >= 0; i-- {
		t.start[t.indices[i]]--
		t.triangles[t.start[t.indices[i]]] = int32(i / 3)
	}
}

// fan emits the remaining triangles of v, and returns their corners.
func (t *tipsifier) fan(v uint32) []uint32 {
	from := len(t.out)
	for _, triangle := range t.triangles[t.start[v]:t.start[v+1]] {
		if !t.emitted[triangle] {
			t.emitted[triangle] = true
			t.out = append(t.out, t.indices[3*triangle:][:3]...)
		}
	}
	for _, corner := range t.out[from:] {
		t.live[corner]--
		if t.clock-t.stamp[corner] > cacheSize {
			t.stamp[corner] = t.clock
			t.clock++
		}
	}
	t.trail = append(t.trail, t.out[from:]...)
	return t.out[from:]
}

// next chooses the oldest candidate whose whole fan can be emitted before it leaves the cache.
func (t *tipsifier) next(candidates []uint32) (v uint32, found bool) {
	oldest := int32(-1)
	for _, candidate := range candidates {
		age := t.clock - t.stamp[candidate]
		if age+2*t.live[candidate] > cacheSize {
			age = 0
		}
		if t.live[candidate] > 0 && age > oldest {
			v, found, oldest = candidate, true, age
		}
	}
	for !found && len(t.trail) > 0 {
		v, t.trail = t.trail[len(t.trail)-1], t.trail[:len(t.trail)-1]
		found = t.live[v] > 0
	}
	return v, found
}

// OrderVertices renumbers indices in place by first use, and returns the vertices in that order,
// without those that no triangle uses.
func OrderVertices[V any](indices []uint32, vertices []V) []V {
	ordered, placeAfter := bulk.Make[V](len(vertices))[:0], make([]uint32, len(vertices))
	for i, v := range indices {
		if placeAfter[v] == 0 {
			ordered = append(ordered, vertices[v])
			placeAfter[v] = uint32(len(ordered))
		}
		indices[i] = placeAfter[v] - 1
	}
	return ordered
}
