package vehicle

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// What the names of an imported file's nodes say. Blender ends the name of a copy with .001.
var (
	seatName  = regexp.MustCompile(`(?i)(?:^|[-_ .])seat[-_ ]?0*(\d{1,4})(?:\.\d{3})?$`)
	frontName = regexp.MustCompile(`(?i)front|(^|[^a-z])(f|fl|fr|lf|rf)($|[^a-z])`)
)

func nameHas(name string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
}

// rigid is false for a part that a skin moves, and so no joint can.
func rigid(part prefab.Part) bool { return part.Bend.Skin == 0 }

func namedWheel(name string) bool { return nameHas(name, "wheel") }

func anchorKind(name string) string {
	switch {
	case nameHas(name, "muzzle"):
		return "muzzle"
	case nameHas(name, "lamp", "headlight", "taillight"):
		return "lamp"
	}
	return ""
}

// extents gives the bounds of each node with all that it holds. A node with no triangles is left out.
func (r *rigger) extents(chosen func(prefab.Part) bool) map[string]geom.Bounds {
	extents := map[string]geom.Bounds{}
	grow := func(name string, by geom.Bounds) {
		if have, ok := extents[name]; ok {
			by = by.Union(have)
		}
		extents[name] = by
	}
	for _, part := range r.Near {
		if len(part.Mesh.Positions) > 0 && chosen(part) {
			grow(part.Name, geom.BoundsOf(part.Mesh.Positions...))
		}
	}
	for _, node := range slices.Backward(r.Nodes) {
		if extent, ok := extents[node.Name]; ok && node.Parent != "" {
			grow(node.Parent, extent)
		}
	}
	return extents
}

// impliedJoints adds to the written joints those that a file's names and animations call for.
func (r *rigger) impliedJoints() source.Named[Joint] {
	joints, extents := slices.Clone(r.def.Joints), r.extents(rigid)
	// A node that holds wheels well apart from each other is a group or a body, whatever its name.
	groups, parents := map[string]bool{}, map[string]string{}
	for _, node := range r.Nodes {
		parents[node.Name] = node.Parent
		wheel, drawn := extents[node.Name]
		for up := node.Parent; up != "" && drawn && namedWheel(node.Name); up = parents[up] {
			size := extents[up].Size()
			groups[up] = groups[up] || wheel.Centre().Distance(extents[up].Centre()) > max(size.X, size.Y, size.Z)/4
		}
	}
	animated, inWheel := r.animated(), map[string]bool{}
	for _, node := range r.Nodes {
		_, drawn := extents[node.Name]
		written, isWritten := r.def.Joints.Get(node.Name)
		kind := ""
		wheel := namedWheel(node.Name) && !groups[node.Name] && !inWheel[node.Parent]
		switch {
		case isWritten && (written.Kind != "" || written.With != ""):
			kind = written.Kind
		case drawn && wheel && nameHas(node.Name, "steer"):
			kind = wire.JointSteering
		case drawn && wheel:
			kind = wire.JointWheel
		case drawn && animated[node.Name]:
			kind = wire.JointLimb
		}
		inWheel[node.Name] = inWheel[node.Parent] || kind == wire.JointWheel || kind == wire.JointSteering || kind == none && wheel
		if isWritten {
			joints[slices.Index(joints.Names(), node.Name)].Value.Kind = kind
		} else if kind != "" {
			joints = append(joints, source.Entry[Joint]{Name: node.Name, Value: Joint{Kind: kind}})
		}
	}
	return joints
}

// animated is the names that any clip moves.
func (r *rigger) animated() map[string]bool {
	names, clips := map[string]bool{}, slices.Clone(r.Clips)
	for _, clip := range r.def.Clips {
		for _, name := range clip.Value.Parts.Names() {
			names[name] = true
		}
		if found := clip.Value.Found; found != nil {
			clips = append(clips, found.Clips...)
		}
	}
	for _, clip := range clips {
		for _, track := range clip.Tracks {
			names[track.Joint] = true
		}
	}
	return names
}

// empties lists the nodes that draw nothing.
func (r *rigger) empties() []prefab.Node {
	extents := r.extents(anyPart)
	return slices.DeleteFunc(slices.Clone(r.Nodes), func(n prefab.Node) bool { _, drawn := extents[n.Name]; return drawn || n.Hidden })
}

func spotOf(node prefab.Node) wire.Spot {
	return wire.Spot{At: node.Rest.At.Rounded(), Turn: exact.Round(node.Rest.Z.Plan().Heading(), 3)}
}

// addAnchors makes anchors of the empties that are named as muzzles and lamps.
func (r *rigger) addAnchors() {
	for _, node := range r.empties() {
		taken := slices.ContainsFunc(r.Anchors, func(a wire.Anchor) bool { return a.Name == node.Name })
		if kind, spot := anchorKind(node.Name), spotOf(node); kind != "" && !taken {
			r.Anchors = append(r.Anchors, wire.Anchor{Name: node.Name, Kind: kind, At: spot.At, Turn: spot.Turn})
		}
	}
}
