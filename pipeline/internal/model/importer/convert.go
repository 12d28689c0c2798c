package importer

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A converter fills one prefab from one scene.
type converter struct {
	prefab.Prefab
	options
	scene.Budget
	scene.Warnings

	nodes     map[*scene.Node]node
	materials map[*scene.Material]*material
	pictures  map[*scene.Picture]*picture
	// shipped are the picture files that the prefab names.
	shipped [][]byte
}

// node is one of the scene's nodes, in its place.
type node struct {
	prefab.Node
	// frame maps the parent's frame into the prefab's.
	frame geom.Transform
}

func convert(data []byte, open scene.Open, with options) (*converter, error) {
	format, err := formatOf(data)
	if err != nil {
		return nil, err
	}
	s, err := format.Read(data, open)
	if err != nil {
		return nil, err
	}
	c := &converter{options: with, nodes: map[*scene.Node]node{}, materials: map[*scene.Material]*material{}, pictures: map[*scene.Picture]*picture{}}
	c.SameFar = true
	c.addNodes(s.Nodes)
	c.addClips(s.Clips)
	if with.OnlyClips {
		return c, nil
	}
	c.Warnings = append(c.Warnings, s.Warnings...)
	return c, c.addParts(s.Nodes)
}

func (c *converter) addNodes(nodes []*scene.Node) {
	uses := map[string]int{}
	for _, n := range nodes {
		placed := node{frame: geom.Scaled(geom.V3(c.Scale))}
		if parent, has := c.nodes[n.Parent]; has {
			placed.Parent, placed.frame = parent.Name, parent.Rest
		}
		placed.Name = unique(tidyName(n.Name, "node"), uses)
		placed.Rest = n.Local.Then(placed.frame)
		c.nodes[n] = placed
		c.Nodes = append(c.Nodes, placed.Node)
	}
}

// tidyName is a name as it would be typed in YAML.
func tidyName(name, ifBlank string) string {
	return cmp.Or(norm.NFC.String(strings.TrimSpace(name)), ifBlank)
}

// unique numbers a name that is taken, from 2.
func unique(name string, uses map[string]int) string {
	numbered := name
	for uses[numbered] > 0 {
		uses[name]++
		numbered = name + "-" + strconv.Itoa(uses[name])
	}
	uses[numbered] = 1
	return numbered
}
