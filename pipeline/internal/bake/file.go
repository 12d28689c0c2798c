package bake

import (
	"slices"
	"strconv"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// profile is what a GLB may use. With neither field set it has no extension at all.
type profile struct{ quantized, compressed bool }

// profiles are the values of meshes in kiln.yaml.
var profiles = map[string]profile{"plain": {}, "quantized": {quantized: true}, "compressed": {quantized: true, compressed: true}}

// blobReader is a step's task, or the coordinator's context.
type blobReader interface {
	Read(store.Blob) ([]byte, error)
}

// A file is one GLB in the making. Runs are merged into it, and then it is encoded, once.
type file struct {
	profile profile
	blobs   blobReader
	// sharesImages is set when its images lie beside the file, and are not embedded. Beside lists them.
	sharesImages bool
	beside       []wire.Ref
	shade        *groundShade
	// paintApart gives each paint group its own nodes.
	paintApart bool
	// fine keeps positions off the grid.
	fine bool
	// srgb writes vertex colours as Godot's hint takes them, and not in linear light as glTF does.
	srgb bool
	// sharedMaterials is set when batches that look alike have one material.
	sharedMaterials map[materialKey]int
	skeleton

	doc          gltf.Document
	space        *workspace
	batches      []*batch
	batchesByKey map[batchKey][]*batch
	joints       map[string]jointNode
	nodeNames    map[string]int
	images       map[store.Blob]int
	// expanded is the size of the compressed views once a loader has decoded them.
	expanded int
	counts   counts
}

// counts are what a GLB costs to draw. Triangles includes every instance.
type counts struct {
	Triangles, Vertices, DrawCalls, Instances int `json:",omitempty"`
}

func (c *counts) add(d counts) {
	*c = counts{c.Triangles + d.Triangles, c.Vertices + d.Vertices, c.DrawCalls + d.DrawCalls, c.Instances + d.Instances}
}

// newFile starts a GLB. The caller must release it.
func newFile(p profile, blobs blobReader) *file {
	space, _ := workspaces.Get().(*workspace)
	space.points, space.bin = space.points[:0], space.bin[:0]
	return &file{
		profile: p, blobs: blobs, space: space,
		doc:          gltf.Document{Asset: gltf.Asset{Version: "2.0", Generator: "Kiln"}, Scene: new(0), Scenes: []*gltf.Scene{{}}},
		batchesByKey: map[batchKey][]*batch{}, nodeNames: map[string]int{}, images: map[store.Blob]int{},
	}
}

func (f *file) release() { workspaces.Put(f.space) }

// addNode adds an empty node to a joint, or to the scene when there is no such joint.
func (f *file) addNode(name, joint string) int {
	index := len(f.doc.Nodes)
	f.doc.Nodes = append(f.doc.Nodes, &gltf.Node{Name: f.uniqueName(name)})
	siblings := &f.doc.Scenes[0].Nodes
	if parent, found := f.joints[joint]; found {
		siblings = &f.doc.Nodes[parent.holder].Children
	}
	*siblings = append(*siblings, index)
	return index
}

func (f *file) uniqueName(name string) string {
	unique := name
	for f.nodeNames[unique] > 0 {
		f.nodeNames[name]++
		unique = name + "." + strconv.Itoa(f.nodeNames[name])
	}
	f.nodeNames[unique] = 1
	return unique
}

// addMesh writes a batch that is drawn some number of times.
func (f *file) addMesh(b *batch, copies int) (*int, error) {
	primitive, err := f.primitive(b)
	if err != nil {
		return nil, err
	}
	f.shadeGround(b, primitive)
	f.counts.Triangles += b.indices / 3 * copies
	f.doc.Meshes = append(f.doc.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{primitive}})
	return new(len(f.doc.Meshes) - 1), nil
}

// encode writes the merged batches and gives the GLB, which lasts until the file is released.
func (f *file) encode() ([]byte, error) {
	if err := f.writeBatches(); err != nil {
		return nil, err
	}
	return f.assemble()
}

func (f *file) writeBatches() (err error) {
	for _, b := range f.batches {
		node := f.doc.Nodes[b.node]
		if node.Mesh, err = f.addMesh(b, 1); err != nil {
			return err
		}
		var origin geom.Vec3
		if !b.floats {
			const step = geom.GridStep
			origin, node.Scale = vector(b.box.lo), [3]float64{step, step, step}
		}
		node.Translation = origin.Sub(f.joints[b.joint].pivot).Array()
		f.bend(b)
		f.counts.DrawCalls++
	}
	f.addClips()
	return nil
}

// use lists an extension that a loader may ignore.
func (f *file) use(extension string) {
	if !slices.Contains(f.doc.ExtensionsUsed, extension) {
		f.doc.ExtensionsUsed = append(f.doc.ExtensionsUsed, extension)
	}
}

// require lists an extension that a loader must know.
func (f *file) require(extension string) {
	f.use(extension)
	if !slices.Contains(f.doc.ExtensionsRequired, extension) {
		f.doc.ExtensionsRequired = append(f.doc.ExtensionsRequired, extension)
	}
}
