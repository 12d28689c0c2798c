package pattern

import "github.com/kiln/kiln/internal/exact"

// lapped is the tone of a unit that lies under the course above: in its shadow at the top, and lit along the lip.
func lapped(u unit, joint float64) float64 {
	return mix(u.tone(), 0.06, within(u.top, 0.04, 0.24), -0.22, u.top, 0.05, within(u.bottom, 0.03, 0.1), 0.05,
		within(min(u.left, u.right), joint/3, joint), -0.17)
}

func slates(key exact.Key) painter {
	courses, grain := bond{key: key, courses: 12, units: 11, ragged: 0.07}, newNoise(key, 60, 30)
	return func(u, v float64) float64 { return mix(lapped(courses.at(u, v), 0.06), 1, grain.at(u, v), 0.01) }
}

func shingles(key exact.Key) painter {
	courses, grain := bond{key: key, courses: 12, units: 15, ragged: 0.26}, newNoise(key, 110, 12)
	return func(u, v float64) float64 {
		s := courses.at(u, v)
		// Some are cut short, and show the shadow under them.
		short := s.key.At(0).Range(-0.1, 0.16)
		return exact.Lerp(mix(lapped(s, 0.06), 1, grain.at(u, v), 0.022), -0.22, within(s.bottom, short, short+0.04))
	}
}

func roofTiles(key exact.Key) painter {
	const courses, rolls = 10, 12
	tiles := bond{key: key, courses: courses, units: rolls, stacked: true}
	return func(u, v float64) float64 {
		_, across := split(u, rolls)
		roll := float64(4 * across * (1 - across))
		// The lip of a tile hangs lowest where its roll is highest.
		t := tiles.at(u, v-float64(roll*0.22/courses))
		return mix(lapped(t, 0.07), 0.9, roll, 0.12, across, -0.05)
	}
}
