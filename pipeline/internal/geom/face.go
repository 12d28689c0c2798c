package geom

// KeepWhere is the part of a convex face where a measure is zero or more. The measure is taken at the
// corners, and is assumed to change evenly between them.
func KeepWhere(face []Vec3, measure func(Vec3) float64) []Vec3 {
	if len(face) == 0 {
		return nil
	}
	kept := make([]Vec3, 0, len(face)+1)
	from := face[len(face)-1]
	before := measure(from)
	for _, to := range face {
		after := measure(to)
		// Working from the kept end gives two faces that share an edge the very same point on it.
		if before > 0 && after < 0 {
			kept = append(kept, from.Lerp(to, before/(before-after)))
		} else if before < 0 && after > 0 {
			kept = append(kept, to.Lerp(from, after/(after-before)))
		}
		if after >= 0 {
			kept = append(kept, to)
		}
		from, before = to, after
	}
	return kept
}
