package road

import "slices"

// A flank is one side of an arm, from its node up to some way out. Side is 1 for the right, and -1 for the left.
type flank struct {
	*arm
	side, to float64
}

// outs lists how far out an arm's cross-sections are, between two distances and with both.
func (a *arm) outs(from, to float64) []float64 {
	outs := []float64{to}
	for _, s := range a.stations {
		if out := a.distance(s.distance); out > from+0.05 && out < to-0.05 {
			outs = append(outs, out)
		}
	}
	if from < to-0.05 {
		outs = append(outs, from)
	}
	slices.Sort(outs)
	return outs
}

// ribs lists the flank's ribs outwards, from some way out.
func (f flank) ribs(from float64) (ribs []rib) {
	for _, out := range f.outs(from, f.to) {
		s := f.section(out)
		ribs = append(ribs, f.style.rib(section{At: s.At, Right: s.Right.Scale(f.side)}))
	}
	return ribs
}

// An envelope is the flanks that bound a junction on one side of an arm, from its mouth inwards. A narrow arm
// that branches off a wide one is inside it at first, and there the wide one's kerb is the junction's.
type envelope []struct {
	flank
	// from is how far out the flank comes clear of the next.
	from float64
}

func (a *arm) flanks(side float64) (e envelope) {
	for f := (flank{a, side, a.trim}); ; {
		host, from := f.host()
		e = append(e, envelope{{f, from}}...)
		f = host
		if host.arm == nil {
			return e
		}
	}
}

// host finds the flank of the wider arm that f is last inside, and how far out f is clear of it.
func (f flank) host() (host flank, from float64) {
	const step, fillet = 0.25, 0.5
	for _, wide := range f.node.arms {
		turn := float64(f.side * turnBetween(f.heading(), wide.heading()))
		if wide.style.Kerb <= f.style.Kerb || turn <= 0 || turn >= 90 {
			continue
		}
		for out := min(f.to, f.clear); out > from; out -= step {
			edge := f.section(out).Point(float64(f.side*f.style.Edge), 0).Plan()
			if distance, along, _ := wide.offset(edge, out+float64(2*wide.style.Edge)); distance < wide.style.Edge {
				if along > 2*fillet {
					host, from = flank{wide, f.side, min(along-fillet, wide.trim)}, min(out+step+fillet, f.to)
				}
				break
			}
		}
	}
	return host, from
}

// ribs gives the ribs of each flank. The innermost starts some way out, and is left out if it ends sooner.
func (e envelope) ribs(from float64) (rows [][]rib) {
	e[len(e)-1].from = from
	for i, f := range e {
		if i == 0 || f.to > f.from {
			rows = append(rows, f.ribs(f.from))
		}
	}
	return rows
}
