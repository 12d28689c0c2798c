package vehicle

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const none = "none"

// Moves is the joint that moves a part of some name which has this joint, or "" when it stays still.
func (j Joint) Moves(part string) string {
	if j.Kind == none {
		return ""
	}
	return cmp.Or(j.With, part)
}

// addJoints gives each part its joint, and measures each joint from its parts.
func (r *rigger) addJoints() error {
	written := r.impliedJoints().Sorted()
	// carriers gives the joint that moves each node, and parents the one that carries each joint.
	carriers, parents, origins := map[string]string{}, map[string]string{}, map[string]*geom.Vec3{}
	for _, entry := range written {
		carriers[entry.Name] = entry.Value.Moves(entry.Name)
	}
	for _, node := range r.Nodes {
		parents[node.Name] = carriers[node.Parent]
		origins[node.Name] = &node.Rest.At
		carriers[node.Name] = cmp.Or(carriers[node.Name], carriers[node.Parent])
	}
	for _, form := range [][]prefab.Part{r.Near, r.Far} {
		for i := range form {
			// A joint that came with a used model is unknown here, so its part stays still.
			if rigid(form[i]) {
				form[i].Joint = cmp.Or(carriers[form[i].Joint], carriers[form[i].Name])
			}
		}
	}
	joints := slices.DeleteFunc(slices.Clone(written), func(e source.Entry[Joint]) bool { return e.Value.Moves(e.Name) != e.Name })
	if err := r.checkJoints(written, joints.Names()); err != nil {
		return err
	}
	animated, extents := r.animated(), r.extents(rigid)
	for _, entry := range joints {
		if _, drawn := extents[entry.Name]; !drawn && slices.ContainsFunc(r.Bones, func(b prefab.Bone) bool { return b.Name == entry.Name }) {
			r.warn(source.Errorf(entry.Where.Name(), "%q is a bone, so a joint moves nothing", entry.Name).WithHint("remove it; a game finds a bone by its name, as it does a joint"))
		}
		joint := wire.Joint{Name: entry.Name, Kind: entry.Value.Kind, Parent: cmp.Or(entry.Value.Parent, parents[entry.Name])}
		body := body{points: r.moved(entry.Name), origin: origins[entry.Name], animated: animated[entry.Name], centre: r.Bounds().Centre()}
		if extent, drawn := extents[entry.Name]; len(body.points) == 0 && drawn {
			body.points = []geom.Vec3{extent.Min, extent.Max}
		} else if len(body.points) == 0 {
			body.points = []geom.Vec3{*cmp.Or(body.origin, &geom.Vec3{})}
		}
		body.fit(&joint, entry.Value)
		r.Rig.Joints = append(r.Rig.Joints, joint)
	}
	return r.orderJoints()
}

func (r *rigger) checkJoints(written source.Named[Joint], joints []string) error {
	const mostJoints = 1000
	known := map[string]bool{}
	for _, part := range r.Near {
		known[part.Name], known[part.Joint] = true, true
	}
	what := "part"
	for _, node := range r.Nodes {
		known[node.Name] = true
		what = "node"
	}
	delete(known, "")
	if len(joints) > mostJoints {
		return source.Errorf(written[0].Where, "the model has %d joints, and the limit is %d", len(joints), mostJoints).WithHint("join the parts that move together")
	}
	var problems []error
	for _, entry := range written {
		j := entry.Value
		switch {
		case !known[entry.Name] && (what == "node" || j.With == "" && j.Kind != none):
			problems = append(problems, source.Unknown(entry.Where.Name(), what, entry.Name, slices.Sorted(maps.Keys(known))))
		case (j.Kind == "") == (j.With == ""):
			problems = append(problems, source.Errorf(j.Where, "the joint of %q needs either a `kind` or a `with`", entry.Name).
				WithHint("the kinds are wheel, steering, door and limb; `with` names another part's joint"))
		case j.With != "" && !slices.Contains(joints, j.With):
			problems = append(problems, source.Unknown(j.Where.Field("with"), "joint", j.With, joints))
		case j.Parent != "" && !slices.Contains(joints, j.Parent):
			problems = append(problems, source.Unknown(j.Where.Field("parent"), "joint", j.Parent, joints))
		case j.Range != nil && j.Range[0] > j.Range[1]:
			problems = append(problems, source.Errorf(j.Where.Field("range"), "the range of %q runs backwards", entry.Name).WithHint("write [%g, %g]", j.Range[1], j.Range[0]))
		case j.Kind != wire.JointWheel && (j.Steers != nil || j.Radius != nil), j.Kind != wire.JointDoor && j.Entry != nil:
			problems = append(problems, source.Errorf(j.Where, "the joint of %q has a field of another kind", entry.Name).
				WithHint("`steers` and `radius` are for a wheel, and `entry` is for a door"))
		}
	}
	return errors.Join(problems...)
}

// orderJoints puts parents before their children.
func (r *rigger) orderJoints() error {
	depths := map[string]int{}
	for _, joint := range r.Rig.Joints {
		var circle source.Where
		for up := &joint; up.Parent != ""; up = r.joint(up.Parent) {
			if written, _ := r.def.Joints.Get(up.Name); written.Parent != "" {
				circle = written.Where.Field("parent")
			}
			depths[joint.Name]++
			if depths[joint.Name] > len(r.Rig.Joints) {
				return source.Errorf(circle, "the joint %q is carried by itself", up.Name).WithHint("follow each `parent`: the chain must end at a joint with none")
			}
		}
	}
	slices.SortStableFunc(r.Rig.Joints, func(a, b wire.Joint) int { return cmp.Compare(depths[a.Name], depths[b.Name]) })
	return nil
}
