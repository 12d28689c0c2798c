package bake

import (
	"encoding/binary"
	"math"
	"strconv"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// format is how the elements of an accessor are stored.
type format struct {
	kind       gltf.AccessorType
	component  gltf.ComponentType
	normalized bool
	// stride is the size of an element, padded to four bytes as glTF asks of vertices.
	stride int
	// filter is the meshopt filter that the bytes are meant for, if any.
	filter string
}

var (
	stepPoints    = format{gltf.AccessorVec3, gltf.ComponentUshort, false, 8, ""}
	narrowNormals = format{gltf.AccessorVec3, gltf.ComponentByte, true, 4, ""}
	foldedNormals = format{gltf.AccessorVec3, gltf.ComponentByte, true, 4, meshopt.Octahedral}
	narrowColors  = format{gltf.AccessorVec4, gltf.ComponentUbyte, true, 4, ""}
	wideColors    = format{gltf.AccessorVec4, gltf.ComponentUshort, true, 8, ""}
	shorts4       = format{gltf.AccessorVec4, gltf.ComponentUshort, false, 8, ""}
	floats1       = format{gltf.AccessorScalar, gltf.ComponentFloat, false, 4, ""}
	floats2       = format{gltf.AccessorVec2, gltf.ComponentFloat, false, 8, ""}
	floats3       = format{gltf.AccessorVec3, gltf.ComponentFloat, false, 12, ""}
	floats4       = format{gltf.AccessorVec4, gltf.ComponentFloat, false, 16, ""}
)

// primitive writes a batch's vertices and indices.
func (f *file) primitive(b *batch) (*gltf.Primitive, error) {
	material, err := f.material(b)
	if err != nil {
		return nil, err
	}
	attributes := gltf.PrimitiveAttributes{gltf.POSITION: f.positions(b), gltf.NORMAL: f.normals(b), gltf.COLOR_0: f.colors(b)}
	for k, a := range prefab.Carried {
		if b.look.written[k] {
			attributes[a.Name] = f.carried(b, k, nil)
		}
	}
	if pbr := b.material.PBR; pbr != nil {
		for set, transform := range uvSets(pbr) {
			attributes["TEXCOORD_"+strconv.Itoa(set)] = f.carried(b, prefab.UV, transform)
		}
		if pbr.NormalMap != nil && !b.look.written[prefab.Tangent] {
			attributes[gltf.TANGENT] = f.attribute(b, floats4, (*run).tangents)
		}
	}
	f.counts.Vertices += b.vertices
	return &gltf.Primitive{Attributes: attributes, Indices: new(f.indices(b)), Material: &material}, nil
}

// attribute adds the accessor whose elements fill writes, run by run.
func (f *file) attribute(b *batch, as format, fill func(r *run, out []byte)) int {
	elements := f.scratch(b.vertices * as.stride)
	rest := elements
	for i := range b.runs {
		size := len(b.runs[i].shape.vertices) * as.stride
		fill(&b.runs[i], rest[:size])
		rest = rest[size:]
	}
	return f.addAccessor(elements, as, gltf.TargetArrayBuffer)
}

func (f *file) positions(b *batch) (index int) {
	extent := b.box.bounds()
	if b.floats {
		index = f.attribute(b, floats3, func(r *run, out []byte) {
			for i, v := range r.shape.vertices {
				putFloats(out[12*i:], r.placed[v.point][:]...)
			}
		})
	} else {
		f.require(accessor.Quantization)
		extent.Min, extent.Max = extent.Min.Sub(extent.Min), extent.Size().Scale(geom.GridSteps)
		index = f.attribute(b, stepPoints, func(r *run, out []byte) {
			packed, lo := resize(&f.space.packed, len(r.placed)), b.box.lo
			steps := func(metres float32) uint64 { return uint64(int32(metres * geom.GridSteps)) }
			for i := range r.placed {
				p := &r.placed[i]
				packed[i] = steps(p[0]-lo[0]) | steps(p[1]-lo[1])<<16 | steps(p[2]-lo[2])<<32
			}
			for i, v := range r.shape.vertices {
				binary.LittleEndian.PutUint64(out[8*i:], packed[v.point])
			}
		})
	}
	f.setExtent(index, extent.Min, extent.Max)
	return index
}

func (f *file) normals(b *batch) int {
	if !f.profile.quantized {
		return f.attribute(b, floats3, func(r *run, out []byte) {
			turn := r.pose.Normals()
			for i, v := range r.shape.vertices {
				n := direction(turn.Direction(r.normals[v.normal]))
				putFloats(out[12*i:], float32(n.X), float32(n.Y), float32(n.Z))
			}
		})
	}
	f.require(accessor.Quantization)
	as, pack := narrowNormals, narrowNormal
	if f.profile.compressed {
		as, pack = foldedNormals, foldedNormal
	}
	return f.attribute(b, as, func(r *run, out []byte) {
		packed, turn := resize(&f.space.packed, len(r.normals)), r.pose.Normals()
		for i, n := range r.normals {
			packed[i] = pack(direction(turn.Direction(n)))
		}
		for i, v := range r.shape.vertices {
			binary.LittleEndian.PutUint32(out[4*i:], uint32(packed[v.normal]))
		}
	})
}

func (f *file) colors(b *batch) int {
	if f.srgb {
		return f.srgbColors(b)
	}
	as, pack := wideColors, wideColor
	if f.profile.quantized {
		as, pack = narrowColors, narrowColor
	}
	return f.attribute(b, as, func(r *run, out []byte) {
		packed := resize(&f.space.packed, len(r.tints))
		for i, tint := range r.tints {
			packed[i] = pack(r.color.Times(tint))
		}
		for i, v := range r.shape.vertices {
			if as.stride == 4 {
				binary.LittleEndian.PutUint32(out[4*i:], uint32(packed[v.tint]))
			} else {
				binary.LittleEndian.PutUint64(out[8*i:], packed[v.tint])
			}
		}
	})
}

// srgbColors writes floats, because Godot 3.2 misreads colours that are whole numbers.
func (f *file) srgbColors(b *batch) int {
	return f.attribute(b, floats4, func(r *run, out []byte) {
		encoded := make([]prefab.Color, len(r.tints))
		for i, tint := range r.tints {
			for channel, light := range r.color.Times(tint) {
				value := exact.Clamp(float64(light), 0, 1)
				if channel < 3 {
					value = min(exact.SRGB(value), 1)
				}
				encoded[i][channel] = float32(value)
			}
		}
		for i, v := range r.shape.vertices {
			putFloats(out[16*i:], encoded[v.tint][:]...)
		}
	})
}

// carried writes one of prefab.Carried. Only texture coordinates have a transform.
func (f *file) carried(b *batch, k int, transform *prefab.TextureTransform) int {
	a := &prefab.Carried[k]
	as := [...]format{floats1, floats2, floats3, floats4}[a.Width-1]
	if a.Whole {
		as = shorts4
	}
	return f.attribute(b, as, func(r *run, out []byte) {
		for i, v := range r.shape.vertices {
			value := r.carried[k][v.carried[k]]
			if a.Move != nil {
				value = a.Move(value, r.pose)
			}
			*(*[2]float32)(value[:]) = transform.Apply([2]float32(value[:]))
			if a.Whole {
				binary.LittleEndian.PutUint64(out[8*i:], uint64(value[0])|uint64(value[1])<<16|uint64(value[2])<<32|uint64(value[3])<<48)
			} else {
				putFloats(out[as.stride*i:], value[:a.Width]...)
			}
		}
	})
}

func (f *file) indices(b *batch) int {
	indices := resize(&f.space.indices, b.indices)
	rest, first := indices, uint32(0)
	for i := range b.runs {
		shape := b.runs[i].shape
		for j, index := range shape.indices {
			rest[j] = first + index
		}
		rest = rest[len(shape.indices):]
		first += uint32(len(shape.vertices))
	}
	// The index 65535 is reserved for restarting a strip.
	return f.addIndices(indices, b.vertices <= math.MaxUint16)
}

func putFloats(out []byte, values ...float32) {
	for i, value := range values {
		binary.LittleEndian.PutUint32(out[4*i:], math.Float32bits(value))
	}
}

func (f *file) setExtent(accessor int, lo, hi geom.Vec3) {
	f.doc.Accessors[accessor].Min, f.doc.Accessors[accessor].Max = []float64{lo.X, lo.Y, lo.Z}, []float64{hi.X, hi.Y, hi.Z}
}
