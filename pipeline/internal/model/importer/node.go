package importer

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/qmuntal/gltf"
	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// node is one of the file's nodes, in its place.
type node struct {
	prefab.Node
	// frame maps the parent's frame into the prefab's.
	frame geom.Transform
}

// addNodes places the nodes of the default scene, and gives their indices with parents first.
func (im *importer) addNodes() (order []int) {
	im.nodes = make([]node, len(im.file.Nodes))
	order = slices.Clone(im.file.Roots())
	for _, root := range order {
		im.nodes[root].frame = geom.Scaled(geom.V3(im.Scale))
	}
	uses := map[string]int{}
	for i := 0; i < len(order); i++ {
		n, written := &im.nodes[order[i]], im.file.Nodes[order[i]]
		n.Name = unique(cmp.Or(tidyName(written.Name), "node-"+strconv.Itoa(order[i])), uses)
		n.Rest = localPose(written).Then(n.frame)
		for _, child := range written.Children {
			im.nodes[child].Parent, im.nodes[child].frame = n.Name, n.Rest
		}
		im.Nodes, order = append(im.Nodes, n.Node), append(order, written.Children...)
	}
	return order
}

// tidyName is a name as it would be typed in YAML.
func tidyName(name string) string { return norm.NFC.String(strings.TrimSpace(name)) }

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

func localPose(n *gltf.Node) geom.Transform {
	if n.Matrix != gltf.DefaultMatrix {
		return matrix(n.Matrix[:])
	}
	return posed(accessor.Pose{Translation: n.Translation, Rotation: n.Rotation, Scale: n.Scale})
}

// matrix reads sixteen numbers, column by column.
func matrix[F float32 | float64](m []F) geom.Transform {
	return geom.Transform{X: vector(m), Y: vector(m[4:]), Z: vector(m[8:]), At: vector(m[12:])}
}

func vector[F float32 | float64](v []F) geom.Vec3 {
	return geom.Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}

func posed(p accessor.Pose) geom.Transform {
	pose := geom.Scaled(geom.V3(p.Scale)).Then(geom.Rotated(unitQuaternion(p.Rotation)))
	pose.At = geom.V3(p.Translation)
	return pose
}

// unitQuaternion mends the length, which quantised files get only nearly right. Zero becomes no turn.
func unitQuaternion(q [4]float64) [4]float64 {
	axis := vector(q[:])
	length := math.Sqrt(axis.Dot(axis) + float64(q[3]*q[3]))
	if length == 0 {
		return gltf.DefaultRotation
	}
	return [4]float64{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}
