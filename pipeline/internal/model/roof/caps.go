package roof

import "github.com/kiln/kiln/pipeline/internal/geom"

// addCaps lays a row of ridge tiles wherever two slopes that look different ways meet in a crest.
func (f *Form) addCaps(s surface, width float64) {
	across := map[[2]geom.Vec3]triangle{}
	var crests [][2]geom.Vec3
	ends := map[geom.Vec3]int{}
	for _, t := range s.triangles() {
		for i := range t {
			from, to := t[i], t[(i+1)%3]
			across[[2]geom.Vec3{from, to}] = t
			if other, found := across[[2]geom.Vec3{to, from}]; found && crest(t, other, to.Sub(from)) {
				crests = append(crests, [2]geom.Vec3{from, to})
				ends[from]++
				ends[to]++
			}
		}
	}
	for _, edge := range crests {
		from, to := edge[0], edge[1]
		left, right := across[edge].normal().Unit(), across[[2]geom.Vec3{to, from}].normal().Unit()
		along := to.Sub(from).Unit()
		// Each wing sinks into its slope at its edge, so the cap needs no sides.
		section := [3]geom.Vec3{left.Cross(along).Scale(width / 2), {Y: 0.42 * width}, along.Cross(right).Scale(width / 2)}
		for i := range 2 {
			f.Caps.Face(from.Add(section[i+1]), to.Add(section[i+1]), to.Add(section[i]), from.Add(section[i]))
		}
		if ends[from] != 2 {
			f.Caps.Face(from.Add(section[2]), from.Add(section[1]), from.Add(section[0]))
		}
		if ends[to] != 2 {
			f.Caps.Face(to.Add(section[0]), to.Add(section[1]), to.Add(section[2]))
		}
	}
}

// crest reports whether two triangles fall away on either side of an edge, which runs along the first.
func crest(left, right triangle, along geom.Vec3) bool {
	a, b := left.normal().Unit(), right.normal().Unit()
	return a.Cross(b).Dot(along.Unit()) > 0.05 && a.Plan().Unit().Dot(b.Plan().Unit()) < 0.75
}
