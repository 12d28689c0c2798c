package prefab

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A Moment is where a prefab's bones, morphs and joints are at one time of a clip.
type Moment struct {
	*Motion
	// Frames maps each bone's frame into the prefab's.
	Frames []geom.Transform
	// weights are by morph set, and then by morph.
	weights [][]float64
	// joints move each joint's parts from where they rest.
	joints map[string]geom.Transform
}

// Rest is the moment that no clip has changed.
func (m *Motion) Rest() *Moment { return m.At(Clip{}, 0) }

// At is a moment of a clip, in seconds from its start.
func (m *Motion) At(clip Clip, time float64) *Moment {
	type target struct {
		node, morph string
		property    Property
	}
	values := map[target][4]float64{}
	for _, c := range clip.Channels {
		values[target{c.Node, c.Morph, c.Property}] = c.At(time)
	}
	now := &Moment{Motion: m, joints: m.jointsAt(clip, time)}
	for i, bone := range m.Bones {
		for _, property := range []Property{Translation, Rotation, Scale} {
			if value, keyed := values[target{node: bone.Name, property: property}]; keyed {
				copy(bone.numbers(property), value[:])
			}
		}
		frame := bone.Transform()
		if i > 0 {
			frame = frame.Then(now.Frames[bone.Parent])
		}
		now.Frames = append(now.Frames, frame)
	}
	for _, set := range m.MorphSets {
		weights := make([]float64, len(set.Morphs))
		for i, morph := range set.Morphs {
			weights[i] = morph.Weight
			if value, keyed := values[target{set.Node, morph.Name, Weights}]; keyed {
				weights[i] = value[0]
			}
		}
		now.weights = append(now.weights, weights)
	}
	return now
}

func (m *Motion) jointsAt(clip Clip, time float64) map[string]geom.Transform {
	moves := map[string]geom.Transform{"": geom.Identity()}
	for _, joint := range m.Rig.Joints {
		pivot := geom.V3(joint.Pivot)
		scale, turn, offset := geom.Identity(), geom.Identity(), geom.Vec3{}
		for _, t := range clip.Tracks {
			if t.Joint != joint.Name {
				continue
			}
			from, to, share := between(t.Times, time, t.Step)
			if t.Rotations != nil {
				turn = geom.Rotated(geom.Slerp(t.Rotations[from], t.Rotations[to], share))
			}
			if t.Offsets != nil {
				offset = geom.V3(t.Offsets[from]).Lerp(geom.V3(t.Offsets[to]), share)
			}
			if t.Scales != nil {
				axes := geom.Rotated(geom.UnitQuaternion(t.ScaleAxes))
				scale = axes.Inverse().Then(geom.Scaled(geom.V3(t.Scales[from]).Lerp(geom.V3(t.Scales[to]), share))).Then(axes)
			}
		}
		moves[joint.Name] = geom.Moved(pivot.Scale(-1)).Then(scale).Then(turn).Then(geom.Moved(pivot.Add(offset))).Then(moves[joint.Parent])
	}
	return moves
}

// Apply takes a part that is bound to where it is at this moment, joints apart.
func (now *Moment) Apply(part Part) Part {
	part.Mesh = part.Mesh.Transformed(geom.Identity())
	now.morph(&part, 1)
	now.skin(&part, func(blend geom.Transform) geom.Transform { return blend })
	part.Bend.Bound = false
	return part
}

// undo is the reverse of Apply.
func (now *Moment) undo(part Part) Part {
	part.Mesh = part.Mesh.Transformed(geom.Identity())
	now.skin(&part, geom.Transform.Inverse)
	now.morph(&part, -1)
	part.Bend.Bound = true
	return part
}

func (now *Moment) morph(part *Part, sign float64) {
	if part.Bend.MorphSet == 0 {
		return
	}
	mesh := &part.Mesh
	for k, weight := range now.weights[part.Bend.MorphSet-1] {
		if weight == 0 {
			continue
		}
		morph := &now.MorphSets[part.Bend.MorphSet-1].Morphs[k]
		for i, row := range mesh.MorphRows {
			position, normal := morph.Offset(row)
			mesh.Positions[i] = mesh.Positions[i].Add(position.Scale(sign * weight))
			mesh.Normals[i] = mesh.Normals[i].Add(normal.Scale(sign * weight)).Unit()
		}
	}
}

