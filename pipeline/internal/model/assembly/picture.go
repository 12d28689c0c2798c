package assembly

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A Picture is cast on the near form as a slide is, so it follows curves and moves with joints.
type Picture struct {
	Where  source.Where
	Image  prefab.Image
	Cutout bool `json:",omitempty"`
	// Pose places a unit box: the picture runs from 0 to 1 along X and Y, and reaches back from 0 to -1 along Z.
	Pose geom.Transform
	// Alone makes it a sheet of its own, with this name, storey and joint.
	Alone  bool `json:",omitempty"`
	Name   string
	Storey int    `json:",omitempty"`
	Joint  string `json:",omitempty"`
}

const (
	// pictureLift holds a picture off its face, in metres, so that the two never flicker.
	pictureLift = 4 * geom.GridStep
	// leastFacing is the cosine of the greatest slant at which a face still takes a picture.
	leastFacing = 0.3
)

// addPictures must follow the far form, which shows none.
func (a *assembler) addPictures() {
	p := a.Prefab
	var cast []prefab.Part
	for _, item := range a.Items {
		for _, picture := range item.Pictures {
			targets := p.Near
			if picture.Alone {
				picture.Storey = a.storeyOf(picture.Storey, picture.Pose)
				targets = []prefab.Part{picture.sheet()}
			}
			parts := picture.castOn(targets)
			if len(parts) == 0 {
				a.Findings = append(a.Findings, *source.Errorf(picture.Where, "the picture of %q falls on nothing", item.Name).
					WithHint("check its side and its at, which counts from the middle of that side; glass and lamps take no picture"))
			}
			cast = append(cast, parts...)
		}
	}
	if len(cast) > 0 {
		p.Far, p.SameFar = p.Form(true), false
		p.Near = slices.Concat(p.Near, cast)
	}
}

func (p Picture) sheet() prefab.Part {
	var square prefab.Mesh
	square.Face(geom.Vec3{}, geom.Vec3{X: 1}, geom.Vec3{X: 1, Y: 1}, geom.Vec3{Y: 1})
	return prefab.Part{Name: p.Name, Storey: p.Storey, Joint: p.Joint, Mesh: square.Transformed(p.Pose)}
}

func (p Picture) material() prefab.Material {
	const clampToEdge = 33071
	pbr := &prefab.PBR{Roughness: prefab.Paved.Roughness(), AlphaMode: "OPAQUE", BaseMap: p.Image.Texture()}
	pbr.BaseMap.WrapS, pbr.BaseMap.WrapT = clampToEdge, clampToEdge
	if p.Cutout {
		pbr.AlphaMode, pbr.AlphaCutoff = "MASK", 0.5
	}
	return prefab.Material{Name: "picture", Surface: prefab.Paved, Color: prefab.Color{1, 1, 1, 1}, PBR: pbr}
}

// pictureBox is a picture's unit box, with a little slack in depth for the face that lies on its front.
var pictureBox = geom.Region{
	{Normal: geom.Vec3{X: -1}}, {Normal: geom.Vec3{X: 1}, Offset: 1},
	{Normal: geom.Vec3{Y: -1}}, {Normal: geom.Vec3{Y: 1}, Offset: 1},
	{Normal: geom.Vec3{Z: -1}, Offset: 1}, {Normal: geom.Vec3{Z: 1}, Offset: 1e-4},
}

func (p Picture) castOn(targets []prefab.Part) (parts []prefab.Part) {
	toBox, towards := p.Pose.Inverse(), p.Pose.Z.Unit()
	for _, target := range targets {
		if surface := target.Material.Surface; surface == prefab.Glass || surface == prefab.Water || surface == prefab.Emissive {
			continue
		}
		part := prefab.Part{Name: target.Name, Material: p.material(), Storey: target.Storey, Joint: target.Joint}
		for i := range target.Mesh.Triangles() {
			a, b, c := target.Mesh.Triangle(i)
			if b.Sub(a).Cross(c.Sub(a)).Unit().Dot(towards) < leastFacing {
				continue
			}
			first := uint32(len(part.Mesh.Positions))
			for k, corner := range pictureBox.Clip([]geom.Vec3{toBox.Point(a), toBox.Point(b), toBox.Point(c)}) {
				addPictureVertex(&part.Mesh, &target.Mesh, i, p.Pose.Point(corner))
				part.Mesh.UVs = append(part.Mesh.UVs, [2]float32{float32(corner.X), float32(1 - corner.Y)})
				if k >= 2 {
					part.Mesh.Indices = append(part.Mesh.Indices, first, first+uint32(k-1), first+uint32(k))
				}
			}
		}
		if part.Mesh.Triangles() > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// addPictureVertex adds a vertex just off a point of a triangle, which is lit as that point is.
func addPictureVertex(to, on *prefab.Mesh, triangle int, at geom.Vec3) {
	a, b, c := on.Triangle(triangle)
	corners, whole := [3]geom.Vec3{a.Sub(at), b.Sub(at), c.Sub(at)}, b.Sub(a).Cross(c.Sub(a)).Length()
	var normal geom.Vec3
	shade := 0.0
	for k, vertex := range on.Indices[3*triangle:][:3] {
		share := corners[(k+1)%3].Cross(corners[(k+2)%3]).Length() / whole
		normal = normal.Add(on.Normals[vertex].Scale(share))
		if len(on.Shades) > 0 {
			shade += float64(share * float64(1-on.Shades[vertex]))
		}
	}
	to.Positions = append(to.Positions, at.Add(normal.Unit().Scale(pictureLift)))
	to.Normals = append(to.Normals, normal.Unit())
	to.Shades = append(to.Shades, float32(1-shade))
}
