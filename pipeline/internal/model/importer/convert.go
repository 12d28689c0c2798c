package importer

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A converter fills one prefab from one scene.
type converter struct {
	prefab.Prefab
	options
	*scene.Budget
	scene.Warnings

	nodes map[*scene.Node]*node
	// taken counts the uses of each name among the nodes.
	taken map[string]int
	// frames maps each bone into the prefab's frame, at rest.
	frames []geom.Transform
	// offsets counts the vertices of every morph.
	offsets int

	materials     map[materialKey]*material
	materialNames []string
	pictures      map[*scene.Picture]*picture
	// textures are those of the rules.
	textures map[store.Blob]*scene.Picture
	applied  map[*rule]bool
	swatches swatches

	pieces []piece
	// shipped are the picture files that the prefab names.
	shipped [][]byte
}

// node is one of the scene's nodes, in its place.
type node struct {
	prefab.Node
	written *scene.Node
	parent  *node
	// frame maps the parent's frame into the prefab's.
	frame geom.Transform
	role
	// bone is its place among the prefab's bones, or zero.
	bone int
	// bends is set for a joint of a skin, and skeletal for whatever one carries too.
	bends, skeletal bool
	// morphs is its place among the prefab's morph sets, from 1.
	morphs int
}

// A piece is a part, with what the converter knows of it.
type piece struct {
	prefab.Part
	node *node
	look *material
}

func convert(in scene.Input, with options, textures map[store.Blob]*scene.Picture) (*converter, error) {
	s, err := read(in)
	if err != nil {
		return nil, err
	}
	c := &converter{
		options: with, Budget: in.Budget, textures: textures, nodes: map[*scene.Node]*node{}, taken: map[string]int{},
		materials: map[materialKey]*material{}, pictures: map[*scene.Picture]*picture{}, applied: map[*rule]bool{}, swatches: swatches{},
	}
	c.showCollapsed(s.Clips)
	nodes := c.addNodes(s)
	if !with.OnlyClips {
		c.Warnings = append(c.Warnings, s.Warnings...)
		if err := c.addModel(nodes); err != nil {
			return nil, err
		}
		if s.Unit != 0 && c.Scale == (source.Scale{1, 1, 1}) {
			c.Warn("a comment says that its units are not metres, but OBJ has no units, so they are taken as metres", fmt.Sprintf("add `scale: %g`", s.Unit))
		}
	}
	if err := c.addClips(s.Clips); err != nil {
		return nil, err
	}
	for _, n := range nodes {
		n.Hidden = !n.near
		c.Nodes = append(c.Nodes, n.Node)
	}
	// The first two bones only place the file.
	if len(c.Bones) <= 2 {
		c.Bones = nil
	}
	return c, c.checkNodes(nodes)
}

// addModel draws the nodes, and gives the prefab its fixtures and its far form.
func (c *converter) addModel(nodes []*node) error {
	if err := c.addPieces(nodes); err != nil {
		return err
	}
	c.recentre(nodes)
	if err := cmp.Or(c.checkExtent(), c.checkRules()); err != nil {
		return err
	}
	if err := c.addColliders(); err != nil {
		return err
	}
	c.addWindows()
	c.addLights(nodes)
	c.evenPaint()
	if err := c.addBacks(); err != nil {
		return err
	}
	return c.addForms()
}

func (c *converter) addNodes(s *scene.Scene) (nodes []*node) {
	file := s.Frame
	if c.Up == "z" {
		file = file.Then(geom.Transform{X: geom.Vec3{X: 1}, Y: geom.Vec3{Z: -1}, Z: geom.Vec3{Y: 1}})
	}
	model := prefab.Pose{Scale: c.Scale, Rotation: geom.Around(geom.Vec3{Y: 1}, c.Turn)}
	top := file.Then(geom.Scaled(geom.V3(c.Scale))).Then(geom.Placed(geom.Vec3{}, c.Turn))
	for i, written := range s.Nodes {
		n := &node{written: written, parent: c.nodes[written.Parent], frame: top}
		if n.parent != nil {
			n.Parent, n.frame = n.parent.Name, n.parent.Rest
		}
		n.Name = unique(tidyName(written.Name, fmt.Sprint("node-", i)), c.taken)
		n.Rest = written.Local.Then(n.frame)
		c.nodes[written] = n
		nodes = append(nodes, n)
	}
	c.Bones = []prefab.Bone{{Name: unique("model", c.taken), Pose: model}, {Name: unique("file", c.taken), Pose: prefab.PoseOf(file)}}
	c.frames = c.Rest().Frames
	assignRoles(nodes)
	c.addBones(nodes)
	return nodes
}

// recentre moves everything so that the origin is where the settings want it.
func (c *converter) recentre(nodes []*node) {
	if c.Origin != "base" && c.Origin != "centre" {
		return
	}
	bounds := boundsOf(c.drawn())
	by := bounds.Centre().Scale(-1)
	if c.Origin == "base" {
		by.Y = -bounds.Min.Y
	}
	for _, p := range c.pieces {
		for i, position := range p.Mesh.Positions {
			p.Mesh.Positions[i] = position.Add(by)
		}
	}
	for _, n := range nodes {
		n.Rest.At = n.Rest.At.Add(by)
	}
	c.Bones[0].Translation = by.Array()
	for _, skin := range c.Skins {
		for i, bind := range skin.Binds {
			skin.Binds[i] = geom.Moved(by.Scale(-1)).Then(bind)
		}
	}
}

// usualRange is how far a lamp shines, in metres, when its file does not say.
const usualRange = 8

func (c *converter) addLights(nodes []*node) {
	const furthest = 10000
	for _, n := range nodes {
		if light := n.written.Light; light != nil && n.near {
			reach := min(cmp.Or(light.Range*math.Abs(c.Scale[1]), usualRange), furthest)
			c.Lights = append(c.Lights, wire.Light{At: n.Rest.At.Rounded(), Color: levelsOf(srgb(geom.V3(light.Color))).Hex(), Range: exact.Round(reach, 4)})
		}
	}
}

// checkNodes refuses transforms that multiply up to more than a number can hold.
func (c *converter) checkNodes(nodes []*node) error {
	for _, n := range nodes {
		if !(n.Rest.X.Length()+n.Rest.Y.Length()+n.Rest.Z.Length()+n.Rest.At.Length() <= math.MaxFloat32) {
			return fmt.Errorf("the transform of the node %q is out of range", n.Name)
		}
	}
	return nil
}

// tidyName is a name as it would be typed in YAML.
func tidyName(name, ifBlank string) string {
	return cmp.Or(norm.NFC.String(strings.TrimSpace(strings.ToValidUTF8(name, "_"))), ifBlank)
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