// skin moves each vertex by what choose makes of the blend of its bones, unless that is not finite.
func (now *Moment) skin(part *Part, choose func(blend geom.Transform) geom.Transform) {
	if part.Bend.Skin == 0 {
		return
	}
	skin, mesh := now.Skins[part.Bend.Skin-1], &part.Mesh
	bones := make([]geom.Transform, len(skin.Bones))
	for i, bone := range skin.Bones {
		bones[i] = skin.Binds[i].Then(now.Frames[bone])
	}
	for i := range mesh.Positions {
		var blend geom.Transform
		for k, weight := range mesh.Weights[i] {
			blend = blend.Plus(bones[int(mesh.Joints[i][k])], float64(weight))
		}
		move := choose(blend)
		if !exact.Finite(move.Determinant()) {
			continue
		}
		mesh.Positions[i] = move.Point(mesh.Positions[i])
		mesh.Normals[i] = move.Normals().Direction(mesh.Normals[i]).Unit()
		if mesh.Tangents != nil {
			mesh.Tangents[i] = moveTangent(mesh.Tangents[i], move)
		}
	}
}

// Bound gives parts as a GLB with their skins and morphs must hold them.
func (m *Motion) Bound(parts []Part) []Part {
	parts = slices.Clone(parts)
	rest := m.Rest()
	for i, part := range parts {
		if part.Bend != (Bend{}) {
			parts[i] = rest.undo(part)
		}
	}
	return parts
}

// Stiff is the part as it lies, with nothing to bend it.
func (p Part) Stiff() Part {
	p.Bend = Bend{}
	p.Mesh.Joints, p.Mesh.Weights, p.Mesh.MorphRows = nil, nil, nil
	return p
}

// Posed is a copy that stands still at a moment of a clip. Its fixtures stay where they rest.
func (p *Prefab) Posed(clip Clip, time float64) *Prefab {
	now := p.At(clip, time)
	pose := func(parts []Part) []Part {
		parts = p.Bound(parts)
		for i, part := range parts {
			part = now.Apply(part).Stiff()
			if move, moves := now.joints[part.Joint]; moves {
				part.Mesh = part.Mesh.Transformed(move)
			}
			part.Joint = ""
			parts[i] = part
		}
		return parts
	}
	posed := *p
	posed.Near, posed.Far, posed.Motion = pose(p.Near), pose(p.Far), Motion{}
	return &posed
}

// FindClip gives the place among Clips of the one that a definition names in its field `clip`, and checks its `time`.
func (m *Motion) FindClip(name string, time float64, where source.Where) (int, error) {
	const rounding = 0.005
	var names []string
	for _, clip := range m.Clips {
		names = append(names, clip.Name)
	}
	i := slices.Index(names, name)
	switch {
	case name == "":
		return 0, source.Errorf(where.Field("time"), "a time needs a clip").WithHint("name one of the model's clips with `clip`")
	case i < 0:
		return 0, source.Unknown(where.Field("clip"), "clip", name, names)
	case !(time >= 0 && time <= m.Clips[i].Duration()+rounding):
		return 0, source.Errorf(where.Field("time"), "the time %g is outside the clip %q", time, name).WithHint("it lasts %g seconds", m.Clips[i].Duration())
	}
	return i, nil
}

// Described is the rig with the nodes, bones and morphs of an imported file, as a model's artifact lists them.
func (p *Prefab) Described() wire.Rig {
	rig := p.Rig
	drawn := map[string]geom.Bounds{}
	for _, part := range p.Near {
		bounds := geom.BoundsOf(part.Mesh.Positions...)
		if before, has := drawn[part.Name]; has {
			bounds = bounds.Union(before)
		}
		drawn[part.Name] = bounds
	}
	for _, n := range p.Nodes {
		node := wire.Node{Name: n.Name, Parent: n.Parent, At: n.Rest.At.Rounded()}
		for i, term := range PoseOf(n.Rest).Rotation {
			node.Rotation[i] = exact.Round(term, 7)
		}
		if bounds, draws := drawn[n.Name]; draws {
			node.Bounds = new(WireBounds(bounds))
		}
		rig.Nodes = append(rig.Nodes, node)
	}
	for _, bone := range p.Bones {
		if bone.Bends {
			rig.Bones = append(rig.Bones, bone.Name)
		}
	}
	for _, set := range p.MorphSets {
		for _, morph := range set.Morphs {
			rig.Morphs = append(rig.Morphs, morph.Name)
		}
	}
	slices.Sort(rig.Morphs)
	rig.Morphs = slices.Compact(rig.Morphs)
	return rig
}
