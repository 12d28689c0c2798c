package geom

// Overlap is the area that two polygons share. For polygons that only touch it is zero, give or take
// rounding, so compare it with a small area.
func Overlap(a, b Polygon) float64 {
	if !a.Outline.Bounds().Touches(b.Outline.Bounds()) {
		return 0
	}
	// The triangles of a fan, counted with their signs, add up to the ring whatever its shape.
	shared, subjects := 0.0, a.Rings()
	for _, r := range b.Rings() {
		for i := 2; i < len(r); i++ {
			window, sign := Ring{r[0], r[i-1], r[i]}, turn(r[0], r[i-1], r[i])
			if sign == 0 {
				continue
			}
			if sign < 0 {
				window = window.Reversed()
			}
			for _, subject := range subjects {
				shared += float64(float64(sign) * subject.ClipTo(window).Area())
			}
		}
	}
	return max(shared, 0)
}
