package road

import "github.com/kiln/kiln/pipeline/internal/layout"

// route is the way as the things along it see it.
func (w *way) route() *layout.Route {
	r := &layout.Route{Lanes: w.lanes}
	start := 0.0
	for _, l := range w.links {
		stretch := layout.Stretch{From: l.arms[0].node.name, Start: start}
		for i, s := range l.stations {
			if i < l.last() || l == w.links[len(w.links)-1] {
				r.Stations = append(r.Stations, layout.Station{
					Distance: start + s.distance, At: s.at.Up(s.y), Kerb: w.style.Kerb, Edge: w.style.Edge, Rise: w.style.Rise,
					Aloft: s.Aloft, Buried: s.Buried,
				})
			}
			if i == 0 || s.point == nil || s.point.minor {
				continue
			}
			stretch.To, stretch.End = s.point.name, start+s.distance
			stretch.ClearStart = min(max(stretch.Start, start+l.arms[0].clear), stretch.End)
			stretch.ClearEnd = max(min(stretch.End, start+l.length()-l.arms[1].clear), stretch.ClearStart)
			r.Stretches = append(r.Stretches, stretch)
			stretch = layout.Stretch{From: stretch.To, Start: stretch.End}
		}
		start += l.length()
	}
	return r
}
