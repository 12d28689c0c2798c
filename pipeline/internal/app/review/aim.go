package review

import (
	"cmp"
	"context"
	"encoding/json"
	"image"
	"iter"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
)

// triangle is what makes one look as it does. Its corners are on the grid, so one that has not changed is equal.
type triangle struct {
	corners  [3]geom.Vec3
	material string
	tint     prefab.Color
}

func (m mesh) triangles() iter.Seq[triangle] {
	return func(yield func(triangle) bool) {
		if m.Prefab == nil {
			return
		}
		for _, part := range m.Near {
			// A material is plain data.
			material, _ := json.Marshal(part.Material)
			t := triangle{material: string(material)}
			for corners := range slices.Chunk(part.Mesh.Indices, 3) {
				for i, index := range corners {
					t.corners[i] = geom.V3(part.Mesh.Positions[index].Rounded())
				}
				if len(part.Mesh.Tints) > 0 {
					t.tint = part.Mesh.Tints[corners[0]]
				}
				if !yield(t) {
					return
				}
			}
		}
	}
}

// changedTriangles lists those that only one of two meshes has.
func changedTriangles(meshes [2]mesh) (changed []triangle) {
	surplus := map[triangle]int{}
	for side, m := range meshes {
		for t := range m.triangles() {
			surplus[t] += 2*side - 1
		}
	}
	for _, m := range meshes {
		for t := range m.triangles() {
			if surplus[t] != 0 {
				changed = append(changed, t)
			}
		}
	}
	return changed
}

// usualView is the way from a mesh to its camera when no other shows more.
var usualView = geom.Vec3{X: 0.45, Y: 0.5, Z: 0.74}

// views lists the ways to look from, with those that the changed triangles face first.
func views(changed []triangle) []geom.Vec3 {
	all := []geom.Vec3{usualView}
	for quarter := 1; quarter < 4; quarter++ {
		all = append(all, usualView.Plan().Turned(float64(90*quarter)).Up(usualView.Y))
	}
	facing := map[geom.Vec3]float64{}
	for _, t := range changed {
		normal := t.corners[1].Sub(t.corners[0]).Cross(t.corners[2].Sub(t.corners[0]))
		for _, view := range all {
			facing[view] += max(normal.Dot(view), 0)
		}
	}
	slices.SortStableFunc(all, func(a, b geom.Vec3) int { return cmp.Compare(facing[b], facing[a]) })
	// The last looks down into a yard or a street.
	return append(all, geom.Vec3{X: 0.1, Y: 0.97, Z: 0.2})
}

// aim finds one camera for two meshes, which frames what differs and sees the most of it.
func aim(ctx context.Context, meshes [2]mesh) render.Camera {
	const widest = 24
	whole, subject := geom.NoBounds(), geom.NoBounds()
	for _, m := range meshes {
		if m.Prefab != nil {
			whole = whole.Union(m.Bounds())
		}
	}
	changed := changedTriangles(meshes)
	for _, t := range changed {
		subject = subject.Union(geom.BoundsOf(t.corners[:]...))
	}
	if subject.Empty() {
		subject = whole
	}
	// The camera stays clear of the whole mesh and narrows its field, leaving enough round the change to know the place by.
	size := max(whole.Size().Length(), 0.1)
	field := widest * exact.Clamp(1.2*subject.Size().Length()/size, 0.35, 1)
	half, _ := exact.SinCosDegrees(widest / 2)
	from := func(view geom.Vec3) render.Camera {
		return render.LookAt(subject.Centre().Add(view.Scale(0.45*size/half)), subject.Centre(), field)
	}
	best, most := from(usualView), 0
	if meshes[0].Prefab == nil || meshes[1].Prefab == nil || len(changed) == 0 {
		return best
	}
	for _, view := range views(changed) {
		// A later view must be clearly better, since a shadow alone changes some pixels.
		if seen := pixelsChanged(ctx, meshes, from(view)); 2*seen > 3*most {
			best, most = from(view), seen
		}
	}
	return best
}

// pixelsChanged counts those that plainly differ in a small picture.
func pixelsChanged(ctx context.Context, meshes [2]mesh, camera render.Camera) (count int) {
	const plainly = 12
	before, beforeErr := meshes[0].draw(ctx, camera, image.Pt(96, 72))
	after, afterErr := meshes[1].draw(ctx, camera, image.Pt(96, 72))
	if beforeErr != nil || afterErr != nil {
		return 0
	}
	for i, was := range before.Pix {
		if max(was, after.Pix[i])-min(was, after.Pix[i]) > plainly {
			count++
		}
	}
	return count
}
