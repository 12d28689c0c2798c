// Package vehicle rigs a prefab as a vehicle or a figure: it finds its joints, seats, panes and nozzles,
// shapes its hull and checks its clips. It treats authored parts and imported nodes alike.
package vehicle

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// rigger works on a prefab of its own.
type rigger struct {
	*prefab.Prefab
	def  Definition
	warn func(*source.Diagnostic)
}

// Wanted reports whether there is anything to rig, in the definition or in the prefab itself.
func (def Definition) Wanted(p *prefab.Prefab) bool {
	return len(def.Joints)+len(def.Seats)+len(def.Clips)+len(p.Clips) > 0 || def.Hull != nil || slices.ContainsFunc(p.Near, glows) ||
		slices.ContainsFunc(p.Nodes, func(n prefab.Node) bool {
			return namedWheel(n.Name) || seatName.MatchString(n.Name) || anchorKind(n.Name) != ""
		})
}

// Rig changes a prefab that nothing else holds. Each authored part must already name its joint.
func Rig(p *prefab.Prefab, def Definition, warn func(*source.Diagnostic)) error {
	r := &rigger{p, def, warn}
	if err := r.addJoints(); err != nil {
		return err
	}
	if err := errors.Join(r.addSeats(), r.addClips()); err != nil {
		return err
	}
	r.addAnchors()
	if def.Hull != nil || slices.ContainsFunc(p.Near, glows) {
		marks := measure(p.Near)
		for _, nozzle := range marks.nozzles {
			p.Rig.Nozzles = append(p.Rig.Nozzles, nozzle.Rounded())
		}
		if def.Hull != nil && *def.Hull != factory {
			r.reshape(def.Hull.shaping(marks))
		}
	}
	r.addEntries()
	p.Rig.Panes = panesOf(p.Near, p.Bounds().Centre())
	return nil
}

func (r *rigger) joint(name string) *wire.Joint {
	if i := slices.IndexFunc(r.Rig.Joints, func(j wire.Joint) bool { return j.Name == name }); i >= 0 {
		return &r.Rig.Joints[i]
	}
	return nil
}

// jointNames lists the joints of a kind, or all for "".
func (r *rigger) jointNames(kind string) (names []string) {
	for _, joint := range r.Rig.Joints {
		if kind == "" || joint.Kind == kind {
			names = append(names, joint.Name)
		}
	}
	return names
}

func anyPart(prefab.Part) bool { return true }

// pointsOf lists the vertices of the chosen parts.
func pointsOf(parts []prefab.Part, chosen func(prefab.Part) bool) (points []geom.Vec3) {
	for _, part := range parts {
		if chosen(part) {
			points = append(points, part.Mesh.Positions...)
		}
	}
	return points
}

// moved lists the vertices that belong to a joint.
func (r *rigger) moved(joint string) []geom.Vec3 {
	return pointsOf(r.Near, func(part prefab.Part) bool { return part.Joint == joint })
}

func mean(points []geom.Vec3) (sum geom.Vec3) {
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(points)))
}
