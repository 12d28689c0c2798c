package bake

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image/png"
	"math"
	"slices"
	"strconv"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/pipeline/internal/bake/contact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Things darken one another in their vertex colours. The ground has too few vertices for that, so it gets
// one small occlusion texture for the whole cell, which costs no triangle and no draw call.

// groundShade is the occlusion texture of a file.
type groundShade struct {
	contacts *contact.Map
	texture  int
}

// addGroundShade embeds the shade on the cell's ground, if there is any.
func (f *file) addGroundShade(contacts *contact.Map) error {
	picture := contacts.Ground()
	if picture == nil {
		return nil
	}
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture); err != nil {
		return err
	}
	view, _ := f.addView(func(bin []byte) []byte { return append(bin, data.Bytes()...) })
	f.shade = &groundShade{contacts, len(f.doc.Textures)}
	f.doc.Textures = append(f.doc.Textures, &gltf.Texture{Source: new(len(f.doc.Images)), Sampler: new(len(f.doc.Samplers))})
	f.doc.Images = append(f.doc.Images, &gltf.Image{Name: "shade", BufferView: &view, MimeType: "image/png"})
	f.doc.Samplers = append(f.doc.Samplers,
		&gltf.Sampler{MagFilter: gltf.MagLinear, MinFilter: gltf.MinLinear, WrapS: gltf.WrapClampToEdge, WrapT: gltf.WrapClampToEdge})
	return nil
}

// takesShade reports whether a chunk is lit by the sky, and not by itself or by what it mirrors.
func (c *chunk) takesShade() bool {
	return c.look.surface == prefab.Paved || c.look.surface == prefab.Loose
}

var shareUVs = format{gltf.AccessorVec2, gltf.ComponentUshort, true, 4, ""}

// shadeGround gives a primitive that holds some ground its place in the file's occlusion texture.
func (f *file) shadeGround(b *batch, p *gltf.Primitive) {
	if f.shade == nil || !slices.ContainsFunc(b.runs, func(r run) bool { return r.ground }) {
		return
	}
	set := len(uvSets(cmp.Or(b.material.PBR, &prefab.PBR{})))
	f.doc.Materials[*p.Material].OcclusionTexture = &gltf.OcclusionTexture{Index: &f.shade.texture, TexCoord: set}
	p.Attributes["TEXCOORD_"+strconv.Itoa(set)] = f.attribute(b, shareUVs, func(r *run, out []byte) {
		for i, v := range r.shape.vertices {
			uv := f.shade.contacts.GroundUV(vector(r.placed[v.point]), r.ground)
			binary.LittleEndian.PutUint32(out[4*i:], uint32(level(float32(uv[0]), math.MaxUint16)|level(float32(uv[1]), math.MaxUint16)<<16))
		}
	})
}

// shadedBy is a copy of the run whose vertices are darkened by the other things on a map.
func (r run) shadedBy(contacts *contact.Map, thing int32) run {
	turn, normals := r.pose.Normals(), make([]geom.Vec3, len(r.normals))
	for i, n := range r.normals {
		normals[i] = direction(turn.Direction(n))
	}
	shaded := *r.chunk
	shaded.tints = slices.Clone(r.tints)
	shape := topology{slices.Clone(r.shape.vertices), r.shape.indices}
	for i, v := range shape.vertices {
		if open := contacts.Open(thing, vector(r.placed[v.point]), normals[v.normal]); open < 1 {
			shape.vertices[i].tint = uint32(len(shaded.tints))
			shaded.tints = append(shaded.tints, r.tints[v.tint].Times(prefab.Color{open, open, open, 1}))
		}
	}
	r.chunk, r.shape = &shaded, &shape
	return r
}
