package geom

// fattened flips shared edges until the triangles are Delaunay (Lawson, 1977). Ear clipping leaves
// slivers, which rounding to the position grid would turn inside out.
func fattened(triangles [][3]Vec2) [][3]Vec2 {
	if len(triangles) < 3 {
		return triangles
	}
	owners := make(map[[2]Vec2]int, 3*len(triangles))
	var pending [][2]Vec2
	set := func(i int, t [3]Vec2) {
		triangles[i] = t
		for k := range t {
			edge := [2]Vec2{t[k], t[(k+1)%3]}
			owners[edge] = i
			pending = append(pending, edge)
		}
	}
	for i, t := range triangles {
		set(i, t)
	}
	// The budget is never met by a sound polygon. It ends the work on one whose triangles overlap.
	for budget := 8 * len(triangles) * len(triangles); len(pending) > 0 && budget > 0; budget-- {
		a, b := pending[len(pending)-1][0], pending[len(pending)-1][1]
		pending = pending[:len(pending)-1]
		j, shared := owners[[2]Vec2{b, a}]
		if !shared {
			continue
		}
		i, shared := owners[[2]Vec2{a, b}]
		if !shared {
			continue
		}
		c, d := apex(triangles[i], a, b), apex(triangles[j], a, b)
		if inCircle(a, b, c, d) && turn(c, a, d) > 0 && turn(d, b, c) > 0 {
			delete(owners, [2]Vec2{a, b})
			delete(owners, [2]Vec2{b, a})
			set(i, [3]Vec2{c, a, d})
			set(j, [3]Vec2{d, b, c})
		}
	}
	return triangles
}

// apex is the corner of a triangle that is neither a nor b.
func apex(t [3]Vec2, a, b Vec2) Vec2 {
	for _, p := range t[:2] {
		if p != a && p != b {
			return p
		}
	}
	return t[2]
}

// inCircle reports whether d is clearly inside the circle through the anticlockwise a, b and c.
func inCircle(a, b, c, d Vec2) bool {
	a, b, c = a.Sub(d), b.Sub(d), c.Sub(d)
	lifted := Vec3{a.Dot(a), b.Dot(b), c.Dot(c)}
	return lifted.Dot(Vec3{b.Cross(c), c.Cross(a), a.Cross(b)}) > 1e-10*lifted.Dot(lifted)
}
