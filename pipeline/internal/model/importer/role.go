package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/internal/wire"
)

// role is what a node's name says that its meshes are for.
type role struct {
	near, far bool
	// collides is the shape of the collider that it makes, if any.
	collides string
	// standsFor names the near node that a far one replaces, whose joint moves it.
	standsFor string
}

// The names that Unreal and Godot give colliders, and that Unity and Unreal give levels of detail.
var (
	colliderPrefix = regexp.MustCompile(`^(?i:(UCX|UBX|USP|UCP|MCDCX))_`)
	colliderSuffix = regexp.MustCompile(`(?i)(?:-(conv)?col(only)?|[_$](conv)?col(only))(?:\.?\d+)?$`)
	detailName     = regexp.MustCompile(`(?i)^(.*?)(?:^|[-_. ])lod_?(\d{1,2})(\.\d{3})?$`)
)

func assignRoles(nodes []*node) {
	for _, n := range nodes {
		n.near, n.far = true, true
	}
	for _, levels := range detailGroups(nodes) {
		least := slices.MinFunc(levels, func(a, b detail) int { return a.level - b.level })
		most := slices.MaxFunc(levels, func(a, b detail) int { return a.level - b.level })
		for _, d := range levels {
			d.near, d.far = d.level == least.level, d.level == most.level
			if !d.near {
				d.standsFor = least.Name
			}
		}
	}
	for _, n := range nodes {
		if p := n.parent; p != nil && p.collides == "" {
			n.near, n.far = n.near && p.near, n.far && p.far
			n.standsFor = cmp.Or(n.standsFor, p.standsFor)
		}
		if shape, drawn := colliderOf(strings.TrimSpace(n.written.Name)); shape != "" && n.written.Meshes != nil {
			n.collides = shape
			n.near, n.far = n.near && drawn, n.far && drawn
		}
	}
}

func colliderOf(name string) (shape string, drawn bool) {
	if match := colliderPrefix.FindStringSubmatch(name); match != nil {
		if strings.EqualFold(match[1], "UBX") {
			return wire.ShapeBox, false
		}
		return wire.ShapeHull, false
	}
	match := colliderSuffix.FindStringSubmatch(name)
	if match == nil {
		return "", true
	}
	shape = wire.ShapeMesh
	if match[1]+match[3] != "" {
		shape = wire.ShapeHull
	}
	return shape, match[2]+match[4] == ""
}

type detail struct {
	*node
	level int
}

// detailGroups gathers the nodes that are one thing at several levels of detail. One with no level in its name is the nearest.
func detailGroups(nodes []*node) map[string][]detail {
	groups := map[string][]detail{}
	for _, n := range nodes {
		if match := detailName.FindStringSubmatch(n.written.Name); match != nil && !colliderPrefix.MatchString(match[0]) {
			level, _ := strconv.Atoi(match[2])
			name := match[1] + match[3]
			if match[1] == "" && n.parent != nil {
				// A bare LOD1 is a level of its parent, whatever suffix Blender added to make the name unique.
				name = n.parent.Name + "/"
			}
			groups[name] = append(groups[name], detail{n, level})
		}
	}
	for _, n := range nodes {
		levels := groups[n.written.Name]
		// Such a node is often only the parent of its levels, and then they would be hidden with it.
		taken := slices.ContainsFunc(levels, func(d detail) bool { return d.level == 0 || d.parent == n })
		if levels != nil && !taken && n.written.Meshes != nil {
			groups[n.written.Name] = append(levels, detail{n, 0})
		}
	}
	return groups
}
